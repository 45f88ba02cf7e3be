// Runs one command and reads what became of its tests. It stores nothing, so it serves a scratch copy as well.
import type { Files, Runner, RunOutcome } from "../../kernel/index.js";
import { joinPath, unlessRefused } from "../../project/folder.js";
import type { CheckCommand } from "../types.js";
import { type Excerpt, openExcerpt, plainLine } from "./excerpt.js";
import { outcomeOfTests, type TestOutcome } from "./outcome.js";
import { emptyPrinted, goEventOf, notePrinted, testsPrinted } from "./reports/printed.js";
import { requestReports } from "./reports/request.js";
import { mustRunTests } from "./runners.js";
import { emptyTally, type Tally, tallyLine } from "./tally.js";
import { isWholeFile, type TestResult } from "./test-result.js";

const DEFAULT_TIMEOUT_MS = 300_000;

export interface RunPlace {
  /** The tree that the command runs in, and its runner. */
  files: Files;
  runner: Runner;
  /** A private folder, where reports are written and removed again. */
  scratch: Files;
}

export interface CommandRun extends TestOutcome {
  outcome: RunOutcome;
  /** What the output said. Its paths are relative to the root. */
  tally: Tally;
  excerpt: Excerpt;
  /** The config names a report, and the run did not write it. */
  lacksReport?: boolean;
}

function fromRoot(files: Files, cwd: string, path: string): string {
  const plain = (text: string): string => text.replaceAll("\\", "/").replace(/^(file:\/\/|\.\/)/, "");
  const [root, named] = [plain(`${files.root}/`), plain(path)];
  if (named.startsWith(root)) return named.slice(root.length);
  return /^(\/|[a-z]:)/i.test(named) ? named : joinPath(cwd, named);
}

/** A path that is relative to some other folder, as pytest's and Playwright's can be, stays as it was given. */
async function withPathsFromRoot(files: Files, cwd: string, tests: readonly TestResult[]): Promise<TestResult[]> {
  const paths = new Map<string | undefined, string>();
  for (const file of new Set(tests.flatMap((test) => test.file ?? []))) {
    const path = fromRoot(files, cwd, file);
    paths.set(file, (await unlessRefused(files.stat(path), undefined)) ? path : file);
  }
  return tests.map((test) => {
    const file = paths.get(test.file);
    return file ? { ...test, file, name: isWholeFile(test) ? file : test.name } : test;
  });
}

export async function runCommand(place: RunPlace, check: CheckCommand, signal?: AbortSignal): Promise<CommandRun> {
  const { files, runner, scratch } = place;
  const { cwd = ".", timeoutMs = DEFAULT_TIMEOUT_MS, isPackageScript } = check;
  const [tally, excerpt, printed] = [emptyTally(), openExcerpt(), emptyPrinted()];
  function onLine(raw: string): void {
    const event = goEventOf(raw);
    const line = plainLine(event?.text ?? raw);
    tallyLine(tally, line);
    notePrinted(printed, line, event?.package);
    excerpt.add(line);
  }

  const request = mustRunTests(check) ? await requestReports(files, scratch, check) : undefined;
  try {
    const { command = check.command, flags } = request ?? {};
    const outcome = await runner.run({ command, cwd, timeoutMs, isPackageScript, flags, signal, onLine });
    const sources = { tally, reports: await request?.collect(), printed: await testsPrinted(printed) };
    const { totals, list } = outcomeOfTests(check, sources);
    const relative = (paths: readonly string[]): string[] => [
      ...new Set(paths.map((path) => fromRoot(files, cwd, path))),
    ];
    return {
      outcome,
      totals,
      list: list && {
        tests: await withPathsFromRoot(files, cwd, list.tests),
        isComplete: list.isComplete && outcome.ended === "exited",
      },
      tally: { ...tally, files: relative(tally.files), silentFiles: relative(tally.silentFiles) },
      excerpt,
      lacksReport: !!check.report && sources.reports?.length === 0,
    };
  } finally {
    await request?.close();
  }
}
