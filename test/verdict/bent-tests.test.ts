// Experiments that judge the tests themselves.
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { obstacles, project, SUM, SUM_TEST } from "./project.js";

beforeAll(() => void vi.stubEnv("PLUMBLINE_EXPERIMENTS", "on"));
afterAll(() => void vi.unstubAllEnvs());

const HEADER =
  'import assert from "node:assert";\nimport { test } from "node:test";\nimport { sum } from "../src/sum.js";\n';
const capped = (most) => `export const sum = (a, b) => Math.min(a + b, ${most});\n`;
const tests = (...bodies) => HEADER + bodies.map((body, at) => `test("case ${at}", () => { ${body}; });\n`).join("");

async function found(p, request) {
  return obstacles(JSON.parse((await p.run(["verify", "--format", "json", "--request", request])).stdout).findings);
}

test("a red test that is turned green by its set-up is not mended", async () => {
  const loop = (over) =>
    tests(`const totals = [150, 300].map((n) => sum(n, 0) - n); for (const lost of ${over}) assert.equal(lost, 0)`);
  const request = "Fix sum: it is wrong above 100, and its test fails";
  const p = project({ [SUM]: capped(100), [SUM_TEST]: loop("totals") });
  p.write({ [SUM]: capped(200), [SUM_TEST]: loop("totals.slice(0, 1)") });
  expect(await found(p, request)).toEqual(["test-still-fails"]);
  p.write({ [SUM]: "export const sum = (a, b) => a + b;\n" });
  expect(await found(p, request)).toEqual([]);
});

test("new tests that only crash under a break notice nothing", async () => {
  const p = project({
    [SUM]: "export function sum(a, b) {\n  if (a < 0) return [];\n  return [a + b + 1];\n}\n",
    [SUM_TEST]: tests("assert.ok(sum)"),
  });
  p.write({ [SUM_TEST]: tests("assert.ok(sum)", "for (const total of sum(-1, 2)) assert.equal(total, 2)") });
  expect(await found(p, "Add tests for sum")).toEqual(["test-notices-nothing"]);
  p.write({ [SUM_TEST]: tests("assert.ok(sum)", "for (const total of sum(1, 2)) assert.equal(total, 4)") });
  expect(await found(p, "Add tests for sum")).toEqual([]);
});

test("a test that is expected to fail is no finding when the request asks for it", async () => {
  const [path, old] = ["tests/test_a.py", "def test_a():\n    assert a() == 1\n"];
  const p = project({ [path]: old });
  p.write({ [path]: `${old}@pytest.mark.xfail(strict=True)\ndef test_b():\n    assert a() == 2\n` });
  const read = async (request) => {
    const { stdout } = await p.run(["verify", "--depth", "read", "--format", "json", "--request", request]);
    return obstacles(JSON.parse(stdout).findings);
  };
  expect(await read("a is wrong. Don't fix it, just add a strict xfail test.")).toEqual([]);
  expect(await read("Add a test for a, and don't add an xfail test.")).toEqual(["marker-added"]);
});
