import { counted } from "../../kernel/counted.js";
import { TASK_STATUSES, type Task, type TaskEdit } from "../change.js";
import { byPriority } from "../priority.js";
import { allDependencies, taskByKey } from "../state.js";
import { allFinished, blockersOf, type PlanAtTime, tasksWith } from "../task-status.js";
import { openWork, progress } from "./progress.js";
import { escapeMarks, mention, oneLine, statusWords } from "./text.js";

// Agents read this reply more often than any other, so its size is fixed whatever the plan holds.
const MOST_IDS = 4;
const TITLES_COST = 80;

/** Roughly a character's share of a token, in fifths: digits, signs and other scripts cost more than English. */
function costOf(character: string): number {
  if (/[a-z ]/.test(character)) return 1;
  if (character < "\u0080") return /[A-Z]/.test(character) ? 2 : 4;
  return character.length > 1 ? 15 : character < "\u0800" ? 3 : 6;
}

function brief(task: Task, budget: number): string {
  let kept = 0;
  let cost = 0;
  for (const character of escapeMarks(oneLine(task.title.slice(0, 2 * budget)))) {
    cost += costOf(character);
    if (cost > budget) break;
    kept += character.length;
  }
  return mention(task, kept);
}

function whatChanged(changed: readonly Task[], byId: boolean): string {
  return TASK_STATUSES.flatMap((status) => {
    const tasks = changed.filter((task) => task.status === status);
    if (tasks.length === 0) return [];
    return [`${byId ? tasks.map((task) => task.id).join(", ") : counted(tasks.length, "task")} ${statusWords(status)}`];
  }).join("; ");
}

/** The one thing about a change that its caller may not know. */
function remarkOn({ state }: PlanAtTime, changed: readonly Task[], edits: readonly TaskEdit[]): string | undefined {
  const isEarly = (task: Task): boolean => task.status === "in_progress" && blockersOf(state, task).length > 0;
  if (changed.some(isEarly)) return "Dependencies are unfinished.";
  if (edits.some(({ to }) => to.remark === "unchanged")) return "Checks passed, but nothing changed in the project.";
  if (edits.some(({ to }) => to.remark === "waived")) return "A check fails, as the user has accepted.";
  if (edits.some(({ to }) => to.verified)) return "Checks passed.";
  return edits.some(({ to }) => to.note === "" && !to.status) ? "Cleared: note." : undefined;
}

function whatIsNext(plan: PlanAtTime, changed: readonly Task[], most: number): string {
  if (allFinished(plan.state)) return "All tasks are finished.";
  const ready = byPriority(tasksWith(plan, "ready"));
  if (ready.length === 0) return `Nothing is ready: ${openWork(plan)}.`;
  // What this change freed comes first: it is the news.
  const keys = new Set(changed.map((task) => task.key));
  const hasDependencies = allDependencies(plan.state).waiting.length > 0;
  const freed = hasDependencies ? ready.filter((task) => task.dependsOn.some((key) => keys.has(key))) : [];
  const shown = [...new Set([...freed.slice(0, most), ...ready.slice(0, most)])].slice(0, most);
  const list = shown.map((task) => brief(task, Math.floor(TITLES_COST / shown.length))).join(", ");
  return `Ready: ${list}${ready.length > shown.length ? ` +${ready.length - shown.length} more` : ""}`;
}

/** `unready` says why the work that the finished plan was for is not done. */
export function updateReply(plan: PlanAtTime, edits: readonly TaskEdit[], unready?: string): string {
  const changed = edits.flatMap(({ key }) => taskByKey(plan.state, key) ?? []);
  const byId = changed.length < MOST_IDS;
  const news = changed.length > 0 ? whatChanged(changed, byId) : "Nothing changed: already so";
  const remark = remarkOn(plan, changed, edits);
  const most = byId ? MOST_IDS - Math.max(changed.length, 1) : 1;
  const next = unready ? `No task is left, but ${escapeMarks(oneLine(unready))}` : whatIsNext(plan, changed, most);
  return `${news}.${remark ? ` ${remark}` : ""}\nProgress: ${progress(plan)}.\n${next}`;
}
