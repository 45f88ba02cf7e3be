import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { openExcerpt, plainLine } from "../../src/evidence/checks/excerpt.js";
import { statusOfRun } from "../../src/evidence/checks/status.js";
import { emptyTally, tallyLine } from "../../src/evidence/checks/tally.js";

const recorded = (name) => readFileSync(new URL(`fixtures/output/${name}.txt`, import.meta.url), "utf8");

function tallyOf(output: string) {
  const tally = emptyTally();
  for (const line of output.split("\n")) tallyLine(tally, plainLine(line));
  return tally;
}
const exitZero = (output, kind = "test") =>
  statusOfRun({ command: "x", kind }, { ended: "exited", exitCode: 0, durationMs: 1 }, tallyOf(output), []);

test.each([
  ["vitest", "sum.test.mjs > sums > carries", "sum.test.mjs"],
  ["jest", "sums › carries", "sum.test.js"],
  ["mocha", "sums carries", "sum.test.js"],
  ["node-tap", "carries", "sum.test.js"],
  ["node-spec", "carries", "sum.test.js"],
  ["pytest", "test_sum.py::TestSums::test_carries", "test_sum.py"],
  ["pytest-quiet", "test_sum.py::TestSums::test_carries", "test_sum.py"],
  ["unittest", expect.stringMatching(/^test_carries /), "test_sum.py"],
  ["go", "TestCarries", "sum_test.go"],
  ["cargo", "sums::carries", "src/lib.rs"],
])("reads what %s printed", (runner, failing, file) => {
  const output = recorded(runner);
  const coloured = output.replace(/^(.+)$/gm, "\u001b[31m$1\u001b[0m\r");
  for (const form of [output, coloured, output.replace(/^/gm, "@app/web:test: ")]) {
    const tally = tallyOf(form);
    expect(tally.totals).toEqual({ passed: 2, failed: 1, skipped: 1 });
    expect(tally.failing).toEqual([failing]);
    expect(tally.files.join()).toContain(file);
  }
  expect(exitZero(output)).toMatchObject({ status: "failed", problem: "failures-in-output" });
});

test.each([
  ["[INFO] Tests run: 4, Failures: 1, Errors: 0, Skipped: 1"],
  ["Failed!  - Failed:     1, Passed:     2, Skipped:     1, Total:     4"],
  [" 2 pass\n 1 skip\n 1 fail"],
  ["      Tests  1 failed | 1 passed (2)\n      Tests  1 passed | 1 todo (2)"],
])("sums the totals in %j", (output) => {
  expect(tallyOf(output).totals).toEqual({ passed: 2, failed: 1, skipped: 1 });
});

test.each([
  "No tests found, exiting with code 0",
  "No test files found, exiting with code 0",
  "# tests 0\n# pass 0\n# fail 0",
  "ℹ pass 0\nℹ skipped 2",
  "  0 passing (1ms)",
  "=== test session starts ===\n=== 3 tests collected in 0.01s ===",
  "=== test session starts ===\ncollected 3 items",
  "Ran 0 tests in 0.000s\n\nOK",
  "?   \tsums\t[no test files]",
  "ok  \tsums\t0.002s [no tests to run]",
  "running 2 tests\n",
  "running 0 tests\ntest result: ok. 0 passed; 0 failed; 0 ignored; 0 measured; 2 filtered out",
])("%j is no pass for a test check, and no matter for a build", (output) => {
  expect(exitZero(output)).toMatchObject({ status: "failed", problem: "no-tests" });
  expect(exitZero(output, "build").status).toBe("passed");
});

test.each(["all good", "?   \tcmd\t[no test files]\nok  \tsums\t0.002s", "ok 1 - fine\n# pass 1\n# # fail 3"])(
  "%j passes",
  (output) => expect(exitZero(output).status).toBe("passed"),
);

test.each([
  ["node --test", "ok", "failed"],
  ["jest", "> jest", "failed"],
  ["jest", '{"success":true}', "passed"],
  ["node --test --test-reporter=dot", "..", "passed"],
  ["node check.js", "", "passed"],
])("the script %j with no totals in %j has %s", (script, output, status) => {
  const check = { kind: "test", command: "npm test", definition: `npm test\npackage.json test: ${script}` };
  expect(statusOfRun(check, { ended: "exited", exitCode: 0, durationMs: 1 }, tallyOf(output), []).status).toBe(status);
});

test("the excerpt of a failure keeps an early error and the end", () => {
  const excerpt = openExcerpt();
  for (let line = 0; line < 5000; line++) excerpt.add(line === 900 ? "AssertionError: 2 is not 3" : `step ${line}`);
  excerpt.add("ok 7 - a test that passed");
  expect(excerpt.text(false)).toMatch(/AssertionError: 2 is not 3.*step 4999$/s);
  expect(excerpt.text(true)).not.toContain("AssertionError");
});

test("any output gives a bounded excerpt and totals that are never negative", () => {
  const known = ["pytest", "cargo", "mocha", "node-tap", "unittest"].flatMap((name) => recorded(name).split("\n"));
  const line = fc.oneof(fc.constantFrom(...known), fc.string({ unit: "binary", maxLength: 2000, size: "medium" }));
  fc.assert(
    fc.property(fc.array(line, { maxLength: 300, size: "max" }), (lines) => {
      const excerpt = openExcerpt();
      for (const one of lines) excerpt.add(plainLine(one));
      expect(excerpt.text(false).length).toBeLessThanOrEqual(4000);
      expect(Math.min(0, ...Object.values(tallyOf(lines.join("\n")).totals ?? {}))).toBe(0);
    }),
    { seed: 6, numRuns: 40 },
  );
});
