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
]);
/** Lists of which more is stricter, and that add to the default. */
const ADDS = ["select", "extendselect", "enable", "enableerrorcode", "extends", "plugins"];
/** The same, but where the first such list narrows the default. */
const COVERS = ["include", "files", "testpaths", "testmatch", "roots", "spec", "source", "src", "projects", "packages"];
const LEAVES_OUT = /ignore|exclu|disable|^omit$|^skip|norecurse/;
const STRICT_SWITCH = /^(strict|no(?!check)|disallow|warn|check|forbid|xfailstrict|branch$|recommended$)/;
const LOOSE_SWITCH = /^(ignore|allow|skip|nocheck|passwithnotests|dangerously)/;
const THRESHOLD = /threshold|failunder|^(lines|branches|functions|statements)$/;
const SEVERITIES = [["off", "0", "allow"], ["info"], ["warn", "1"], ["error", "2", "deny"]];
const HARMLESS_FLAG = /^(-[vqsxl]+|-r\w+|--(strict|colou?r|tb|durations|cov|verbose|quiet|show|junit|report)\S*)$/;

const severityOf = (value: string | undefined): number => SEVERITIES.findIndex((names) => names.includes(value ?? ""));

/** Whether a command line differs only by flags that change what is printed, or make it stricter. */
export function onlyFlagsDiffer(before: string, after: string): boolean {
  const [was = [], is = []] = [before, after].map((line) => line.split(/\s+/).filter(Boolean));
  const isKept = (flag: string): boolean => !HARMLESS_FLAG.test(flag) || /strict|fail-under/.test(flag);
  return !without(was, is).some(isKept) && without(is, was).every((flag) => HARMLESS_FLAG.test(flag));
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
  const [was = [], is = []] = [before, after];
  const [removed, added] = [without(was, is), without(is, was)];
  if (removed.length + added.length === 0) return !COVERS.includes(last) || !before === !after;
  const [old, now] = [was[0]?.toLowerCase(), is[0]?.toLowerCase()];
  if (path.includes("rules") && !LEAVES_OUT.test(last)) {
    // A rule's options are its own business, as long as it stays on.
    const [from, to] = [severityOf(old), severityOf(now)];
    if (from !== -1 || to !== -1) return to === -1 ? from === 0 : to >= Math.max(from, 1);
  }
  if (path.some((part) => COSMETIC.has(part))) return true;
  if ([old, now].every((value) => value === undefined || value === "true" || value === "false")) {
    if (LOOSE_SWITCH.test(last)) return now !== "true";
    if (last === "enabled") return now !== "false";
    return STRICT_SWITCH.test(last)
      ? now === "true"
      : /^(test|doctest|harness|autotests)$/.test(last) && now !== "false";
  }
  if (last === "addopts") return onlyFlagsDiffer(was.join(" "), is.join(" "));
  if (last === "filterwarnings") return !removed.includes("error");
  if (path.some((part) => LEAVES_OUT.test(part))) return added.length === 0;
  const isLinter = LINTER.test(`${file} ${key}`);
  if (ADDS.includes(last))
    return removed.length === 0 || (isLinter && added.length >= removed.length && last === "extends");
  if (isLinter && !COVERS.includes(last) && !/^(default|enabled)$/.test(last)) return true;
  if (COVERS.includes(last))
    return (!!before || isLinter) && removed.length === 0 && !added.some((item) => item.startsWith("!"));
  return path.some((part) => THRESHOLD.test(part)) && Number(now) >= Number(old ?? 0);
}
