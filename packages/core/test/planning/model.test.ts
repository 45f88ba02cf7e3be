import { Refusal } from "@plumbline/core/kernel";
import { openPlan, TASK_STATUSES } from "@plumbline/core/planning";
import fc from "fast-check";
import { expect, test } from "vitest";
import { GOAL, MINUTE, planWith, rowsOf } from "./support.js";

// The model is the plainest reading of the rules: tasks known by title, copied whole for undo.
const title = fc.constantFrom(..."ABCDEF");
const agent = fc.constantFrom("ann", "bob");
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const titles = fc.uniqueArray(title, { maxLength: 2 });
const kind = (name, fields = {}) => fc.record({ kind: fc.constant(name), ...fields });
const updates = fc.uniqueArray(fc.tuple(title, fc.constantFrom(...TASK_STATUSES, "completed")), {
  minLength: 1,
  maxLength: 2,
  selector: ([name]) => name,
});
const command = fc.oneof(
  { weight: 3, arbitrary: kind("add", { title, dependsOn: titles }) },
  { weight: 6, arbitrary: kind("update", { updates, agent: maybe(agent) }) },
  { weight: 3, arbitrary: kind("claim", { agent, title: maybe(title) }) },
  { weight: 2, arbitrary: kind("depend", { title, dependsOn: titles }) },
  kind("describe", { title, description: fc.constantFrom("", "x", "y") }),
  kind("delete", { title }),
  kind("deleteAndUndo", { title }),
  kind("goal"),
  kind("wait", { minutes: fc.constantFrom(10, 25) }),
);

const isDone = (task) => task.status === "completed" || task.status === "cancelled";
const named = (tasks, name) => tasks.find((task) => task.title === name);
const unblocked = (tasks, task) => task.dependsOn.every((name) => isDone(named(tasks, name)));
const ready = (tasks) => tasks.filter((task) => task.status === "pending" && unblocked(tasks, task));
const reaches = (tasks, from, to) =>
  from === to || named(tasks, from).dependsOn.some((next) => reaches(tasks, next, to));
const mayMove = (task, who) => task && (!task.holder || task.holder === who);

/** Each changes a copy of the tasks, and gives false for a call that must be refused. */
const MODEL = {
  add(tasks, { title, dependsOn }) {
    if (named(tasks, title)) return true;
    return (
      dependsOn.every((name) => named(tasks, name)) &&
      tasks.push({ title, description: "", status: "pending", dependsOn })
    );
  },
  update(tasks, { updates, agent }) {
    if (!updates.every(([name]) => mayMove(named(tasks, name), agent))) return false;
    const moved = updates.filter(([name, status]) => named(tasks, name).status !== status);
    for (const [name, status] of moved) Object.assign(named(tasks, name), { status, holder: undefined });
    return moved.every(([name, status]) => status !== "completed" || unblocked(tasks, named(tasks, name)));
  },
  claim(tasks, { title, agent }) {
    const task = title ? named(tasks, title) : ready(tasks)[0];
    if (!mayMove(task, agent)) return false;
    return (
      task.holder ||
      (!isDone(task) && unblocked(tasks, task) && Object.assign(task, { status: "in_progress", holder: agent }))
    );
  },
  depend: (tasks, { title, dependsOn }) =>
    named(tasks, title) &&
    dependsOn.every((name) => named(tasks, name) && !reaches(tasks, name, title)) &&
    Object.assign(named(tasks, title), { dependsOn }),
  describe: (tasks, { title, description }) =>
    named(tasks, title) && Object.assign(named(tasks, title), { description }),
  delete(tasks, { title }) {
    for (const task of tasks) task.dependsOn = task.dependsOn.filter((name) => name !== title);
    return named(tasks, title) && tasks.splice(tasks.indexOf(named(tasks, title)), 1);
  },
  deleteAndUndo: (tasks, { title }) => named(tasks, title),
  goal: (tasks) => tasks.length > 0 && tasks.every(isDone) && tasks.splice(0),
  wait(tasks, { minutes }) {
    for (const task of tasks.filter((each) => each.holder)) {
      task.idle += minutes;
      if (task.idle >= 30) Object.assign(task, { status: "pending", holder: undefined });
    }
    return true;
  },
};

async function runAgainstModel(commands) {
  const { plan, log, clock } = await planWith([..."ABC"]);
  let tasks = [..."ABC"].map((name) => ({ title: name, description: "", status: "pending", dependsOn: [] }));
  // Tasks are always addressed by the first ID that they had.
  const firstIds = new Map(rowsOf(await plan.board()).map((row) => [row.title, row.id]));
  const id = (name) => firstIds.get(name) ?? "00000000";
  const real = {
    add: ({ title, dependsOn }) =>
      plan.addTasks([{ title, description: named(tasks, title)?.description, dependsOn: dependsOn.map(id) }]),
    update: ({ updates, agent }) =>
      plan.updateStatuses(
        updates.map(([name, status]) => ({ taskId: id(name), status })),
        agent,
      ),
    claim: ({ agent, title }) => plan.claimTask(agent, title && id(title)),
    depend: ({ title, dependsOn }) => plan.modifyTask(id(title), { dependsOn: dependsOn.map(id) }),
    describe: ({ title, description }) => plan.modifyTask(id(title), { description }),
    delete: ({ title }) => plan.deleteTasks([id(title)]),
    deleteAndUndo: ({ title }) => plan.deleteTasks([id(title)]).then(() => plan.undoChange()),
    goal: () => plan.setGoal(GOAL),
    wait: async ({ minutes }) => Object.assign(clock, { now: clock.now + minutes * MINUTE }),
  };

  for (const step of commands) {
    const next = structuredClone(tasks);
    const allowed = Boolean(MODEL[step.kind](next, step));
    const outcome = await real[step.kind](step).catch((error) =>
      error instanceof Refusal ? error : Promise.reject(error),
    );
    expect(!(outcome instanceof Refusal), `${JSON.stringify(step)}: ${outcome}`).toBe(allowed);
    if (allowed) tasks = next;
    for (const task of tasks) if (allowed && step.agent && task.holder === step.agent) task.idle = 0;

    const rows = rowsOf(await plan.board());
    expect(rows.map((row) => [row.title, row.status])).toEqual(tasks.map((task) => [task.title, task.status]));
    expect(rowsOf(await plan.board({ status: "ready" })).map((row) => row.title)).toEqual(
      ready(tasks).map((task) => task.title),
    );
    for (const name of firstIds.keys()) if (!named(tasks, name)) firstIds.delete(name);
    for (const row of rows) if (!firstIds.has(row.title)) firstIds.set(row.title, row.id);
  }
  // A copy of the log object has no cached store, so this is a replay from the first entry.
  expect(await openPlan({ ...log }, { now: () => clock.now }).board()).toBe(await plan.board());
}

test("the board agrees with a plain model after any sequence of calls", async () => {
  await fc.assert(fc.asyncProperty(fc.array(command, { minLength: 20, maxLength: 60 }), runAgainstModel), {
    seed: 8,
    numRuns: 200,
  });
});
