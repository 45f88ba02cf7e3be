// `worker:verify`. It works in a plan of its own, which the next run takes over.
import { verifyWorker } from "../../../packages/server-kit/scripts/verify.js";

const AGENT = "worker-verify";

await verifyWorker(async ({ call, check }) => {
  const inPlan = (tool: string, args = {}): Promise<string> => call(tool, { ...args, plan: "worker-verify" });
  const stamp = crypto.randomUUID();
  const goal = { title: `Verify ${stamp}`, description: "Written by worker:verify." };
  if ((await inPlan("set_goal", goal)).includes("(goal-open)")) {
    await inPlan("change_goal", { ...goal, reason: "An earlier verification was cut short." });
  }
  check("a goal is stored", await inPlan("get_tasks"), goal.title);

  const [first, second] = [`Write 日本語 ${stamp}`, `Review ${stamp}`];
  const board = await inPlan("add_tasks", { tasks: [{ title: first }, { title: second, depends_on: [first] }] });
  check("tasks are added", board, second);
  const idOf = (title: string): string | undefined => new RegExp(`${title} \\[(\\w+)\\]`).exec(board)?.[1];
  const claim = (title: string, agent: string): Promise<string> =>
    inPlan("claim_task", { agent, task_id: idOf(title) });
  const complete = (title: string): Promise<string> =>
    inPlan("update_task_statuses", { tasks: [{ task_id: idOf(title), status: "completed" }], agent: AGENT });

  check("a task is claimed", await claim(first, AGENT), "Claimed");
  check("a second claimant is refused", await claim(first, "rival"), "(task-claimed)");
  check("a task waits for its dependency", await complete(second), "(task-blocked)");
  await complete(first);
  await complete(second);
  check("the plan is finished", await inPlan("get_tasks"), `☑ ${second}`);
});
