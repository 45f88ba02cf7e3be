import fs from "node:fs";
import { join } from "node:path";
import { connect, sampleRepo, tempFolder, writeFiles } from "@plumbline/server-kit/testing";
import { beforeAll, describe, expect, test } from "vitest";
import { machine } from "./plumbline.js";

const edit = (cwd, path = "src/cart.js") => fs.appendFileSync(join(cwd, path), "\nexport const LIMIT = 9;\n");

async function withOpenSpec() {
  const cwd = sampleRepo();
  const pilot = await connect("promptpilot", { cwd });
  await pilot.call("create_task_spec", { request: "Add LIMIT to src/cart.js", allowedFiles: ["src/cart.js"] });
  return { ...machine({}, cwd), pilot };
}

test("passes with no project, no open work or no change", async () => {
  const untracked = sampleRepo();
  edit(untracked);
  for (const { plumbline } of [machine(), machine({}, untracked), await withOpenSpec()]) {
    expect(await plumbline("gate")).toEqual({ exitCode: 0, stdout: "", stderr: "" });
  }
});

test("holds a spec's change until it has fresh evidence and is in scope", async () => {
  const { cwd, plumbline, pilot } = await withOpenSpec();
  edit(cwd);
  expect(await plumbline("gate", { target: "cli" })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/Next: .*review_implementation/),
  });
  await pilot.call("verify_implementation");
  expect((await plumbline("gate")).exitCode).toBe(0);

  edit(cwd, "src/receipt.js");
  await pilot.call("verify_implementation");
  expect(await plumbline("gate")).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("src/receipt.js") });
});

test("breaking the spec's file does not open the gate", async () => {
  const { cwd, plumbline } = await withOpenSpec();
  edit(cwd);
  const specs = join(cwd, ".promptpilot/specs");
  for (const name of fs.readdirSync(specs)) fs.writeFileSync(join(specs, name), "{");
  expect(await plumbline("gate")).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(/\.json.*\nNext: /) });
});

test("holds a workflow's change, also from a package inside the project", async () => {
  const cwd = sampleRepo({ "tools/package.json": "{}" });
  await (await connect("workflow", { cwd })).call("create_feature_workflow", { task: "Add a limit" });
  writeFiles(cwd, { "src/limit.js": "export const LIMIT = 9;\n" });
  expect((await machine({}, join(cwd, "tools")).plumbline("gate")).exitCode).toBe(2);
  expect((await machine().plumbline(`gate --root ${cwd}`)).exitCode).toBe(2);
});

describe("as a stop hook", () => {
  let project;
  beforeAll(async () => {
    project = await withOpenSpec();
    edit(project.cwd);
  });
  const hook = (client, input) => machine().plumbline(`gate --hook ${client}`, { stdin: JSON.stringify(input) });

  test.each([
    [2, { last_assistant_message: "Done. All tests pass." }],
    [2, { last_assistant_message: "Done, all tests pass. Want me to commit this?" }],
    [2, { background_tasks: [{ id: "b1", status: "completed" }] }],
    [0, { background_tasks: [{ id: "b1", status: "running" }] }],
    [0, { stop_hook_active: true }],
  ])("exits with %d on %j", async (exitCode, input) => {
    expect(await hook("claude-code", { cwd: project.cwd, ...input })).toMatchObject({ exitCode, stdout: "" });
  });

  test("Cursor gets a follow-up message, once, and not after the user stopped it", async () => {
    const answer = async (input) =>
      JSON.parse((await hook("cursor", { workspace_roots: [tempFolder(), project.cwd], ...input })).stdout);
    expect((await answer({ status: "completed", loop_count: 0 })).followup_message).toContain("review_implementation");
    expect([await answer({ loop_count: 1 }), await answer({ status: "aborted" })]).toEqual([{}, {}]);
  });

  test("Copilot CLI, which runs Claude Code's hooks, is sent back in its own way", async () => {
    const input = { cwd: project.cwd, hook_event_name: "Stop", timestamp: "2026-12-01T10:00:00.000Z" };
    const options = { stdin: JSON.stringify(input), env: { COPILOT_CLI: "1" } };
    const { exitCode, stdout } = await machine().plumbline("gate --hook claude-code", options);
    expect([exitCode, JSON.parse(stdout).decision]).toEqual([0, "block"]);
  });
});
