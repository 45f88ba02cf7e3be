import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { GOAL, planWith, refusalOf, rowsOf } from "./support.js";

const hashOf = (text) => createHash("sha256").update(text).digest("hex").slice(0, 8);

describe("goals", () => {
  test("a second goal is refused while work is open, naming it and the ways on", async () => {
    const { plan, ids, set } = await planWith(["Write", "Review"]);
    await set(ids[0], "completed");
    await set(ids[1], "failed");
    const { code, message, fix } = await refusalOf(plan.setGoal({ title: "Next", description: "" }));
    expect(code).toBe("goal-open");
    expect(message).toContain(`1 unfinished task: Review [${ids[1]}] (failed)`);
    expect(fix).toMatch(/update_task_statuses.*another plan.*change_goal/);
  });

  test("a goal with no tasks is still open", async () => {
    const { plan } = await planWith();
    expect((await refusalOf(plan.setGoal(GOAL))).message).toContain("no tasks yet");
  });

  test("finished work is archived, can be exported, and the new goal starts clean", async () => {
    const { plan, ids, set, titles } = await planWith(["Write", "Review"]);
    await set(ids[0], "completed");
    await set(ids[1], "cancelled");
    const finished = await plan.document();
    expect(await plan.setGoal({ title: "Next", description: "" })).toContain("2 finished tasks (change #5)");
    expect(await titles()).toEqual([]);
    expect(await plan.document(5)).toEqual(finished);
    expect((await refusalOf(plan.document(4))).code).toBe("unknown-change");
    expect(await plan.addTasks([{ title: "Write" }])).toContain(`☐ Write [${ids[0]}]`);
  });

  test("changing the goal keeps the tasks, and needs a goal and a reason", async () => {
    const { plan, titles } = await planWith(["Write"]);
    const goal = { title: "Ship import", description: "", reason: "Priorities moved" };
    expect((await refusalOf(plan.changeGoal({ ...goal, reason: " " }))).code).toBe("empty-text");
    expect(await plan.changeGoal(goal)).toMatch(/Ship import.*Ship the export feature.*Priorities moved/s);
    expect(await plan.changeGoal(goal)).toContain("Nothing changed");
    expect(await titles()).toEqual(["Write"]);
    const empty = await planWith();
    await empty.plan.undoChange();
    expect((await refusalOf(empty.plan.changeGoal(goal))).code).toBe("no-goal");
  });

  test("tasks that came before the goal are taken over by it", async () => {
    const { plan, titles } = await planWith();
    await plan.undoChange();
    await plan.addTasks([{ title: "Early" }]);
    expect(await plan.setGoal(GOAL)).toContain("takes over the plan's 1 task");
    expect(await titles()).toEqual(["Early"]);
  });
});

describe("adding", () => {
  test("only the first call gives guidance", async () => {
    const { plan } = await planWith();
    expect(await plan.addTasks([{ title: "A" }])).toContain("update_task_statuses");
    expect(await plan.addTasks([{ title: "B" }])).toMatch(/^\*\*Goal:.*\n\nLegend:.*\n☐ A .*\n☐ B \[\w+\]$/);
  });

  test("an identical task changes nothing, and the reply says so", async () => {
    const { plan, ids, set, statuses } = await planWith([{ title: "A", description: "d" }]);
    await set(ids[0], "completed");
    const history = await plan.history();
    expect(await plan.addTasks([{ title: " A ", description: "d" }])).toMatch(/^Nothing changed\. Already in the plan/);
    expect(await plan.history()).toBe(history);
    expect(await plan.addTasks([{ title: "B" }, { title: "B" }])).toContain("Added 1 task. Skipped 1 duplicate");
    expect(await statuses()).toEqual(["completed", "pending"]);
  });

  test("limits count characters, and a refused call adds nothing", async () => {
    const { plan, titles } = await planWith([], { limits: { maxTasks: 2, maxTaskLength: 3, maxGoalLength: 30 } });
    const refused = (...tasks) => refusalOf(plan.addTasks(tasks));
    expect((await refused({ title: "a" }, { title: "abcd" })).message).toContain("max_task_length is 3");
    expect((await refused({ title: "a", description: "abcd" })).code).toBe("too-long");
    expect((await refused({ title: "a" }, { title: "b" }, { title: "c" })).message).toContain("max_tasks is 2");
    expect((await refused({ title: "\u200b\n" })).code).toBe("empty-text");
    expect((await refused()).code).toBe("empty-list");
    const long = { title: "t", description: "x".repeat(31), reason: "r" };
    expect((await refusalOf(plan.changeGoal(long))).message).toContain("max_goal_length is 30");
    await plan.addTasks([{ title: "🙂🙂🙂" }]);
    expect(await titles()).toEqual(["🙂🙂🙂"]);
  });
});

describe("IDs", () => {
  test("are SHA-256 over title and description, rehashed on a collision", async () => {
    const [first, second] = [
      { title: "ab", description: "c" },
      { title: "a", description: "bc" },
    ];
    const { plan, ids } = await planWith([first, second]);
    expect(ids[0]).toBe(hashOf("abc"));
    expect(ids[1]).not.toBe(ids[0]);
    await plan.deleteTasks([ids[0]]);
    expect(await plan.addTasks([second])).toContain("Nothing changed");
  });

  test("change with the text, and every old one keeps resolving to the same task", async () => {
    const { plan, ids, set } = await planWith(["One", { title: "After", dependsOn: ["One"] }]);
    expect(await plan.modifyTask(ids[0], { title: "Two" })).toContain(`Two [${hashOf("Two")}]`);
    await plan.modifyTask(ids[0], { description: "more" });
    await plan.addTasks([{ title: "One" }]);
    await set(`[${hashOf("Two").toUpperCase()}]`, "in_progress");
    await set(ids[0], "completed");
    const { tasks } = await plan.document();
    expect(tasks.map((task) => task.status)).toEqual(["completed", "pending", "pending"]);
    expect(tasks[1].depends_on).toEqual([hashOf("Twomore")]);
    expect(tasks[2].id).not.toBe(ids[0]);
    expect(await plan.modifyTask(ids[0], { title: "Two", description: "" })).toContain(`[${hashOf("Two")}]`);
  });

  test("an unknown one is refused with the nearest, by ID or by title", async () => {
    const { ids, set } = await planWith(["Write the parser", "Review", "Ship"]);
    expect((await refusalOf(set(`${ids[1].slice(0, 7)}z`, "completed"))).message).toContain(`Review [${ids[1]}]`);
    expect((await refusalOf(set(ids[2].slice(0, 5), "completed"))).message).toContain(`Ship [${ids[2]}]`);
    expect((await refusalOf(set("write parser", "completed"))).message).toContain(ids[0]);
    expect((await refusalOf((await planWith()).set("abc", "failed"))).message).toContain("no tasks");
  });
});

describe("modifying and deleting", () => {
  test("omitted fields stay; no field and a copy of another task are refused", async () => {
    const { plan, ids } = await planWith(["A", { title: "B", description: "d", dependsOn: ["A"] }]);
    expect((await refusalOf(plan.modifyTask(ids[1], {}))).code).toBe("nothing-to-modify");
    expect((await refusalOf(plan.modifyTask(ids[1], { title: "A", description: "" }))).code).toBe("duplicate-task");
    expect(await plan.modifyTask(ids[1], { title: "B" })).toContain("Nothing changed");
    await plan.modifyTask(ids[1], { title: "C" });
    expect((await plan.document()).tasks[1]).toMatchObject({ title: "C", description: "d", depends_on: [ids[0]] });
  });

  test("deleting is all or none, gives the list, and frees what waited", async () => {
    const { plan, ids, titles } = await planWith(["A", { title: "B", dependsOn: ["A"] }]);
    expect((await refusalOf(plan.deleteTasks([ids[0], "00000000"]))).code).toBe("unknown-task");
    const reply = await plan.deleteTasks([ids[0], ids[0]]);
    expect(reply).toContain(`Deleted 1 task (change #3). These lost a dependency: ${ids[1]}.`);
    expect(rowsOf(reply).map((row) => row.title)).toEqual(["B"]);
    expect(await titles("ready")).toEqual(["B"]);
  });
});

describe("dependencies", () => {
  test("a task is ready, and can be completed, only once they are completed or cancelled", async () => {
    const { ids, set, titles } = await planWith([{ title: "C", dependsOn: ["A", "B"] }, "A", "B"]);
    await set(ids[1], "completed");
    await set(ids[2], "failed");
    expect(await titles("ready")).toEqual([]);
    expect(await refusalOf(set(ids[0], "completed"))).toMatchObject({
      code: "task-blocked",
      message: expect.stringContaining(ids[2]),
    });
    expect(await set(ids[2], "cancelled")).toContain(`Ready: C [${ids[0]}]`);
  });

  test("one call may complete a task and what it waits for, or nothing at all", async () => {
    const { plan, ids, statuses } = await planWith(["A", { title: "B", dependsOn: ["A"] }, "C"]);
    const complete = (...chosen) => plan.updateStatuses(chosen.map((taskId) => ({ taskId, status: "completed" })));
    await refusalOf(complete(ids[2], ids[1]));
    expect(await statuses()).toEqual(["pending", "pending", "pending"]);
    expect(await complete(ids[1], ids[0], ids[2])).toContain("All tasks are finished.");
  });

  test("cycles are refused with the path", async () => {
    const { plan, ids } = await planWith(["A", { title: "B", dependsOn: ["A"] }, { title: "C", dependsOn: ["B"] }]);
    const { message } = await refusalOf(plan.modifyTask(ids[0], { dependsOn: [ids[2]] }));
    expect(message).toContain(`A [${ids[0]}] → C [${ids[2]}] → B [${ids[1]}] → A [${ids[0]}]`);
    expect((await refusalOf(plan.addTasks([{ title: "D", dependsOn: ["D"] }]))).code).toBe("dependency-cycle");
  });

  test("a cycle as long as the plan is found, and told briefly", async () => {
    const { plan } = await planWith();
    const ring = Array.from({ length: 15_000 }, (_, n) => ({ title: `T${n}`, dependsOn: [`T${(n + 1) % 15_000}`] }));
    const { code, message } = await refusalOf(plan.addTasks(ring));
    expect(code).toBe("dependency-cycle");
    expect(message.length).toBeLessThan(1_000);
  });

  test("a title in the call beats one in the plan; an unknown or ambiguous one is refused", async () => {
    const { plan } = await planWith([{ title: "Build", description: "old" }]);
    await plan.addTasks([{ title: "Build" }, { title: "Ship", dependsOn: ["Build"] }]);
    expect((await plan.document()).tasks[2].depends_on).toEqual([hashOf("Build")]);
    const add = (name) => refusalOf(plan.addTasks([{ title: "X", dependsOn: [name] }]));
    expect((await add("Build")).code).toBe("ambiguous-dependency");
    expect((await add("Shipp")).message).toContain("The nearest is Ship");
  });
});
