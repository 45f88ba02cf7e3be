import { Refusal } from "@plumbline/core/kernel";
import { openService, type Profile, retryTask, type ServiceProfile } from "@plumbline/core/orchestrator";
import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { type Context, profileNamed, runsOf } from "../context.js";
import { assertStartable, startRun } from "../start.js";
import { Agent, Plan } from "./arguments.js";

const Input = z.object({
  agent: Agent,
  title: z.string().optional(),
  description: z.string().optional().describe("All that the agent needs to know"),
  depends_on: z.array(z.string()).optional().describe("Task IDs"),
  task_id: z.string().optional().describe("In place of a title: retry a failed or parked task"),
  plan: Plan.describe("Default: the agent's latest, or its name"),
});
type Input = z.infer<typeof Input>;

interface Submitted {
  task_id: string;
  plan?: string;
  branch?: string;
  reply?: string | undefined;
  next: string;
}

function titleOf({ title }: Input): string {
  if (title) return title;
  throw new Refusal("missing-argument", "A new task needs a title.", "Give title, or the task_id of a task to retry.");
}

async function toService(context: Context, profile: ServiceProfile, input: Input): Promise<Submitted> {
  const task = { title: titleOf(input), description: input.description ?? "" };
  const { id, reply } = await openService(context.home(), context.host, profile).submit(task, context.waitMs);
  const waiting = "It has not answered yet. Do not submit again: the reply will be in agents_logs.";
  return {
    task_id: id,
    reply,
    next: reply === undefined ? waiting : "The reply is the service's word, and is not verified.",
  };
}

async function toPlan(context: Context, profile: Profile, input: Input): Promise<Submitted> {
  const project = await context.workspace();
  const [last] = await runsOf(context, { agent: profile.name, plan: input.plan });
  // Never the default plan by itself: one small task would then set all of its others going.
  const queue = await context.queueOf(project, input.plan ?? last?.plan ?? profile.name);
  const order = { project, queue, profile, jobs: last?.jobs, branch: last?.branch };
  await assertStartable(context, order);

  const task = input.task_id
    ? await queue.find(input.task_id)
    : await queue.add({ title: titleOf(input), description: input.description, dependsOn: input.depends_on });
  if (task.status === "completed" || task.status === "cancelled") {
    throw new Refusal(
      "task-finished",
      `That is task ${task.id}, which is ${task.status}.`,
      "Word a new task differently.",
    );
  }
  await retryTask(project, context.host, queue, task);
  const { plan, branch } = await startRun(context, order);
  return {
    task_id: task.id,
    plan,
    branch,
    next: "It runs in the background. Follow it with agents_list or agents_logs.",
  };
}

export const agentsSubmitTask: Tool<Context> = defineTool({
  name: "agents_submit_task",
  description:
    "Give an agent one task. A service gets it over HTTP. For any other it joins a plan, whose run starts if need be.",
  effect: "run",
  input: Input,
  output: {
    task_id: "The task's ID.",
    plan: "The plan that it joined.",
    branch: "The result branch that it will land on.",
    reply: "What a service answered, with credentials masked.",
    next: "What to do next.",
  },
  outputTypes: { task_id: "string", plan: "string", branch: "string", reply: "string", next: "string" },
  async run(input, context: Context) {
    const profile = await profileNamed(context, input.agent);
    return profile.kind === "service" ? toService(context, profile, input) : toPlan(context, profile, input);
  },
});
