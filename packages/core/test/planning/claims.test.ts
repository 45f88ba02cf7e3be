import { expect, test } from "vitest";
import { checksThatEnd, MINUTE, planWith, refusalOf } from "./support.js";

test("a claim takes the first ready task, and says so when there is none", async () => {
  const { plan, ids, set } = await planWith([{ title: "Later", dependsOn: ["First"] }, "First"]);
  expect((await refusalOf(plan.claimTask("ann", ids[0]))).code).toBe("task-blocked");
  expect(await plan.claimTask("ann")).toContain(`⟳ First [${ids[1]}]\n  ↳ claimed by ann, 30 min left`);
  expect((await refusalOf(plan.claimTask("bob"))).message).toContain("1 in progress, 1 waiting");
  await set(ids[1], "completed", "ann");
  await set(ids[0], "cancelled");
  expect((await refusalOf(plan.claimTask("bob"))).message).toContain("none is open");
  expect((await refusalOf(plan.claimTask("bob", ids[1]))).code).toBe("task-finished");
});

test("only the holder changes a claimed task's status, also through undo", async () => {
  const { plan, ids, set, statuses } = await planWith(["A"]);
  await plan.claimTask("ann");
  for (const call of [
    () => set(ids[0], "completed"),
    () => set(ids[0], "pending", "bob"),
    () => plan.claimTask("bob", ids[0]),
    () => plan.undoChange(),
  ]) {
    expect(await refusalOf(call())).toMatchObject({ code: "task-claimed", message: expect.stringContaining("ann") });
  }
  await plan.modifyTask(ids[0], { title: "A, reworded" });
  expect((await refusalOf(set(ids[0], "failed", "bob"))).code).toBe("task-claimed");
  await set(ids[0], "failed", "ann");
  await plan.claimTask("bob", ids[0]);
  await plan.undoChange(undefined, "bob");
  expect(await statuses()).toEqual(["failed"]);
});

test("a claim expires, and the task comes back for someone else", async () => {
  const { plan, ids, set, clock, titles } = await planWith(["A"], { limits: { claimMinutes: 5 } });
  await plan.claimTask("ann");
  clock.now += 5 * MINUTE - 1;
  expect(await titles("ready")).toEqual([]);
  clock.now += 1;
  expect(await plan.board({ status: "ready" })).toContain(`☐ A [${ids[0]}]\n  ↳ claim by ann expired`);
  await plan.claimTask("bob");
  expect((await refusalOf(set(ids[0], "completed", "ann"))).message).toContain("bob");
});

test("each of its holder's calls renews a claim, and renewals stay out of the history", async () => {
  const { plan, ids, set, clock, statuses } = await planWith(["A", "B", "C"]);
  await plan.claimTask("ann");
  const calls = [
    () => plan.claimTask("ann", ids[0]),
    () => set(ids[0], "in_progress", "ann"),
    () => set(ids[1], "completed", "ann"),
  ];
  for (const call of calls) {
    clock.now += 29 * MINUTE;
    await call();
  }
  clock.now += 29 * MINUTE;
  await set(ids[2], "completed", "bob");
  expect((await statuses())[0]).toBe("in_progress");
  expect((await plan.history()).match(/^#/gm)).toHaveLength(5);
  clock.now += MINUTE;
  expect((await statuses())[0]).toBe("pending");
});

test("an agent's new claim does not revive its expired one", async () => {
  const { plan, ids, clock, statuses } = await planWith(["A", "B"]);
  await plan.claimTask("ann");
  clock.now += 31 * MINUTE;
  await plan.claimTask("ann", ids[1]);
  expect(await statuses()).toEqual(["pending", "in_progress"]);
});

test("a claim needs a short name", async () => {
  const { plan } = await planWith(["A"]);
  expect((await refusalOf(plan.claimTask(" "))).code).toBe("empty-text");
  expect((await refusalOf(plan.claimTask("n".repeat(101)))).code).toBe("too-long");
});

test("a holder whose checks keep failing keeps its claim", async () => {
  const checks = checksThatEnd({ state: "failed", report: "1 failed" });
  const { plan, ids, set, clock, statuses } = await planWith([{ title: "A", checks: ["test"] }], { checks });
  await plan.claimTask("ann");
  clock.now += 20 * MINUTE;
  expect((await refusalOf(set(ids[0], "completed", "ann"))).code).toBe("check-failed");
  clock.now += 20 * MINUTE;
  expect(await statuses()).toEqual(["in_progress"]);
});
