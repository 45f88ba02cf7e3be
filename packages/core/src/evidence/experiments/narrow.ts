// Turns a project's test command into one that runs a few test files, and nothing else: no linter, no coverage limit.
// It may guess wrongly, so a narrowed command is used only after it has passed the controls.
import type { Files } from "../../kernel/index.js";
import { scriptsCalledBy } from "../../project/checks/scripts.js";
import { openRoot } from "../../project/folder.js";
import { readPackage } from "../../project/package-json.js";
import { folderOf, isTestPath } from "../../project/paths/index.js";
import type { CheckCommand } from "../types.js";

interface Runner {
  files: RegExp;
  /** The index of the last word that names the runner, or -1. */
  findIn(words: readonly string[]): number;
  /** Flags whose value can look like a path to tests. */
  valueFlags: readonly string[];
  added?: readonly string[];
  /** What stands for a test file on the command line. */
  argumentFor?(path: string): string;
}

const SCRIPT = /\.[cm]?[jt]sx?$/;
const program = (name: RegExp) => (words: readonly string[]) =>
  words.findIndex((word) => name.test(word.replace(/^.*[\\/]|\.(c?js|mjs|exe)$/g, "")));

const RUNNERS: readonly Runner[] = [
  {
    files: SCRIPT,
    findIn: program(/^vitest$/),
    valueFlags: ["--config", "-c", "--root", "-r", "--dir", "--project", "--exclude", "--workspace"],
    added: ["--coverage.enabled=false"],
  },
  {
    files: SCRIPT,
    findIn: program(/^jest$/),
    valueFlags: ["--config", "-c", "--rootDir", "--roots", "--setupFiles", "--setupFilesAfterEnv", "--projects"],
    added: ["--coverage=false", "--runTestsByPath"],
  },
  {
    files: SCRIPT,
    findIn: program(/^_?mocha$/),
    valueFlags: [
      "--require",
      "-r",
      "--config",
      "--file",
      "--import",
      "--loader",
      "--ignore",
      "--exclude",
      "--reporter",
    ],
  },
  {
    files: SCRIPT,
    findIn: (words) => (words.includes("--test") ? program(/^(node|tsx)$/)(words) : -1),
    valueFlags: ["--require", "-r", "--import", "--loader", "--experimental-loader", "--env-file", "--test-reporter"],
  },
  { files: SCRIPT, findIn: program(/^(ava|tape|borp)$/), valueFlags: ["--config", "--require", "-r"] },
  {
    files: /\.py$/,
    findIn: program(/^py\.?test$/),
    valueFlags: ["-c", "-p", "-k", "-m", "-o", "--rootdir", "--ignore", "--deselect", "--confcutdir"],
    added: ["--maxfail=0"],
  },
  {
    files: /\.go$/,
    findIn: (words) => words.findIndex((word, at) => word === "test" && words[at - 1] === "go"),
    valueFlags: ["-run", "-skip", "-tags", "-coverprofile", "-coverpkg", "-o"],
    argumentFor: (path) => `./${folderOf(path)}`,
  },
];

const WORD = /(?:[^\s"']|"[^"]*"|'[^']*')+/g;
const SHELL_SYNTAX = /[|;<>()`&]/;
const SAFE_PATH = /^[\w@+./-]+$/;
const COVERAGE_WRAPPERS = ["c8", "nyc"];
const DROPPED_FLAG = /^(--bail(=.*)?|-b|-x|--coverage(=true)?|--experimental-test-coverage|--test-coverage-.*)$/;

const unquoted = (word: string): string => word.replace(/["']/g, "");

function isTestLocation(word: string): boolean {
  const path = unquoted(word);
  return !path.startsWith("-") && (/[*/]|^(\.|src|lib)$/.test(path) || isTestPath(path) || isTestPath(`${path}/a`));
}

/** `step` with `paths` in place of the tests that it names. Undefined unless it is one call of a known runner. */
export function narrowStep(step: string, paths: readonly string[]): string | undefined {
  const words: string[] = step.match(WORD) ?? [];
  const isPlain = !words.some((word) => SHELL_SYNTAX.test(word.replace(/"[^"]*"|'[^']*'/g, "")));
  const runner = RUNNERS.find(({ files, findIn }) => findIn(words) !== -1 && paths.every((path) => files.test(path)));
  if (!isPlain || !runner || !paths.every((path) => SAFE_PATH.test(path))) return undefined;

  const at = runner.findIn(words);
  const wrapper = words.slice(0, at).findIndex((word) => COVERAGE_WRAPPERS.includes(word));
  const start = wrapper === -1 ? words.slice(0, at + 1) : [...words.slice(0, wrapper), ...words.slice(at, at + 1)];
  const flags = words.slice(at + 1).filter((word, index, rest) => {
    const isValue = runner.valueFlags.includes(rest[index - 1] ?? "");
    return isValue || !(isTestLocation(word) || DROPPED_FLAG.test(word));
  });
  const named = new Set(paths.map((path) => runner.argumentFor?.(path) ?? `./${path}`));
  return [...start, ...flags, ...(runner.added ?? []), ...named].join(" ");
}

export function foldersAbove(path: string): string[] {
  const folder = folderOf(path);
  return folder && folder !== "." ? [folder, ...foldersAbove(folder)] : ["."];
}

const below = (cwd: string, path: string): string => (cwd === "." ? path : path.slice(cwd.length + 1));

/** The step of a command, or of the scripts behind it, that can run this test file. */
async function stepFor(files: Files, command: string, cwd: string, path: string): Promise<string | undefined> {
  const { scripts } = await readPackage(await (await openRoot(files)).open(cwd));
  const lines = [command, ...[...scriptsCalledBy(command, scripts)].map((name) => scripts[name] ?? "")];
  const steps = lines.filter((line) => !/\bcd /.test(line)).flatMap((line) => line.split("&&"));
  const usable = steps.filter((step) => narrowStep(step, [below(cwd, path)]));
  return usable.find((step) => step.includes(folderOf(below(cwd, path)))) ?? usable[0];
}

/** The checks around the file first. A root script that only calls each package's leaves it to the package's own. */
async function homeOf(files: Files, checks: readonly CheckCommand[], path: string) {
  const folders = foldersAbove(path);
  const ofChecks = folders.flatMap((cwd) =>
    checks.filter((check) => (check.cwd ?? ".") === cwd).map(({ command }) => ({ command, cwd })),
  );
  const ofPackages = folders.slice(0, -1).map((cwd) => ({ command: "npm run test", cwd }));
  for (const { command, cwd } of [...ofChecks, ...ofPackages]) {
    const step = await stepFor(files, command, cwd, path);
    if (step) return { step, cwd };
  }
  return undefined;
}

/** Commands that run just these test files. Undefined when one of them has no runner that is known here. */
export async function narrowedCommands(
  files: Files,
  checks: readonly CheckCommand[],
  paths: readonly string[],
): Promise<CheckCommand[] | undefined> {
  const groups = new Map<string, { step: string; cwd: string; paths: string[] }>();
  for (const path of paths) {
    const home = await homeOf(files, checks, path);
    if (!home) return undefined;
    const key = JSON.stringify(home);
    groups.set(key, { ...home, paths: [...(groups.get(key)?.paths ?? []), below(home.cwd, path)] });
  }
  const commands = [...groups.values()].flatMap(({ step, cwd, paths: own }): CheckCommand[] => {
    const command = narrowStep(step, own);
    return command ? [{ kind: "test", command, cwd, isPackageScript: true }] : [];
  });
  return commands.length > 0 ? commands : undefined;
}
