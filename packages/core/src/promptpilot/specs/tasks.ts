import { cutText } from "../../kernel/index.js";
import { FIXING_ORDER } from "../intent/expand.js";
import { type Ground, habitsOf } from "../intent/ground.js";
import { PLAYBOOKS } from "../intent/playbooks.js";
import type { TaskSpec } from "./schema.js";

const MAX_STEPS = 10;

/** What the planning server's `add_tasks` takes. */
export interface PlannedTask {
  title: string;
  description: string;
  checks?: string[];
  /** Titles of earlier tasks in the list. */
  depends_on?: string[];
}

/** Each task waits for all of the stage before it. A repeated title would make a dependency ambiguous. */
function inStages(stages: readonly (readonly PlannedTask[])[]): PlannedTask[] {
  const tasks = new Map<string, PlannedTask>();
  let before: string[] = [];
  for (const stage of stages) {
    const known = tasks.size;
    for (const task of stage) {
      if (!tasks.has(task.title)) tasks.set(task.title, { ...task, ...(before.length > 0 && { depends_on: before }) });
    }
    if (tasks.size > known) before = [...tasks.keys()].slice(known);
  }
  return [...tasks.values()];
}

/** In working order. */
export function tasksOf(spec: TaskSpec, ground: Ground): PlannedTask[] {
  const { facts, targets } = ground;
  const blocking = spec.openQuestions.filter((question) => question.blocking).map(({ question }) => question);
  const asked = spec.requirements.filter(({ source, text }) => source !== "inferred" && !spec.nonGoals.includes(text));
  const bounds = `Spec ${spec.id}. Stay within ${cutText(spec.changeScope.allowedFiles.join(", "), 200)}.`;
  const kinds = [...new Set(facts?.checks.map(({ kind }) => kind))];
  const start = targets.length > 0 ? `Start from ${targets.map(({ path }) => path).join(", ")}. ` : "";
  // A bug report states what is wrong, which reads oddly as a task.
  const asOrder = (text: string): string =>
    spec.taskCategory === "fix" && !FIXING_ORDER.test(text) ? `Fix: ${text}` : text;
  const oneLine = (text: string): string => cutText(text.replace(/\s+/g, " "), 150);
  const steps = asked
    .slice(0, MAX_STEPS)
    .map(({ text }) => ({ title: oneLine(asOrder(text)).trim(), description: bounds }));
  const rest = { title: `Meet the other ${asked.length - MAX_STEPS} requirements`, description: bounds };
  const review = {
    title: "Verify and review",
    description: `Call review_implementation for spec ${spec.id} with runChecks: true.`,
    ...(kinds.length > 0 && { checks: kinds }),
  };
  return inStages([
    blocking.length > 0 ? [{ title: "Get the user's answers", description: blocking.join(" ") }] : [],
    [{ title: PLAYBOOKS[habitsOf(ground)].firstStep, description: `${start}Spec ${spec.id}.` }],
    [...steps.filter(({ title }) => title !== review.title), ...(asked.length > MAX_STEPS ? [rest] : [])],
    [review],
  ]);
}
