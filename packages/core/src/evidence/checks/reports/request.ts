// Asks the runners of a check for a result for each test, through the environment wherever they read one.
import type { Files } from "../../../kernel/index.js";
import { joinPath, unlessRefused } from "../../../project/folder.js";
import type { CheckCommand } from "../../types.js";
import { type RunnerName, runnersNamedBy, runsHelper, textOf } from "../runners.js";
import type { TestResult } from "../test-result.js";
import { NODE_REPORTER, PRELOAD } from "./preload.js";
import { readReport } from "./read.js";

const FOLDER = "evidence/reports";
const MAX_REPORT_BYTES = 200 * 1024 * 1024;
const ABANDONED_AFTER_MS = 2 * 86_400_000;
const NODE_RUNNERS: readonly RunnerName[] = ["node", "vitest", "jest", "mocha", "playwright"];
/** What these write without being asked. */
const USUAL_REPORTS: Partial<Record<RunnerName, string>> = {
  maven: "**/target/{surefire,failsafe}-reports/TEST-*.xml",
  gradle: "**/build/test-results/**/TEST-*.xml",
};

export interface Report {
  /** Undefined for the report that the config names. */
  runner: RunnerName | undefined;
  tests: TestResult[];
  /** Other reports of the same check were not written again. */
  isPartial?: boolean;
}

export interface ReportRequest {
  /** The check's command, or that with a flag for the report. */
  command: string;
  /** For the runner: flags to put before those that each variable holds. */
  flags: Record<string, string>;
  /** The reports that the run wrote. */
  collect(): Promise<Report[]>;
  close(): Promise<void>;
}

async function testsIn(files: Files, path: string): Promise<TestResult[] | undefined> {
  return readReport(await unlessRefused(files.readText(path, MAX_REPORT_BYTES), ""));
}

/** When each file that matches was written, so that an earlier run's report is never taken for this one's. */
async function writtenAt(files: Files, pattern: string | undefined): Promise<Map<string, number | undefined>> {
  const paths = pattern ? await files.glob([pattern], { gitignore: false, exclude: ["**/node_modules"] }) : [];
  return new Map(await Promise.all(paths.map(async (path) => [path, (await files.stat(path))?.modifiedMs] as const)));
}

/** A process that was killed leaves its folder behind. */
async function removeAbandoned(scratch: Files): Promise<void> {
  for (const { name } of await scratch.list(FOLDER)) {
    if (Date.now() - Number.parseInt(name, 10) > ABANDONED_AFTER_MS) await scratch.remove(`${FOLDER}/${name}`);
  }
}

function flagsFor(check: CheckCommand, inFolder: (name: string) => string): Record<string, string> {
  const [named, text] = [runnersNamedBy(check), textOf(check)];
  const mayRun = (...runners: RunnerName[]): boolean =>
    named.length === 0 || runsHelper(check) || runners.some((runner) => named.includes(runner));
  // Go names and counts its tests only when verbose.
  const flags: Record<string, string> = mayRun("go") ? { GOFLAGS: "-v" } : {};
  // The runner may write only one report, and the project's own comes first.
  if (check.report) return flags;
  if (named.includes("minitest") && /\brake\b/.test(text)) flags.TESTOPTS = "-v";
  // Node's permission model would refuse to load the file.
  if (mayRun(...NODE_RUNNERS) && !/--(experimental-)?permission/.test(text)) {
    flags.NODE_OPTIONS = `--require=${JSON.stringify(inFolder("preload.cjs"))}`;
  }
  if (mayRun("pytest") && !/no:junitxml|--junit-?xml/.test(text)) {
    flags.PYTEST_ADDOPTS = `--junitxml=${JSON.stringify(inFolder("pytest.report"))}`;
  }
  if (named.includes("rspec") && !/ (-o|--out)\b/.test(text)) {
    flags.SPEC_OPTS = `--format progress --format json --out ${JSON.stringify(inFolder("rspec.report"))}`;
  }
  return flags;
}

/** PHPUnit reads no flags from the environment, so a command that is one plain call of it gets one more. */
function commandFor({ command, report }: CheckCommand, path: string): string {
  const isPlainCall = /^(\S*[/\\])?phpunit( [\w=.,/ -]*)?$/.test(command) && !/--log-junit| --( |$)/.test(command);
  const isSafeInShell = /^[\w .,:@+~/\\-]+$/.test(path);
  return isPlainCall && isSafeInShell && !report ? `${command} --log-junit "${path}"` : command;
}

/** `files` is the project that the check runs in. The reports go to `scratch`, which must lie outside its tree. */
export async function requestReports(files: Files, scratch: Files, check: CheckCommand): Promise<ReportRequest> {
  const folder = `${FOLDER}/${Date.now()}-${crypto.randomUUID().slice(0, 8)}`;
  const separator = scratch.root.includes("\\") ? "\\" : "/";
  const inFolder = (name: string): string => [scratch.root, ...folder.split("/"), name].join(separator);
  const [flags, command] = [flagsFor(check, inFolder), commandFor(check, inFolder("phpunit.report"))];
  await removeAbandoned(scratch);
  if (flags.NODE_OPTIONS || flags.PYTEST_ADDOPTS || flags.SPEC_OPTS || command !== check.command) {
    await scratch.write(`${folder}/preload.cjs`, PRELOAD);
    await scratch.write(`${folder}/reporter.cjs`, NODE_REPORTER);
  }

  const writer = check.report ? undefined : runnersNamedBy(check).find((runner) => USUAL_REPORTS[runner]);
  const own = check.report ?? (writer && USUAL_REPORTS[writer]);
  const pattern = own && joinPath(check.cwd ?? ".", own);
  const before = await writtenAt(files, pattern);

  async function collect(): Promise<Report[]> {
    const reports: Report[] = [];
    for (const { name } of await scratch.list(folder)) {
      const tests = name.endsWith(".report") && (await testsIn(scratch, `${folder}/${name}`));
      if (tests) reports.push({ runner: name.split(".")[0] as RunnerName, tests });
    }
    const written = [...(await writtenAt(files, pattern))];
    // Gradle leaves the reports of a module that is up to date as they are.
    const isPartial = writer === "gradle" && written.some(([path, time]) => time === before.get(path));
    for (const [path, time] of written) {
      const tests = time !== before.get(path) && (await testsIn(files, path));
      if (tests) reports.push({ runner: writer, tests, isPartial });
    }
    return reports;
  }
  return { command, flags, collect, close: () => scratch.remove(folder) };
}
