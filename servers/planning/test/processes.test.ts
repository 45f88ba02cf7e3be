import { openWorkspace } from "@plumbline/core/node";
import { connect, tempRepo } from "@plumbline/server-kit/testing";
import { expect, test } from "vitest";
import { idsIn, startPlan, update } from "./support.js";

const AGENTS = Array.from({ length: 8 }, (_, n) => `agent-${n}`);
const UPDATES = 250;

async function storedNotes(repository) {
  const entries = await openWorkspace(repository).shared.log.read("planning/p-default", 1);
  return entries.flatMap((entry) => JSON.parse(entry).events[0].edited?.map(({ to }) => to.note) ?? []);
}

test("eight processes making 250 updates each, some killed midway, lose and repeat nothing", async () => {
  const cwd = tempRepo();
  const ids = await startPlan(await connect("planning", { cwd }), AGENTS);
  const acknowledged = [];

  async function work(agent, place) {
    let session = await connect("planning", { cwd });
    for (let step = 0; step < UPDATES; step++) {
      const note = `${agent} ${step}`;
      const status = step % 2 === 0 ? "in_progress" : "completed";
      const call = session.call("update_task_statuses", { tasks: [{ task_id: ids[place], status, note }], agent });
      const isAnswered = call.then(() => acknowledged.push(note));
      if (place % 2 === 0 && step === 60 + 20 * place) {
        const ended = isAnswered.catch(() => "killed before it answered");
        await new Promise((resolve) => setTimeout(resolve, place));
        await session.kill("SIGKILL");
        await ended;
        session = await connect("planning", { cwd });
      } else await isAnswered;
    }
  }
  await Promise.all(AGENTS.map(work));

  const notes = await storedNotes(cwd);
  const stored = new Set(notes);
  expect(acknowledged.length).toBeGreaterThanOrEqual(AGENTS.length * UPDATES - 4);
  expect(acknowledged.filter((note) => !stored.has(note))).toEqual([]);
  expect(stored.size).toBe(notes.length);
  const board = await (await connect("planning", { cwd })).call("get_tasks");
  for (const [place, agent] of AGENTS.entries())
    expect(board).toContain(`☑ ${agent} [${ids[place]}]\n  ↳ note: ${agent} 249`);
}, 300_000);

test("of eight claimants exactly one wins, and the next ready tasks go to different agents", async () => {
  const cwd = tempRepo();
  const sessions = await Promise.all(AGENTS.map(() => connect("planning", { cwd })));
  const [prize, ...rest] = await startPlan(sessions[0], ["Prize", "A", "B", "C", "D", "E"]);
  const race = async (args) => {
    const results = await Promise.all(
      sessions.map((session, n) => session.raw("claim_task", { agent: AGENTS[n], ...args })),
    );
    return results.flatMap(({ isError, text }, n) => (isError ? [] : [{ agent: AGENTS[n], id: idsIn(text)[0] }]));
  };

  const winners = await race({ task_id: prize });
  expect(winners).toHaveLength(1);
  expect((await race({})).map(({ id }) => id).sort()).toEqual(rest.toSorted());
  expect((await sessions[0].refusal("update_task_statuses", update(prize, "completed"))).code).toBe("task-claimed");
  await sessions[7].call("update_task_statuses", update(prize, "completed", { agent: winners[0].agent }));
});
