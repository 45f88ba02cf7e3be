import { Refusal } from "../kernel/index.js";
import { excerpt } from "./views/text.js";

export interface PlanLimits {
  maxTasks: number;
  /** Characters in a goal's title, in its description, and in the reason for changing it. */
  maxGoalLength: number;
  /** Characters in a task's title, in its description, and in a note. */
  maxTaskLength: number;
  /** How long a claim outlives its holder's last call. */
  claimMinutes: number;
}

export const DEFAULT_PLAN_LIMITS: Readonly<PlanLimits> = {
  maxTasks: 20_000,
  maxGoalLength: 10_000,
  maxTaskLength: 5_000,
  claimMinutes: 30,
};

const SETTINGS = { maxGoalLength: "max_goal_length", maxTaskLength: "max_task_length" } as const;

/** The text without the space around it, if it is within the limit. */
export function boundedText(what: string, given: string, limits: PlanLimits, limit: keyof typeof SETTINGS): string {
  const text = given.trim();
  const characters = text.length > limits[limit] ? [...text].length : text.length;
  if (characters <= limits[limit]) return text;
  throw new Refusal(
    "too-long",
    `The ${what} "${excerpt(text, 30)}" has ${characters} characters, and ${SETTINGS[limit]} is ${limits[limit]}.`,
    "Shorten it, or put the detail in a file and name that.",
  );
}

export function requiredText(what: string, text: string): string {
  if (/[^\s\p{Cc}\p{Cf}]/u.test(text)) return text.trim();
  throw new Refusal("empty-text", `The ${what} is empty.`, `Give the ${what} in a few words.`);
}

export function assertSome(items: readonly unknown[], argument: string): void {
  if (items.length === 0) throw new Refusal("empty-list", `${argument} is empty.`, "Give at least one.");
}

export function assertRoomFor(total: number, { maxTasks }: PlanLimits): void {
  if (total <= maxTasks) return;
  throw new Refusal(
    "too-many-tasks",
    `That would make ${total} tasks, and max_tasks is ${maxTasks}.`,
    "Add fewer, keep them in another plan, or ask the operator to raise max_tasks.",
  );
}
