import type { PinnedCheck, Task, TaskStatus } from "../change.js";
import { type Priority, unusualPriority } from "../priority.js";
import { type Moment, statusOf } from "../standing.js";
import { dependenciesOf } from "../state.js";

export const DOCUMENT_FORMAT = "plumbline-plan";
export const DOCUMENT_VERSION = 1;

/** A plan as data: what `export` prints as JSON and `import` reads. Claims belong to one store, and stay behind. */
export interface PlanDocument {
  format: typeof DOCUMENT_FORMAT;
  version: typeof DOCUMENT_VERSION;
  goal: { title: string; description: string } | null;
  tasks: DocumentTask[];
}

export interface DocumentTask {
  id: string;
  title: string;
  description: string;
  status: TaskStatus;
  priority?: Priority;
  depends_on: string[];
  checks: PinnedCheck[];
  note?: string;
  former_ids?: string[];
  former_checks?: PinnedCheck[];
}

export function documentOf(moment: Moment): PlanDocument {
  const { goal, tasks } = moment.state;
  const entry = (task: Task): DocumentTask => ({
    id: task.id,
    title: task.title,
    description: task.description,
    status: statusOf(moment, task),
    ...(unusualPriority(task) && { priority: task.priority }),
    depends_on: dependenciesOf(moment.state, task).map(({ id }) => id),
    checks: task.checks.map((check) => ({ ...check })),
    ...(task.note && { note: task.note }),
    ...(task.formerIds.length > 0 && { former_ids: [...task.formerIds] }),
    ...(task.formerChecks.length > 0 && { former_checks: task.formerChecks.map((check) => ({ ...check })) }),
  });
  return {
    format: DOCUMENT_FORMAT,
    version: DOCUMENT_VERSION,
    goal: goal && { title: goal.title, description: goal.description },
    tasks: tasks.map(entry),
  };
}
