// What the readers of other programs' plans share. Those programs allow what a plan does not: long texts, cycles and
// dependencies on nothing. Each is mended and named, since the user can seldom mend the file.
import type * as z from "zod";
import { cutText, messageOf, Refusal } from "../../kernel/index.js";
import type { TaskStatus } from "../change.js";
import type { Priority } from "../priority.js";
import type { GoalText } from "../rules/goals.js";
import { excerpt, some } from "../views/text.js";
import type { ImportedTask } from "./markdown.js";

export interface Imported {
  goal?: GoalText | undefined;
  drafts: ImportedTask[];
  /** What the file holds and the plan will not, a sentence each. */
  leftOut: string[];
}

/** A task under the other program's ID. */
export interface ForeignTask {
  id: string;
  title: string;
  /** The parts of its description. */
  texts: (string | undefined)[];
  status: TaskStatus;
  note?: string | undefined;
  priority?: Priority | undefined;
  dependsOn: string[];
  parent?: string | undefined;
}

const MAX_NAMED = 8;
const ROOM_FOR_CUT_NOTICE = 40;

export const IMPORT_FIX =
  "Give the JSON that `export --format json` prints, Task Master's tasks.json, Beads' issues.jsonl, or a Markdown checklist with lines such as `- [ ] Write the tests`.";

export function parseJson(text: string, what = "The file"): Record<string, unknown> {
  try {
    // Other programs write null for a field that they leave out.
    return Object(JSON.parse(text, (_, value) => value ?? undefined));
  } catch (error) {
    throw new Refusal("bad-import", `${what} is not valid JSON: ${cutText(messageOf(error), 300)}.`, IMPORT_FIX);
  }
}

/** `problem` starts the refusal, as in "The file is no exported plan". */
export function parsedAs<Shape>(schema: z.ZodType<Shape>, value: unknown, problem: string): Shape {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new Refusal("bad-import", `${problem}: ${issue?.path.join(".")}: ${issue?.message}.`, IMPORT_FIX);
}

/** One sentence, or none when there is nothing to name. */
export function naming(what: string, items: Iterable<string>): string[] {
  const distinct = [...new Set(items)];
  return distinct.length > 0 ? [`${what}: ${some(distinct, MAX_NAMED, (item) => excerpt(item, 100))}.`] : [];
}

export function unreadFields(records: readonly object[], read: readonly string[]): string[] {
  const isFilled = (value: unknown): boolean => value !== undefined && String(value) !== "";
  const names = new Set(
    records.flatMap((record) => Object.entries(record).flatMap(([name, value]) => (isFilled(value) ? name : []))),
  );
  const unread = [...names].filter((name) => !read.includes(name));
  return unread.length > 0 ? [`Fields that a task does not have: ${cutText(unread.join(", "), 500)}.`] : [];
}

/** Removes the dependencies that close a cycle, and gives them as pairs of places. */
export function breakCycles(dependencies: readonly Set<number>[]): [waiting: number, awaited: number][] {
  const removed: [number, number][] = [];
  const visits = new Map<number, "open" | "done">();
  // A stack of its own: a chain may be as long as the plan.
  const path: { place: number; unvisited: Iterator<number, undefined> }[] = [];
  const enter = (place: number): void => {
    visits.set(place, "open");
    path.push({ place, unvisited: (dependencies[place] ?? new Set<number>()).values() });
  };
  for (const start of dependencies.keys()) {
    if (!visits.has(start)) enter(start);
    for (let step = path.at(-1); step; step = path.at(-1)) {
      const next = step.unvisited.next().value;
      if (next === undefined) {
        visits.set(step.place, "done");
        path.pop();
      } else if (visits.get(next) === "open") {
        dependencies[step.place]?.delete(next);
        removed.push([step.place, next]);
      } else if (!visits.has(next)) enter(next);
    }
  }
  return removed;
}

export const itemId = (place: number): string => `item ${place}`;

/** A parent is done when its children are, and they wait for whatever it waits for. */
function dependenciesOf(tasks: readonly ForeignTask[]): { dependencies: Set<number>[]; missing: string[] } {
  const places = new Map(tasks.map(({ id }, place) => [id, place]));
  const missing = tasks.flatMap(({ id, dependsOn }) =>
    dependsOn.filter((other) => !places.has(other)).map((other) => `${id} on ${other}`),
  );
  const dependencies = tasks.map(() => new Set<number>());
  for (const [place, task] of tasks.entries()) {
    const lineage = new Set([task]);
    for (const { parent } of lineage) {
      const ancestor = parent === undefined ? undefined : tasks[places.get(parent) ?? -1];
      if (ancestor) lineage.add(ancestor);
    }
    const ownIds = [...lineage].map(({ id }) => id);
    for (const id of [...lineage].flatMap(({ dependsOn }) => dependsOn)) {
      const awaited = places.get(id);
      const isSibling = !task.dependsOn.includes(id) && tasks[awaited ?? -1]?.parent === task.parent;
      if (awaited !== undefined && !ownIds.includes(id) && !isSibling) dependencies[place]?.add(awaited);
    }
    if (task.parent !== undefined) dependencies[places.get(task.parent) ?? -1]?.add(place);
  }
  return { dependencies, missing };
}

export function fromForeign(program: string, tasks: readonly ForeignTask[], maxChars: number): Imported {
  const { dependencies, missing } = dependenciesOf(tasks);
  const cycles = breakCycles(dependencies).map((pair) => pair.map((place) => tasks[place]?.id).join(" on "));
  const shortened: string[] = [];
  const drafts = tasks.map(({ id, title, texts, status, note, priority }, place): ImportedTask => {
    // The source keeps two tasks with the same words apart, and leads back to the whole text.
    const source = `From ${program}: ${id}`;
    const whole = texts.flatMap((text) => text?.trim() || []).join("\n\n");
    const room = Math.max(0, maxChars - source.length - ROOM_FOR_CUT_NOTICE);
    if (whole.length > room) shortened.push(id);
    return {
      title,
      description: `${cutText(whole, room)}\n\n${source}`,
      status,
      note: cutText(note ?? "", room),
      priority,
      ids: [itemId(place)],
      dependsOn: [...(dependencies[place] ?? [])].map(itemId),
    };
  });
  const seen = new Set<string>();
  const repeated = tasks.flatMap(({ id }) => (seen.size === seen.add(id).size ? id : []));
  return {
    drafts,
    leftOut: [
      ...naming("Dependencies on tasks that are not in the file", missing),
      ...naming("Dependencies that would close a cycle", cycles),
      ...naming("Dependencies on all but the last of the tasks that share an ID", repeated),
      ...naming("The end of descriptions that are longer than max_task_length", shortened),
    ],
  };
}
