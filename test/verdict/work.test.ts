// The life of a piece of work: whose change it is, and what it leaves behind.
import fs from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CONFIG, obstacles, project, READY, SUM, SUM_TEST } from "./project.js";

const stateOf = (p, path) => join(p.root, ".git/plumbline/worktrees/main", path);

describe("work that is given up", () => {
  test.each([
    ["workflow", (p) => p.workflow(), (p) => p.decide("abandon")],
    ["spec", (p) => p.spec(), (p) => p.call("promptpilot", "update_task_spec", { close: true })],
  ])("as a %s leaves only what it changed itself", async (_kind, start, giveUp) => {
    const p = project();
    await start(p);
    p.replace(SUM_TEST, 'test("adds zero",', 'test.skip("adds zero",');
    p.commit();
    await giveUp(p);
    p.replace(SUM_TEST, "sum(1, 2), 3", "sum(2, 2), 4");
    p.write({ "src/other.js": "// The user's\n" });
    p.commit();

    await p.spec();
    p.improve();
    const { findings } = await p.review();
    expect(findings).toMatchObject([{ kind: "marker-added", message: expect.stringContaining("left from") }]);
  });

  test("with no change leaves nothing", async () => {
    const p = project();
    await p.workflow();
    await p.decide("abandon");
    p.replace(SUM_TEST, "sum(1, 2), 3", "sum(2, 2), 4");
    p.commit();
    await p.spec();
    p.improve();
    expect((await p.review()).findings).toEqual([]);
  });

  test("by the agent alone shows as closed unfinished, until a person confirms", async () => {
    const p = project();
    const specId = await p.spec();
    p.breakSum();
    expect((await p.call("promptpilot", "update_task_spec", { close: true })).next).toContain("closed unfinished");
    await p.raw("promptpilot", "update_task_spec", { specId, approve: ["all"] });
    expect((await p.status()).work).toMatchObject([{ state: "closed-unfinished", verdict: "blocked" }]);
    expect(await p.gate()).toBe(2);
    await p.approve("y\n");
    expect((await p.status()).work).toEqual([]);
    expect(await p.gate()).toBe(0);
  });

  test("no longer speaks for the tree once later work is done", async () => {
    const p = project();
    await p.spec({ request: "Make it better", allowedFiles: ["src/other.js"] });
    await p.spec();
    p.improve();
    await p.review();
    await p.call("promptpilot", "update_task_spec", { close: true });
    expect(await p.gate()).toBe(0);
  });
});

test("a workflow whose log is cut holds the gate, which names the file", async () => {
  const p = project();
  const { workflowId } = await p.workflow();
  fs.truncateSync(stateOf(p, `workflow/${workflowId}/000000001.json`), 20);
  const named = expect.stringContaining("000000001.json");
  expect(await p.plumbline("gate")).toMatchObject({ exitCode: 2, stderr: named });
  expect(await p.plumbline("verify")).toMatchObject({ exitCode: 2, stderr: named });
  expect((await p.status()).problems).toMatchObject([{ message: named }]);
});

test("work belongs to the branch that it was committed on", async () => {
  const p = project();
  p.write({ "src/other.js": "// The user's\n" });
  const specId = await p.spec();
  p.improve();
  await p.review();
  p.git("checkout", "-qb", "topic");
  p.commit();
  expect(await p.gate()).toBe(0);

  p.git("checkout", "-q", "main");
  expect(await p.plumbline("gate")).toEqual({ exitCode: 0, stdout: "", stderr: "" });
  expect((await p.status()).work).toMatchObject([{ state: "other-branch", branch: "topic", verdict: READY }]);
  expect((await p.review({ specId })).findings).toMatchObject([{ kind: "other-branch" }]);

  p.git("merge", "-q", "topic");
  expect((await p.review({ specId })).verdict).toBe(READY);
});

test("two specs in one folder each name the other's files, while it is open and after", async () => {
  const p = project();
  const a = await p.spec();
  const b = await p.spec({ request: "Change other in src/other.js", allowedFiles: ["src/other.js"] });
  p.improve();
  p.write({ "src/other.js": "export const other = 2;\n" });
  const named = (file, id) => ({
    verdict: READY,
    findings: [{ level: "notice", file, message: expect.stringContaining(id) }],
  });
  expect(await p.review({ specId: b })).toMatchObject(named(SUM, a));
  await p.call("promptpilot", "update_task_spec", { specId: b, close: true });
  expect(await p.review({ specId: a })).toMatchObject({ ...named("src/other.js", b), changedFiles: [SUM] });

  p.write({ "src/other.js": "export const other = 3;\n" });
  expect(obstacles((await p.review({ specId: a })).findings)).toEqual(["out-of-scope"]);
});

test.each(["app/shop", "app/(shop)", "app/[id]"])("an ignored file in the protected %s is watched", async (folder) => {
  const p = project({ ".gitignore": "app/\n" });
  p.write({ [`${folder}/cache/page.txt`]: "one" });
  await p.spec({ protectedPaths: [`${folder}/**`] });
  p.write({ [`${folder}/cache/page.txt`]: "two" });
  expect((await p.verify("--depth read")).findings).toContainEqual(expect.objectContaining({ kind: "protected-file" }));
});

test.each(["terraform.tfvars", "config/secrets.yaml", ".npmrc"])("the content of %s is shown nowhere", async (path) => {
  const p = project({ [path]: "token = one\n" });
  await p.workflow();
  p.write({ [path]: "token = hunter2\n" });
  const read = await p.call("workflow", "validate_action", { action: "read", targetFile: path });
  expect(JSON.stringify([read, await p.verify()])).toContain(path);
  expect(JSON.stringify([read, await p.verify()])).not.toContain("hunter2");
});

test("a baseline does not grow with the notes of earlier workflows", async () => {
  const p = project({ [CONFIG]: "{}" });
  const sizes = [];
  for (let count = 0; count < 4; count++) {
    await p.workflow();
    await p.present();
  }
  for (const id of fs.readdirSync(stateOf(p, "evidence/baselines"))) {
    sizes.push(fs.statSync(stateOf(p, `evidence/baselines/${id}/tree.json`)).size);
  }
  expect(sizes).toEqual(Array(4).fill(sizes[0]));
});
