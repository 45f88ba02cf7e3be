import { Refusal, type Workspace } from "../../kernel/index.js";
import type { CheckResult } from "../schemas.js";
import { textAt } from "../tree/ignore-rules.js";
import type { CheckCommand } from "../types.js";
import { identityOf, storeResult } from "./results.js";
import { type CommandRun, runCommand } from "./run-command.js";
import { isFiltered } from "./runners.js";
import { statusOfRun } from "./status.js";
import { addName, type Tally } from "./tally-state.js";
import { recordTests, retriedIn } from "./test-history.js";
import { fullNameOf, isWholeFile } from "./test-result.js";
import { sortOutWrites, type TreeState, watchSources } from "./tree-state.js";

export function cancelled(): Refusal {
  return new Refusal("cancelled", "The checks were cancelled and their processes ended.", "Call again to run them.");
}

/** A plain script reports no test and is none the worse for it. A file that declares tests has been cut short. */
async function cutShort({ disk }: Workspace, silentFiles: readonly string[]): Promise<string[]> {
  if (silentFiles.length === 0) return [];
  const { parse, testsIn } = await import("../../syntax/index.js");
  const isCutShort = async (path: string): Promise<boolean> => {
    const text = textAt(disk, path);
    const source = text.includes("node:test") ? await parse(path, text) : undefined;
    return (source ? testsIn(source) : []).some(
      ({ name, markers, assertions }) => name && markers.length === 0 && assertions.some(({ guards }) => guards === 0),
    );
  };
  const verdicts = await Promise.all(silentFiles.map(isCutShort));
  return silentFiles.filter((_, at) => verdicts[at]);
}

/** What the output said, and from the report what a quiet reporter left out. */
async function completedTally(workspace: Workspace, check: CheckCommand, { tally, list }: CommandRun): Promise<Tally> {
  const { failing, files, silentFiles } = structuredClone(tally);
  for (const test of list?.tests ?? []) {
    if (test.status === "passed" && isWholeFile(test)) addName(silentFiles, test.file);
    if (test.status !== "failed" || tally.failing.length > 0) continue;
    addName(failing, fullNameOf(test));
    addName(files, test.file);
  }
  return { ...tally, failing, files, silentFiles: isFiltered(check) ? [] : await cutShort(workspace, silentFiles) };
}

/** Runs one check on the tree in `before`, and stores the result unless an edit voids it. */
export async function execute(
  workspace: Workspace,
  check: CheckCommand,
  before: TreeState,
  signal: AbortSignal,
): Promise<{ result: CheckResult; after: TreeState }> {
  const edited = new Set<string>();
  const stopWatching = watchSources(workspace, before, edited);
  const place = { files: workspace.files, runner: workspace.runner, scratch: workspace.local.files };
  const run = await runCommand(place, check, signal).finally(stopWatching);
  const after = await sortOutWrites(workspace, before, edited, check.kind === "build");
  const { ended, exitCode, durationMs } = run.outcome;
  if (ended === "cancelled") throw cancelled();

  const tally = await completedTally(workspace, check, run);
  const status = statusOfRun(check, { ...run, tally }, [...edited]);
  const passed = status.status === "passed";
  const retriedTests = retriedIn(run.list);
  const result: CheckResult = {
    ...identityOf(check),
    ...status,
    ...(exitCode !== undefined && { exitCode }),
    durationMs,
    finishedAt: new Date().toISOString(),
    output: run.excerpt.text(passed),
    failingTests: passed ? [] : tally.failing,
    failingFiles: passed ? [] : tally.files,
    ...(retriedTests.length > 0 && { retriedTests }),
    fingerprint: before.fingerprint,
    reused: false,
  };
  if (edited.size > 0) return { result, after };
  const flakyTests = await recordTests(workspace, check, result, run.list);
  const complete = flakyTests.length > 0 ? { ...result, flakyTests } : result;
  await storeResult(workspace, check, complete);
  return { result: complete, after };
}
