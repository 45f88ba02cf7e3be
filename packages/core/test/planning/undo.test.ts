import { expect, test } from "vitest";
import { cursorIn, GOAL, planWith, refusalOf } from "./support.js";

const conflict = (text) => ({ code: "undo-conflict", message: expect.stringContaining(text) });

test("repeated undos walk back through every kind of change", async () => {
  const { plan, ids, set } = await planWith(["A", { title: "B", dependsOn: ["A"] }, "C"]);
  const steps = [
    () => set(ids[0], "in_progress", undefined, "started"),
    () => set(ids[0], "completed"),
    () => plan.changeGoal({ title: "Other", description: "", reason: "asked" }),
    () => plan.modifyTask(ids[2], { dependsOn: [ids[1]] }),
    () => plan.deleteTasks([ids[0], ids[2]]),
    () => set(ids[1], "completed"),
    () => plan.setGoal({ title: "Next", description: "" }),
    () => plan.addTasks([{ title: "A" }]),
  ];
  const documents = [];
  for (const step of steps) {
    documents.push(await plan.document());
    await step();
  }
  for (const document of documents.reverse()) {
    await plan.undoChange();
    expect(await plan.document()).toEqual(document);
  }
  await plan.undoChange();
  expect(await plan.undoChange()).toContain("removed the goal");
  expect((await refusalOf(plan.undoChange())).code).toBe("nothing-to-undo");
});

test("a deleted task comes back in its place, with what depended on it, past unrelated changes", async () => {
  const { plan, ids, set, titles } = await planWith(["A", { title: "B", dependsOn: ["A"] }, "C"]);
  await plan.deleteTasks([ids[0]]);
  await set(ids[2], "completed");
  await plan.addTasks([{ title: "D" }]);
  expect(await plan.undoChange(3)).toContain(`restored 1 task: A [${ids[0]}]`);
  expect(await titles()).toEqual(["A", "B", "C", "D"]);
  expect(await titles("ready")).toEqual(["A", "D"]);
});

test("a later change to the same task or goal stops an undo, and is named", async () => {
  const { plan, ids, set } = await planWith(["A"]);
  await set(ids[0], "in_progress");
  await set(ids[0], "failed");
  await plan.changeGoal({ ...GOAL, title: "Other", reason: "asked" });
  expect(await refusalOf(plan.undoChange(3))).toMatchObject(conflict("#4"));
  expect(await refusalOf(plan.undoChange(2))).toMatchObject(conflict(ids[0]));
  expect(await refusalOf(plan.undoChange(1))).toMatchObject(conflict("the goal"));
  await plan.deleteTasks(ids);
  expect(await refusalOf(plan.undoChange(4))).toMatchObject(conflict("removed"));
  for (const number of [0, 99, 1.5]) expect((await refusalOf(plan.undoChange(number))).code).toBe("unknown-change");
});

test("an undo never leaves a duplicate, a cycle, a dangling dependency or too many tasks", async () => {
  const { plan, ids } = await planWith(["A", { title: "B", dependsOn: ["A"] }], { limits: { maxTasks: 3 } });
  await plan.modifyTask(ids[1], { dependsOn: [] });
  await plan.modifyTask(ids[0], { dependsOn: [ids[1]] });
  expect((await refusalOf(plan.undoChange(3))).code).toBe("dependency-cycle");
  await plan.modifyTask(ids[0], { title: "A2" });
  await plan.addTasks([{ title: "A" }]);
  expect((await refusalOf(plan.undoChange(5))).code).toBe("duplicate-task");
  await plan.modifyTask(ids[1], { dependsOn: ["A"] });
  expect(await refusalOf(plan.undoChange(6))).toMatchObject(conflict("depend on"));
  await plan.deleteTasks([ids[1]]);
  await plan.addTasks([{ title: "B" }]);
  expect(await refusalOf(plan.undoChange(8))).toMatchObject(conflict(`the ID ${ids[1]}`));
  await plan.undoChange();
  await plan.addTasks([{ title: "C" }]);
  expect((await refusalOf(plan.undoChange(8))).code).toBe("too-many-tasks");
});

test("archived work stays out of the new goal", async () => {
  const { plan, ids, set } = await planWith(["A", "B"]);
  await plan.deleteTasks([ids[1]]);
  await set(ids[0], "completed");
  await plan.setGoal({ title: "Next", description: "" });
  expect(await refusalOf(plan.undoChange(3))).toMatchObject(conflict("archived"));
  await plan.addTasks([{ title: "New" }]);
  expect(await refusalOf(plan.undoChange(5))).toMatchObject(conflict("added New"));
});

test("undoing an undo redoes the change, and the IDs of both keep resolving", async () => {
  const { plan, ids, set, titles } = await planWith(["A"]);
  await plan.modifyTask(ids[0], { title: "B" });
  const [{ id: newId }] = (await plan.document()).tasks;
  await plan.undoChange();
  expect(await refusalOf(plan.undoChange(3))).toMatchObject({
    code: "already-undone",
    fix: expect.stringContaining("#4"),
  });
  expect(await plan.history({ taskId: newId })).toMatch(/^#3 .*title was "A".*\(undone by #4\)$/m);
  await plan.undoChange(4);
  await set(ids[0], "completed");
  expect(await titles("completed")).toEqual(["B"]);
});

test("the history is paged, newest first, and can follow one task", async () => {
  const { plan, ids, set } = await planWith(["A", "B"]);
  await set(ids[1], "failed", "bob", "No disk");
  for (let n = 0; n < 130; n++) await set(ids[0], "in_progress", "ann", `step ${n}`);
  const pages = [await plan.history()];
  while (cursorIn(pages.at(-1))) pages.push(await plan.history({ cursor: cursorIn(pages.at(-1)) }));
  const numbers = [...pages.join("\n").matchAll(/^#(\d+)/gm)].map(([, number]) => Number(number));
  expect(numbers).toEqual(Array.from({ length: 133 }, (_, n) => 133 - n));
  expect((await plan.history({ taskId: ids[1] })).split("\n").slice(1)).toEqual([
    `#3 2026-01-01T00:00Z by bob: B [${ids[1]}] pending → failed, note: No disk`,
    `#2 2026-01-01T00:00Z added 1 task: B [${ids[1]}]`,
  ]);
  expect((await refusalOf(plan.history({ cursor: "x" }))).code).toBe("bad-cursor");
});

test("the history still names a task that was deleted or archived", async () => {
  const { plan, ids, set } = await planWith(["A", "B"]);
  for (const id of ids) await set(id, "completed");
  await plan.deleteTasks([ids[0]]);
  await plan.setGoal({ title: "Next", description: "" });
  const history = await plan.history();
  expect(history).toContain(`A [${ids[0]}] pending → completed`);
  expect(history).toContain(`B [${ids[1]}] pending → completed`);
});
