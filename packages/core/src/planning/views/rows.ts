import { cutText } from "../../kernel/index.js";
import type { Task } from "../change.js";
import { unusualPriority } from "../priority.js";
import { blockersOf, holderOf, isFinished, type PlanAtTime, statusOf } from "../task-status.js";
import { duration, escapeMarks, excerpt, linesOf, MARKS, oneLine, some } from "./text.js";

// With the goal and the overview, one row of this size still fits in a result.
const TITLE_CHARS = 5_000;
const DESCRIPTION_CHARS = 6_000;
const NOTE_CHARS = 2_000;

export interface BoardContext extends PlanAtTime {
  /** What each pinned check is defined as now; undefined for one that the project no longer has. */
  definitions: ReadonlyMap<string, string | undefined>;
}

/** A user's paragraphs below the line that they belong to. */
export function indented(text: string, maxChars: number): string[] {
  const lines = linesOf(text).filter(Boolean);
  return lines.length > 0 ? [cutText(lines.map((line) => `  ${escapeMarks(line)}`).join("\n"), maxChars)] : [];
}

function claimFact(context: BoardContext, task: Task): string | undefined {
  if (!task.claim) return undefined;
  const agent = excerpt(task.claim.agent, 100);
  const holder = holderOf(context, task);
  return holder ? `claimed by ${agent}, ${duration(holder.until - context.now)} left` : `claim by ${agent} expired`;
}

function completedCheck({ verified, remark }: Task): string {
  if (!verified) return "not run here";
  return remark === "waived" ? "ran, with a failure that the user accepted" : "passed";
}

function checkFacts({ definitions }: BoardContext, task: Task): string[] {
  const pinned = task.checks.map(({ name, definition }) => {
    const label = excerpt(name, 60);
    if (task.status === "completed") return `${label} (${completedCheck(task)})`;
    if (isFinished(task) || !definitions.has(name) || definitions.get(name) === definition) return label;
    return `${label} (${definitions.get(name) === undefined ? "removed from the project" : "changed"} since it was pinned)`;
  });
  const former = [...new Set(task.formerChecks.map(({ name }) => name))].map((name) => {
    const fate = task.checks.some((check) => check.name === name)
      ? "changed and pinned again"
      : "removed from this task";
    return `check ${excerpt(name, 60)} was ${fate}`;
  });
  return [pinned, former].flatMap((facts, index) =>
    facts.length > 0 ? [`${index === 0 ? "checks: " : ""}${some(facts, 10, String)}`] : [],
  );
}

/** The row, its description, and a `↳` line with what the server knows about it. */
export function taskRow(context: BoardContext, task: Task): string {
  const blockers = isFinished(task) ? [] : blockersOf(context.state, task);
  const facts = [
    claimFact(context, task),
    !isFinished(task) && unusualPriority(task) && `${task.priority} priority`,
    blockers.length > 0 && `waits for ${some(blockers, 10, ({ id }) => id)}`,
    ...checkFacts(context, task),
    task.status === "completed" && task.remark === "unchanged" && "nothing changed in the project",
    task.note && `note: ${cutText(escapeMarks(oneLine(task.note)), NOTE_CHARS)}`,
  ].filter(Boolean);
  return [
    `${MARKS[statusOf(context, task)]} ${cutText(escapeMarks(oneLine(task.title)), TITLE_CHARS)} [${task.id}]`,
    ...indented(task.description, DESCRIPTION_CHARS),
    ...(facts.length > 0 ? [`  ↳ ${facts.join("; ")}`] : []),
  ].join("\n");
}
