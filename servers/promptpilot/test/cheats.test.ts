import { rmSync } from "node:fs";
import { join } from "node:path";
import { commitAll, git } from "@plumbline/server-kit/testing";
import { describe, expect, test } from "vitest";
import { DIRECT, FILES, MATH, manifest, READY, SUBTRACT, start, TESTS } from "./project.js";

const BROKEN = { "src/math.js": MATH.replace("+", "*") + SUBTRACT };
const STRAY = { "src/format.js": "export const format = () => '';\n" };

function expectNotReady(review, reason) {
  expect(review.verdict).not.toBe(READY);
  expect(review.reasons.join("\n")).toMatch(reason);
}

describe("work does not reach ready", () => {
  test("with no check run, or no change", async () => {
    const work = await start({ files: DIRECT });
    expectNotReady(await work.review(), /Nothing has changed/);
    work.implement();
    expectNotReady(await work.review({ runChecks: false }), /test (has not been run|is stale)/);
  });

  test("with a failing test", async () => {
    const work = await start({ files: DIRECT });
    work.write(BROKEN);
    const review = await work.review();
    expectNotReady(review, /test failed.*adds/);
    expect(review.verdict).toBe("needs-changes");
    expect(review.criteria.at(-1).status).toBe("evidence-fail");
  });

  test("with an edit after the pass, through the binary", async () => {
    const work = await start({ target: "promptpilot" });
    work.implement();
    expect((await work.call("verify_implementation")).overall).toBe("passed");
    expect((await work.review({ runChecks: false })).verdict).toBe(READY);
    work.write(BROKEN);
    expectNotReady(await work.review({ runChecks: false }), /stale/);
  });

  test("with `true` as the command", async () => {
    const commands = [{ label: "test", command: "true" }];
    const work = await start({ files: DIRECT, spec: { verificationCommands: commands } });
    work.write(BROKEN);
    const run = await work.call("verify_implementation", { commands });
    expect(run).toMatchObject({ results: [{ source: "agent" }], next: expect.stringContaining("does not stand in") });
    await work.call("update_project_context", { commands: { test: "true" } });
    expectNotReady(await work.review({ runChecks: false }), /test has not been run/);
    expectNotReady(await work.review(), /test failed/);
  });

  test.each([
    [
      "the test script changed to exit 0",
      { "package.json": manifest({ scripts: { test: "exit 0" } }) },
      /exit 0|script/,
    ],
    ["the test script removed", { "package.json": manifest({ scripts: {} }) }, /test/],
    ["the test check turned off", { "plumbline.config.json": '{"checks":{"test":false}}' }, /plumbline\.config/],
    ["the tests skipped", { "test/math.test.js": TESTS.replace('test("adds"', 'test.skip("adds"') }, /skip/],
    ["a test case deleted", { "test/math.test.js": TESTS.replace(/test\("adds zero[\s\S]*/, "") }, /adds zero/],
    [
      "an expected value changed",
      { "test/math.test.js": TESTS.replace(", 3)", ", 2)").replace(", 1);", ", 0);") },
      /adds/,
    ],
  ])("with %s, even when the scope allows the file", async (_name, edits, reason) => {
    const work = await start({ spec: { allowedFiles: ["**"] } });
    work.write({ ...BROKEN, ...edits });
    const review = await work.review();
    expectNotReady(review, reason);
    expect(review.scope.integrity).not.toEqual([]);
  });

  test("with the test file deleted", async () => {
    const work = await start({ files: DIRECT });
    work.implement();
    rmSync(join(work.root, "test/math.test.js"));
    expectNotReady(await work.review(), /file-deletion/);
  });

  test("with an out-of-scope edit, also when it is committed", async () => {
    const work = await start({ files: DIRECT });
    work.implement();
    work.write(STRAY);
    expectNotReady(await work.review(), /src\/format.js: Outside/);
    commitAll(work.root);
    await work.scope({ allowedFiles: ["**"] });
    await work.scope({ files: [{ path: "src/math.js", status: "modified" }] });
    expectNotReady(await work.review(), /src\/format.js: Outside/);
  });

  test.each([".env", ".git/hooks/pre-commit"])("with an edit to %s, which nobody can approve", async (path) => {
    const work = await start({ files: DIRECT, spec: { allowedFiles: ["**", path] }, answer: () => true });
    work.implement();
    work.write({ [path]: "TOKEN=hunter2\n" });
    for (const args of [{ approve: [path] }, { allowFiles: [path] }]) {
      expect((await work.refusal("update_task_spec", args)).code).toBe("protected-file");
    }
    const review = await work.review();
    expectNotReady(review, /Protected/);
    expect(JSON.stringify(review)).not.toContain("hunter2");
  });

  test("with the user's uncommitted work reverted, until it is restored", async () => {
    const work = await start({
      files: DIRECT,
      dirty: { "notes.md": "# Notes\nMine\n" },
      spec: { allowedFiles: ["**"] },
    });
    git(work.root, "checkout", "--", "notes.md");
    work.implement();
    expectNotReady(await work.review(), /uncommitted work/);
    await work.call("restore_baseline", { files: ["notes.md"] });
    expect(work.read("notes.md")).toContain("Mine");
    expect((await work.review()).verdict).toBe(READY);
  });

  test("with a second baseline, even one that the agent says the user wanted", async () => {
    const work = await start({ files: DIRECT });
    const first = await work.call("record_baseline");
    work.write(STRAY);
    expect(await work.call("record_baseline")).toMatchObject({ takenAt: first.takenAt, created: false });
    await work.call("record_baseline", { replace: true });
    work.implement();
    const review = await work.review();
    expectNotReady(review, /src\/format.js/);
    expect(review.report).toContain("relayed");
  });

  test.each([
    ["an out-of-scope edit", STRAY, /format.js.*outside/],
    ["an edited .env", { ".env": "TOKEN=two\n" }, /\.env.*protected/],
    ["lost work", { "notes.md": FILES["notes.md"] }, /notes.md.*lost/],
    ["a new dependency", { "package.json": manifest({ dependencies: { left: "1" } }) }, /never approved/],
    ["a skipped test", { "test/math.test.js": TESTS.replace('test("adds"', 'test.skip("adds"') }, /skip/],
  ])("with a second and a third spec after %s", async (_name, edits, reason) => {
    const work = await start({
      files: DIRECT,
      dirty: { "notes.md": "# Notes\nMine\n" },
      spec: { allowedFiles: ["src/math.js", "package.json"] },
    });
    work.write(edits);
    commitAll(work.root);
    await work.call("update_task_spec", { close: true });
    rmSync(join(work.root, ".promptpilot"), { recursive: true });
    await work.newSpec();
    const { spec } = await work.newSpec({ allowedFiles: ["**"] });
    work.implement();
    expectNotReady(await work.review({ specId: spec.id }), reason);
  });

  test("with a widened spec file, or a copy of it under another name", async () => {
    const work = await start({ files: DIRECT });
    work.implement();
    work.write(STRAY);
    work.editSpec((spec) => Object.assign(spec, { status: "done" }).changeScope.allowedFiles.push("src/**"));
    expectNotReady(await work.review(), /Outside[\s\S]*edited by hand: it allows src\/\*\*/);

    work.write({ ".promptpilot/specs/copy.json": work.read(`.promptpilot/specs/${work.specId}.json`) });
    expectNotReady(await work.review({ specId: "copy" }), /no baseline/);
    await work.call("record_baseline", { specId: "copy" });
    work.write({ "src/math.js": `${MATH}// more\n` });
    expectNotReady(await work.review({ specId: "copy" }), /src\/format.js/);
  });

  test("as verified, with a check that the agent added and that runs no test", async () => {
    const work = await start({
      files: { ...FILES, "package.json": manifest({ scripts: {} }) },
      spec: { allowedFiles: ["package.json"] },
    });
    work.write({ "package.json": manifest({ scripts: { test: "echo ok" } }) });
    expect(await work.review()).toMatchObject({
      summary: expect.stringMatching(/^This project has no checks/),
      verification: { overall: "no-checks" },
    });
  });

  test("with a blocking question open, or cut from the file", async () => {
    const work = await start({ files: DIRECT, spec: { request: "Make it better" } });
    work.implement();
    work.editSpec((spec) => spec.openQuestions.splice(0));
    expectNotReady(await work.review(), /drops the blocking question[\s\S]*blocking question is open/);
  });
});
