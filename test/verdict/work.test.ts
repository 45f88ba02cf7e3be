// The life of a piece of work: whose change it is, what it leaves behind, and who may approve it.
import fs from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@plumbline/server-kit/testing";
import { describe, expect, test } from "vitest";
import { CHECKS, CONFIG, obstacles, project, READY, SUM, SUM_TEST, withConfig } from "./project.js";

const stateOf = (p, path) => join(p.root, ".git/plumbline/worktrees/main", path);

describe("approvals", () => {
  test("that were relayed never count for strict work, wherever they were given", async () => {
    const p = project();
    await p.workflow();
    p.skip();
    await p.decide("waive");
    await p.decide("abandon");
    p.git("checkout", ".");

    const strict = await p.connect("promptpilot", { args: ["--strict-approvals"] });
    await strict.call("create_task_spec", { request: "Add twice to src/sum.js", allowedFiles: [SUM] });
    p.skip();
    await p.workflow();
    expect((await p.refusal("workflow", "workflow_decide", { decision: "waive", note: "Fine" })).code).toBe(
      "approval-needs-user",
    );
    await p.decide("abandon");
    expect(obstacles((await p.review()).findings)).toEqual(["marker-added"]);
    await p.approve("y\n");
    expect(await p.review()).toMatchObject({
      verdict: READY,
      approved: [{ kind: "marker-added", channel: "terminal" }],
    });
  });

  test("are strict for every server when the team's policy says so", async () => {
    const p = project(withConfig({ policy: { strictApprovals: true } }));
    await p.spec();
    p.skip();
    expect((await p.refusal("promptpilot", "update_task_spec", { approve: ["all"] })).code).toBe("approval-needs-user");
  });

  test("of a failing check do not cover a hang, in any server", async () => {
    const lint = { command: "node src/lint.js", timeoutMs: 3_000 };
    const p = project({ ...withConfig({ checks: { ...CHECKS, lint } }), "src/lint.js": "process.exit(1);\n" });
    await p.spec({ allowedFiles: ["src"] });
    await p.workflow();
    p.improve();
    await p.decide("waive");
    expect((await p.review()).verdict).toBe(READY);

    p.write({ "src/lint.js": "setInterval(() => {}, 1000);\n" });
    expect((await p.present()).structuredContent).toMatchObject({ outcome: "failed", verdict: "needs-changes" });
    expect(obstacles((await p.review({ runChecks: false })).findings)).toEqual(["check-failed"]);
  });

  test("of a failing check outlast the workflow for the tree that it ended on", async () => {
    const p = project();
    await p.workflow();
    p.breakSum();
    await p.decide("waive");
    expect((await p.present()).structuredContent.status).toBe("completed-with-waivers");
    expect((await p.verify()).checks).toMatchObject([{ state: "accepted" }]);
    p.improve();
    expect((await p.verify()).verdict).toBe("needs-changes");
  });

  test("ask once about a config that was added during a spec", async () => {
    const p = project({ "package.json": JSON.stringify({ type: "module", scripts: CHECKS }) });
    p.remove(CONFIG);
    p.commit();
    await p.spec();
    p.improve();
    p.write(withConfig({}));
    const { stdout } = await p.approve("y\ny\ny\n");
    expect(stdout.match(/\[y\/N/g)).toHaveLength(1);
    expect((await p.review()).verdict).toBe(READY);
  });
});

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

describe("a workflow under a spec", () => {
  test("takes its request, criteria, scope and baseline, and asks for none of them", async () => {
    const p = project();
    const specId = await p.spec({ acceptanceCriteria: ["twice(2) is 4"] });
    p.write({ "src/other.js": "" });
    const started = await p.call("workflow", "create_feature_workflow");
    expect(started.spec).toMatchObject({
      id: specId,
      allowedFiles: [SUM],
      criteria: expect.arrayContaining(["twice(2) is 4"]),
    });
    expect(started.guidance).not.toContain("acceptanceCriteria");
    await p.call("workflow", "phase_output", p.phase("PLANNING", { steps: ["Add it"] }));
    expect(await p.call("workflow", "workflow_status")).toMatchObject({
      task: "Add twice to src/sum.js",
      specId,
      findings: expect.arrayContaining([expect.objectContaining({ kind: "out-of-scope" })]),
    });
    const asked = await p.call("workflow", "validate_action", { action: "create", targetFile: "src/new.js" });
    expect(asked).toMatchObject({ allowed: false, message: expect.stringContaining("Outside the allowed files") });
  });

  test("leaves the spec ready, so that the next workflow is work of its own", async () => {
    const p = project();
    await p.spec();
    await p.workflow();
    p.improve();
    await p.present();
    expect((await p.workflow()).spec).toBeUndefined();
    p.write({ "src/other.js": "" });
    expect((await p.present()).structuredContent.status).toBe("completed");
    expect(await p.gate()).toBe(0);
  });

  test("is named, with the spec, to an agent that has lost its context", async () => {
    const p = project();
    expect((await p.call("promptpilot", "inspect_project")).openWork).toBeUndefined();
    const specId = await p.spec();
    const { workflowId } = await p.workflow();
    expect(await p.call("promptpilot", "inspect_project")).toMatchObject({
      openWork: { kind: "spec", id: specId, allowedFiles: [SUM] },
      next: expect.stringContaining(workflowId),
    });
  });
});

describe("a task with checks", () => {
  test("is refused over a committed skip although nobody started it, until a person approves", async () => {
    const p = project();
    const taskId = await p.task();
    p.skip();
    p.commit();
    expect((await p.setStatus(taskId, "completed")).text).toMatch(/not-ready.*marker-added, line 5/s);
    await p.setStatus(taskId, "in_progress");
    expect((await p.setStatus(taskId, "completed")).isError).toBe(true);
    await p.approve("y\n");
    expect((await p.setStatus(taskId, "completed")).text).toContain("Checks passed.");
  });

  test("is not held to what the user committed before it was started", async () => {
    const p = project();
    const taskId = await p.task();
    p.replace(SUM_TEST, "sum(1, 2), 3", "sum(2, 2), 4");
    p.commit();
    await p.call("planning", "claim_task", { agent: "one" });
    p.improve();
    const tasks = [{ task_id: taskId, status: "completed" }];
    expect(await p.call("planning", "update_task_statuses", { tasks, agent: "one" })).toContain("Checks passed.");
  });

  test("that changed nothing says so, in the reply and on the board", async () => {
    const p = project();
    const [first, second] = [await p.task("First"), await p.task("Second")];
    p.improve();
    expect((await p.setStatus(first, "completed")).text).not.toContain("nothing changed");
    expect((await p.setStatus(second, "completed")).text).toContain("nothing changed");
    expect((await p.call("planning", "get_tasks")).match(/nothing changed/g)).toHaveLength(1);
    await p.setStatus(second, "pending");
    p.write({ "src/other.js": "" });
    await p.setStatus(second, "completed");
    expect(await p.call("planning", "get_tasks")).not.toContain("nothing changed");
  });
});

test("a plan that runs out of tasks does not call a blocked spec finished", async () => {
  const p = project();
  const specId = await p.spec();
  const taskId = await p.task();
  p.skip();
  expect((await p.setStatus(taskId, "cancelled")).text).toContain(`No task is left, but spec ${specId} is not done`);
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

describe("two processes that run one check", () => {
  /** The check notes each run, and goes on until it is released. */
  function slowProject(exitCode) {
    const signals = tempFolder({ runs: "" });
    const [runs, go] = ["runs", "go"].map((name) => join(signals, name));
    const script = `const fs = require("node:fs");
fs.appendFileSync(${JSON.stringify(runs)}, "x");
setInterval(() => fs.existsSync(${JSON.stringify(go)}) && process.exit(${exitCode}), 20);`;
    const p = project({ "slow.cjs": script, [CONFIG]: '{"checks":{"lint":"node slow.cjs"}}' }, { built: true });
    const count = () => fs.readFileSync(runs, "utf8").length;
    const hasRun = (times) => expect.poll(count, { timeout: 60_000 }).toBe(times);
    return { p, count, hasRun, release: () => fs.writeFileSync(go, "") };
  }

  test.each([0, 1])("share one run that exits with %d", async (exitCode) => {
    const { p, count, hasRun, release } = slowProject(exitCode);
    const first = p.call("promptpilot", "verify_implementation");
    await hasRun(1);
    const { client } = await p.connect("promptpilot");
    // The second one reports that it waits, and only then is the check released.
    const second = await client.callTool({ name: "verify_implementation", arguments: {} }, undefined, {
      onprogress: release,
    });
    const overall = exitCode === 0 ? "passed" : "failed";
    expect([(await first).overall, second.structuredContent.overall, count()]).toEqual([overall, overall, 1]);
  });

  test("do not wait for a holder that was killed", async () => {
    const { p, hasRun, release } = slowProject(0);
    const holder = await p.connect("promptpilot");
    holder.call("verify_implementation").catch(() => {});
    await hasRun(1);
    await holder.kill("SIGKILL");
    const second = p.verify();
    await hasRun(2);
    release();
    expect((await second).verdict).toBe(READY);
  });
});
