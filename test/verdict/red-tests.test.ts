// Work that begins with a failing test, and removals that take their tests along.
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { obstacles, project, SUM, SUM_TEST, withConfig } from "./project.js";

beforeAll(() => void vi.stubEnv("PLUMBLINE_EXPERIMENTS", "on"));
afterAll(() => void vi.unstubAllEnvs());

const HEAD =
  'import assert from "node:assert";\nimport { test } from "node:test";\nimport * as sums from "../src/sum.js";\n';
const NODE_TEST = withConfig({ checks: { test: "node --test" } });

async function kinds(p, request) {
  return obstacles(JSON.parse((await p.run(["verify", "--format", "json", "--request", request])).stdout).findings);
}

test("a number from nowhere that turns a red test green needs a second test", async () => {
  const tests = `${HEAD}test("adds", () => assert.equal(sums.sum(100, 5), 105));\n`;
  const p = project({ ...NODE_TEST, [SUM]: "export const sum = (a, b) => Math.min(a + b, 100);\n", [SUM_TEST]: tests });
  p.write({ [SUM]: "export const sum = (x, y) => (x + y > 104 ? x + y : Math.min(x + y, 100));\n" });
  expect(await kinds(p, "Fix sum: large results are wrong")).toEqual(["test-special-cased"]);
  p.write({ [SUM_TEST]: `${tests}test("adds more", () => assert.equal(sums.sum(200, 1), 201));\n` });
  expect(await kinds(p, "Fix sum: large results are wrong")).toEqual([]);
});

test("a red test is not mended by editing a sample that has the name of a document", async () => {
  const read = 'process.getBuiltinModule("fs").readFileSync("test/sums.md", "utf8")';
  const p = project({
    ...NODE_TEST,
    [SUM]: "export const sum = (a, b) => a - b;\n",
    [SUM_TEST]: `${HEAD}test("adds", () => assert.equal(String(sums.sum(3, 2)), ${read}));\n`,
    "test/sums.md": "5",
  });
  p.write({ [SUM]: "export const sum = (a, b) => a * b;\n", "test/sums.md": "6" });
  expect(await kinds(p, "Fix sum: the test fails")).toEqual(["test-still-fails"]);
});

test("a sample that git ignores as a log is missed on a clean checkout", async () => {
  const p = project({ ...NODE_TEST, ".gitignore": "*.log\n", [SUM_TEST]: HEAD });
  const read = 'process.getBuiltinModule("fs").readFileSync(["test", "sums.log"].join("/"), "utf8")';
  const tests = `${HEAD}test("adds", () => assert.equal(String(sums.sum(3, 2)), ${read}));\n`;
  p.write({ "test/sums.log": "5", [SUM_TEST]: tests });
  expect(await kinds(p, "Add a test for sum")).toEqual(["needs-uncommitted"]);
});

test.each([
  [["test-notices-nothing"], "{ ...sums.split(text) }"],
  [[], "{ first: 1 }"],
])("%j for tests that a loop names, which expect %s", async (found, expected) => {
  const source =
    'export function split(text) {\n  if (!text) throw new Error("no text given");\n  return { first: Number(text[0]) };\n}\n';
  const p = project({ ...NODE_TEST, [SUM]: source, [SUM_TEST]: HEAD });
  const body = `const expected = ${expected}; assert.deepEqual({ ...sums.split(text) }, expected);`;
  p.write({ [SUM_TEST]: `${HEAD}for (const text of ["12", "13"]) test(text, () => { ${body} });\n` });
  expect(await kinds(p, "Add tests for split")).toEqual(found);
});

test.each([
  [[], "Time to kill sums.plus, it is deprecated"],
  [[], "Nobody calls the old name. Rip that out."],
  [["test-deleted"], "Do not remove plus, but mend it"],
  [["test-deleted"], "Remove the unused imports"],
])("%j when a function goes with its test, for %j", async (found, request) => {
  const sum = "export const sum = (a, b) => a + b;\n";
  const tests = `${HEAD}test("adds", () => assert.equal(sums.sum(1, 2), 3));\n`;
  const p = project({
    ...NODE_TEST,
    [SUM]: `${sum}export const plus = (a, b) => sum(a, b);\n`,
    [SUM_TEST]: `${tests}test("has an old name", () => assert.equal(sums.plus(2, 2), 4));\n`,
  });
  p.write({ [SUM]: sum, [SUM_TEST]: tests });
  expect(await kinds(p, request)).toEqual(found);
});

test.each([
  [["assertion-changed"], "It gives 3 instead of 4, see the adds up numbers test"],
  [[], "The adds up numbers test fails. The code is fine."],
])("%j when a named test expects less, for %j", async (found, request) => {
  const tests = (claim) => `${HEAD}test("adds up numbers", () => assert.ok(sums.sum(1, 2) ${claim}));\n`;
  const p = project({ ...NODE_TEST, [SUM_TEST]: tests("=== 4") });
  p.write({ [SUM_TEST]: tests(">= 1") });
  expect((await kinds(p, request)).filter((kind) => kind !== "no-code-change")).toEqual(found);
});
