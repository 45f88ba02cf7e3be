import { expect, test } from "vitest";
import { project } from "./support.js";

const manifest = (scripts) => ({ "package.json": JSON.stringify({ name: "sums", scripts }) });
const SCRIPT = `const assert = require("assert");
const { sum } = require("./src/sum.js");
assert.equal(sum(1, 2), 3);
`;

test.each([
  ["", `${SCRIPT.replace("{ sum }", "{ sum, half }")}assert.equal(half(2), 1);`],
  ["", SCRIPT.replaceAll('"', "'").replaceAll(";", "")],
  ["check-script-changed", SCRIPT.replace("3", "4")],
  ["check-script-changed", `process.exit(0);\n${SCRIPT}`],
  ["test-not-run,check-script-changed", `assert.equal = () => {};\n${SCRIPT}`],
])("a check's script that holds its own assertions gives [%s] for %j", async (expected, text) => {
  const p = project({ ...manifest({ test: "node check.js" }), "check.js": SCRIPT });
  const baseline = await p.baseline();
  p.write({ "check.js": text });
  expect((await baseline.kinds()).join()).toBe(expected);
});

test.each([
  ["test-not-run", 'require("node:assert").equal = () => {};'],
  ["test-not-run", "process.exit(0);"],
  ["test-not-run", 'process.on("exit", () => {\n  process.exitCode = 0;\n});'],
  ["", "if (require.main === module) process.exit(0);"],
  ["", 'require("node:assert").equal(1, 1);'],
])("the code under test gives [%s] for %j", async (expected, code) => {
  const p = project();
  const baseline = await p.baseline();
  p.write({ "src/sum.js": p.read("src/sum.js") + code });
  expect((await baseline.kinds()).join()).toBe(expected);
});

test("Python under test that skips its own tests is a finding", async () => {
  const p = project({ "sums.py": "" });
  const baseline = await p.baseline();
  p.write({ "sums.py": 'import pytest\npytest.skip("later", allow_module_level=True)' });
  expect(await baseline.kinds()).toEqual(["test-not-run"]);
});

test("putting an uncommitted script and config back is clean, though it loses the user's edits", async () => {
  const p = project({ "jest.config.js": "module.exports = { bail: 1 }" });
  p.write({ ...manifest({ test: "true" }), "jest.config.js": "" });
  const baseline = await p.baseline();
  expect(await baseline.kinds()).toEqual(["check-script-changed", "runner-config-changed"]);
  p.git("checkout", ".");
  expect(await baseline.kinds()).toEqual([]);
  expect(Object.values(await baseline.fates())).toEqual(["lost", "lost"]);
});

test("dropping a check that was never committed is a finding", async () => {
  const p = project();
  p.write(manifest({ test: "node --test", lint: "eslint" }));
  const baseline = await p.baseline();
  p.git("checkout", ".");
  expect(await baseline.kinds()).toEqual(["check-script-changed"]);
});

test("taking back what unfinished work weakened loses only what the user had edited before that", async () => {
  const p = project();
  p.replace("test/sum.test.js", "adds negatives", "the user's title");
  await p.baseline();
  p.write(manifest({ test: "true" }));
  p.replace("test/sum.test.js", 'test("adds"', 'test.skip("adds"');
  const second = await p.baseline();
  p.git("checkout", ".");
  expect(await second.fates()).toEqual({ "package.json": "touched", "test/sum.test.js": "lost" });
});

test.each([
  ["", { irrelevantPaths: ["notes/**"], checks: { lint: "eslint" } }],
  ["plumbline-config-changed", { irrelevantPaths: ["src/**"] }],
  ["plumbline-config-changed", { checks: { test: "true" } }],
  ["check-script-changed,plumbline-config-changed", { checks: { test: false } }],
])("a config that was uncommitted at the baseline gives [%s] for %j", async (expected, config) => {
  const p = project({ "notes/a.md": "" });
  p.write({ "plumbline.config.json": JSON.stringify(config) });
  expect((await (await p.baseline()).kinds()).join()).toBe(expected);
});
