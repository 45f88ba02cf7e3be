import { cutText, Refusal, takeWithin } from "../../kernel/index.js";
import { type Goal, TASK_STATUSES, type Task } from "../change.js";
import { byPriority } from "../priority.js";
import { type PlanAtTime, tasksWith } from "../task-status.js";
import { progress } from "./progress.js";
import { type BoardContext, indented, taskRow } from "./rows.js";
import { escapeMarks, excerpt, MARKS, mention, oneLine, paragraphs, some, statusWords } from "./text.js";

export const TASK_FILTERS = ["all", "ready", ...TASK_STATUSES] as const;
export type TaskFilter = (typeof TASK_FILTERS)[number];

const PAGE_ROWS = 200;
const PAGE_CHARS = 24_000;
const GOAL_CHARS = 11_000;

export interface Page {
  filter: TaskFilter;
  /** The tasks that match, on any page. */
  matching: readonly Task[];
  start: number;
  /** The most that this page can show. */
  candidates: readonly Task[];
  /** Whether it follows a cursor, so that the reader has seen the goal. */
  continues: boolean;
}

/** A cursor holds its filter and a task's key, so it stays good while tasks come, go and change. */
function readCursor(cursor: string, status: TaskFilter | undefined): { filter: TaskFilter; key: number } {
  const [, name, key] = /^([a-z_]+)-(\d{1,15})$/.exec(cursor.trim()) ?? [];
  const filter = TASK_FILTERS.find((each) => each === name);
  if (filter && (status === undefined || status === filter)) return { filter, key: Number(key) };
  throw new Refusal(
    "bad-cursor",
    `The cursor "${excerpt(cursor, 40)}" is not one that get_tasks gave${filter ? ` for status ${status}` : ""}.`,
    "Pass the cursor at the end of the last page, or leave it out to start again.",
  );
}

/** `showing` is a key: a list too long for one page then starts there. */
export function selectPage(
  plan: PlanAtTime,
  {
    status,
    cursor,
    showing,
  }: { status?: TaskFilter | undefined; cursor?: string | undefined; showing?: number | undefined },
): Page {
  const { filter, key } = cursor ? readCursor(cursor, status) : { filter: status ?? "all", key: showing ?? 0 };
  const matching = filter === "all" ? plan.state.tasks : tasksWith(plan, filter);
  const found = cursor || !fitsOnePage(matching) ? matching.findIndex((task) => task.key >= key) : 0;
  const start = found === -1 ? (cursor ? matching.length : 0) : found;
  return { filter, matching, start, candidates: matching.slice(start, start + PAGE_ROWS), continues: Boolean(cursor) };
}

function fitsOnePage(tasks: readonly Task[]): boolean {
  const size = (task: Task): number => task.title.length + task.description.length + task.note.length + 30;
  return tasks.length <= PAGE_ROWS && takeWithin(tasks, PAGE_CHARS / 2, size).length === tasks.length;
}

export function goalLine(goal: Goal | null): string {
  return goal ? `**Goal:** ${cutText(escapeMarks(oneLine(goal.title)), GOAL_CHARS)}` : "No goal is set.";
}

function aboutGoal(goal: Goal | null): string {
  const lines = indented(goal?.description ?? "", Math.max(GOAL_CHARS - goalLine(goal).length, 200));
  return lines.length > 0 ? ["About the goal:", ...lines].join("\n") : "";
}

function legend({ state }: PlanAtTime): string {
  const shown = TASK_STATUSES.filter(
    (status) => (status !== "failed" && status !== "cancelled") || state.tasks.some((task) => task.status === status),
  );
  return `Legend: ${shown.map((status) => `${MARKS[status]} ${statusWords(status)}`).join("  ")}`;
}

/** For a page that is not the whole plan: what an agent with no context must not miss. */
function overview(plan: PlanAtTime): string[] {
  const lists = {
    "In progress": tasksWith(plan, "in_progress"),
    "Ready next": byPriority(tasksWith(plan, "ready")),
  };
  return [
    `Progress: ${progress(plan)}.`,
    ...Object.entries(lists).flatMap(([label, tasks]) =>
      tasks.length > 0 ? [`${label}: ${some(tasks, label === "In progress" ? 10 : 3, (task) => mention(task))}`] : [],
    ),
  ];
}

/** A briefing is for a reader who may have lost its context: it also says what the goal is about. */
export function board(
  context: BoardContext,
  { filter, matching, start, candidates, continues }: Page,
  briefing: boolean,
): string {
  const { goal, tasks } = context.state;
  const header = continues && goal ? `**Goal:** ${excerpt(goal.title, 200)}` : goalLine(goal);
  const about = briefing && !continues ? aboutGoal(goal) : "";
  if (tasks.length === 0) {
    return paragraphs(header, `No tasks yet. ${goal ? "Call" : "Call set_goal, then"} add_tasks.`, about);
  }

  const rows = takeWithin(
    candidates.map((task) => taskRow(context, task)),
    PAGE_CHARS - header.length - about.length,
    (row) => row.length + 1,
  );
  const end = start + rows.length;
  const kind = filter === "all" ? "tasks" : `${filter.replace("_", "-")} tasks`;
  const next = matching[end];
  const isPaged = start > 0 || next !== undefined;
  const more = next ? ` For more, call get_tasks with cursor "${filter}-${next.key}".` : "";
  return paragraphs(
    header,
    filter === "all" && isPaged && !continues && overview(context).join("\n"),
    rows.length > 0 ? [legend(context), ...rows].join("\n") : `No ${start > 0 ? "more " : ""}${kind}.`,
    rows.length > 0 && isPaged && `Showing ${start + 1}-${end} of ${matching.length} ${kind}.${more}`,
    filter !== "all" && !continues && `Progress: ${progress(context)}.`,
    about,
  );
}
