// Landing judges the very tree that the branch will get, in a worktree where no agent has been. So a file that git
// ignores, or a package that was installed and never declared, cannot make a commit pass.
import { Refusal } from "../../kernel/index.js";
import { runChecks } from "../../verdict/assess.js";
import { plainChange, READY, type Report, textReport } from "../../verdict/index.js";
import type { RunContext, TaskContext } from "../context.js";
import type { Rebase } from "../events.js";
import { mergeOnto } from "../git/merge.js";
import { createWorktree, findWorktree, type Worktree } from "../git/worktree.js";
import { judgeMergedTree } from "./judge.js";
import { attemptsLeft, completeTask, failAttempt } from "./outcomes.js";
import { commitMessage, oneLine, reasonOf } from "./wording.js";

async function landingWorktree(run: RunContext): Promise<Worktree> {
  return (await findWorktree(run, run.landingFolder)) ?? createWorktree(run, run.landingFolder, run.branch.tip());
}

/** Gets the landing worktree ready while the first agents work, and says if no task could pass as things are. */
export async function checkTip(run: RunContext): Promise<void> {
  const { workspace } = await landingWorktree(run);
  const options = { caller: { signal: run.signal }, waitMs: Number.POSITIVE_INFINITY };
  const { results, overall } = await runChecks(workspace, await plainChange(workspace), options);
  const warn = (text: string): void => run.progress({ type: "warning", text: run.mask(text) });
  if (overall === "no-checks") warn("The project has no checks, so nothing shows that a task's change works.");
  for (const { label, summary } of results.filter(({ status }) => status !== "passed")) {
    warn(`${label} already fails on ${run.branch.name}, and a task lands only once it passes: ${oneLine(summary)}`);
  }
}

/** The verdict's report, or why there can be none. */
async function judgeMerged(context: TaskContext, worktree: Worktree, merged: Rebase): Promise<Report | Refusal> {
  // The index keeps the new files, so that the next merge removes them if this one does not land.
  await worktree.git.ask(["update-ref", "--no-deref", "HEAD", merged.base]);
  try {
    await worktree.prepareFor(merged.commit);
    return await judgeMergedTree(context, worktree.workspace, merged.base);
  } catch (error) {
    if (isChangesFault(error)) return error;
    throw error;
  }
}

/** A refusal that an edit to the project can cause, and another can mend. */
export function isChangesFault(error: unknown): error is Refusal {
  return error instanceof Refusal && (error.code === "setup-failed" || error.code === "invalid-config");
}

function sendConflictBack(context: TaskContext, merged: Rebase): Promise<void> {
  const feedback = [
    "Other tasks landed while you worked, and your change conflicts with theirs. It has been merged onto their work.",
    "Resolve the conflicts in these files, keeping what both sides meant, and remove the markers:",
    ...merged.conflicts.map((path) => `- ${path}`),
  ].join("\n");
  const reason = oneLine(`It conflicts with a task that landed first, in ${merged.conflicts.join(", ")}.`);
  return failAttempt(context, reason, feedback, merged);
}

async function sendFailureBack(context: TaskContext, merged: Rebase, outcome: Report | Refusal): Promise<void> {
  const { run, job } = context;
  const hasMoved = merged.base !== job.base;
  const isRefusal = outcome instanceof Refusal;
  // A person decides in the task's own worktree, which first has to hold the merged tree.
  if (hasMoved && !isRefusal && outcome.verdict === "blocked") {
    await run.record({ type: "resumed", id: job.id, rebase: merged });
    return;
  }
  const [reason, details] = isRefusal
    ? [oneLine(outcome.message), outcome.message]
    : [reasonOf(outcome), textReport(outcome)];
  const where = hasMoved ? "Together with the tasks that landed first" : "In a fresh checkout";
  const explanation = hasMoved
    ? "Your change passed alone, but not together with the tasks that landed while you worked. The folder now holds both."
    : "Your change passed in your folder, but not in a fresh checkout. It may rely on a file that git ignores.";
  await failAttempt(context, `${where}: ${reason}`, `${explanation}\n\n${details}`, hasMoved ? merged : undefined);
}

export async function land(context: TaskContext): Promise<void> {
  const { run, job, task, log, landingTurn } = context;
  await landingTurn.take();
  run.signal.throwIfAborted();
  const worktree = await landingWorktree(run);
  const tip = run.branch.tip();
  const merged = await mergeOnto(worktree, tip, { base: job.base, commit: job.commit ?? job.base, title: task.title });
  const outcome = merged.conflicts.length > 0 ? undefined : await judgeMerged(context, worktree, merged);

  if (!outcome || outcome instanceof Refusal || outcome.verdict !== READY) {
    // The last attempt keeps the turn, so that honest work cannot fail for being overtaken each time.
    if (attemptsLeft(context) !== 1 || tip === job.base) landingTurn.giveUp();
    return outcome ? sendFailureBack(context, merged, outcome) : sendConflictBack(context, merged);
  }
  log.write(textReport(outcome));
  // The task may have been deleted while it was worked on. The next step then finds that it has no claim.
  if (!(await run.queue.claim(job.id))) return;
  const commit = await worktree.git.commit(`${merged.commit}^{tree}`, tip, commitMessage(context, outcome));
  await run.record({ type: "merge-verified", id: job.id, commit });
  await run.branch.advance(commit);
  landingTurn.giveUp();
  await completeTask(context, commit);
}
