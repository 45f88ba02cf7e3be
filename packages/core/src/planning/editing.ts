import { counted } from "../kernel/counted.js";
import { pinChecks } from "./checks.js";
import { duplicatesOf, findTask, textKey } from "./ids.js";
import type { Priority } from "./priority.js";
import type { TaskDraft } from "./rules/add.js";
import type { GoalText } from "./rules/goals.js";
import type { Session } from "./session.js";
import type { PlanState } from "./state.js";
import { isFinished } from "./task-status.js";
import { goalLine } from "./views/board.js";
import { taskRow } from "./views/rows.js";
import { excerpt, mention, paragraphs, some } from "./views/text.js";

export interface NewTask {
  title: string;
  description?: string | undefined;
  /** IDs, or titles. */
  dependsOn?: readonly string[] | undefined;
  /** Names of project checks. */
  checks?: readonly string[] | undefined;
  /** Of the ready tasks, the most urgent is taken first. Default: `medium`. */
  priority?: Priority | undefined;
}

const GUIDANCE =
  "Work through the tasks: mark one in_progress with update_task_statuses when you start it, and completed when it is done. " +
  "Agents that share this plan take work with claim_task. If you lose your place, call get_tasks.";

export async function setGoal(session: Session, goal: GoalText): Promise<string> {
  const { before, state, change, position } = await session.execute({ action: "set-goal", ...goal });
  const archive =
    change?.removed &&
    `Archived ${before.goal ? `"${excerpt(before.goal.title, 100)}" and its ` : ""}${counted(change.removed.length, "finished task")} (change #${position}).`;
  const next =
    state.tasks.length > 0
      ? `It takes over the plan's ${counted(state.tasks.length, "task")}.`
      : "Next, break it down with add_tasks.";
  return paragraphs(goalLine(state.goal), archive, `Goal set. ${next}`);
}

export async function changeGoal(session: Session, goal: GoalText & { reason: string }): Promise<string> {
  const { before, state, change } = await session.execute({ action: "change-goal", ...goal });
  if (!change) return "Nothing changed: that is already the goal.";
  const open = state.tasks.filter((task) => !isFinished(task)).length;
  return paragraphs(
    goalLine(state.goal),
    `Goal changed from "${excerpt(before.goal?.title ?? "", 200)}". Reason: ${excerpt(change.reason ?? "", 500)}`,
    open > 0 ? `Tasks stay as they were: check that the ${open} unfinished still fit.` : "Next, call add_tasks.",
  );
}

function repeatsNotice(before: PlanState, drafts: readonly TaskDraft[], added: number): string | undefined {
  if (added === drafts.length) return undefined;
  const texts = drafts.map(({ title, description = "" }) => ({ title: title.trim(), description: description.trim() }));
  const duplicates = duplicatesOf(before.tasks, texts);
  const existing = [...new Set(texts.flatMap((text) => duplicates.get(textKey(text)) ?? []))];
  const repeated = drafts.length - added - existing.length;
  return [
    added === 0 ? "Nothing changed." : `Added ${counted(added, "task")}.`,
    existing.length > 0 && `Already in the plan, and left unchanged: ${some(existing, 5, (task) => mention(task))}.`,
    repeated > 0 && `Skipped ${counted(repeated, "duplicate")} of a task already in this call.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export async function addTasks(session: Session, tasks: readonly NewTask[]): Promise<string> {
  const drafts: TaskDraft[] = [];
  for (const { title, description, dependsOn, priority, checks = [] } of tasks) {
    drafts.push({ title, description, dependsOn, priority, checks: await pinChecks(session.checks, checks) });
  }
  const { before, state, change } = await session.execute({ action: "add", drafts });
  const added = change?.added ?? [];
  return paragraphs(
    repeatsNotice(before, drafts, added.length),
    await session.board(state, { showing: added[0]?.key }),
    before.tasks.length === 0 && GUIDANCE,
  );
}

export async function modifyTask(
  session: Session,
  taskId: string,
  { checks, ...fields }: Partial<NewTask>,
): Promise<string> {
  const pins = checks && (await pinChecks(session.checks, checks));
  const { state, change } = await session.execute({ action: "modify", ...fields, taskId, checks: pins });
  const task = findTask(state, taskId);
  const { from, to } = change?.edited?.[0] ?? {};
  const formerId = from?.id;
  const emptied = { description: to?.description, dependencies: to?.dependsOn, checks: to?.checks };
  const cleared = Object.entries(emptied).flatMap(([name, value]) => (value?.length === 0 ? name : []));
  const clearing = cleared.length > 0 ? ` Cleared: ${cleared.join(", ")}.` : "";
  const news = change
    ? `Modified.${clearing}${formerId ? ` It has a new ID, and ${formerId} still resolves to it.` : ""}`
    : "Nothing changed: the task is already so.";
  return `${taskRow(await session.contextFor(state, [task]), task)}\n\n${news}`;
}

export async function deleteTasks(session: Session, taskIds: readonly string[]): Promise<string> {
  const { state, change, position } = await session.execute({ action: "delete", taskIds });
  const gone = new Set(change?.removed?.map((task) => task.key));
  const freed = state.tasks.filter((task) => task.dependsOn.some((key) => gone.has(key)));
  const note = freed.length > 0 ? ` These lost a dependency: ${some(freed, 5, (task) => task.id)}.` : "";
  return `Deleted ${counted(gone.size, "task")} (change #${position}).${note}\n\n${await session.board(state)}`;
}
