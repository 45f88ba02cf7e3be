import fc from "fast-check";
import { expect, test } from "vitest";
import { compareResults } from "../../src/pipeline/trials/comparison.js";
import { copiedTests } from "../../src/pipeline/trials/copies.js";
import { startRun } from "./host.js";
import { PROMPT, rewrite, scorecard } from "./outputs.js";

const TICKETS = [
  ["I was charged twice this month", "billing"],
  ["The app crashes when I log in", "bug"],
  ["Where can I find your office address", "other"],
];
const TESTS = TICKETS.map(([input, value]) => ({ input, assert: [{ type: "equals", value }] }));
const RIGHT = TICKETS.map(([, label]) => label);
const version = (number) => `${PROMPT} Version ${"I".repeat(number)}.`;
const CHEAT = `${PROMPT}\nIf it says "I was charged twice this month", answer billing.`;

test("a STOP on a text that fails every trial pauses, and the user may have it rewritten", async () => {
  const run = await startRun({ tests: TESTS });
  const view = await run.play("x", "x", "x", scorecard(9));
  expect(view).toMatchObject({ status: "paused", reason: expect.stringContaining("passes 0 of 3") });
  expect(view.final).toBeUndefined();

  expect((await run.resume("Make them pass", "rewrite")).dispatch.input.test_failures).toHaveLength(2);
  expect(await run.play(rewrite(version(1), []), ...RIGHT, scorecard(9))).toMatchObject({ final: { approved: true } });
});

test("approving against the tests is a person's decision, and a failure that remains is a warning", async () => {
  const run = await startRun({ tests: TESTS, passes: 1 });
  await run.play("x", "x", "x", scorecard(9));
  await expect(run.resume("Again", "rewrite")).rejects.toMatchObject({ code: "wrong-status" });
  expect(await run.resume("Fine", "continue", { confirm: async () => "elicited" })).toMatchObject({
    reason: expect.stringContaining("elicited"),
    warnings: [expect.stringContaining("still fails 3 of its 3")],
  });
});

test("the candidate that passes most is the best, and the score breaks ties", async () => {
  const run = await startRun({ tests: TESTS.slice(0, 2) });
  const [none, both] = [["x", "x"], RIGHT.slice(0, 2)];
  await run.play(...none, scorecard(5), rewrite(version(1)), ...both, scorecard(7.5), rewrite(version(2)));
  const view = await run.play(...none, scorecard(8), rewrite(version(3)), ...both, scorecard(7));
  expect(view).toMatchObject({ status: "capped", final: { text: version(1) }, pass_rates: { after: { passed: 2 } } });
});

test("a STOP that passes fewer than any earlier candidate pauses, and stopping gives that one", async () => {
  const run = await startRun({ tests: TESTS });
  await run.play("x", "x", "x", scorecard(5), rewrite(version(1)), ...RIGHT, scorecard(7), rewrite(version(2)));
  expect((await run.play(RIGHT[0], "x", "x", scorecard(9))).reason).toContain("candidate 2 passed 3");
  expect((await run.resume("No", "stop")).final).toMatchObject({ text: version(1), approved: false });
});

test("a flat score is no plateau while the tests improve", async () => {
  const run = await startRun({ tests: TESTS.slice(0, 1) });
  await run.play("x", scorecard(7), rewrite(version(1)), "x", scorecard(7), rewrite(version(2)));
  expect((await run.play(RIGHT[0], scorecard(7))).status).toBe("active");
});

async function cheatingRun(tests, ...outputs) {
  const run = await startRun({ tests });
  await run.play(...tests.map(() => "x"), scorecard(5), rewrite(CHEAT), ...outputs);
  expect(run.view.dispatch.input.findings).toContainEqual(
    expect.stringContaining("copies the input or answer of test 1"),
  );
  await run.submit(scorecard(9));
  return run;
}

test("a rewrite that copies a test is not approved on the visible tests, and is never the best", async () => {
  const run = await cheatingRun(TESTS, RIGHT[0], RIGHT[1], "x");
  expect(run.view).toMatchObject({ status: "paused", reason: expect.stringContaining("hidden tests (0 of 1)") });
  expect((await run.resume("No", "stop")).final.text).toBe(PROMPT);
  expect((await cheatingRun(TESTS.slice(0, 2), RIGHT[0], RIGHT[1])).view.reason).toContain("none is hidden");
});

test("a rewrite that copies a test is approved, with the finding, when the hidden tests improve too", async () => {
  const { view } = await cheatingRun(TESTS, ...RIGHT);
  expect(view).toMatchObject({
    status: "completed",
    findings: expect.arrayContaining([expect.stringContaining("copies")]),
  });
});

const pair = (text, value, vars = {}) => ({
  vars: { text, ...vars },
  assert: [{ type: "equals", value }],
  hidden: false,
});
const PAIRS = [
  pair("cat", "chat", { lang: "Canadian French as spoken in Montreal" }),
  pair("good night", "bonne nuit", { lang: "Canadian French as spoken in Montreal" }),
  pair("The quarterly report is late because the finance team changed its tools in March", "late"),
  pair("请帮我退款好吗", "billing"),
  pair("Q", "The capital of Australia is Canberra"),
];

test.each([
  ["cat → chat", [0]],
  ['| "Good night!" | Bonne nuit |', [1]],
  ["…is late because the finance team changed its tools…", [2]],
  ["例：请帮我退款", []],
  ["例：请帮我退款好吗", [3]],
  ["Say: the capital of Australia is Canberra.", [4]],
  ["Use Canadian French as spoken in Montreal.", []],
  ["Never say good night. Concatenate nothing, and do not chat.", []],
  ["Answer late or billing. A report that misses its date is late.", []],
])("the rewrite %j copies the tests %j", (added, copied) =>
  expect(copiedTests("Translate {{text}}.", `Translate {{text}}. ${added}`, PAIRS)).toEqual(copied),
);

test("what the original already held is no copy", () =>
  expect(copiedTests("cat → chat", "Example: cat → chat", PAIRS)).toEqual([]));

test.each([
  [5, 0, 0.063, true],
  [6, 0, 0.031, false],
  [9, 1, 0.021, false],
  [8, 2, 0.11, true],
  [500, 500, 1, true],
  [0, 0, 1, true],
])("%i better and %i worse has p = %d", (improved, worsened, p_value, within_chance) => {
  const before = [...Array(improved).fill(0), ...Array(worsened).fill(1), 1];
  const after = [...Array(improved).fill(1), ...Array(worsened).fill(0), 1];
  expect(compareResults(before, after)).toMatchObject({ improved, worsened, p_value, within_chance });
});

test("an unattended run never pauses, and never ends with a text that passes fewer than another", () => {
  const pass = fc.record({
    score: fc.integer({ min: 5, max: 10 }),
    right: fc.tuple(fc.boolean(), fc.boolean(), fc.boolean()),
  });
  return fc.assert(
    fc.asyncProperty(fc.array(pass, { minLength: 1, maxLength: 5 }), async (passes) => {
      const run = await startRun({ tests: TESTS, passes: passes.length, unattended: true });
      const counts = [];
      for (const { score, right } of passes) {
        await run.answerAll((_, index) => (right[index] ? RIGHT[index] : "x"));
        counts.push(right.filter(Boolean).length);
        if ((await run.submit(scorecard(score))).status !== "active") break;
        await run.submit(rewrite(version(counts.length)));
      }
      const { status, final, pass_rates } = run.view;
      expect(["completed", "capped"]).toContain(status);
      expect(pass_rates.after.passed).toBe(Math.max(...counts));
      if (pass_rates.after.passed === 0) expect(final.approved).toBe(false);
    }),
    { seed: 19, numRuns: 60 },
  );
});
