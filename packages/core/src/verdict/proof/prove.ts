// Runs the experiments for an assessed change, unless they have run. Like the checks, they outlive a call that cannot
// wait for them, and the next call picks them up.
import { cancelled } from "../../evidence/checks/execute.js";
import { testsOfResult } from "../../evidence/checks/test-history.js";
import type { Question } from "../../evidence/experiments/experiments.js";
import { readExperiments, type StoredExperiments, storeExperiments } from "../../evidence/experiments/stored.js";
import { openEvidence, type RunOptions } from "../../evidence/index.js";
import { type Caller, sha256, type Workspace } from "../../kernel/index.js";
import { reportsRedTest } from "../../project/request/purpose.js";
import type { Assessment } from "../assess.js";
import { aimOf, isMeantToMend } from "./intent.js";
import { experimentsKey } from "./known.js";

// Clients give up on a call after about a minute.
const DEFAULT_WAIT_MS = 45_000;

export interface ProveOptions extends RunOptions {
  /** The most that experiments may take. They get the lower of this and `policy.proofSeconds`. */
  proofSeconds?: number | undefined;
  /** When the call began, so that the checks and the experiments share one wait. */
  askedAt?: number | undefined;
}

interface Job {
  key: string;
  done: Promise<void>;
  stop: AbortController;
  callers: Set<Caller>;
}

/** By root. */
const jobs = new Map<string, Job>();

async function questionOf(
  workspace: Workspace,
  { work, checks, changes, changedFiles }: Assessment,
): Promise<Question> {
  const own = new Set(changedFiles);
  const passed = checks.filter(({ state }) => state === "passed");
  return {
    changes,
    files: changes.files.filter(({ path, ignored }) => own.has(path) && !ignored),
    checks: await Promise.all(
      passed.map(async ({ check, result }) => ({
        check,
        durationMs: result?.durationMs ?? 0,
        tests: result && (await testsOfResult(workspace, check, result)),
      })),
    ),
    request: work.request ?? "",
    mends: passed.filter((status) => isMeantToMend(work.request, status)).map(({ check }) => check.label),
    keepsBehaviour: aimOf(work.request) === "keep",
    wasRed:
      checks.some(({ check, atBaseline }) => check.kind === "test" && atBaseline?.status === "failed") ||
      reportsRedTest(work.request ?? ""),
    since: work.start.type === "baseline" ? Date.parse(work.startedAt) : undefined,
  };
}

/** What lies outside the tree can be mended without changing it, so results that rest on that are not reused. */
function isReusable(stored: StoredExperiments | undefined, asked: Omit<StoredExperiments, "experiments">): boolean {
  if (stored?.question !== asked.question) return false;
  const { distrust, flaky, reliances, ranOutOfTime } = stored.experiments;
  // Asking again until the luck turns must not clear it.
  if (flaky) return true;
  return !distrust && reliances.length === 0 && (!ranOutOfTime || stored.budgetMs >= asked.budgetMs);
}

async function conduct(
  workspace: Workspace,
  assessment: Assessment,
  job: Job,
  asked: Omit<StoredExperiments, "experiments">,
) {
  const { openScratch, runner } = workspace;
  if (!openScratch) return;
  const { signal } = job.stop;
  const say = (step: string): void => {
    for (const caller of job.callers) caller.progress?.(step);
  };
  const { runExperiments } = await import("../../evidence/experiments/experiments.js");
  // The tests may hold a port or a database, here as in the checks.
  const endTurn = await runner.takeTurn?.(signal);
  try {
    if (signal.aborted) throw cancelled();
    const question = await questionOf(workspace, assessment);
    const options = { budgetMs: asked.budgetMs, signal, say };
    const experiments = await runExperiments({ ...workspace, openScratch }, question, options);
    const isSameTree = (await openEvidence(workspace).fingerprint()) === (await assessment.changes.fingerprint());
    if (isSameTree) await storeExperiments(workspace, job.key, { ...asked, experiments });
  } finally {
    endTurn?.();
  }
}

/** True once the job is done, and false when the wait is over first. */
async function waitFor(job: Job, { caller: given, waitMs = DEFAULT_WAIT_MS, askedAt }: ProveOptions): Promise<boolean> {
  const caller = { signal: given?.signal, progress: (step: string) => given?.progress?.(step) };
  let cancel = (): void => {};
  let timer: ReturnType<typeof setTimeout> | undefined;
  const interrupted = new Promise<boolean>((resolve, reject) => {
    const leftMs = waitMs - (Date.now() - (askedAt ?? Date.now()));
    if (Number.isFinite(leftMs)) timer = setTimeout(resolve, Math.max(leftMs, 0), false);
    cancel = () => (job.callers.size > 1 ? reject(cancelled()) : job.stop.abort());
  });
  job.callers.add(caller);
  caller.signal?.addEventListener("abort", cancel);
  if (caller.signal?.aborted) cancel();
  try {
    return await Promise.race([job.done.then(() => true), interrupted]);
  } finally {
    if (timer) clearTimeout(timer);
    job.callers.delete(caller);
    caller.signal?.removeEventListener("abort", cancel);
  }
}

/** `unchanged`: the assessment holds all that there is. `ran`: it must be made again. */
export async function prove(
  workspace: Workspace,
  assessment: Assessment,
  options: ProveOptions,
): Promise<"unchanged" | "ran" | "running"> {
  const { work, checks, changes, facts } = assessment;
  const budgetMs = 1000 * Math.min(facts.policy.proofSeconds, options.proofSeconds ?? Number.POSITIVE_INFINITY);
  const isGreen = checks.every(({ state }) => state === "passed" || state === "accepted");
  if (!isGreen || budgetMs <= 0 || facts.otherBranch || !workspace.openScratch) return "unchanged";

  const key = await experimentsKey(work, changes);
  const commands = checks.map(({ check, state }) => [check.command, check.cwd, state]);
  const asked = { question: sha256(JSON.stringify([work.request, commands])), budgetMs };
  const { root } = workspace.files;
  let job = jobs.get(root);
  if (job?.key !== key || job.stop.signal.aborted) {
    if (!options.force && facts.experiments && isReusable(await readExperiments(workspace, key), asked))
      return "unchanged";
    // Nobody waits any more for experiments on an earlier tree.
    if (job?.callers.size === 0) job.stop.abort();
    job = { key, done: Promise.resolve(), stop: new AbortController(), callers: new Set() };
    job.done = conduct(workspace, assessment, job, asked);
    // Whoever picks the job up gets its error.
    job.done.catch(() => {});
    jobs.set(root, job);
  }
  let isOver = true;
  try {
    isOver = await waitFor(job, options);
  } finally {
    if (isOver && jobs.get(root) === job) jobs.delete(root);
  }
  return isOver ? "ran" : "running";
}
