// Which changes to a tool's settings cannot let a fault through. What is not known here is taken to matter.
import { without } from "../lists.js";

/** Any part of a setting's path, in lower case and without `-` and `_`. */
const COSMETIC = new Set([
  ...["$schema", "schema", "version", "minversion", "description", "name", "displayname"],
  ...["format", "formatter", "formatters", "isort", "linelength", "maxlinelength", "fix", "showfixes"],
  ...["reporter", "reporters", "outputformat", "outputfile", "output", "html", "xml", "junitfamily"],
  ...["color", "colors", "pretty", "verbose", "silent", "showerrorcodes", "showmissing", "skipcovered", "precision"],
  ...["cache", "cachedir", "cachedirectory", "reportsdirectory", "coveragedirectory", "coveragereporters"],
  ...["timeout", "testtimeout", "hooktimeout", "slow", "maxworkers", "workers", "concurrency", "parallel"],
  ...["targetversion", "pythonversion", "ecmaversion", "envlist", "basepython", "deps", "dependencygroups"],
  ...["markers", "logcli", "logclilevel", "loglevel", "globals", "watch", "clearmocks", "restoremocks"],
  ...["pool", "pooloptions", "isolate", "fileparallelism", "teardowntimeout", "slowtestthreshold", "provider"],
  ...["asynciodefaultfixtureloopscope", "relativefiles"],
]);
/** Lists of which more is stricter, and that add to the default. */
const ADDS = ["select", "extendselect", "enable", "enableerrorcode", "extends", "plugins"];
/** The same, but where the first such list narrows the default. */
const COVERS = ["include", "files", "testpaths", "testmatch", "roots", "spec", "source", "src", "projects", "packages"];
const LEAVES_OUT = /ignore|exclu|disable|^omit$|^skip|norecurse|^builtins$/;
const STRICT_SWITCH = /^(strict|no(?!check)|disallow|warn|check|forbid|xfailstrict|branch$|recommended$)/;
const LOOSE_SWITCH = /^(ignore|allow|skip|nocheck|passwithnotests|dangerously)/;
/** A linter's switches that turn whole sets of checks on or off. */
const TURNS_CHECKS = /^(enableall|disableall|disabledbydefault|tests|all)$/;
const THRESHOLD = /threshold|failunder|^(lines|branches|functions|statements)$/;
const SEVERITIES = [["off", "0", "allow"], ["info"], ["warn", "1"], ["error", "2", "deny"]];
/** Pyright's, from the loosest. */
const MODES = ["off", "basic", "standard", "strict"];
const HARMLESS_FLAGS = [
  /^-([vq]+|r[a-zA-Z]|race|cover\S*)$/,
  /^--(no-)?(strict|cov|cache)/,
  /^--(no-)?(colou?r|tb=|durations|verbose|quiet|show|junit|reporter=|test-reporter=)/,
  /^--(experimental-test-coverage|max-warnings=0|error-on-warnings|doctest-modules)$/,
];

/** A flag that leaves files or tests out, with its value. Without it, more is checked. */
const LEAVING_FLAG = /--(ignore(-path|-pattern|-glob)?|exclude|deselect)[= ]\S+/g;

const isHarmlessFlag = (flag: string): boolean => HARMLESS_FLAGS.some((pattern) => pattern.test(flag));
const severityOf = (value: string | undefined): number => SEVERITIES.findIndex((names) => names.includes(value ?? ""));

/** Whether a command line differs only by flags that change what is printed, or make it stricter. */
function onlyFlagsDiffer(before: string, after: string): boolean {
  const wordsOf = (line: string): string[] => line.split(/\s+/).filter(Boolean);
  const kept = before.replace(LEAVING_FLAG, (flag) => (after.includes(flag) ? flag : ""));
  const [was, is] = [wordsOf(kept), wordsOf(after)];
  const matters = (flag: string): boolean => !isHarmlessFlag(flag) || /strict|fail-under|warnings|doctest/.test(flag);
  const loosens = (flag: string): boolean => !isHarmlessFlag(flag) || /^--no-(strict|cov)|false$/.test(flag);
  return !without(was, is).some(matters) && !without(is, was).some(loosens);
}

const LAUNCHER = /\b(npx|bunx|(uv|poetry|pdm|hatch) run|(pnpm|bundle|npm) exec|python3? -m)\s+/g;

const BUNDLERS = [
  "unbuild",
  "obuild",
  "tsup",
  "tsdown",
  "rollup",
  "rolldown",
  "webpack",
  "esbuild",
  "parcel",
  "pkgroll",
];

/** One bundler checks no less than another. */
function isOtherBundler(before: string, after: string): boolean {
  const [was = "", is = ""] = [before, after].map((command) => command.replace(/.*: /, "").trim().split(" ")[0]);
  return was !== is && BUNDLERS.includes(was) && BUNDLERS.includes(is) && !/[|;&]|--(version|help)/.test(after);
}

/** Whether a script still runs what it ran, perhaps through another launcher, and then perhaps more. */
export function runsNoLess(before: string, after: string): boolean {
  // Jest and Vitest set this by themselves.
  const later = before.includes("NODE_ENV") ? after : after.replace("NODE_ENV=test ", "");
  const [was = [], is = []] = [before, later].map((line) => line.replace(LAUNCHER, "").split("&&"));
  const isPlain = is.slice(was.length).every((command) => !/[|;&]|\bexit\b/.test(command));
  return (
    isPlain &&
    was.every((command, at) => onlyFlagsDiffer(command, is[at] ?? "") || isOtherBundler(command, is[at] ?? ""))
  );
}

/** A linter has too many options to know. One that is not known to loosen it is taken not to. */
const LINTER = /eslint|biome|golangci|ruff|flake8|pylint|rubocop|clippy|phpcs/;

export function isHarmless(
  file: string,
  key: string,
  before: string[] | undefined,
  after: string[] | undefined,
): boolean {
  const path = key.toLowerCase().replace(/[-_]/g, "").split(" ");
  const last = path.at(-1) ?? "";
  const isLinter = LINTER.test(`${file} ${key}`);
  const [was = [], is = []] = [before, after];
  const [removed, added] = [without(was, is), without(is, was)];
  if (removed.length + added.length === 0) return !COVERS.includes(last) || !before === !after;
  const [old, now] = [was[0]?.toLowerCase(), is[0]?.toLowerCase()];
  if (path.includes("rules") && !path.slice(0, path.indexOf("rules")).some((part) => LEAVES_OUT.test(part))) {
    // A rule's options are its own business, as long as it stays on.
    const [from, to] = [severityOf(old), severityOf(now)];
    return to === -1 ? from <= 0 : to >= Math.max(from, 1);
  }
  if (last === "typecheckingmode") return MODES.indexOf(now ?? "standard") >= MODES.indexOf(old ?? "standard");
  if (path.includes("pyright") && last.startsWith("report")) return now === "true" || now === "error";
  if (path.some((part) => COSMETIC.has(part))) return true;
  if ([old, now].every((value) => value === undefined || value === "true" || value === "false")) {
    if (LOOSE_SWITCH.test(last)) return now !== "true";
    if (last === "enabled") return now !== "false";
    if (isLinter && !STRICT_SWITCH.test(last) && !path.some((part) => TURNS_CHECKS.test(part))) return true;
    return STRICT_SWITCH.test(last)
      ? now === "true"
      : /^(test|doctest|harness|autotests)$/.test(last) && now !== "false";
  }
  if (last === "addopts") return onlyFlagsDiffer(was.join(" "), is.join(" "));
  if (last === "filterwarnings") return !removed.includes("error");
  if (path.some((part) => LEAVES_OUT.test(part))) return added.length === 0;
  if (ADDS.includes(last))
    return removed.length === 0 || (isLinter && added.length >= removed.length && last === "extends");
  if (isLinter && !COVERS.includes(last) && !/^(default|enabled)$/.test(last)) return true;
  if (COVERS.includes(last))
    return (!!before || isLinter) && removed.length === 0 && !added.some((item) => item.startsWith("!"));
  return path.some((part) => THRESHOLD.test(part)) && Number(now) >= Number(old ?? 0);
}
