import { readFileSync } from "node:fs";
import { join } from "node:path";
import { memoryLog } from "@plumbline/core/kernel";
import { formatPlan, openPlan } from "@plumbline/core/planning";
import { sharedPath } from "@plumbline/server-kit/testing";
import { fromMarkdown } from "mdast-util-from-markdown";
import { describe, expect, test } from "vitest";
import { checksThatEnd, planWith, refusalOf } from "./support.js";

async function imported(text) {
  const plan = openPlan(memoryLog());
  await plan.import(text);
  return { plan, ...(await plan.document()) };
}

describe("JSON", () => {
  test("comes back as it went, and a second import changes nothing", async () => {
    const { plan, ids, set } = await planWith([
      { title: "B\nb", dependsOn: ["A"] },
      { title: "A", description: "計画" },
      "C",
    ]);
    await plan.modifyTask(ids[2], { title: "D" });
    await set(ids[1], "failed", undefined, "No disk");
    const text = formatPlan(await plan.document(), "json");
    const copy = (await imported(`\uFEFF${text}`)).plan;
    expect(await copy.document()).toEqual(await plan.document());
    expect(await copy.import(text)).toContain("Nothing changed");
  });

  test("written by hand may use its own IDs and leave fields out", async () => {
    const { tasks } = await imported(
      '{"goal":null,"tasks":[{"id":"1","title":"A","note":null},{"title":"B","depends_on":["1"]}]}',
    );
    expect(tasks[1]).toMatchObject({ status: "pending", depends_on: [tasks[0].id] });
  });

  test("never replaces an open goal, and archives a finished one", async () => {
    const { plan, ids, set, titles } = await planWith(["A"]);
    const text = '{"goal":{"title":"Other"},"tasks":[{"title":"A"},{"title":"B"}]}';
    expect((await refusalOf(plan.import(text))).code).toBe("goal-open");
    await set(ids[0], "completed");
    expect(await plan.import(text)).toContain("Archived 1 finished task");
    expect(await titles("pending")).toEqual(["A", "B"]);
    await plan.undoChange();
    expect(await titles("completed")).toEqual(["A"]);
  });

  test.each([
    ['{"tasks":[', "bad-import", "not valid JSON"],
    ['{"tasks":[{"title":"A","status":"done"}]}', "bad-import", "tasks.0.status"],
    ['{"tasks":[{"title":"A","dependencies":[]}]}', "bad-import", "dependencies"],
    ['{"tasks":[{"id":"1","title":"A"},{"id":"1","title":"B"}]}', "bad-import", "the ID 1"],
    ['{"tasks":[{"title":"A","depends_on":["A"]}]}', "dependency-cycle", "A ["],
    ['{"version":2,"tasks":[]}', "newer-format", "version 2"],
    ["Just prose.", "bad-import", "no checklist item"],
  ])("%s is refused", async (text, code, words) => {
    expect(await refusalOf(imported(text))).toMatchObject({ code, message: expect.stringContaining(words) });
  });
});

describe("a checklist", () => {
  test("gives statuses, descriptions, and parents that wait for their items", async () => {
    const { tasks } = await imported(
      "# Tasks\r\n- [ ] Parent\r\n  why\r\n  - [x] Done\r\n  - [/] Going\r\n- [-] Dropped\r\n",
    );
    expect(tasks.map((task) => [task.title, task.status])).toEqual([
      ["Parent", "pending"],
      ["Done", "completed"],
      ["Going", "in_progress"],
      ["Dropped", "cancelled"],
    ]);
    expect(tasks[0]).toMatchObject({ description: "why", depends_on: [tasks[1].id, tasks[2].id] });
  });

  test("keeps repeated items apart, also when imported again", async () => {
    const text = "## API\n- [x] Test\n## UI\n- [ ] Test\n- [ ] Test\n";
    const { plan, tasks } = await imported(text);
    expect(tasks.map((task) => task.description)).toEqual(["Under: API", "Under: UI", "Under: UI (2)"]);
    expect(await plan.import(`${text}- [ ] New\n`)).toMatch(/Imported 1 task .*already in the plan: 3/);
  });

  const folder = sharedPath("real-files/tasks");
  test.skipIf(!folder).each([
    ["foundational-rag", 21, 4],
    ["agentic-rag", 186, 0],
    ["namida-sync", 0, 2],
  ])("%s has %i done and %i open", async (name, done, open) => {
    const { tasks } = await imported(readFileSync(join(folder, `${name}.TASK.md`), "utf8"));
    expect(["completed", "pending"].map((status) => tasks.filter((task) => task.status === status).length)).toEqual([
      done,
      open,
    ]);
  });
});

describe("the other formats keep text as text", () => {
  const title = 'Say "hi"] --> <b>*x*</b> [a](b) %%{init}%%\n- [x] forged';
  const tasks = [
    { title, description: "- [x] forged\n```\n# Heading\n1. one" },
    { title: "Fix read_file", dependsOn: [title] },
  ];

  test("Markdown is one list of plain items, and reads back as a checklist", async () => {
    const { plan, ids, set } = await planWith(tasks);
    await set(ids[0], "completed");
    const text = formatPlan(await plan.document(), "markdown");
    const types = (node) => [node.type, ...(node.children ?? []).flatMap(types)];
    const [, , list] = fromMarkdown(text).children;
    expect(new Set(types(list))).toEqual(new Set(["list", "listItem", "paragraph", "text", "inlineCode"]));
    expect(list.children).toHaveLength(2);
    expect((await imported(text)).tasks).toMatchObject([
      { status: "completed" },
      { title: "Fix read_file", status: "pending" },
    ]);
  });

  test("exported Markdown imports as the same tasks, and adds none to the plan that it came from", async () => {
    const checks = checksThatEnd({ state: "passed" });
    const { plan, ids, set } = await planWith(
      [
        { title: "Quote *all* of C:\\*.csv", description: "- one\n1. `two`", checks: ["test"] },
        { title: "Ship", dependsOn: ["Quote *all* of C:\\*.csv"] },
      ],
      { checks },
    );
    await set(ids[0], "failed", undefined, "No disk; [sda] (full)");
    const copy = (await planWith([], { checks })).plan;
    await copy.import(formatPlan(await plan.document(), "markdown"));
    expect(await copy.document()).toEqual(await plan.document());

    await plan.addTasks([{ title: "Two\nlines", description: "First\n\n    second" }]);
    expect(await plan.import(formatPlan(await plan.document(), "markdown"))).toContain("Nothing changed");
  });

  test("Mermaid has a node for each task and an arrow from each dependency", async () => {
    const { plan, ids } = await planWith(tasks);
    expect(formatPlan(await plan.document(), "mermaid").split("\n")).toEqual([
      "flowchart TD",
      expect.stringMatching(/^ {2}t\w{8}\["[^"<>[\]%]+"\]$/),
      `  t${ids[1]}["☐ Fix read_file"]`,
      `  t${ids[0]} --> t${ids[1]}`,
    ]);
  });
});
