import { Refusal } from "@plumbline/core/kernel";
import { readTaskLog } from "@plumbline/core/orchestrator";
import {
  type BoardTask,
  listPlans,
  openPlan,
  openPlans,
  type Plan,
  PRIORITIES,
  readBoard,
  readChanges,
  TASK_STATUSES,
  workspaceChecks,
} from "@plumbline/core/planning";
import * as z from "zod";
import { type Context, changedSinceShown, endpoint } from "../endpoint.js";
import { runOf, type TaskRun, taskRecord, taskRuns } from "./runs.js";

const LISTED_CHANGES = 30;

/** What a board and a graph need of a task. A plan may have thousands. */
export type TaskCard = Omit<BoardTask, "description" | "formerIds" | "note" | "completion"> & {
  runState?: TaskRun["state"] | undefined;
};

const InPlan = z.object({ plan: z.string() });
/** `revision` is the one that was on the screen. */
const ShownTask = InPlan.extend({ id: z.string(), revision: z.int() });
const TaskFields = z.object({
  title: z.string(),
  description: z.string(),
  dependsOn: z.array(z.string()),
  checks: z.array(z.string()),
  priority: z.enum(PRIORITIES).optional(),
});

async function findTask({ project }: Context, plan: string, id: string): Promise<BoardTask> {
  const { tasks } = await readBoard(project.home.shared.log, plan);
  const task = tasks.find((each) => each.id === id || each.formerIds.includes(id));
  if (task) return task;
  throw new Refusal("not-found", "This task is no longer in the plan.", "The plan's history can bring it back.");
}

/** The plan as the planning server opens it, with the same limits and checks. */
async function planNamed({ project, stop }: Context, name: string): Promise<Plan> {
  const { home, sources } = project;
  const checks = workspaceChecks(home, { sources, caller: { signal: stop }, waitMs: Number.POSITIVE_INFINITY });
  return openPlan(home.shared.log, { name, checks, limits: (await project.planSettings()).limits });
}

async function planWith(context: Context, { plan, id, revision }: z.infer<typeof ShownTask>): Promise<Plan> {
  if ((await findTask(context, plan, id)).revision !== revision) throw changedSinceShown("This task");
  return planNamed(context, plan);
}

export const PLAN_QUERIES = {
  board: endpoint(InPlan.partial(), async ({ plan }, { project }) => {
    const { log } = project.home.shared;
    const names = await listPlans(log);
    const usual = names.length > 1 ? (await openPlans(log))[0]?.name : undefined;
    const { name, goal, tasks } = await readBoard(log, plan ?? usual ?? names[0]);
    const runs = await taskRuns(project, name);
    const cards = tasks.map((task): TaskCard => {
      const { description: _text, formerIds: _ids, note: _note, completion: _completion, ...card } = task;
      return { ...card, runState: runOf(runs, task)?.state };
    });
    return { name, names, goal, tasks: cards, changes: await readChanges(log, { name, limit: LISTED_CHANGES }) };
  }),

  task: endpoint(InPlan.extend({ id: z.string() }), async ({ plan, id }, context) => {
    const task = await findTask(context, plan, id);
    const query = { name: plan, taskId: task.id, limit: LISTED_CHANGES };
    const changes = await readChanges(context.project.home.shared.log, query);
    return { task, changes, ...(await taskRecord(context.project, plan, task)) };
  }),

  taskLog: endpoint(InPlan.extend({ id: z.string() }), ({ plan, id }, { project }) =>
    readTaskLog(project.home, plan, id),
  ),

  checkNames: endpoint(z.object({}), async (_input, { project }) => [
    ...(await workspaceChecks(project.home).definitions()).keys(),
  ]),
};

export const PLAN_ACTIONS = {
  addTask: endpoint(InPlan.extend({ task: TaskFields }), async ({ plan, task }, context) => {
    const count = async (): Promise<number> => (await readBoard(context.project.home.shared.log, plan)).tasks.length;
    const before = await count();
    await (await planNamed(context, plan)).addTasks([task]);
    return { isNew: (await count()) > before };
  }),

  editTask: endpoint(ShownTask.extend({ task: TaskFields.partial() }), async ({ task, ...shown }, context) => {
    await (await planWith(context, shown)).modifyTask(shown.id, task);
  }),

  moveTask: endpoint(
    ShownTask.extend({ status: z.enum(TASK_STATUSES), note: z.string().optional() }),
    async ({ status, note, ...shown }, context) => {
      await (await planWith(context, shown)).updateStatuses([{ taskId: shown.id, status, note }]);
    },
  ),

  deleteTask: endpoint(ShownTask, async (shown, context) => {
    await (await planWith(context, shown)).deleteTasks([shown.id]);
  }),

  undo: endpoint(InPlan.extend({ change: z.int() }), async ({ plan, change }, context) => {
    if (!(await context.project.planSettings()).hasHistory) {
      throw new Refusal(
        "tool-disabled",
        "Undo is off for this project.",
        "Set history_enabled in planning-mcp-server.toml.",
      );
    }
    await (await planNamed(context, plan)).undoChange(change);
  }),
};
