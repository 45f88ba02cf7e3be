import { existsSync } from "node:fs";
import { join } from "node:path";
import { openWorkspace } from "@plumbline/core/node";
import { openPilot, specGate } from "@plumbline/core/promptpilot";
import { runCli, tempFolder } from "@plumbline/server-kit/testing";
import { expect, test } from "vitest";
import { httpClient, startHttp } from "../../../packages/server-kit/test/support/http.js";
import { toolCaller } from "../../../packages/server-kit/test/support/session.js";
import { program } from "../src/program.js";
import { DIRECT, FILES, MATH, manifest, READY, start } from "./project.js";

const withCheck = (command) => ({ ...FILES, "plumbline.config.json": JSON.stringify({ checks: { test: command } }) });

const commands = [{ label: "mark", command: "echo x > marked.txt" }];

test("a failure names its tests and the retries left, then says to ask the user", async () => {
  const work = await start({ files: DIRECT });
  const gate = () => specGate(openWorkspace(work.root));
  work.write({ "src/math.js": MATH.replace("+", "-") });
  for (const retriesLeft of [2, 1, 0]) {
    expect((await gate()).reason).toContain("test");
    const run = await work.call("verify_implementation");
    expect(run).toMatchObject({ overall: "failed", retriesLeft, results: [{ exitCode: 1, failingTests: ["adds"] }] });
    expect(run.next.includes("ask the user")).toBe(retriesLeft === 0);
  }
  expect(await gate()).toBeUndefined();
  expect((await work.review({ runChecks: false })).verdict).toBe("blocked");
  work.write({ "src/math.js": MATH });
  work.implement();
  expect((await work.review()).verdict).toBe(READY);
});

test("a fresh pass is reused unless forced, and absent checks are named", async () => {
  const work = await start({ files: DIRECT, spec: null });
  const reused = async (args) => (await work.call("verify_implementation", args)).results[0].reused;
  expect([await reused(), await reused(), await reused({ force: true })]).toEqual([false, true, false]);
  expect((await work.call("verify_implementation")).notRun).toEqual(["lint", "typecheck", "build"]);
});

test("a long check answers running, and the same call picks it up", async () => {
  const signal = join(tempFolder(), "go");
  const waits = `node -e "setInterval(() => fs.existsSync(process.argv[1]) && process.exit(), 20)" "${signal}"`;
  const work = await start({ files: withCheck(waits) });
  work.implement();
  const impatient = openPilot(openWorkspace(work.root), { waitMs: 50 });
  expect(await impatient.verify({})).toMatchObject({ overall: "running", pending: ["test"] });
  expect(await impatient.review({ specId: work.specId, runChecks: true })).toMatchObject({
    verdict: "needs-changes",
    verification: { overall: "running" },
  });
  work.write({ [join("..", signal.split(/[\\/]/).at(-2), "go")]: "" });
  expect((await work.call("verify_implementation")).overall).toBe("passed");
});

test("--project-checks-only runs no command of the agent's, from a call or from the spec's file", async () => {
  const work = await start({ files: DIRECT, args: ["--project-checks-only"] });
  expect((await work.refusal("verify_implementation", { commands })).code).toBe("agent-commands-refused");
  expect((await work.refusal("create_task_spec", { request: "x", verificationCommands: commands })).code).toBe(
    "agent-commands-refused",
  );
  work.editSpec((spec) => spec.verification.commands.push(...commands));
  expect((await work.call("verify_implementation")).notRun).toContain("mark");
  expect(existsSync(join(work.root, "marked.txt"))).toBe(false);
  const named = await work.call("verify_implementation", {
    commands: [{ label: "mine", command: "node  test/math.test.js" }],
  });
  expect(named.results).toMatchObject([{ label: "test", source: "project" }]);
});

test("commands from the agent are refused over HTTP", async () => {
  const server = await startHttp(program, { token: "t", cwd: (await start({ files: DIRECT })).root });
  const client = toolCaller(await httpClient(server.url, "t"));
  expect((await client.refusal("verify_implementation", { commands })).message).toContain("over HTTP");
  await server.kill();
});

test("the gate holds while changes lack evidence or break the scope", async () => {
  const work = await start({ files: DIRECT, spec: null });
  const gate = () => specGate(openWorkspace(work.root));
  expect(await gate()).toBeUndefined();
  const { spec } = await work.newSpec();
  expect(await gate()).toBeUndefined();
  work.implement();
  expect(await gate()).toMatchObject({
    reason: expect.stringContaining("test has not been run"),
    next: expect.stringContaining(spec.id),
  });
  await work.call("verify_implementation");
  expect(await gate()).toBeUndefined();
  work.write({ "src/format.js": "" });
  expect((await gate()).reason).toContain("src/format.js");
  await work.call("update_task_spec", { close: true });
  expect((await gate()).reason).toContain("closed unfinished");
  const asking = await start({ root: work.root, spec: null, answer: () => true });
  await asking.call("update_task_spec", { specId: spec.id, close: true });
  expect(await gate()).toBeUndefined();
});

test("the command line takes its root from PROMPTPILOT_ROOT, and exits with 1 until ready", async () => {
  const work = await start({ files: DIRECT });
  work.implement();
  const run = (...args) => runCli("promptpilot", args, { cwd: tempFolder(), env: { PROMPTPILOT_ROOT: work.root } });
  expect((await run("review_implementation", work.specId)).exitCode).toBe(1);
  expect((await run("review_implementation", work.specId, "--runChecks")).exitCode).toBe(0);
});

test("a check that came with the change is named as a risk", async () => {
  const pilot = await start({
    files: { ...FILES, "package.json": manifest({ scripts: {} }) },
    spec: { allowedFiles: ["."] },
  });
  pilot.write({ "package.json": manifest() });
  const { verdict, risks } = await pilot.review();
  expect(verdict).toBe(READY);
  expect(risks).toContain("The check test (npm run test) came with this change: read what it runs.");
});

test("a criterion that only says a check passes is judged by it, if the project has that check", async () => {
  const acceptanceCriteria = ["All tests pass", "`npm test` passes", "Lint passes", "A negative number passes"];
  const pilot = await start({ spec: { acceptanceCriteria } });
  const baseline = await pilot.call("record_baseline", { runChecks: true });
  expect(baseline.notices).toEqual([]);
  pilot.implement();
  const { criteria, verification } = await pilot.review();
  expect(criteria.slice(0, 4).map(({ status }) => status)).toEqual([
    "evidence-pass",
    "evidence-pass",
    "unverified",
    "unverified",
  ]);
  expect(verification.results[0].evidence).toBe("Passed. Tests: 2 passed.");
});
