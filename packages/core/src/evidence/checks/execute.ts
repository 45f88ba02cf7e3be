import { Refusal, type Workspace } from "../../kernel/index.js";
import type { CheckResult } from "../schemas.js";
import { textAt } from "../tree/ignore-rules.js";
import type { CheckCommand } from "../types.js";
import { openExcerpt, plainLine } from "./excerpt.js";
import { identityOf, storeResult } from "./results.js";
import { statusOfRun } from "./status.js";
import { emptyTally, tallyLine } from "./tally.js";
import { sortOutWrites, type TreeState, watchSources } from "./tree-state.js";

const DEFAULT_TIMEOUT_MS = 300_000;

export function cancelled(): Refusal {
  return new Refusal("cancelled", "The checks were cancelled and their processes ended.", "Call again to run them.");
}

/** A path from a tool's output, relative to the root. */
function fromRoot({ files }: Workspace, { cwd = "." }: CheckCommand, path: string): string {
  const [root = "", named = ""] = [`${files.root}/`, path].map((text) =>
    text.replaceAll("\\", "/").replace(/^(file:\/\/|\.\/)/, ""),
  );
  if (named.startsWith(root)) return named.slice(root.length);
  return cwd === "." || /^(\/|[a-z]:)/i.test(named) ? named : `${cwd}/${named}`;
}

/** A plain script reports no test and is none the worse for it. A file that declares tests has been cut short. */
async function cutShort({ disk }: Workspace, silentFiles: readonly string[]): Promise<string[]> {
  if (silentFiles.length === 0) return [];
  const { readTests } = await import("../integrity/cases.js");
  return silentFiles.filter((path) => {
    const text = textAt(disk, path);
    const cases = text.includes("node:test") ? (readTests(path, text)?.cases ?? []) : [];
    return cases.some(
      ({ name, markers, assertions }) => name && markers.length === 0 && assertions.some(({ guards }) => guards === 0),
    );
  });
}

/** Runs one check on the tree in `before`, and stores the result unless an edit voids it. */
export async function execute(
  workspace: Workspace,
  check: CheckCommand,
  before: TreeState,
  signal: AbortSignal,
): Promise<{ result: CheckResult; after: TreeState }> {
  const [tally, excerpt, edited] = [emptyTally(), openExcerpt(), new Set<string>()];
  const stopWatching = watchSources(workspace, before.inputs, edited);
  const outcome = await workspace.runner
    .run({
      command: check.command,
      cwd: check.cwd ?? ".",
      timeoutMs: check.timeoutMs ?? DEFAULT_TIMEOUT_MS,
      isPackageScript: check.isPackageScript,
      signal,
      onLine(raw) {
        const line = plainLine(raw);
        tallyLine(tally, line);
        excerpt.add(line);
      },
    })
    .finally(stopWatching);
  const after = await sortOutWrites(workspace, before, edited, check.kind === "build");
  if (outcome.ended === "cancelled") throw cancelled();

  const relative = (path: string): string => fromRoot(workspace, check, path);
  const isFiltered = /--test-(name-pattern|skip-pattern|only)/.test(check.command + check.definition);
  const silentFiles = isFiltered ? [] : await cutShort(workspace, tally.silentFiles.map(relative));
  const status = statusOfRun(check, outcome, { ...tally, silentFiles }, [...edited]);
  const passed = status.status === "passed";
  const result: CheckResult = {
    ...identityOf(check),
    ...status,
    ...(outcome.exitCode !== undefined && { exitCode: outcome.exitCode }),
    durationMs: outcome.durationMs,
    finishedAt: new Date().toISOString(),
    output: excerpt.text(passed),
    failingTests: passed ? [] : tally.failing,
    failingFiles: passed ? [] : [...new Set(tally.files.map(relative))],
    fingerprint: before.fingerprint,
    reused: false,
  };
  if (edited.size === 0) await storeResult(workspace, check, result);
  return { result, after };
}
