import { Refusal } from "../kernel/index.js";
import { type Proof, proveChecks } from "./checks.js";
import { changeToUndo } from "./history.js";
import { findTask } from "./ids.js";
import { requiredText } from "./limits.js";
import { proposeStatuses, type StatusUpdate } from "./rules/statuses.js";
import { agentName, type Session } from "./session.js";
import { allFinished, holderOf } from "./standing.js";
import { taskByKey } from "./state.js";
import { changeWords } from "./views/changes.js";
import { taskRow } from "./views/rows.js";
import { duration, excerpt } from "./views/text.js";
import { updateReply } from "./views/update-reply.js";

export async function updateStatuses(session: Session, updates: readonly StatusUpdate[], by?: string): Promise<string> {
  const agent = agentName(by);
  async function attempt(proof: Proof): Promise<string> {
    const { state, change } = await session.execute({ action: "update", updates, agent, ...proof });
    const unready = allFinished(state) ? await session.checks?.openWork?.() : undefined;
    return updateReply(session.turn(state), change?.edited ?? [], unready);
  }
  try {
    // Evidence is the last thing that the rule asks for, so no check runs for a call that is refused anyway.
    return await attempt({ passed: [] });
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== "check-needed") throw error;
  }
  // Before the run, which may be long, and whatever its result: an agent that is mending a failure is alive.
  await session.execute({ action: "renew", agent });
  const { completes } = proposeStatuses(session.turn(await session.read(), agent), updates);
  const proof = await proveChecks(session.checks, session.name, completes);
  if ("passed" in proof) return attempt(proof);
  return `No status has changed yet: checks are still running (${proof.pending.join(", ")}). Repeat this call to get their result.`;
}

export async function claimTask(session: Session, by: string, wanted?: string): Promise<string> {
  const agent = requiredText("agent's name", agentName(by) ?? "");
  const taskId = wanted?.trim() || undefined;
  const { state, change } = await session.execute({ action: "claim", agent, taskId });
  const task = findTask(state, change?.edited?.[0]?.id ?? taskId ?? "");
  const context = await session.contextFor(state, [task]);
  const lasts = duration((holderOf(context, task)?.until ?? context.now) - context.now);
  const advice = `Pass agent "${excerpt(agent, 100)}" to update_task_statuses. Each update or claim under that name renews your claims; they expire after ${lasts} without one.`;
  return `${change ? "Claimed" : "Claim renewed"}:\n${taskRow(context, task)}\n\n${advice}`;
}

export async function undoChange(session: Session, number?: number, by?: string): Promise<string> {
  const target = await changeToUndo(await session.past(), number);
  const { state, change, position } = await session.execute({ action: "undo", ...target, agent: agentName(by) });
  const words = change ? `: ${changeWords((key) => taskByKey(state, key), change)}` : "";
  return `Undid change #${target.number}${words}.\nThis is change #${position}; undo that to redo it.`;
}
