import { type PlanAtTime, tasksWith } from "../task-status.js";
import { statusWords } from "./text.js";

export function progress({ state: { tasks } }: PlanAtTime): string {
  const counts = { completed: 0, failed: 0, cancelled: 0 };
  for (const { status } of tasks) if (status !== "pending" && status !== "in_progress") counts[status]++;
  const others = (["failed", "cancelled"] as const).flatMap((status) =>
    counts[status] > 0 ? [`, ${counts[status]} ${status}`] : [],
  );
  return `${counts.completed}/${tasks.length} completed${others.join("")}`;
}

/** What is open when no task is ready, so that every pending one waits. Empty when nothing is. */
export function openWork(plan: PlanAtTime): string {
  return (["in_progress", "pending", "failed"] as const)
    .flatMap((status) => {
      const { length } = tasksWith(plan, status);
      return length > 0 ? [`${length} ${status === "pending" ? "waiting for others" : statusWords(status)}`] : [];
    })
    .join(", ");
}
