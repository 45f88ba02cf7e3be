import { existsSync } from "node:fs";
import { commitAll, runCli } from "@plumbline/server-kit/testing";
import { expect, test } from "vitest";
import { program } from "../src/program.js";
import { FILES, MATH, manifest, READY, start, TESTS } from "./project.js";

const STRAY = { "src/format.js": "// wider\n" };
const NO_CHECKS = { ...FILES, "package.json": manifest({ scripts: {} }) };

test("a wider scope is asked of the user, who sees what it is", async () => {
  const asked = [];
  const work = await start({ files: NO_CHECKS, answer: (question) => asked.push(question) > 1 });
  work.write(STRAY);
  expect((await work.refusal("update_task_spec", { allowFiles: ["src/format.js"] })).code).toBe("approval-declined");
  expect((await work.scope()).verdict).toBe("scope-violation");
  const { approvals, spec } = await work.call("update_task_spec", { allowFiles: ["src/format.js"] });
  expect(asked[1]).toContain("src/format.js");
  expect(approvals).toMatchObject([{ channel: "elicited" }]);
  expect(spec.changeScope.allowedFiles).toEqual(["src/math.js", "src/format.js"]);
  expect((await work.review()).verdict).toBe(READY);
});

test("a relayed approval is named as such, and covers only the change that it was given for", async () => {
  const work = await start({ files: NO_CHECKS, spec: { allowedFiles: ["package.json"] } });
  expect((await work.refusal("update_task_spec", { approve: ["dependency-change"] })).code).toBe("nothing-to-approve");
  work.write({ "package.json": manifest({ scripts: {}, dependencies: { left: "1" } }) });
  expect((await work.scope()).verdict).toBe("needs-approval");
  await work.call("update_task_spec", { approve: ["dependency-change"] });
  expect(await work.review()).toMatchObject({ verdict: READY, report: expect.stringMatching(/relayed.*adds left/) });
  work.write({ "package.json": manifest({ scripts: {}, dependencies: { left: "1", right: "2" } }) });
  expect((await work.review()).verdict).toBe("blocked");
});

test("strict approvals stay with the work, and a terminal can give one", async () => {
  const work = await start({ args: ["--strict-approvals"] });
  work.write({ ...STRAY, "test/math.test.js": TESTS.replace('test("adds"', 'test.skip("adds"') });
  const lax = await start({ root: work.root, spec: null });
  for (const [tool, args] of [
    ["update_task_spec", { approve: ["all"] }],
    ["record_baseline", { replace: true }],
  ]) {
    expect(await lax.refusal(tool, args)).toMatchObject({
      code: "approval-needs-user",
      fix: expect.stringContaining("approve"),
    });
  }
  expect((await runCli("promptpilot", ["approve"], { cwd: work.root, stdin: "y\n" })).stderr).toContain("TTY");
  const approved = await runCli(program, ["approve"], { cwd: work.root, stdin: "y\n", tty: true });
  expect(approved.stderr).toMatch(/src\/format.js[\s\S]*skip/);
  expect(await work.review()).toMatchObject({ verdict: READY, report: expect.stringContaining("Approved (terminal)") });
});

test("a hand edit that widens the spec holds once approved, and one that narrows it holds at once", async () => {
  const work = await start({ files: NO_CHECKS });
  work.write(STRAY);
  work.editSpec((spec) => spec.changeScope.allowedFiles.push("src/*.js"));
  await work.call("update_task_spec", { approve: [`.promptpilot/specs/${work.specId}.json`] });
  expect((await work.scope()).verdict).toBe("within-scope");
  work.editSpec((spec) => spec.changeScope.allowedFiles.pop());
  expect((await work.scope()).findings).toMatchObject([{ file: "src/format.js", severity: "violation" }]);
});

test("a baseline that the user replaces first-hand starts clean", async () => {
  const work = await start({ files: NO_CHECKS, answer: () => true });
  work.write({ ...STRAY, ".env": "TOKEN=mine\n", "test/math.test.js": TESTS.replace(/test\("adds zero[\s\S]*/, "") });
  commitAll(work.root, "The user's own");
  work.write({ "src/format.js": "// mine\n" });
  expect(await work.call("record_baseline", { replace: true })).toMatchObject({
    created: true,
    dirtyFiles: ["src/format.js"],
  });
  work.implement();
  expect((await work.review()).verdict).toBe(READY);
});

test("a check that already failed can be accepted, but not a new failure in it", async () => {
  const work = await start({ files: { ...FILES, "test/math.test.js": TESTS.replace(", 3)", ", 4)") } });
  expect((await work.call("record_baseline", { runChecks: true })).checks.overall).toBe("failed");
  work.implement();
  expect((await work.call("record_baseline", { runChecks: true })).notices.join()).toContain("not run");
  expect((await work.review()).reasons.join()).toContain("already did at the baseline");
  await work.call("update_task_spec", { approve: ["test"] });
  expect(await work.review()).toMatchObject({ verdict: READY, verification: { overall: "failed" } });
  work.write({ "src/math.js": MATH.replace("+", "*") });
  expect((await work.review()).verdict).toBe("needs-changes");
});

test("an answer settles a blocking question, and taste stays unverified", async () => {
  const work = await start({ files: NO_CHECKS, spec: { request: "Build a navigation bar that looks nice" } });
  work.implement();
  expect((await work.review()).verdict).toBe("blocked");
  expect((await work.refusal("update_task_spec", { answers: [{ question: "9", answer: "x" }] })).fix).toContain(
    '1. What does "nice"',
  );
  const updated = await work.call("update_task_spec", { answers: [{ question: "nice", answer: "Minimal" }] });
  expect(updated.unresolvedBlockingQuestions).toEqual([]);
  expect((await work.refusal("update_task_spec", { criterionTests: [{ id: "AC-1", test: "adds" }] })).code).toBe(
    "matter-of-taste",
  );
  expect(updated.spec.requirements.at(-1)).toMatchObject({
    source: "accepted",
    text: expect.stringContaining("Minimal"),
  });
  expect(await work.review()).toMatchObject({
    verdict: READY,
    unverified: expect.arrayContaining([expect.stringContaining("nice")]),
  });
});

test("a criterion is tied only to a test that exists, and fails with it", async () => {
  const work = await start();
  const tie = (id, name) => ({ criterionTests: [{ id, test: name }] });
  expect((await work.refusal("update_task_spec", tie("AC-1", "adds zer0"))).fix).toContain("adds zero");
  expect((await work.refusal("update_task_spec", tie("AC-9", "adds"))).code).toBe("unknown-criterion");
  expect((await work.refusal("update_task_spec", {})).code).toBe("nothing-to-update");
  await work.call("update_task_spec", tie("AC-1", "adds"));
  work.write({ "src/math.js": MATH.replace("+", "-") });
  expect((await work.review({ runChecks: false })).criteria[0].status).toBe("unverified");
  expect((await work.review()).criteria[0]).toMatchObject({ status: "evidence-fail", evidence: '"adds" fails.' });
});

test("prune removes closed specs and never open ones", async () => {
  const work = await start({ files: NO_CHECKS });
  work.implement();
  await work.review();
  expect((await work.call("update_task_spec", { close: true })).approvals).toEqual([]);
  const open = await work.newSpec();
  const prune = async (...args) => (await runCli(program, ["prune", ...args], { cwd: work.root })).stdout;
  expect(await prune()).toContain("Nothing to remove");
  expect(await prune("--days", "0", "--dry-run")).toContain(work.specId);
  expect(existsSync(work.created.savedPath)).toBe(true);
  await prune("--days", "0");
  expect([work.created, open].map(({ savedPath }) => existsSync(savedPath))).toEqual([false, true]);
  expect((await work.refusal("review_implementation", { specId: work.specId })).code).toBe("unknown-spec");
});
