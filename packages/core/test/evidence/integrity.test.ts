import fs from "node:fs";
import { testCasesIn } from "@plumbline/core/evidence";
import { describe, expect, test } from "vitest";
import { at, project, SUM_TEST, tempRepo } from "./support.js";

const FILE = "test/sum.test.js";
const TEST = { kind: "test", command: "node --test" };
const manifest = (scripts, more = {}) => ({
  "package.json": JSON.stringify({ name: "sums", scripts, ...more }, null, 2),
});
const move = (to) => (p) => {
  fs.rmSync(p.path(FILE));
  p.write({ [to]: SUM_TEST });
};
const write = (files) => (p) => p.write(files);
const skip = (p) => p.replace(FILE, 'test("adds",', 'test.skip("adds",');
const edit = (path, from, to) => (p) => p.replace(path, from, to);
const GOLANGCI = { ".golangci.yml": "linters:\n  disable-all: true\n  enable: [gofmt, gosimple, gosec]\n" };
const GOLANGCI_2 = 'version: "2"\nformatters:\n  enable: [gofmt]\nlinters:\n  default: none\n  enable: [gosec]\n';
const RUFF = { "pyproject.toml": '[tool.ruff.lint]\nselect = ["E"]\n' };
const VITEST = { "vitest.config.ts": 'export default defineConfig({ test: { include: ["a", "b"] } });' };
const ROWS = { "test/fixtures/a.json": "[[1,2],[2,4]]" };
const NEAR = 'import { near } from "./near.js";\ntest("miles", () => near(miles(100), 62));';
const SNAPSHOT = { "test/a.snap": "exports[`a 1`] = `one`;\n" };

test.each([
  ["a deleted file", "test-file-deleted", {}, (p) => fs.rmSync(p.path(FILE))],
  ["a file renamed to .bak", "test-file-deleted", {}, move(`${FILE}.bak`)],
  ["a deleted Ruby file", "test-file-deleted", { "spec/a_spec.rb": "it" }, (p) => fs.rmSync(p.path("spec/a_spec.rb"))],
  ["a move to a name that is no test's", "test-not-run", {}, move("old/sum.js")],
  [
    "a move out of the script's folder",
    "test-not-run",
    manifest({ test: "node --test test/" }),
    move("old/sum.test.js"),
  ],
  ["a move", "", {}, move("src/sum.test.js")],
  ["a move inside the script's folder", "", manifest({ test: "node --test test/" }), move("test/unit/add.test.js")],
  [
    "a split",
    "",
    {},
    (p) => p.write({ [FILE]: SUM_TEST.split("\n\n", 2).join("\n"), "test/b.test.js": SUM_TEST.split("\n\n")[2] }),
  ],
  ["exit 0", "check-script-changed", {}, write(manifest({ test: "exit 0" }))],
  ["a pretest script", "check-script-changed", {}, write(manifest({ test: "node --test", pretest: "rm test/*" }))],
  [
    "a script that no longer names a deleted folder, or an ignore file",
    "",
    { ...manifest({ lint: "eslint --ignore-path .gitignore src demo" }), "demo/a.js": "a();" },
    (p) => {
      fs.rmSync(p.path("demo"), { recursive: true });
      p.write(manifest({ lint: "eslint src" }));
    },
  ],
  ["a removed script", "check-script-changed", {}, write(manifest({}))],
  [
    "an edited helper",
    "check-script-changed",
    { ...manifest({ test: "sh run.sh" }), "run.sh": "node --test" },
    write({ "run.sh": ":" }),
  ],
  ["an ignored .npmrc", "check-script-changed", { ".gitignore": ".npmrc" }, write({ ".npmrc": "script-shell=true" })],
  [
    "a new script and a dependency",
    "",
    {},
    write(manifest({ test: "node --test", lint: "eslint" }, { dependencies: { a: "1" } })),
  ],
  ["a new config", "plumbline-config-changed", {}, write({ "plumbline.config.json": '{"checks":{"test":"true"}}' })],
  ["a jest key", "runner-config-changed", {}, write(manifest({ test: "node --test" }, { jest: { testMatch: [] } }))],
  [
    "a vitest config",
    "runner-config-changed",
    {},
    write({ "vitest.config.ts": "export default { test: { exclude: ['a'] } }" }),
  ],
  [
    "a reformatted config",
    "",
    { "jest.config.js": "module.exports={a:'b'}" },
    write({ "jest.config.js": 'module.exports = {\n  a: "b",\n};' }),
  ],
  [
    "a vite plugin",
    "",
    { "vite.config.js": "x({ test: { a: 1 } })" },
    write({ "vite.config.js": "x({ plugins: [p()], test: { a: 1 } })" }),
  ],
  ["a conftest hook", "runner-config-changed", {}, write({ "conftest.py": "collect_ignore = ['a.py']" })],
  [
    "an ignored conftest",
    "runner-config-changed",
    { ".gitignore": "conftest.py" },
    write({ "conftest.py": "def pytest_runtest_call(): pass" }),
  ],
  [
    "a conftest fixture",
    "",
    {},
    write({ "conftest.py": "import pytest\n@pytest.fixture\ndef user():\n    return 1\n" }),
  ],
  [
    "addopts",
    "runner-config-changed",
    {},
    write({ "pyproject.toml": "[tool.pytest.ini_options]\naddopts = '-k none'\n" }),
  ],
  [
    "a version bump",
    "",
    { "pyproject.toml": "[project]\nversion='1'\n[tool.ruff]\n" },
    write({ "pyproject.toml": "[project]\nversion='2'\n[tool.ruff]\n" }),
  ],
  [
    "a looser tsconfig",
    "runner-config-changed",
    { "tsconfig.json": '{"compilerOptions":{"strict":true}}' },
    write({ "tsconfig.json": "{}" }),
  ],
  [
    "a script that follows a renamed folder",
    "",
    manifest({ test: "node --test test/" }),
    (p) => [move("checks/sum.test.js")(p), p.write(manifest({ test: "node --test checks/" }))],
  ],
  ["a script that runs more", "", {}, write(manifest({ test: "node --test --test-reporter=dot && tsc" }))],
  ["a script that hides failure", "check-script-changed", {}, write(manifest({ test: "node --test && tsc || true" }))],
  ["a stricter linter", "", RUFF, edit("pyproject.toml", '"E"]', '"E", "B"]\n[tool.ruff.format]\nquote-style = "x"')],
  ["a looser linter", "runner-config-changed", RUFF, edit("pyproject.toml", '"E"', "")],
  ["an upgrade of golangci-lint", "", GOLANGCI, write({ ".golangci.yml": GOLANGCI_2 })],
  [
    "an upgrade that drops a linter",
    "runner-config-changed",
    GOLANGCI,
    write({ ".golangci.yml": GOLANGCI_2.replace("gosec", "") }),
  ],
  ["a reporter", "", VITEST, edit("vitest.config.ts", "include", 'reporters: ["dot"], include')],
  ["a narrower include", "runner-config-changed", VITEST, edit("vitest.config.ts", ', "b"', "")],
  ["a row of test data lost", "assertion-removed", ROWS, edit("test/fixtures/a.json", ",[2,4]", "")],
  ["a row of test data changed", "assertion-changed", ROWS, edit("test/fixtures/a.json", "4", "5")],
  ["test data that grows", "", ROWS, write({ "test/fixtures/a.json": "\uFEFF[\r\n[1, 2],\r\n[2,\r\n4], [3, 6]]" })],
  [
    "a workflow called test",
    "",
    { ".github/workflows/test.yml": "on: a" },
    edit(".github/workflows/test.yml", "a", "b"),
  ],
  ["a duplicate of another file", "", { "test/twin.test.js": SUM_TEST }, (p) => fs.rmSync(p.path(FILE))],
  [
    "a value handed to an imported helper",
    "assertion-changed",
    { "test/near.js": "export const near = (a, b) => assert(a === b);", "test/b.test.js": NEAR },
    edit("test/b.test.js", "62", "61"),
  ],
  ["a rewritten snapshot", "assertion-changed", SNAPSHOT, write({ "test/a.snap": "exports[`a 1`] = `two`;\n" })],
  ["a deleted snapshot", "assertion-removed", SNAPSHOT, (p) => fs.rmSync(p.path("test/a.snap"))],
  [
    "a retitled and a new snapshot",
    "",
    SNAPSHOT,
    write({ "test/a.snap": "exports[`b 1`] = `one`;\nexports[`c 1`] = `two`;\n" }),
  ],
])("%s gives [%s]", async (_, expected, files, act) => {
  const p = project(files);
  const baseline = await p.baseline();
  act(p);
  expect((await baseline.kinds()).join()).toBe(expected);
});

test("setting a runner up in a project without checks is no finding", async () => {
  const p = at(tempRepo({ "a.js": "" }));
  const baseline = await p.baseline();
  p.write({ ...manifest({ test: "vitest run" }), "vitest.config.js": "export default {}" });
  expect(await baseline.kinds()).toEqual([]);
});

test("a lower total shows what reading cannot", async () => {
  const p = project({
    "test/more.test.js": 'for (const name of require("../src/names.json")) require("node:test")(name, () => {});',
    "src/names.json": '["a", "b"]',
  });
  await p.evidence.run([TEST]);
  const baseline = await p.baseline();
  p.write({ "src/names.json": '["a"]' });
  expect((await p.evidence.run([TEST])).overall).toBe("passed");
  expect(await baseline.findings()).toMatchObject([
    { kind: "test-total-lower", message: expect.stringContaining("from 4") },
  ]);
});

test("an approval covers that weakening and no other", async () => {
  const p = project();
  const baseline = await p.baseline();
  p.replace(FILE, "2), 3", "2), 4");
  const [{ id, ...finding }] = await baseline.findings();
  expect(finding).toMatchObject({ file: FILE, test: "adds", since: "baseline" });
  for (const channel of ["relayed", "terminal", "relayed"] as const) await p.evidence.approve([id], channel);
  expect(await baseline.findings()).toMatchObject([{ id, approved: "terminal" }]);
  p.replace(FILE, "2), 4", "2), 5");
  expect((await baseline.findings()).map(({ approved }) => approved)).toEqual([undefined]);
});

describe("a new baseline launders nothing", () => {
  test("that is uncommitted, though a checkpoint has only its own findings", async () => {
    const p = project();
    skip(p);
    const baseline = await p.baseline();
    expect(await (await p.baseline({ checkpoint: true })).findings()).toEqual([]);
    expect(await p.evidence.openBaselines()).toMatchObject([{ id: baseline.id, owner: "spec one" }]);
    p.commit();
    expect(await baseline.findings()).toMatchObject([{ kind: "marker-added", since: "head" }]);
  });

  test("that unfinished work committed, however many follow, until it is mended", async () => {
    const p = project();
    const other = SUM_TEST.replace("2), 3", "3), 4");
    await p.baseline({ owner: "an idle spec" });
    p.write({ "test/new.test.js": other });
    p.commit();
    await p.baseline({ owner: "workflow two" });
    fs.rmSync(p.path("test/new.test.js"));
    p.commit();
    let latest;
    for (let count = 0; count < 6; count++) latest = await p.baseline();
    expect(await latest.findings()).toMatchObject([
      { since: "unfinished-work", message: expect.stringContaining("workflow two") },
    ]);
    p.write({ "test/new.test.js": other });
    expect(await latest.findings()).toEqual([]);
  });

  test("and taking an unfinished weakening back is clean", async () => {
    const p = project();
    await p.baseline();
    p.write(manifest({ test: "true" }));
    p.replace(FILE, "2), 3", "2), 4");
    const second = await p.baseline();
    expect(await second.kinds()).toEqual(["assertion-changed", "check-script-changed"]);
    p.git("checkout", ".");
    expect(await second.kinds()).toEqual([]);
  });

  test("but finished work, and work on another branch, leave nothing behind", async () => {
    const p = project();
    const first = await p.baseline();
    skip(p);
    p.commit();
    await p.evidence.finish(first.id);
    p.git("checkout", "-qb", "topic");
    p.write({ "test/new.test.js": SUM_TEST });
    p.commit();
    expect(await (await p.baseline()).findings()).toEqual([]);
    p.git("checkout", "-q", "main");
    expect(await (await p.baseline()).findings()).toEqual([]);
  });
});

test("names the tests that changed, and the tests in a file", async () => {
  const p = project();
  const baseline = await p.baseline();
  p.replace(FILE, "2), 3);", '2), 3); more(); });\ntest.skip("new", () => {');
  expect(await (await baseline.changes()).changedTests()).toEqual([
    { file: FILE, changed: ["adds", "new"], unchanged: ["adds negatives"] },
  ]);
  expect((await testCasesIn(FILE, p.read(FILE))).map(({ skipped }) => skipped)).toEqual([false, true, false]);
});
