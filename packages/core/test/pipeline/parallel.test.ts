import fc from "fast-check";
import { expect, test } from "vitest";
import { startRun } from "./host.js";
import { scorecard } from "./outputs.js";

const numbered = (count) =>
  Array.from({ length: count }, (_, index) => ({
    input: `n${index}`,
    assert: [{ type: "equals", value: `N${index}` }],
  }));
const right = ({ input }) => input.input.toUpperCase();
const reply = (dispatch, output = right(dispatch)) => ({
  dispatch_id: dispatch.id,
  execution_id: crypto.randomUUID(),
  output,
});
const submitAll = (run, replies) => run.pipeline.submitAll({ run_id: run.id, fresh_context: true, replies });

test("trials answered in any order and any grouping are each checked against their own test", () =>
  fc.assert(
    fc.asyncProperty(
      fc.shuffledSubarray([0, 1, 2, 3, 4, 5], { minLength: 6 }),
      fc.integer({ min: 1, max: 6 }),
      async (order, size) => {
        const run = await startRun({ tests: numbered(6) });
        const replies = order.map((index) => reply(run.view.dispatches[index], index === 4 ? "wrong" : undefined));
        for (let from = 0; from < 6; from += size) await submitAll(run, replies.slice(from, from + size));
        expect((await run.status()).dispatch.input.test_failures).toEqual([
          { input: "n4", output: "wrong", failed: ["equals: N4"] },
        ]);
        expect(await run.pipeline.readFile(run.id, "trial-candidate1-test2.md")).toBe("N1");
      },
    ),
    { seed: 19, numRuns: 25 },
  ));

test("a host that takes one at a time is given the list once, and the listed ids stay good", async () => {
  const run = await startRun({ tests: numbered(3) });
  const { dispatch, dispatches } = run.view;
  expect(dispatch).toEqual(dispatches[0]);
  const view = await run.submit("N0");
  expect(view).toMatchObject({ dispatch: dispatches[1], open_dispatches: 2 });
  expect(view.dispatches).toBeUndefined();
  expect((await run.status()).dispatches).toEqual(dispatches.slice(1));
});

test("replies are taken all or none", async () => {
  const run = await startRun({ tests: numbered(3) });
  const [first, second] = run.view.dispatches;
  const refused = (replies) => submitAll(run, replies).catch(({ code }) => code);
  expect(await refused([reply(first), reply(first)])).toBe("stale-dispatch");
  expect(await refused([first, second].map((each) => ({ ...reply(each), execution_id: "one" })))).toBe(
    "execution-reused",
  );
  for (const suffix of [".0", ".3", ".-1", ".1.5", ".01", ".1.retry", ".x"]) {
    expect(await refused([reply(second), reply({ ...first, id: first.id + suffix })])).toBe("stale-dispatch");
  }
  expect((await run.status()).open_dispatches).toBe(3);
});

test("a pause keeps the trials that were answered", async () => {
  const run = await startRun({ tests: numbered(3) });
  await submitAll(run, [reply(run.view.dispatches[1])]);
  await run.pause("Go on?");
  expect((await run.resume("Yes")).dispatches.map(({ input }) => input.input)).toEqual(["n0", "n2"]);
});

test("repeats are trials of their own, and count in the rates", async () => {
  const run = await startRun({ tests: numbered(2), repeats: 3 });
  await run.answerAll((dispatch, index) => (index === 4 ? "wrong" : right(dispatch)));
  expect(run.view.artifacts).toContain("trial-candidate1-test2-repeat2.md");
  expect((await run.submit(scorecard(9))).pass_rates.after).toEqual({ passed: 5, total: 6 });
});

test("1,000 tests give results of an ordinary size and one file, and 1,001 are refused", async () => {
  const run = await startRun({ tests: numbered(1_000) });
  expect(JSON.stringify(run.view).length).toBeLessThan(30_000);
  expect(JSON.parse(await run.pipeline.readFile(run.id, "dispatches.json"))).toHaveLength(1_000);

  const view = await run.answerAll((dispatch, index) => (index % 2 ? "wrong" : right(dispatch)));
  expect(view.history).toEqual([{ stage: "trial", outcome: "500 of 1000 passed", file: "trials-candidate1.jsonl" }]);
  expect(view.dispatch.input.test_failures).toHaveLength(20);
  expect((await run.pipeline.readFile(run.id, "trials-candidate1.jsonl")).split("\n")[1]).toBe(
    '{"test":2,"failed":["equals: N1"],"output":"wrong"}',
  );
  await expect(startRun({ tests: numbered(1_001) })).rejects.toMatchObject({ code: "invalid-tests" });
});

const RUBRICS = [
  { type: "llm-rubric", value: "Is polite" },
  { type: "not-llm-rubric", value: "Promises a refund" },
];

test("rubrics are graded by a dispatch of their own, unless the output has failed already", async () => {
  const tests = ["a", "b"].map((input) => ({ input, assert: [{ type: "contains", value: "Dear" }, ...RUBRICS] }));
  const run = await startRun({ tests });
  expect(JSON.stringify(run.view.dispatches)).not.toContain("polite");
  const { dispatch, open_dispatches } = await run.play("Dear Ada", "Go away");
  expect(open_dispatches).toBeUndefined();
  expect(dispatch).toMatchObject({
    stage: "grade",
    input: { input: "a", output: "Dear Ada", criteria: [{ number: 1 }, { number: 2 }] },
  });

  const view = await run.submit("1. PASS — it is kind\n2. PASS — it offers money back");
  expect(view.dispatch.input.test_failures[0].failed).toEqual([
    "not-llm-rubric: Promises a refund (it offers money back)",
  ]);
});

test("an unclear grade gets one retry, and then fails only its own trial", async () => {
  const run = await startRun({ tests: ["a", "b"].map((input) => ({ input, assert: RUBRICS.slice(0, 1) })) });
  const { dispatch: first } = await run.play("A", "B");
  const { dispatch: retry } = await run.answerAll((_, index) => (index === 0 ? "Hard to say" : "PASS: it is"));
  expect(retry.input).toMatchObject({ output: "A", rejected: [expect.stringContaining("criterion 1")] });
  expect(retry.id).not.toBe(first.id);
  expect((await run.submit("Maybe")).dispatch.input.test_failures).toMatchObject([
    { failed: [expect.stringContaining("undecided")] },
  ]);
});
