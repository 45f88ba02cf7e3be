import { keyedQueue, Refusal, type Workspace } from "../../kernel/index.js";
import type { CheckResult } from "../schemas.js";
import type { CheckCommand, CheckRun, KnownResult, RunOptions } from "../types.js";
import { cancelled, execute } from "./execute.js";
import { identityOf, keyOf, lookUpResult } from "./results.js";
import { readTreeState } from "./tree-state.js";
import { refuseMissingVariables } from "./variables.js";

// Clients give up on a call after about a minute.
const DEFAULT_WAIT_MS = 45_000;
const PROGRESS_EVERY_MS = 5_000;

/** A list of checks being run. It outlives the call that started it. */
interface Job {
  force: boolean;
  askedAt: number;
  /** Unset while other checks of the repository are running. */
  hasTurn?: boolean;
  results: CheckResult[];
  /** The tree when the last check ended. */
  finalFingerprint?: string;
  done: Promise<void>;
  stop: AbortController;
  /** One for each call that is waiting. */
  listeners: Set<() => void>;
}

const jobs = new Map<string, Job>();
// Checks in one tree share caches and ports, so they take turns.
const inTurn = keyedQueue();

/** A pass is reused. So is whatever another process found while this one waited for its turn. */
function isReusable({ state, result }: KnownResult, force: boolean, askedAt: number): boolean {
  if (state !== "fresh" || !result) return false;
  return Date.parse(result.finishedAt) > askedAt || (result.status === "passed" && !force);
}

async function runInOrder(workspace: Workspace, checks: readonly CheckCommand[], job: Job): Promise<void> {
  let now = await readTreeState(workspace);
  for (const check of checks) {
    if (job.stop.signal.aborted) throw cancelled();
    const known = await lookUpResult(workspace, check, now.fingerprint);
    if (known.result && isReusable(known, job.force, job.askedAt)) {
      job.results.push(known.result);
      continue;
    }
    await refuseMissingVariables(workspace);
    for (const report of job.listeners) report();
    const { result, after } = await execute(workspace, check, now, job.stop.signal);
    job.results.push(result);
    now = after;
  }
  job.finalFingerprint = now.fingerprint;
}

function startJob(workspace: Workspace, checks: readonly CheckCommand[], force: boolean): Job {
  const stop = new AbortController();
  const job: Job = { force, askedAt: Date.now(), results: [], done: Promise.resolve(), stop, listeners: new Set() };
  job.done = inTurn(workspace.files.root, async () => {
    const endTurn = await workspace.runner.takeTurn?.(stop.signal);
    job.hasTurn = true;
    try {
      await runInOrder(workspace, checks, job);
    } finally {
      endTurn?.();
    }
  });
  // Whoever picks the job up gets its error.
  job.done.catch(() => {});
  return job;
}

/** True once the job is done, and false when the wait is over first. */
async function waitFor(job: Job, checks: readonly CheckCommand[], options: RunOptions): Promise<boolean> {
  const { caller, waitMs = DEFAULT_WAIT_MS } = options;
  const startedAt = Date.now();
  const report = (): void => {
    const check = checks[job.results.length];
    const place = `${job.results.length + 1} of ${checks.length}, ${Math.round((Date.now() - startedAt) / 1000)} s`;
    if (!job.hasTurn) caller?.progress?.("Waiting for another run of this repository's checks");
    else if (check) caller?.progress?.(`Running ${identityOf(check).label} (${place})`);
  };
  let cancel = (): void => {};
  let deadline: ReturnType<typeof setTimeout> | undefined;
  const interrupted = new Promise<boolean>((resolve, reject) => {
    if (Number.isFinite(waitMs)) deadline = setTimeout(resolve, waitMs, false);
    // The checks go on while another call is waiting for them.
    cancel = () => (job.listeners.size > 1 ? reject(cancelled()) : job.stop.abort());
  });
  const ticker = setInterval(report, PROGRESS_EVERY_MS);
  job.listeners.add(report);
  caller?.signal?.addEventListener("abort", cancel);
  if (caller?.signal?.aborted) cancel();
  try {
    return await Promise.race([job.done.then(() => true), interrupted]);
  } finally {
    clearInterval(ticker);
    if (deadline) clearTimeout(deadline);
    job.listeners.delete(report);
    caller?.signal?.removeEventListener("abort", cancel);
  }
}

/** An earlier check's pass is void too when a later one saw the tree change. */
function finalResults({ results, finalFingerprint }: Job): CheckResult[] {
  const summary = "Void: it passed, but the tree changed before the other checks ended. Run it again.";
  return results.map((result) =>
    result.status === "passed" && result.fingerprint !== finalFingerprint
      ? { ...result, status: "failed", problem: "edited-during-run", summary }
      : result,
  );
}

export async function runChecks(
  workspace: Workspace,
  checks: readonly CheckCommand[],
  options: RunOptions = {},
): Promise<CheckRun> {
  if (checks.length === 0) return { overall: "no-checks", results: [], pending: [] };
  if (checks.some(({ command }) => !command.trim() || command.includes("\0"))) {
    throw new Refusal(
      "bad-command",
      "A check's command is empty or holds a NUL character.",
      "Give a shell command line.",
    );
  }
  const key = JSON.stringify([workspace.files.root, checks.map((check) => [keyOf(check), identityOf(check)])]);
  const uncollected = jobs.get(key)?.finalFingerprint;
  if (uncollected && uncollected !== (await readTreeState(workspace)).fingerprint) jobs.delete(key);
  const earlier = jobs.get(key);
  const job = earlier && !earlier.stop.signal.aborted ? earlier : startJob(workspace, checks, options.force ?? false);
  jobs.set(key, job);

  let isOver = true;
  try {
    isOver = await waitFor(job, checks, options);
  } finally {
    if (isOver && job.listeners.size === 0 && jobs.get(key) === job) jobs.delete(key);
  }
  if (!isOver) {
    const pending = checks.slice(job.results.length).map((check) => identityOf(check).label);
    return { overall: "running", results: [...job.results], pending };
  }
  const results = finalResults(job);
  return { overall: results.every(({ status }) => status === "passed") ? "passed" : "failed", results, pending: [] };
}
