import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { openExcerpt, plainLine } from "../../src/evidence/checks/excerpt.js";
import { outcomeOfTests } from "../../src/evidence/checks/outcome.js";
import { statusOfRun } from "../../src/evidence/checks/status.js";
import { emptyTally, tallyLine } from "../../src/evidence/checks/tally.js";

const recorded = (name) => readFileSync(new URL(`fixtures/output/${name}.txt`, import.meta.url), "utf8");

function tallyOf(output: string) {
  const tally = emptyTally();
  for (const line of output.split("\n")) tallyLine(tally, plainLine(line));
  return tally;
}
const totalsIn = (output) => outcomeOfTests({ command: "x" }, { tally: tallyOf(output) }).totals;

function statusAfter(output, check) {
  const tally = tallyOf(output);
  const outcome = { ended: "exited", exitCode: 0, durationMs: 1 };
  return statusOfRun(check, { outcome, tally, ...outcomeOfTests(check, { tally }) });
}
const exitZero = (output, kind = "test") => statusAfter(output, { command: "x", kind });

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
  const prefixed = ["@app/web:unit: ", "packages/a unit: ", "[web] "].map((prefix) => output.replace(/^/gm, prefix));
  for (const form of [output, coloured, ...prefixed]) {
    const tally = tallyOf(form);
    expect(totalsIn(form)).toEqual({ passed: 2, failed: 1, skipped: 1 });
    expect(tally.failing).toEqual([failing]);
    expect(tally.files.join()).toContain(file);
  }
  expect(exitZero(output)).toMatchObject({ status: "failed", problem: "failures-in-output" });
});

test.each([
  ["[INFO] Tests run: 4, Failures: 1, Errors: 0, Skipped: 1"],
  ["Failed!  - Failed:     1, Passed:     2, Skipped:     1, Total:     4"],
  ["4 examples, 1 failure, 1 pending"],
  ["4 runs, 9 assertions, 0 failures, 1 errors, 1 skips"],
  ["Tests: 4, Assertions: 3, Failures: 1, Skipped: 1."],
  ["  2 tests passed\n  1 test failed\n  1 test skipped"],
  ["  Total:     3\n  Passed:    2\n  Skipped:   1"],
  ["# { total: 4, pass: 2, fail: 1, skip: 1 }"],
  ["  1 failed\n  1 skipped\n  2 passed (1.2s)"],
  [" 2 pass\n 1 skip\n 1 fail"],
  ["      Tests  1 failed | 1 passed (2)\n      Tests  1 passed | 1 todo (2)"],
])("sums the totals in %j", (output) => {
  expect(totalsIn(output)).toEqual({ passed: 2, failed: 1, skipped: 1 });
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
  "--- SKIP: TestSum (0.00s)\nPASS\nok  \tsums\t0.002s",
  'No projects matched the filters in "/app"',
  " NX   No tasks were run",
  "No tasks were executed as part of this run.",
  "No tests executed!",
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
  expect(statusAfter(output, check).status).toBe(status);
});

test.each([
  ["vitest run --passWithNoTests && playwright test", "No test files found\n  2 passed (1s)", "passed"],
  ["mocha", "Tests: 1 failed, 2 passed\n  1 passing (1ms)", "passed"],
  ["pnpm -r unit | cat", "packages/a unit: Failed\n ERR_PNPM_RECURSIVE_RUN_FIRST_FAIL  a@1 unit", "failed"],
  ["pnpm -r unit | cat", "packages/a unit: # pass 1\npackages/b unit: # fail 1", "failed"],
])("%j that prints %j has %s", (command, output, status) => {
  expect(statusAfter(output, { kind: "test", command }).status).toBe(status);
});

test("pytest's deselected tests are not skipped ones", () => {
  expect(totalsIn("2 passed, 3 deselected in 0.01s")).toEqual({ passed: 2, failed: 0, skipped: 0, deselected: 3 });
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
      expect(Math.min(0, ...Object.values(totalsIn(lines.join("\n")) ?? {}))).toBe(0);
    }),
    { seed: 6, numRuns: 40 },
  );
});
