import { defineServer, type ServerDefinition } from "@plumbline/server-kit";
import { version } from "../package.json";
import { type Context, planIn } from "./context.js";
import { addTasks } from "./tools/add-tasks.js";
import { changeGoal } from "./tools/change-goal.js";
import { claimTask } from "./tools/claim-task.js";
import { deleteTasks } from "./tools/delete-tasks.js";
import { getHistory } from "./tools/get-history.js";
import { getTasks } from "./tools/get-tasks.js";
import { modifyTask } from "./tools/modify-task.js";
import { setGoal } from "./tools/set-goal.js";
import { undoChange } from "./tools/undo-change.js";
import { updateTaskStatuses } from "./tools/update-task-statuses.js";

/** What `history_enabled = false` turns off, as the kit's `disabledTools`. */
export const HISTORY_TOOLS: Readonly<Record<string, string>> = {
  [getHistory.name]: "history_enabled = false",
  [undoChange.name]: "history_enabled = false",
};

export const server: ServerDefinition<Context> = defineServer({
  name: "planning",
  version,
  summary: "A goal and its tasks, kept durably and shared by many agents.",
  instructions:
    "A task board for work of several tasks. It outlives your context and is shared with other agents; get_tasks shows what is under way. " +
    "For new work, call set_goal and then add_tasks. Mark each task in_progress when you start and completed when it is done; " +
    "when several agents share the plan, take work with claim_task. Change the goal or delete tasks only when the operator asks.",
  project: true,
  tools: [
    setGoal,
    changeGoal,
    addTasks,
    getTasks,
    updateTaskStatuses,
    modifyTask,
    deleteTasks,
    claimTask,
    getHistory,
    undoChange,
  ],
  resources: [
    {
      uri: "planning://board",
      name: "board",
      description: "The default plan's goal and tasks, as get_tasks shows them.",
      mimeType: "text/markdown",
      read: async (_, open) => planIn(await open(), undefined).board(),
    },
  ],
});
