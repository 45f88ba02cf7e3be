import { counted } from "../../kernel/counted.js";
import { Refusal } from "../../kernel/index.js";
import type { Effect, Goal } from "../change.js";
import { boundedText, type PlanLimits, requiredText } from "../limits.js";
import { allFinished, isFinished, statusOf } from "../task-status.js";
import { excerpt, mention, some, statusWords } from "../views/text.js";
import type { RuleInput } from "./rule-input.js";

export interface GoalText {
  title: string;
  description: string;
}

function validGoal({ title, description }: GoalText, limits: PlanLimits): GoalText {
  return {
    title: boundedText("goal's title", requiredText("goal's title", title), limits, "maxGoalLength"),
    description: boundedText("goal's description", description, limits, "maxGoalLength"),
  };
}

export function isSameGoal(goal: Goal | null, text: GoalText): boolean {
  return goal?.title === text.title.trim() && goal.description === text.description.trim();
}

/** Finished tasks leave with the change, which is their archive. Open tasks that had no goal get this one. */
export function setGoal(input: RuleInput, request: GoalText): Effect {
  const { state, number } = input;
  const text = validGoal(request, input.limits);
  const archives = allFinished(state);
  if (state.goal && !archives) throw goalIsOpen(input, state.goal);
  const goal = { from: state.goal, to: { ...text, since: archives ? number : 0, revision: number } };
  return archives ? { goal, removed: [...state.tasks] } : { goal };
}

function goalIsOpen(input: RuleInput, goal: Goal): Refusal {
  const open = input.state.tasks.filter((task) => !isFinished(task));
  const list = some(open, 5, (task) => `${mention(task)} (${statusWords(statusOf(input, task))})`);
  const work = open.length > 0 ? `${counted(open.length, "unfinished task")}: ${list}` : "no tasks yet";
  return new Refusal(
    "goal-open",
    `The goal "${excerpt(goal.title, 200)}" is still open, with ${work}.`,
    `${open.length > 0 ? "Complete or cancel those with update_task_statuses" : "Go on with add_tasks"}, or pass another plan name to work beside it. Use change_goal only if the operator asks.`,
  );
}

export function changeGoal(
  { state, number, limits }: RuleInput,
  request: GoalText & { reason: string },
): Effect | undefined {
  const text = validGoal(request, limits);
  const reason = boundedText("reason", requiredText("reason", request.reason), limits, "maxGoalLength");
  if (!state.goal) throw new Refusal("no-goal", "This plan has no goal to change.", "Call set_goal.");
  if (isSameGoal(state.goal, text)) return undefined;
  return { goal: { from: state.goal, to: { ...state.goal, ...text, revision: number } }, reason };
}
