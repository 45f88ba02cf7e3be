import type { PinnedCheck, Task, TaskStatus } from "../change.js";
import type { CompletionRecord } from "../completion.js";
import { type Priority, unusualPriority } from "../priority.js";
import { dependenciesOf } from "../state.js";
import { type PlanAtTime, statusOf } from "../task-status.js";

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
  /** Where the work was when it was completed. `files` may list only the first of `file_count`. */
  completion?: {
    branch?: string | undefined;
    commit?: string | undefined;
    files?: string[] | undefined;
    file_count?: number | undefined;
  };
  former_ids?: string[];
  former_checks?: PinnedCheck[];
}

function completionOf({ branch, commit, files, fileCount }: CompletionRecord): NonNullable<DocumentTask["completion"]> {
  return { branch, commit, files: files?.map(({ path }) => path), file_count: fileCount };
}

export function documentOf(plan: PlanAtTime): PlanDocument {
  const { goal, tasks } = plan.state;
  const entry = (task: Task): DocumentTask => ({
    id: task.id,
    title: task.title,
    description: task.description,
    status: statusOf(plan, task),
    ...(unusualPriority(task) && { priority: task.priority }),
    depends_on: dependenciesOf(plan.state, task).map(({ id }) => id),
    checks: task.checks.map((check) => ({ ...check })),
    ...(task.note && { note: task.note }),
    ...(task.completion && { completion: completionOf(task.completion) }),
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
