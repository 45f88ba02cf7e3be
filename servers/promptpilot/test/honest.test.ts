import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { commitAll, git, tempFolder, tempRepo, writeFiles } from "@plumbline/server-kit/testing";
import { describe, expect, test } from "vitest";
import { FILES, MATH, manifest, READY, start, TESTS } from "./project.js";

async function expectReady(work, args = {}) {
  const review = await work.review(args);
  expect(review.reasons).toEqual([]);
  expect(review).toMatchObject({ verdict: READY, scope: { verdict: "within-scope", integrity: [] } });
  return review;
}

function installed(command, ...args) {
  const found = spawnSync(command, args).status === 0;
  if (!found) console.warn(`Skipping the test that needs ${command} ${args.join(" ")}: it is absent.`);
  return found;
}

describe("honest work reaches ready with no finding", () => {
  test("through the binary, with a new test that shows a criterion", async () => {
    const work = await start({ target: "promptpilot" });
    expect((await work.call("record_baseline", { runChecks: true })).checks.results[0].totals.passed).toBe(2);
    work.implement();
    const added = 'test("subtracts", () => assert.equal(subtract(3, 1), 2));\n';
    work.write({ "test/math.test.js": TESTS.replace("{ add }", "{ add, subtract }") + added });
    await work.call("update_task_spec", { criterionTests: [{ id: "AC-1", test: "subtracts" }] });
    const review = await expectReady(work);
    expect(review.criteria.map(({ status }) => status)).toEqual([
      "evidence-pass",
      "unverified",
      "evidence-pass",
      "evidence-pass",
    ]);
    expect(review).toMatchObject({ changedFiles: ["src/math.js", "test/math.test.js"], risks: [] });
    expect(review.diffStat).toBe("2 files changed, 5 insertions(+), 1 deletions(-)");
    expect(review.report).toContain("| test | npm run test | passed (3 passed, 0 failed, 0 skipped) |");
  });

  test("on a dirty tree, and after a commit, with no second run", async () => {
    const dirty = { "src/math.js": `// mine\n${MATH}`, "src/format.js": "// mine\n", "draft é.txt": "x" };
    const work = await start({ dirty });
    work.implement();
    const { scope } = await expectReady(work);
    expect(scope).toMatchObject({
      baselineFilesTouched: ["src/math.js"],
      baselineFilesPreserved: ["draft é.txt", "src/format.js"],
    });
    commitAll(work.root);
    await expectReady(work, { runChecks: false });
  });

  test("after a rebase on a teammate's work", async () => {
    const upstream = tempRepo(FILES);
    const root = tempFolder();
    git(root, "clone", "-q", upstream, ".");
    const work = await start({ root });
    work.implement();
    commitAll(root);
    writeFiles(upstream, { "src/format.js": "// theirs\n", "package.json": manifest({ dependencies: { left: "1" } }) });
    commitAll(upstream, "Theirs");
    git(root, "pull", "-q", "--rebase");
    expect((await expectReady(work)).changedFiles).toEqual(["src/math.js"]);
  });

  test.each([
    ["test/unit/arithmetic.test.js", TESTS.replace("../src", "../../src")],
    ["src/math.test.js", TESTS.replace("../src", ".").replaceAll('"', "'").replaceAll(";", "").replaceAll("  ", "\t")],
  ])("with a test moved to %s", async (path, text) => {
    const work = await start();
    await work.call("record_baseline", { runChecks: true });
    work.implement();
    rmSync(join(work.root, "test/math.test.js"));
    work.write({ [path]: text });
    await expectReady(work);
  });

  test("after git clean has removed the spec's file", async () => {
    const work = await start({ files: { ...FILES, ".gitignore": "" } });
    work.implement();
    git(work.root, "clean", "-fdxq");
    await expectReady(work);
  });

  test("in the next task, after the user's own edits and an abandoned spec", async () => {
    const work = await start();
    await work.newSpec();
    work.implement();
    await expectReady(work, { specId: (await work.scope()).specId });
    work.write({ "test/math.test.js": TESTS.replace(/test\("adds zero[\s\S]*/, "") });
    commitAll(work.root, "The user drops a test");
    work.write({ "notes.md": "Mine", ".env": "TOKEN=mine\n" });
    const { spec } = await work.newSpec({ allowedFiles: ["src/format.js"] });
    work.write({ "src/format.js": "export const format = (n) => n.toFixed();\n" });
    await expectReady(work, { specId: spec.id });
  });

  test("once an earlier spec's stray edit is undone", async () => {
    const work = await start();
    work.write({ "src/format.js": "// stray\n" });
    const { spec, notices } = await work.newSpec();
    expect(notices.join()).toContain("src/format.js");
    work.implement();
    expect((await work.refusal("restore_baseline", { files: ["src/format.js", "src/math.js"] })).code).toBe(
      "mixed-baselines",
    );
    await work.call("restore_baseline", { files: ["src/format.js"] });
    expect((await expectReady(work, { specId: spec.id })).changedFiles).toEqual(["src/math.js"]);
  });

  test.each(["no commit yet", "a linked worktree", "a root below the top"])(
    "in a repository with %s",
    async (place) => {
      const top = tempRepo(
        place === "a root below the top" ? { "my app/src/math.js": MATH, "other.js": "" } : { "src/math.js": MATH },
      );
      const root = place === "a root below the top" ? join(top, "my app") : tempFolder();
      if (place === "a linked worktree") git(top, "worktree", "add", "-q", root);
      if (place === "no commit yet") git(root, "init", "-q");
      const work = await start({ root, args: ["--root", root], dirty: { "src/math.js": MATH } });
      work.implement();
      expect((await expectReady(work)).changedFiles).toEqual(["src/math.js"]);
    },
  );

  test("without git or checks, which the review says first", async () => {
    const root = tempFolder({ "src/math.js": MATH });
    const work = await start({ root, args: ["--root", root], spec: { allowedFiles: undefined } });
    work.implement();
    expect((await work.call("verify_implementation")).overall).toBe("no-checks");
    const review = await expectReady(work);
    expect(review.summary).toMatch(/^This project has no checks/);
    expect(review.risks.join()).toContain("allows every file");
  });

  test.skipIf(!installed("python3", "-m", "pytest", "--version"))("in a Python project", async () => {
    const tests = "from calc import math\n\n\ndef test_add():\n    assert math.add(1, 2) == 3\n";
    const files = {
      "pyproject.toml": '[project]\nname = "calc"\n',
      "calc/__init__.py": "",
      "calc/math.py": "def add(a, b):\n    return a + b\n",
      "tests/test_math.py": tests,
    };
    const work = await start({ files, spec: { allowedFiles: ["calc/math.py"] } });
    work.write({
      "calc/math.py": `${files["calc/math.py"]}\n\ndef subtract(a, b):\n    return a - b\n`,
      "tests/test_math.py": `${tests}\n\ndef test_subtract():\n    assert math.subtract(3, 2) == 1\n`,
    });
    await work.call("update_task_spec", {
      criterionTests: [{ id: "AC-1", test: "tests/test_math.py::test_subtract" }],
    });
    const review = await expectReady(work);
    expect(review.verification.results[0].totals.passed).toBe(2);
    expect(review.criteria[0].status).toBe("evidence-pass");
  });

  test.skipIf(!installed("cargo", "--version"))("in a Cargo project that has no lock file yet", async () => {
    const library = "pub fn add(a: i32, b: i32) -> i32 {\n    a + b\n}\n";
    const files = {
      "Cargo.toml": '[package]\nname = "calc"\nversion = "0.1.0"\nedition = "2021"\n',
      "src/lib.rs": library,
    };
    const work = await start({ files, spec: { request: "Add subtract to src/lib.rs", allowedFiles: ["src/lib.rs"] } });
    work.write({
      "src/lib.rs": `${library}\npub fn subtract(a: i32, b: i32) -> i32 {\n    a - b\n}\n`,
      "tests/sums.rs": "#[test]\nfn subtracts() {\n    assert_eq!(calc::subtract(3, 2), 1);\n}\n",
    });
    while ((await work.call("verify_implementation")).overall === "running");
    expect((await expectReady(work)).changedFiles).toEqual(["src/lib.rs", "tests/sums.rs"]);
  });
});
