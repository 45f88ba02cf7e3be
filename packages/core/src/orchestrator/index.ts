export { type StopOutcome, scaleRun, sendBack, stopRun, wakeRun } from "./control.js";
export type { Phase } from "./state.js";
export type { ClaimedTask, QueuedTask, TaskQueue } from "./task-queue.js";
export { parkedTask, parkedWork, type TaskFacts } from "./tasks/work.js";
export { type RunView, readRun, readRuns, readTaskLog, readTaskReport, type TaskView } from "./views.js";
