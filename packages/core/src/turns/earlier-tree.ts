// A check that fails may have failed before the turn too. Where no result says so, a run on the earlier tree does.
import { storeResult } from "../evidence/checks/results.js";
import { type Change, type CheckCommand, type CheckResult, openEvidence } from "../evidence/index.js";
import type { Workspace } from "../kernel/index.js";
import { unlessRefused } from "../project/folder.js";
import type { Assessment } from "../verdict/assess.js";

/** Undefined when a file's earlier content is not known as text, so that the copy would not be the earlier tree. */
async function earlierTexts({ changes }: Assessment): Promise<Map<string, string | undefined> | undefined> {
  const isInTree = ({ path }: Change): boolean => !path.startsWith(".git/");
  const texts = new Map<string, string | undefined>();
  for (const { path, status } of changes.files.filter(isInTree)) {
    const before = status === "added" ? undefined : (await changes.texts(path)).before;
    if (before === undefined && status !== "added") return undefined;
    texts.set(path, before);
  }
  return texts;
}

async function runInCopy(
  { openScratch, runner }: Workspace,
  texts: ReadonlyMap<string, string | undefined>,
  checks: readonly CheckCommand[],
  signal: AbortSignal,
): Promise<CheckResult[]> {
  const scratch = await openScratch?.(signal);
  if (!scratch) return [];
  // The copy's checks hold the same ports and databases as the project's.
  const endTurn = await runner.takeTurn?.(signal);
  try {
    for (const [path, text] of texts) scratch.put(path, text);
    const options = { caller: { signal }, waitMs: Number.POSITIVE_INFINITY };
    return (await openEvidence(scratch.workspace).run(checks, options)).results;
  } finally {
    endTurn?.();
    await scratch.close();
  }
}

/** Stores the results as the baseline's own. True if it learnt anything. */
export async function runFailuresOnEarlierTree(
  workspace: Workspace,
  assessment: Assessment,
  { signal }: { signal: AbortSignal },
): Promise<boolean> {
  const { start } = assessment.work;
  const old = assessment.checks.filter(({ isNew, check }) => !isNew && check.source !== "agent");
  const unknown = old.filter(({ state, atBaseline }) => state === "failed" && !atBaseline).map(({ check }) => check);
  const texts = unknown.length > 0 ? await earlierTexts(assessment) : undefined;
  if (!texts || start.type !== "baseline") return false;

  // The copy has the present build output, which tests may load in place of the source.
  const hasTests = unknown.some(({ kind }) => kind === "test");
  const builds = hasTests ? old.map(({ check }) => check).filter(({ kind }) => kind === "build") : [];
  const checks = [...new Set([...builds, ...unknown])];
  // Without an answer the failure counts as new, which is also what the agent would be told if this ran out of time.
  const results = await unlessRefused(runInCopy(workspace, texts, checks, signal), []);
  for (const check of unknown) {
    const result = results.find(({ label, problem }) => label === check.label && problem !== "edited-during-run");
    if (result) await storeResult(workspace, check, { ...result, fingerprint: start.fingerprint });
  }
  return results.length > 0;
}
