import { LIMITS } from "@plumbline/core/kernel";
import { listPlans, openPlan, TASK_STATUSES } from "@plumbline/core/planning";
import fc from "fast-check";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { describe, expect, test } from "vitest";
import { cursorIn, GOAL, planWith, refusalOf, rowsOf } from "./support.js";

const numbered = (count, fields = {}) => Array.from({ length: count }, (_, n) => ({ title: `Task ${n}`, ...fields }));

describe("the board", () => {
  test("shows the goal, the legend and a row for each task", async () => {
    const { plan, ids } = await planWith([
      { title: "Add the CSV writer", description: "Quote cells as RFC 4180 does" },
    ]);
    expect(await plan.board()).toBe(`**Goal:** Ship the export feature

Legend: ☐ pending  ⟳ in progress  ☑ completed
☐ Add the CSV writer [${ids[0]}]
  Quote cells as RFC 4180 does

About the goal:
  Users can download a CSV.`);
  });

  test("failed and cancelled join the legend only while such tasks exist, and a note goes with its status", async () => {
    const { plan, ids, set } = await planWith(["A", "B"]);
    await set(ids[0], "cancelled");
    expect(await plan.board()).toContain("☑ completed  ⊗ cancelled\n");
    await set(ids[1], "failed", undefined, "No disk");
    expect(await plan.board()).toMatch(/☑ completed {2}☒ failed {2}⊗ cancelled\n.*↳ note: No disk/s);
    await set(ids[1], "pending");
    expect(await plan.board()).not.toMatch(/☒|No disk/);
  });

  test("no text can forge a row", async () => {
    const piece = fc.constantFrom(
      "\n",
      "\r",
      "\u2028",
      "\u0085",
      "\v",
      "☑ ",
      "↳ ",
      "Done",
      " [deadbeef]",
      "\u001b[2K",
      "\u202e",
      " ",
    );
    const text = fc.array(piece, { maxLength: 12 }).map((pieces) => `${pieces.join("")}x [deadbeef]`);
    const property = fc.asyncProperty(text, text, async (title, description) => {
      const { plan, ids, set } = await planWith([{ title, description }]);
      await plan.changeGoal({ title, description, reason: title });
      await plan.claimTask(title.slice(-90));
      const reply = await set(ids[0], "in_progress", title.slice(-90), description);
      const board = await plan.board();
      expect(rowsOf(board)).toMatchObject([{ id: ids[0], status: "in_progress" }]);
      expect(board.match(/^\s*↳/gm)).toHaveLength(1);
      expect(board + reply + (await plan.history())).not.toMatch(/\[deadbeef\]|[^\P{Cc}\n]|[\u2028\u202e]/u);
    });
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });

  test("a long list is paged, and its first page says what is in progress and next", async () => {
    const { plan, ids, set } = await planWith(numbered(450));
    await plan.updateStatuses(ids.slice(0, 420).map((taskId) => ({ taskId, status: "completed" })));
    await set(ids[449], "in_progress");
    const first = await plan.board();
    expect(first).toContain(`420/450 completed.\nIn progress: Task 449 [${ids[449]}]\nReady next: Task 420 [`);
    expect(first).toContain("Showing 1-200 of 450 tasks");

    await plan.deleteTasks([ids[0], ids[200]]);
    const second = await plan.board({ cursor: cursorIn(first) });
    const third = await plan.board({ cursor: cursorIn(second) });
    expect(rowsOf(`${second}\n${third}`).map((row) => row.id)).toEqual(ids.slice(201));
    expect(cursorIn(third)).toBeUndefined();
    expect(await plan.addTasks([{ title: "Last" }])).toContain("☐ Last [");
  });

  test("a cursor keeps its filter, and a wrong one is refused", async () => {
    const { plan, ids, set } = await planWith(numbered(203));
    await set(ids[202], "completed");
    const cursor = cursorIn(await plan.board({ status: "ready" }));
    expect(rowsOf(await plan.board({ cursor })).map((row) => row.id)).toEqual(ids.slice(200, 202));
    expect((await refusalOf(plan.board({ cursor, status: "failed" }))).code).toBe("bad-cursor");
    expect((await refusalOf(plan.board({ cursor: "2" }))).code).toBe("bad-cursor");
    expect(await plan.board({ cursor: "ready-999" })).toContain("No more ready tasks.");
    expect(await plan.board({ status: "failed" })).toContain("No failed tasks.");
  });

  test("the largest texts still fit in a result, and every task is reached", async () => {
    const big = (n, size) => `${n}${"x\n".repeat(size / 2 - 1)}`;
    const { plan, ids, set } = await planWith(
      [0, 1, 2].map((n) => ({ title: big(n, 5_000), description: big(n, 5_000) })),
    );
    await plan.changeGoal({ title: big(0, 10_000), description: big(0, 10_000), reason: "r" });
    await set(ids[0], "in_progress", undefined, big(0, 5_000));
    const pages = [await plan.board()];
    while (cursorIn(pages.at(-1))) pages.push(await plan.board({ cursor: cursorIn(pages.at(-1)) }));
    expect(Math.max(...pages.map((page) => page.length))).toBeLessThan(LIMITS.resultChars);
    expect(rowsOf(pages.join("\n")).map((row) => row.id)).toEqual(ids);
  });

  test("it names the other plans, whatever they are called", async () => {
    const { plan, log } = await planWith(["A"]);
    const names = ["../up", "Release 2", "con", "release 2", "計画🙂"];
    for (const name of names) await openPlan(log, { name }).setGoal({ ...GOAL, title: name });
    expect((await listPlans(log)).toSorted()).toEqual([...names, "default"].toSorted());
    expect(await plan.board()).toMatch(/Other plans.*Release 2/);
    expect(await openPlan(log, { name: "typo" }).board()).toMatch(/No goal is set.*Other plans.*default/s);
    expect(() => openPlan(log, { name: "X".repeat(26) })).toThrow("too long");
  });
});

describe("what it costs a model", () => {
  test("a row is at most 10 tokens beyond its title", async () => {
    const tasks = numbered(30);
    const { plan } = await planWith(tasks);
    const rows = (await plan.board()).split("\n").filter((line) => line.startsWith("☐"));
    const titles = tasks.reduce((sum, { title }) => sum + countTokens(title), 0);
    expect(rows).toHaveLength(30);
    expect((countTokens(rows.join("\n")) - titles) / 30).toBeLessThanOrEqual(10);
  });

  test("an update's reply is at most 80 tokens, whatever the titles and the size of the call", async () => {
    const words = [
      "Refactor the exporter ",
      "src/a/b_c.ts ",
      "导出功能的测试",
      "Проверить ",
      "🙂🚀",
      "ISO-8601 ",
      "$%^& ",
    ];
    const statuses = fc.array(fc.constantFrom(...TASK_STATUSES), { minLength: 1, maxLength: 12 });
    const property = fc.asyncProperty(fc.constantFrom(...words), fc.nat(), statuses, async (word, salt, wanted) => {
      const { plan, ids } = await planWith(Array.from({ length: 20 }, (_, n) => `${word.repeat(20)}${salt} ${n}`));
      if (wanted[0] !== "completed") await plan.modifyTask(ids[0], { dependsOn: [ids[19]] });
      const reply = await plan.updateStatuses(wanted.map((status, n) => ({ taskId: ids[n], status })));
      expect(countTokens(reply), reply).toBeLessThanOrEqual(80);
    });
    await fc.assert(property, { seed: 2, numRuns: 300 });
  });

  test("the reply warns of a start before the dependencies, and says why nothing is ready", async () => {
    const { ids, set } = await planWith(["A", { title: "B", dependsOn: ["A"] }]);
    expect(await set(ids[0], "failed")).toContain("Nothing is ready: 1 waiting for others, 1 failed.");
    expect(await set(ids[1], "in_progress")).toContain("in progress. Dependencies are unfinished.");
    expect(await set(ids[0], "in_progress")).not.toContain("Dependencies");
  });

  test("the reply says what changed and the progress, and puts first what became ready", async () => {
    const { ids, set } = await planWith(["A", "B", "C", "D", { title: "E", dependsOn: ["A"] }]);
    expect(await set(ids[0], "completed")).toBe(
      `${ids[0]} completed.\nProgress: 1/5 completed.\nReady: E [${ids[4]}], B [${ids[1]}], C [${ids[2]}] +1 more`,
    );
    expect(await set(ids[0], "completed")).toContain("Nothing changed");
  });
});
