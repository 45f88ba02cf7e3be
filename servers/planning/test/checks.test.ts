import { readFileSync } from "node:fs";
import { join } from "node:path";
import { openWorkspace } from "@plumbline/core/node";
import { openPlan, workspaceChecks } from "@plumbline/core/planning";
import { connect, runCli, tempFolder, tempRepo, toolCaller, writeFiles } from "@plumbline/server-kit/testing";
import { expect, onTestFinished, test } from "vitest";
import { httpClient, startHttp } from "../../../packages/server-kit/test/support/http.js";
import { program } from "../src/program.js";
import { startPlan, update } from "./support.js";

const manifest = (test) => JSON.stringify({ scripts: test ? { test } : {} });
const adding = (sum) => ({ "add.js": `module.exports = (a, b) => ${sum};\n` });

/** A project whose test fails until `add.js` is mended, and which counts its test runs. */
async function project(target = program, sum = "a - b") {
  const counter = join(tempFolder({ runs: "" }), "runs");
  const cwd = tempRepo({
    "package.json": manifest("node --test"),
    "add.test.js": `require("node:fs").appendFileSync(${JSON.stringify(counter)}, "x");
require("node:test")("adds two numbers", () => require("node:assert").equal(require("./add.js")(1, 2), 3));\n`,
    ...adding(sum),
  });
  const session = await connect(target, { cwd });
  const ids = await startPlan(session, [
    { title: "Fix", checks: ["test"] },
    { title: "Tidy", checks: ["Test"] },
    "Talk",
  ]);
  const complete = (...chosen) => ({ tasks: chosen.map((task_id) => ({ task_id, status: "completed" })) });
  return { cwd, session, ids, complete, runs: () => readFileSync(counter, "utf8").length };
}

test("a task is completed only on a fresh pass that the server got itself", async () => {
  const { cwd, session, ids, complete, runs } = await project("planning");
  const failed = await session.refusal("update_task_statuses", complete(ids[2], ids[0]));
  expect(failed).toMatchObject({ code: "check-failed", message: expect.stringMatching(/^test: .*adds two numbers/ms) });
  expect(await session.call("get_tasks", { status: "completed" })).toContain("No completed tasks");

  writeFiles(cwd, adding("a + b"));
  expect(await session.call("update_task_statuses", complete(ids[0]))).toContain("completed. Checks passed.");
  expect(await session.call("get_tasks")).toContain(`☑ Fix [${ids[0]}]\n  ↳ checks: test (passed)`);
  await session.call("update_task_statuses", complete(ids[1]));
  expect(runs()).toBe(2);

  await session.call("update_task_statuses", update(ids[1], "in_progress"));
  writeFiles(cwd, adding("a * b"));
  expect((await session.refusal("undo_change")).code).toBe("check-needed");
  expect((await session.refusal("update_task_statuses", complete(ids[1]))).code).toBe("check-failed");
});

test("a check is a name, never a command", async () => {
  const { session } = await project();
  const { code, message } = await session.refusal("add_tasks", {
    tasks: [{ title: "X", checks: ["npm test || true"] }],
  });
  expect({ code, message }).toEqual({ code: "unknown-check", message: expect.stringContaining("checks: test") });
});

test("a check that changed or left the project shows on the board, and completes nothing", async () => {
  const { cwd, session, ids, complete, runs } = await project();
  for (const [script, words] of [
    ["exit 0", "test (changed since it was pinned)"],
    [undefined, "test (removed from the project since it was pinned)"],
  ]) {
    writeFiles(cwd, { "package.json": manifest(script), "add.test.js": "" });
    expect(await session.call("get_tasks")).toContain(words);
    expect((await session.refusal("update_task_statuses", complete(ids[0]))).code).toBe("check-changed");
  }
  expect(runs()).toBe(0);
  writeFiles(cwd, { "plumbline.config.json": "{ broken" });
  expect(await session.call("get_tasks")).toContain("☐ Fix");
});

test("from a folder inside the project, the refusal points to the root", async () => {
  const { cwd, session, ids, complete } = await project();
  writeFiles(cwd, { "src/index.js": "" });
  const { fix } = await session.refusal("update_task_statuses", { ...complete(ids[0]), root: join(cwd, "src") });
  expect(fix).toContain("root is the project's top folder");
});

test("pinning a check again or removing it from a task stays on the board", async () => {
  const { cwd, session, ids, complete } = await project(program, "a + b");
  writeFiles(cwd, { "package.json": manifest("node --test add.test.js") });
  await session.call("modify_task", { task_id: ids[0], checks: ["test"] });
  await session.call("modify_task", { task_id: ids[1], checks: [] });
  await session.call("update_task_statuses", complete(...ids));
  const board = await session.call("get_tasks");
  expect(board).toContain("↳ checks: test (passed); check test was changed and pinned again");
  expect(board).toContain("↳ check test was removed from this task");
  expect((await session.refusal("modify_task", { task_id: ids[2], checks: ["test"] })).code).toBe("task-finished");
});

test("an import cannot pass for evidence", async () => {
  const { cwd } = await project();
  const exported = (await runCli(program, ["export", "json"], { cwd })).stdout;
  writeFiles(cwd, { "plan.json": exported.replaceAll("pending", "completed") });
  await runCli(program, ["import", "plan.json", "--plan", "copy"], { cwd });
  expect((await runCli(program, ["get_tasks", "--plan", "copy"], { cwd })).stdout).toContain("test (not run here)");
});

test("a long run answers that it goes on, and the same call picks it up", async () => {
  const { cwd, ids, runs } = await project(program, "a + b");
  const workspace = openWorkspace(cwd);
  const complete = (waitMs) =>
    openPlan(workspace.shared.log, { checks: workspaceChecks(workspace, { waitMs }) }).updateStatuses([
      { taskId: ids[0], status: "completed" },
    ]);
  expect(await complete(0)).toContain("No status has changed yet: checks are still running (test)");
  expect(await complete(Number.POSITIVE_INFINITY)).toContain("1/3 completed");
  expect(runs()).toBe(1);
});

test("where checks cannot run, they are refused and never skipped", async () => {
  const { cwd, ids, runs } = await project(program, "a + b");
  const workspace = openWorkspace(cwd);
  for (const checks of [undefined, workspaceChecks(workspace, { mayRun: false })]) {
    const completing = openPlan(workspace.shared.log, { checks }).updateStatuses([
      { taskId: ids[0], status: "completed" },
    ]);
    await expect(completing).rejects.toMatchObject({ code: "checks-unavailable" });
  }
  expect(runs()).toBe(0);
  const homeless = await connect(program, { cwd: tempFolder() });
  expect((await homeless.refusal("add_tasks", { tasks: [{ title: "X", checks: ["test"] }] })).code).toBe(
    "checks-unavailable",
  );
});

test("over HTTP checks run only with a token", async () => {
  const { cwd, ids, complete } = await project(program, "a + b");
  const completeWith = async (token) => {
    const served = await startHttp(program, { cwd, token });
    onTestFinished(() => served.kill("SIGTERM"));
    return (await toolCaller(await httpClient(served.url, token)).raw("update_task_statuses", complete(ids[0]))).text;
  };
  expect(await completeWith(undefined)).toContain("checks-unavailable");
  expect(await completeWith("a-token-that-is-long-enough-for-a-test")).toContain("1/3 completed");
});
