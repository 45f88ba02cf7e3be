// One task, from its claim to its end. Each step starts from the stored state, so a new run can take up any of them.
import { Refusal } from "../../kernel/index.js";
import { checksNamed, detectChecks } from "../../project/index.js";
import { READY, textReport } from "../../verdict/index.js";
import { attempt } from "../agents/attempt.js";
import { type RunContext, type TaskContext, tell } from "../context.js";
import { standOn } from "../git/save-work.js";
import { createWorktree, findWorktree, type Worktree } from "../git/worktree.js";
import { openLog } from "../logs.js";
import { findJob, isOver } from "../state.js";
import type { Turn } from "../turn.js";
import { factsOf, judgeTask, observe } from "./judge.js";
import { isChangesFault, land } from "./land.js";
import { completeTask, dropTask, failAttempt, failTask, save } from "./outcomes.js";
import { oneLine, reasonOf } from "./wording.js";
import { markParked, unmarkParked } from "./work.js";

/** The task's worktree, holding its latest work. One that was lost is made again from the saved commit. */
async function worktreeOf(context: TaskContext): Promise<Worktree> {
  const { run, job } = context;
  const found = await findWorktree(run, job.worktree);
  if (!found) tell(context, "preparing", "Preparing its worktree.");
  const worktree = found ?? (await createWorktree(run, job.worktree, job.base));
  if (job.commit && (job.needsCheckout || !found)) {
    await standOn(worktree, job.base);
    await worktree.git.ask(["reset", "--quiet", "--hard", job.commit]);
    await standOn(worktree, job.base);
    // A manifest with conflict markers cannot be installed. The verdict's own install reports what still fails.
    await worktree.prepareFor(job.commit).catch((error: unknown) => {
      if (!isChangesFault(error)) throw error;
    });
  }
  await unmarkParked(worktree.workspace);
  return worktree;
}

/** A check that the task names and the branch lacks could never pass, so no attempt is spent on it. */
async function missingCheck({ task, job }: TaskContext, { workspace }: Worktree): Promise<string | undefined> {
  if (task.checks.length === 0 || job.failures > 0 || job.phase !== "queued" || job.commit) return undefined;
  const checks = await detectChecks(workspace.files);
  return task.checks.find((name) => checksNamed(checks, name).length === 0);
}

async function work(context: TaskContext): Promise<void> {
  const { run, job } = context;
  const { attempts, branch } = run.settings;
  if (job.failures >= attempts) return failTask(context, job.reason ?? "No attempt is left.");
  const worktree = await worktreeOf(context);
  const missing = await missingCheck(context, worktree);
  if (missing)
    return failTask(context, `It needs the check ${missing}, which ${branch} lacks. Is the check committed?`);

  await run.record({ type: "agent-started", id: job.id });
  tell(context, "working", `${run.profile.name} is at work, attempt ${job.failures + 1} of ${attempts}.`);
  const outcome = await attempt(context, worktree.workspace.files.root);
  // The agent has ended, so a lock that is still there is stale.
  run.host.removeLocks(run.project, { branches: [], worktrees: [job.worktree] });
  if ("note" in outcome) await run.record({ type: "agent-finished", id: job.id, note: outcome.note });
  else {
    // What sent it back before may still be unresolved.
    const feedback = job.feedback && job.feedback !== outcome.problem ? [`Before that: ${job.feedback}`] : [];
    await failAttempt(context, outcome.problem, [outcome.problem, ...feedback].join("\n\n"));
  }
}

async function verify(context: TaskContext): Promise<void> {
  const { run, job, log } = context;
  tell(context, "verifying", "Verifying.");
  const worktree = await worktreeOf(context);
  const saved = await save(context, worktree);
  const facts = factsOf(context, job.base, await observe(context, worktree, saved));
  const report = await worktree
    .prepareFor(saved.commit)
    .then(() => judgeTask(context, worktree.workspace, facts))
    .catch((error: unknown) => (isChangesFault(error) ? error : Promise.reject(error)));
  if (report instanceof Refusal) return failAttempt(context, oneLine(report.message), report.message);

  if (report.verdict === READY) return void (await run.record({ type: "verified", id: job.id }));
  if (report.verdict !== "blocked") {
    return failAttempt(context, reasonOf(report), `Your change is not done yet.\n\n${textReport(report)}`);
  }
  const reason = run.mask(reasonOf(report));
  log.write(textReport(report));
  await markParked(worktree.workspace, facts);
  await run.record({ type: "parked", id: job.id, reason, feedback: textReport(report) });
  await run.queue.release(job.id, "in_progress", `Parked for a person: ${reason} Run \`plumbline approve\`.`);
  tell(context, "parked", reason);
}

/** Takes the task as far as it goes without a person. If that is cut short, the plan gets the task back. */
export async function carryOut(run: RunContext, id: string, landingTurn: Turn): Promise<void> {
  const log = openLog(run.stream, id, run.host);
  try {
    for (;;) {
      const job = findJob(await run.stream.read(), id);
      if (!job || isOver(job) || job.phase === "parked") return;
      // The last run was killed just after it had moved the branch.
      if (job.landing && (await run.branch.holds(job.landing)))
        return await completeTask({ run, job, log }, job.landing);
      run.signal.throwIfAborted();
      const task = await run.queue.claim(id);
      if (!task) return await dropTask({ run, job, log });

      const context = { run, job, task, log, landingTurn };
      if (job.phase === "landing") await land(context);
      else await (job.phase === "verifying" ? verify(context) : work(context));
    }
  } catch (error) {
    await run.queue.release(id, "pending", "Its run was interrupted. The next one goes on with it.");
    throw error;
  } finally {
    landingTurn.giveUp();
  }
}
