import { Refusal } from "../kernel/index.js";
import type { Task } from "./change.js";
import { type PassedChecks, runPinnedChecks } from "./checks.js";
import type { TaskWorktree } from "./completion.js";
import { gitFactsFor } from "./git-facts.js";
import { changeToUndo } from "./history.js";
import { findTask } from "./ids.js";
import { requiredText } from "./limits.js";
import { proposeStatuses, type StatusUpdate } from "./rules/statuses.js";
import { agentName, type Session } from "./session.js";
import { dependenciesOf, taskByKey } from "./state.js";
import { allFinished, holderOf } from "./task-status.js";
import { changeWords } from "./views/changes.js";
import { dependencySection, missingWorkWarning } from "./views/dependencies.js";
import { taskRow } from "./views/rows.js";
import { duration, excerpt, paragraphs } from "./views/text.js";
import { updateReply } from "./views/update-reply.js";

/** Each dependency costs a few runs of git. */
const MOST_LOOKED_FOR = 30;

export async function updateStatuses(session: Session, updates: readonly StatusUpdate[], by?: string): Promise<string> {
  const agent = agentName(by);
  async function attempt(passed: PassedChecks): Promise<string> {
    const git = await gitFactsFor(session, updates);
    const { state, change } = await session.execute({ action: "update", updates, agent, ...passed, ...git });
    const unready = allFinished(state) ? await session.checks?.openWork?.() : undefined;
    return updateReply(session.ruleInput(state), change?.edited ?? [], unready);
  }
  try {
    // Evidence is the last thing that the rule asks for, so no check runs for a call that is refused anyway.
    return await attempt({ passed: [] });
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== "check-needed") throw error;
  }
  // Before the run, which may be long, and whatever its result: an agent that is mending a failure is alive.
  await session.execute({ action: "renew", agent });
  const { completes } = proposeStatuses(session.ruleInput(await session.read(), agent), updates);
  const passed = await runPinnedChecks(session.checks, session.name, completes);
  if ("passed" in passed) return attempt(passed);
  return `No status has changed yet: checks are still running (${passed.pending.join(", ")}). Repeat this call to get their result.`;
}

async function withWorkElsewhere(worktree: TaskWorktree, dependencies: readonly Task[]): Promise<Task[]> {
  const missing: Task[] = [];
  for (const task of dependencies.filter(({ completion }) => completion).slice(-MOST_LOOKED_FOR)) {
    if (task.completion && !(await worktree.holds(task.completion))) missing.push(task);
  }
  return missing;
}

export async function claimTask(session: Session, by: string, wanted?: string): Promise<string> {
  const agent = requiredText("agent's name", agentName(by) ?? "");
  const taskId = wanted?.trim() || undefined;
  const worktree = await session.checks?.worktree?.();
  const head = (await worktree?.head())?.commit;
  const { state, change } = await session.execute({ action: "claim", agent, taskId, head });
  const task = findTask(state, change?.edited?.[0]?.id ?? taskId ?? "");
  const context = await session.contextFor(state, [task]);
  const lasts = duration((holderOf(context, task)?.until ?? context.now) - context.now);
  const advice = `Pass agent "${excerpt(agent, 100)}" to update_task_statuses. Each update or claim under that name renews your claims; they expire after ${lasts} without one.`;
  const dependencies = dependenciesOf(state, task);
  return paragraphs(
    `${change ? "Claimed" : "Claim renewed"}:\n${taskRow(context, task)}`,
    worktree && missingWorkWarning(await withWorkElsewhere(worktree, dependencies)),
    dependencySection(dependencies),
    advice,
  );
}

export async function undoChange(session: Session, number?: number, by?: string): Promise<string> {
  const target = await changeToUndo(await session.past(), number);
  const { state, change, position } = await session.execute({ action: "undo", ...target, agent: agentName(by) });
  const words = change ? `: ${changeWords((key) => taskByKey(state, key), change)}` : "";
  return `Undid change #${target.number}${words}.\nThis is change #${position}; undo that to redo it.`;
}
