import { counted } from "../kernel/counted.js";
import { type Log, Refusal } from "../kernel/index.js";
import { pinChecks } from "./checks.js";
import { addTasks, changeGoal, deleteTasks, modifyTask, type NewTask, setGoal } from "./editing.js";
import { documentOf, type PlanDocument } from "./exchange/document.js";
import { findChange, type HistoryQuery, historyPage } from "./history.js";
import { listPlans } from "./plan-names.js";
import type { GoalText } from "./rules/goals.js";
import type { StatusUpdate } from "./rules/statuses.js";
import { openSession, type PlanOptions, type Session } from "./session.js";
import { EMPTY_PLAN, type PlanState } from "./state.js";
import { claimTask, undoChange, updateStatuses } from "./status-changes.js";
import type { TaskFilter } from "./views/board.js";
import { excerpt, some } from "./views/text.js";

/** A goal and its tasks. A text result is written for a model; a change is durable once its promise resolves. */
export interface Plan {
  setGoal(goal: GoalText): Promise<string>;
  changeGoal(goal: GoalText & { reason: string }): Promise<string>;
  addTasks(tasks: readonly NewTask[]): Promise<string>;
  board(query?: { status?: TaskFilter | undefined; cursor?: string | undefined }): Promise<string>;
  /** All or none. Completing a task runs its checks. */
  updateStatuses(updates: readonly StatusUpdate[], agent?: string): Promise<string>;
  modifyTask(taskId: string, fields: Partial<NewTask>): Promise<string>;
  deleteTasks(taskIds: readonly string[]): Promise<string>;
  /** That task, or the first ready one. */
  claimTask(agent: string, taskId?: string): Promise<string>;
  history(query?: HistoryQuery): Promise<string>;
  /** That change, or the latest that stands. */
  undoChange(changeNumber?: number, agent?: string): Promise<string>;
  /** The plan as data; with a number, the finished work that this change archived. */
  document(archivedBy?: number): Promise<PlanDocument>;
  /** Adds what an export, a Markdown checklist or a Task Master or Beads file holds, as one change. `tag` is Task Master's. */
  import(text: string, tag?: string): Promise<string>;
}

async function archiveOf(session: Session, number: number): Promise<PlanState> {
  const { change } = await findChange(await session.past(), number);
  if (change.goal && change.removed?.length) {
    return { ...EMPTY_PLAN, goal: change.goal.from, tasks: change.removed, places: {} };
  }
  throw new Refusal("unknown-change", `Change #${number} archived nothing.`, "Use the number of a change that did.");
}

async function importText(session: Session, text: string, tag?: string): Promise<string> {
  const { readImport } = await import("./exchange/read.js");
  const { leftOut, ...imported } = readImport(text, session.limits.maxTaskLength, tag);
  const omissions = leftOut.length > 0 ? ["\n\nLeft out:", ...leftOut].join("\n- ") : "";
  for (const draft of imported.drafts) draft.checks ??= await pinChecks(session.checks, draft.checkNames ?? []);
  const { change, position } = await session.execute({ action: "import", ...imported });
  if (!change) return `Nothing changed: the plan already holds everything in the file.${omissions}`;
  const added = change.added?.length ?? 0;
  const kept = imported.drafts.length - added;
  const news = [
    `Imported ${change.goal ? "the goal and " : ""}${counted(added, "task")} (change #${position}).`,
    change.removed && `Archived ${counted(change.removed.length, "finished task")}.`,
    kept > 0 && `Left unchanged, as already in the plan: ${kept}.`,
  ];
  return news.filter(Boolean).join(" ") + omissions;
}

/** Opens one of a log's plans. This is cheap, and nothing is stored before the first change. */
export function openPlan(log: Log, options: PlanOptions = {}): Plan {
  const session = openSession(log, options);
  return {
    setGoal: (goal) => setGoal(session, goal),
    changeGoal: (goal) => changeGoal(session, goal),
    addTasks: (tasks) => addTasks(session, tasks),
    async board(query = {}) {
      const page = await session.board(await session.read(), { ...query, briefing: true });
      const others = query.cursor ? [] : (await listPlans(log)).filter((name) => name !== session.name);
      const names = some(others, 20, (name) => excerpt(name, 126));
      return others.length > 0 ? `${page}\n\nOther plans (pass one as plan): ${names}` : page;
    },
    updateStatuses: (updates, agent) => updateStatuses(session, updates, agent),
    modifyTask: (taskId, fields) => modifyTask(session, taskId, fields),
    deleteTasks: (taskIds) => deleteTasks(session, taskIds),
    claimTask: (agent, taskId) => claimTask(session, agent, taskId),
    history: async (query = {}) => historyPage(await session.past(), query),
    undoChange: (number, agent) => undoChange(session, number, agent),
    document: async (archivedBy) =>
      documentOf(session.ruleInput(await (archivedBy === undefined ? session.read() : archiveOf(session, archivedBy)))),
    import: (text, tag) => importText(session, text, tag),
  };
}
