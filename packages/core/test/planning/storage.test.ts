import fs, { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { memoryLog } from "@plumbline/core/kernel";
import { fileLog } from "@plumbline/core/node";
import { listPlans, openPlan, prunePlans } from "@plumbline/core/planning";
import { tempFolder } from "@plumbline/server-kit/testing";
import { describe, expect, test, vi } from "vitest";
import { GOAL, MINUTE, planWith, refusalOf } from "./support.js";

const fixture = (name) => join(import.meta.dirname, "fixtures", name);

describe("version 1 of each stored format opens", () => {
  const exported = readFileSync(fixture("export-v1.json"), "utf8");

  test("the log, with its claims, archive and undo", async () => {
    const folder = tempFolder();
    cpSync(fixture("log-v1"), folder, { recursive: true });
    const plan = openPlan(fileLog(folder), { name: "Release 1", now: () => Date.UTC(2026, 0, 1) });
    expect(await plan.document()).toEqual(JSON.parse(exported));
    expect(await plan.board()).toContain("claimed by ann");
    expect((await plan.document(3)).goal.title).toBe("Prototype");
    expect(await plan.undoChange(12)).toContain("removed 1 task: Write the manual");
  });

  test("an export", async () => {
    const plan = openPlan(memoryLog());
    await plan.import(exported);
    expect(await plan.document()).toEqual(JSON.parse(exported));
  });
});

test("a start behind a long history reads the snapshot and only the entries after it", async () => {
  const { plan, log, ids, set, clock } = await planWith(["A", "B"]);
  await plan.claimTask("ann", ids[1]);
  await plan.modifyTask(ids[0], { title: "A2" });
  for (let n = 0; n < 210; n++) await set(ids[0], "in_progress", undefined, `step ${n}`);
  const starts = [];
  const watched = { ...log, read: (stream, from) => starts.push(from) && log.read(stream, from) };
  const reopened = openPlan(watched, { now: () => clock.now });
  expect(await reopened.board()).toBe(await plan.board());
  expect(starts).toEqual([192]);
  expect(await reopened.history({ taskId: ids[1] })).toContain("claimed by ann");
});

describe("pruning", () => {
  const later = { before: Date.now() + MINUTE, dryRun: false };

  test("removes only old plans with no open work", async () => {
    const { log, ids, set, clock } = await planWith(["A"]);
    await set(ids[0], "completed");
    await openPlan(log, { name: "open" }).addTasks([{ title: "A" }]);
    await openPlan(log, { name: "goal-only" }).setGoal(GOAL);
    expect(await prunePlans(log, { before: clock.now - 1, dryRun: false })).toEqual([]);
    expect(await prunePlans(log, { ...later, dryRun: true })).toEqual(["default: Ship the export feature (1 task)"]);
    expect(await listPlans(log)).toHaveLength(3);
    await prunePlans(log, later);
    expect(await listPlans(log)).toEqual(["goal-only", "open"]);
  });

  test("a write that meets a pruning waits for it, and a second pruning leaves the new plan alone", async () => {
    const { log, ids, set } = await planWith(["A"]);
    await set(ids[0], "completed");
    let adding;
    const slow = {
      ...log,
      async remove(stream) {
        adding = openPlan(log).addTasks([{ title: "B" }]);
        expect(await prunePlans(log, later)).toEqual([]);
        await log.remove(stream);
      },
    };
    await prunePlans(slow, later);
    await adding;
    expect((await openPlan(log).document()).tasks.map(({ title }) => title)).toEqual(["B"]);
  });

  test("a first write succeeds though its folder is pruned under it", async () => {
    const folder = tempFolder();
    const open = fs.openSync;
    const spy = vi.spyOn(fs, "openSync").mockImplementation((path, flags, mode) => {
      if (flags === "wx") {
        spy.mockRestore();
        fs.rmSync(join(folder, "p-default"), { recursive: true });
      }
      return open(path, flags, mode);
    });
    expect(await openPlan(fileLog(folder)).addTasks([{ title: "B" }])).toContain("☐ B");
  });

  test("acknowledges no write that it would remove, and a plan whose pruning died opens again", async () => {
    const { log, ids, set } = await planWith(["A"]);
    await set(ids[0], "completed");
    const dying = { ...log, remove: () => Promise.reject(new Error("killed")) };
    await expect(prunePlans(dying, later)).rejects.toThrow("killed");
    expect((await refusalOf(openPlan(log).addTasks([{ title: "B" }]))).code).toBe("plan-closing");
    expect(await openPlan(log, { now: () => Date.now() + MINUTE }).addTasks([{ title: "B" }])).toContain("☑ A");
  });
});
