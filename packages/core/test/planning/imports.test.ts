import { memoryLog } from "@plumbline/core/kernel";
import { formatPlan, openPlan } from "@plumbline/core/planning";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { planWith, refusalOf } from "./support.js";

/** Each task by the first word of its title. */
async function imported(text, tag = undefined) {
  const plan = openPlan(memoryLog());
  const reply = await plan.import(text, tag);
  const { tasks } = await plan.document();
  const name = (id) => tasks.find((task) => task.id === id).title.split(" ")[0];
  const each = (read) => Object.fromEntries(tasks.map((task) => [name(task.id), read(task)]));
  return { plan, reply, tasks, each, waits: each((task) => task.depends_on.map(name).sort().join(" ")) };
}
const jsonl = (...records) => records.map((record) => JSON.stringify(record)).join("\r\n");

describe("priority", () => {
  const TASKS = ["A", { title: "B", priority: "high" }, { title: "C", priority: "critical", dependsOn: ["A"] }];

  test("orders the ready tasks, and shows only where it is not the default", async () => {
    const { plan } = await planWith(TASKS);
    expect((await plan.board()).match(/\w+ priority/g)).toEqual(["high priority", "critical priority"]);
    expect(await plan.claimTask("ann")).toContain("⟳ B");
    expect(await plan.claimTask("bob")).toContain("⟳ A");
  });

  test("is modified, and undone back to the default", async () => {
    const { plan, ids } = await planWith(TASKS);
    expect(await plan.modifyTask(ids[0], { priority: "medium" })).toContain("Nothing changed");
    await plan.modifyTask(ids[0], { priority: "low" });
    expect(await plan.history()).toContain("priority medium → low");
    await plan.undoChange();
    expect((await plan.document()).tasks[0]).not.toHaveProperty("priority");
  });

  test.each(["json", "markdown"])("survives an export as %s", async (format) => {
    const { plan } = await planWith(TASKS);
    const { each } = await imported(formatPlan(await plan.document(), format));
    expect(each((task) => task.priority)).toEqual({ A: undefined, B: "high", C: "critical" });
  });
});

test("a checklist loses no task to an unusual box, and names what it cannot read", async () => {
  const { reply, tasks } = await imported("- [x] A\n- [?] B\n- [!] C\n> - [ ] D\n- [\u00a0] E\n\n| [ ] | F |");
  expect(tasks.map(({ status }) => status)).toEqual(["completed", "pending", "pending", "pending", "pending"]);
  expect(reply).toContain("[?] on line 2, [!] on line 3");
  expect(reply).toContain("no list item: line 7");
});

describe("spec-kit", () => {
  const TASKS = `# Tasks: Shop
## Phase 1: Setup
- [X] T001 Scaffold
- [ ] T002 [P] Lint
- [ ] T003 [P] Format
## Phase 2: User Story 1 - Cart (Priority: P1)
### Tests
- [ ] T004 [P] [US1] Test the cart
### Implementation
- [ ] T005 [P] [US1] Cart
## Phase 3: User Story 2 - Coupons (Priority: P3)
- [ ] T006 [US2] Coupon
- [ ] T007 [US2] Apply it (depends on T004, T099)
## Phase 4: Polish
- [ ] T008 Docs
`;

  test("the layout and each task's own words give the dependencies, and the stories their priority", async () => {
    const { waits, each, reply, plan } = await imported(TASKS);
    expect(waits).toEqual({
      T001: "",
      T002: "T001",
      T003: "T001",
      T004: "T002 T003",
      T005: "T004",
      T006: "T002 T003",
      T007: "T004 T006",
      T008: "T005 T007",
    });
    expect(each((task) => task.priority)).toMatchObject({ T001: undefined, T005: "high", T006: "low" });
    expect(reply).toContain("T007 on T099");
    expect(await plan.import(TASKS)).toContain("Nothing changed");
  });

  test.each([
    ["T005 blocks T006", "T002 T003 T005"],
    ["Cart (T004-T005) before coupons (T006)", "T002 T003 T004 T005"],
    ["**User Story 2**: Depends on US1", "T002 T003 T004 T005"],
    ["Phase 2 → Phase 3", "T002 T003 T004 T005"],
    ["T001→T004, T002→T006", "T002 T003"],
    ["User Story 2: Can start after Phase 1 - May integrate with US1", "T001 T002 T003"],
    ["T006 does not depend on T005", "T002 T003"],
  ])("reads %j under Dependencies", async (line, awaited) => {
    expect((await imported(`${TASKS}## Dependencies\n- ${line}`)).waits.T006).toBe(awaited);
  });

  test("names the lines that it could not read", async () => {
    expect((await imported(`${TASKS}## Dependencies\n- Models before services`)).reply).toMatch(/dependencies.*: 17\./);
  });
});

test("OpenSpec's tasks wait only where they say so", async () => {
  const text =
    "## 1. Parser\n- [x] 1.1 Lex\n- [ ] 1.2 Parse, which requires 3.11\n## 2. CLI\n- [ ] 2.1 Wire (depends on 1.1-1.2)";
  expect((await imported(text)).waits).toEqual({ 1.1: "", 1.2: "", 2.1: "1.1 1.2" });
});

describe("Task Master", () => {
  const subtasks = [
    { id: 1, title: "B1", status: "review", dependencies: [] },
    { id: 2, title: "B2", status: "deferred", dependencies: [1, "9.9"] },
  ];
  const tasks = [
    { id: 1, title: "A", status: "done", dependencies: [], details: "x".repeat(6_000), complexity: 3 },
    { id: "2", title: "B", status: "in-progress", priority: "high", dependencies: [1], subtasks },
  ];
  const tagged = JSON.stringify({ master: { tasks, metadata: {} }, next: { tasks: [{ id: 1, title: "N" }] } });

  test.each([tagged, JSON.stringify({ tasks }, null, 2)])("gives subtasks, statuses and priorities", async (text) => {
    const { waits, each, reply } = await imported(text);
    expect(waits).toEqual({ A: "", B: "A B1 B2", B1: "A", B2: "A B1" });
    expect(each(({ status, priority }) => `${status} ${priority}`)).toEqual({
      A: "completed undefined",
      B: "in_progress high",
      B1: "in_progress high",
      B2: "pending backlog",
    });
    expect(reply).toMatch(/2\.2 on 9\.9[\s\S]*max_task_length: 1\.[\s\S]*complexity/);
  });

  test("reads one tag, and names the others", async () => {
    expect((await imported(tagged)).reply).toContain("--tag imports: next.");
    expect((await imported(tagged, "next")).waits).toEqual({ N: "" });
    expect((await refusalOf(imported(tagged, "nxt"))).fix).toContain("master, next");
  });
});

describe("Beads", () => {
  const link = (type, depends_on_id) => ({ type, depends_on_id });

  test("gives dependencies, epics, priorities and statuses", async () => {
    const { waits, each, reply } = await imported(
      jsonl(
        { id: "bd-1", title: "A", status: "closed", priority: 0, labels: ["ui"] },
        { id: "bd-2", title: "Epic", status: "open", priority: 2, dependencies: [link("blocks", "bd-1")] },
        {
          id: "bd-3",
          title: "C",
          status: "blocked",
          priority: 4,
          dependencies: [link("parent-child", "bd-2"), link("related", "bd-1")],
        },
        { id: "bd-4", title: "Gone", status: "tombstone" },
      ),
    );
    expect(waits).toEqual({ A: "", Epic: "A C", C: "A" });
    expect(each(({ status, priority, note }) => [status, priority, note])).toEqual({
      A: ["completed", "critical", undefined],
      Epic: ["pending", undefined, undefined],
      C: ["pending", "backlog", "Its status in Beads was blocked"],
    });
    expect(reply).toMatch(/Deleted issues: bd-4[\s\S]*bd-3 related bd-1[\s\S]*labels/);
  });

  test("names a damaged line", async () => {
    expect((await refusalOf(imported(`${jsonl({ id: "a", title: "A" })}\n<<<<<<< HEAD`))).message).toContain("Line 2");
  });

  test("takes any links, cycles too, and loses no issue", () => {
    const links = fc.array(fc.tuple(fc.constantFrom("blocks", "parent-child"), fc.nat(6).map(String)), {
      maxLength: 3,
    });
    const holds = fc.asyncProperty(fc.array(links, { minLength: 1, maxLength: 6 }), async (all) => {
      const issues = all.map((own, id) => ({
        id: String(id),
        title: "Same",
        dependencies: own.map((pair) => link(...pair)),
      }));
      expect((await imported(jsonl(...issues))).tasks).toHaveLength(issues.length);
    });
    return fc.assert(holds, { seed: 5 });
  });
});

test.each([
  ["### Task 1: Parse\n1. Read it\n## Gates", "may be tasks: Task 1: Parse."],
  ["## Next sprint\n1. Ship\n## Work", "under: Next sprint."],
  ["## Later\n| Task | Status |\n| --- | --- |\n| Ship | open |\n## Work", "under: Later."],
])("a checklist's import names the work without a box in %j", async (unboxed, named) => {
  expect((await imported(`${unboxed}\n- [ ] Export`)).reply).toContain(named);
});

test("a checklist's notes, details and groups are not named as left out", async () => {
  const { reply } = await imported("## Work\n- Backend\n  - [ ] Export\n    - As CSV\n## Notes\n- Mind the dates");
  expect(reply).not.toContain("Left out");
});

describe("a checklist's legend", () => {
  test.each([
    ["## Legend\n- [ ] Pending\n- [~] Out of scope", "cancelled"],
    ["**Status key:** `[x]` done, `[~]` dropped", "cancelled"],
    ["## Legend\n\n| `[x]` | Done |\n| `[~]` | Needs review |", "pending"],
  ])("holds no tasks and gives the meaning in %j", async (legend, status) => {
    const { each, reply } = await imported(`${legend}\n\n## Work\n- [~] Export\n- [x] Import`);
    expect(each((task) => task.status)).toEqual({ Export: status, Import: "completed" });
    expect(reply).toContain("The legend");
  });

  test("is not a section of tasks about a legend", async () => {
    expect((await imported("## Legend\n- [ ] Add colours\n- [x] Open on click")).tasks).toHaveLength(2);
  });
});
