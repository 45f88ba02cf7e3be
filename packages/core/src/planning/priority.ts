/** The most urgent first, so that a place here is Beads' number for it. */
export const PRIORITIES = ["critical", "high", "medium", "low", "backlog"] as const;
export type Priority = (typeof PRIORITIES)[number];

export const DEFAULT_PRIORITY = "medium";

interface Prioritised {
  priority?: Priority | undefined;
}

/** The priority where it is worth showing or storing. */
export function unusualPriority({ priority }: Prioritised): Priority | undefined {
  return priority === DEFAULT_PRIORITY ? undefined : priority;
}

/** The most urgent first, and otherwise in the order given. */
export function byPriority<Task extends Prioritised>(tasks: Task[]): Task[] {
  const rank = ({ priority = DEFAULT_PRIORITY }: Task): number => PRIORITIES.indexOf(priority);
  return tasks.some(unusualPriority) ? tasks.toSorted((a, b) => rank(a) - rank(b)) : tasks;
}
