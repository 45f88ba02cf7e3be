import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { connect, git, runCli, tempFolder, tempRepo, writeFiles } from "@plumbline/server-kit/testing";
import { describe, expect, test } from "vitest";
import { program } from "../src/program.js";
import { GOAL, startPlan, update } from "./support.js";

describe("where a plan lives", () => {
  test("one serves all of a repository's worktrees, survives git clean, and no other project sees it", async () => {
    const cwd = tempRepo({ "src/a.txt": "a" });
    const worktree = join(tempFolder(), "feature");
    git(cwd, "worktree", "add", "-q", worktree);
    const session = await connect(program, { cwd });
    await startPlan(session, ["Shared"]);
    expect(git(cwd, "status", "--porcelain", "--ignored")).toBe("");
    git(cwd, "clean", "-fdxq");

    for (const folder of [worktree, join(cwd, "src")]) {
      expect((await runCli("planning", ["get_tasks"], { cwd: folder })).stdout).toContain("☐ Shared");
    }
    expect(await session.call("get_tasks", { root: tempRepo() })).toContain("No goal is set");
  });

  test("with no project it is in PLUMBLINE_HOME", async () => {
    const env = { PLUMBLINE_HOME: tempFolder() };
    await startPlan(await connect(program, { cwd: tempFolder(), env }), ["Homeless"]);
    expect(existsSync(join(env.PLUMBLINE_HOME, "planning"))).toBe(true);
    expect((await runCli(program, ["get_tasks"], { cwd: tempFolder(), env })).stdout).toContain("☐ Homeless");
  });

  test("named plans are apart, and the resource is the default one's board", async () => {
    const session = await connect(program, { cwd: tempRepo() });
    await startPlan(session, ["Main"]);
    const [side] = await startPlan(session, ["Side"], { plan: "hotfix" });
    expect((await session.refusal("update_task_statuses", update(side, "completed"))).code).toBe("unknown-task");
    const board = await session.call("get_tasks");
    expect(board).toMatch(/☐ Main.*Other plans.*hotfix/s);
    expect((await session.client.readResource({ uri: "planning://board" })).contents[0].text).toBe(board);
  });
});

test("each tool's arguments reach the plan", async () => {
  const session = await connect(program, { cwd: tempRepo() });
  const [first, second] = await startPlan(session, ["First", "Second"]);
  expect(await session.call("modify_task", { task_id: first, depends_on: [second] })).toContain(`waits for ${second}`);
  expect(await session.call("claim_task", { agent: "ann" })).toContain("⟳ Second");
  expect(await session.call("change_goal", { ...GOAL, title: "Other", reason: "Asked" })).toContain("**Goal:** Other");
  expect(await session.call("delete_tasks", { task_ids: [first] })).not.toContain("☐ First");
  expect(await session.call("undo_change", { change_id: 4, agent: "ann" })).toContain("in progress → pending");
  expect(await session.call("get_history", { task_id: second, cursor: "before-7" })).toMatch(/\n#4 .*\n#2 [^\n]*$/);
});

describe("subcommands", () => {
  test("export and import move a plan to another project, through any encoding", async () => {
    const cwd = tempRepo();
    await startPlan(await connect(program, { cwd }), ["Écrire", { title: "Review", depends_on: ["Écrire"] }]);
    const exported = async (format, folder = cwd) =>
      (await runCli("planning", ["export", "--format", format], { cwd: folder })).stdout;
    expect(await exported("markdown")).toContain("- [ ] Écrire");
    expect(await exported("mermaid")).toMatch(/^flowchart TD\n.*-->/s);

    const json = await exported("json");
    const file = join(tempFolder({ "my plan.json": Buffer.from(`\uFEFF${json}`, "utf16le") }), "my plan.json");
    const other = tempRepo();
    expect((await runCli("planning", ["import", file], { cwd: other })).stdout).toContain("the goal and 2 tasks");
    expect(await exported("json", other)).toBe(json);
  });

  test("import reads a checklist into a named plan, leaves the file alone, and names a missing one", async () => {
    const cwd = tempRepo({ "docs/TASK.md": "- [x] Done\n- [ ] Open\n" });
    await runCli(program, ["import", "docs/TASK.md", "--plan", "docs"], { cwd });
    expect((await runCli(program, ["get_tasks", "--plan", "docs"], { cwd })).stdout).toMatch(/☑ Done.*☐ Open/s);
    expect(readFileSync(join(cwd, "docs/TASK.md"), "utf8")).toBe("- [x] Done\n- [ ] Open\n");
    for (const missing of ["none.md", "no/such/none.md"]) {
      expect(await runCli(program, ["import", missing], { cwd })).toMatchObject({
        exitCode: 1,
        stderr: expect.stringContaining("none.md"),
      });
    }
  });

  test("prune removes a finished plan, also under a running server", async () => {
    const cwd = tempRepo();
    writeFiles(cwd, { "TASK.md": "- [x] Done\n" });
    await runCli(program, ["import", "TASK.md"], { cwd });
    const session = await connect("planning", { cwd });
    expect(await session.call("get_tasks")).toContain("☑ Done");
    expect((await runCli(program, ["prune"], { cwd })).stdout).toContain("Nothing to remove");
    expect((await runCli(program, ["prune", "--days", "0"], { cwd })).stdout).toContain("Removed 1");
    expect(await session.call("add_tasks", { tasks: [{ title: "New" }] })).not.toContain("Done");
  });
});
