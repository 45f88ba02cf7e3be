import { describeContract } from "@plumbline/server-kit/contract";
import { GOAL } from "./support.js";

const WRITE = "3f00927a";

describeContract({
  name: "planning",
  samples: [
    ["set_goal", GOAL],
    ["add_tasks", { tasks: [{ title: "Write" }, { title: "Review", depends_on: ["Write"] }] }],
    ["claim_task", { agent: "ann" }],
    ["get_tasks", { status: "in_progress" }],
    ["update_task_statuses", { tasks: [{ task_id: WRITE, status: "completed" }], agent: "ann" }],
    ["modify_task", { task_id: WRITE, description: "The parser first" }],
    ["change_goal", { ...GOAL, title: "Ship import", reason: "The operator asked" }],
    ["delete_tasks", { task_ids: [WRITE] }],
    ["get_history", {}],
    ["undo_change", { change_id: 7 }],
  ],
});
