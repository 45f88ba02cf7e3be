// What follows a person's decisions about a task that `plumbline run` has parked.
import type { Workspace } from "@plumbline/core/kernel";
import { nodeHost } from "@plumbline/core/node";
import { readRun, sendBack, type TaskFacts } from "@plumbline/core/orchestrator";
import { shellWord } from "@plumbline/server-kit/node";
import type { Terminal } from "./terminal.js";

/** `isApproved` is whether nothing of it still waits. True when the task was sent back. */
export async function followUp(
  workspace: Workspace,
  { plan, id }: TaskFacts,
  isApproved: boolean,
  terminal: Terminal,
): Promise<boolean> {
  const host = nodeHost();
  if (!isApproved) {
    if (terminal.hasLeft || !(await terminal.confirm("Send the task back to its agent?"))) return false;
    await sendBack(workspace, host, plan, id, await terminal.ask("A word for the agent (Enter skips): "));
  }
  const run = await readRun(workspace, host, plan);
  if (!run) return !isApproved;
  const command = `plumbline run --agent ${run.agent}${plan === "default" ? "" : ` --plan ${shellWord(plan)}`}`;
  terminal.say([run.state === "running" ? "Its run goes on with it." : `To go on with it: ${command}`]);
  return !isApproved;
}
