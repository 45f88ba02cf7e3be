import type { Effect, PinnedCheck, Task, TaskStatus } from "../change.js";
import { duplicatesOf, idFor, TASK_ID, textKey } from "../ids.js";
import { assertRoomFor, assertSome, boundedText, type PlanLimits, requiredText } from "../limits.js";
import { type Priority, unusualPriority } from "../priority.js";
import { type PlanState, taskById, withEffect } from "../state.js";
import { oneLine } from "../views/text.js";
import { assertNoCycle, dependencyResolver } from "./dependencies.js";
import { type GoalText, isSameGoal, setGoal } from "./goals.js";
import type { RuleInput } from "./rule-input.js";

export interface TaskDraft {
  title: string;
  description?: string | undefined;
  dependsOn?: readonly string[] | undefined;
  checks?: PinnedCheck[] | undefined;
  priority?: Priority | undefined;
  // The rest come only from an import.
  /** What the file calls it. The file's dependencies use these, and they go on resolving where they are free. */
  ids?: readonly string[];
  status?: TaskStatus | undefined;
  note?: string;
  formerChecks?: PinnedCheck[];
}

export function validText(
  { title, description = "" }: Pick<TaskDraft, "title" | "description">,
  limits: PlanLimits,
): Pick<Task, "title" | "description"> {
  return {
    title: boundedText("task's title", requiredText("task's title", title), limits, "maxTaskLength"),
    description: boundedText("task's description", description, limits, "maxTaskLength"),
  };
}

/** Markdown keeps a task's ID and words, but not all of its line breaks and indentation. */
function reflowedDuplicate(state: PlanState, draft: TaskDraft): Task | undefined {
  const words = ({ title, description = "" }: Pick<TaskDraft, "title" | "description">): string =>
    textKey({ title: oneLine(title), description: oneLine(description) });
  const task = draft.ids?.[0] === undefined ? undefined : taskById(state, draft.ids[0]);
  return task && words(task) === words(draft) ? task : undefined;
}

/** Pairs each draft with its task: a new one, or the identical one that the plan or the call already has. */
function placeDrafts(
  { state, number, limits }: RuleInput,
  drafts: readonly TaskDraft[],
): { draft: TaskDraft; task: Task }[] {
  const valid = drafts.map((draft) => ({ draft, text: validText(draft, limits) }));
  const known = duplicatesOf(
    state.tasks,
    valid.map(({ text }) => text),
  );
  const newIds = new Set<string>();
  const isTaken = (id: string): boolean => newIds.has(id) || taskById(state, id) !== undefined;
  const placed = valid.map(({ draft, text }) => {
    const duplicate = known.get(textKey(text)) ?? reflowedDuplicate(state, draft);
    if (duplicate) return { draft, task: duplicate };
    const task: Task = {
      key: state.nextKey + newIds.size,
      id: idFor(text, isTaken),
      formerIds: [],
      ...text,
      status: draft.status ?? "pending",
      ...(unusualPriority(draft) && { priority: draft.priority }),
      dependsOn: [],
      checks: draft.checks ?? [],
      formerChecks: draft.formerChecks ?? [],
      verified: false,
      note: boundedText("note", draft.note ?? "", limits, "maxTaskLength"),
      claim: null,
      revision: number,
    };
    newIds.add(task.id);
    known.set(textKey(text), task);
    return { draft, task };
  });
  for (const { draft, task } of placed.filter(({ task }) => task.key >= state.nextKey)) {
    for (const id of draft.ids ?? []) {
      if (!TASK_ID.test(id) || isTaken(id)) continue;
      task.formerIds.push(id);
      newIds.add(id);
    }
  }
  return placed;
}

export function addTasks(input: RuleInput, { drafts }: { drafts: readonly TaskDraft[] }): Effect | undefined {
  assertSome(drafts, "tasks");
  const { state } = input;
  const placed = placeDrafts(input, drafts);
  const inCall = new Set(placed.map(({ task }) => task));
  const added = [...inCall].filter((task) => task.key >= state.nextKey);
  if (added.length === 0) return undefined;
  assertRoomFor(state.tasks.length + added.length, input.limits);

  const after = withEffect(state, { added });
  const resolve = dependencyResolver(after, inCall);
  const idsInFile = new Map(placed.flatMap(({ draft, task }) => (draft.ids ?? []).map((id) => [id, task.id])));
  for (const { draft, task } of placed) {
    if (task.key < state.nextKey || !draft.dependsOn) continue;
    const keys = resolve(draft.dependsOn.map((reference) => idsInFile.get(reference) ?? reference));
    task.dependsOn = [...new Set([...task.dependsOn, ...keys])];
  }
  assertNoCycle(after, added);
  return { added };
}

/** As `set_goal` and then `add_tasks`, in one change. Importing the same file again changes nothing. */
export function importPlan(
  input: RuleInput,
  { goal, drafts }: { goal?: GoalText | undefined; drafts: readonly TaskDraft[] },
): Effect | undefined {
  const opening = goal && !isSameGoal(input.state.goal, goal) ? setGoal(input, goal) : undefined;
  const state = opening ? withEffect(input.state, opening) : input.state;
  const adding = drafts.length > 0 ? addTasks({ ...input, state }, { drafts }) : undefined;
  return opening || adding ? { ...opening, ...adding } : undefined;
}
