import { load as parse } from "js-yaml";
import { expect, test } from "vitest";
import { failedAssertions } from "../../src/pipeline/trials/assertions.js";
import { startRun } from "./host.js";
import { PROMPT, rewrite, scorecard } from "./outputs.js";

const TESTS = ["first", "second", "third"].map((name) => ({
  input: `${name} report`,
  assert: [{ type: "contains", value: `${name}-word` }],
}));
const RIGHT = TESTS.map(({ assert }) => assert[0].value);
const BETTER = `${PROMPT} Be exact.`;

test.each([
  ["contains", "b c", "a b c", "a B c"],
  ["icontains", "ÉTÉ", "un été", "un hiver"],
  ["equals", "yes", "yes", "yes\n"],
  ["equals", "", "", " "],
  ["regex", "^\\d{2}-[a-z]+$", "12-ab", "x 12-ab"],
  ["regex", "^(?!.*sorry)", "Here it is", "I am sorry"],
  ["regex", "^(a+)+$", "aaa", `${"a".repeat(5_000)}!`],
  ["is-json", undefined, ' {"a": 1}\n', '```json\n{"a": 1}\n```'],
  ["is-json", '{"required":["a"],"properties":{"a":{"type":"integer"}}}', '{"a": 1}', '{"a": "1"}'],
  ["is-json", '{"type":"null"}', "null", "nil"],
  ["starts-with", "Dear", "Dear Ada", " Dear Ada"],
  ["contains-any", "cat, dog", "a dog", "a Dog"],
  ["contains-any", '["a, b", 7]', "it is 7", "a b"],
  ["contains-all", 'red, "green, blue"', "green, blue, red", "red green blue"],
  ["icontains-any", "cat,dog", "a Dog", "a bird"],
  ["icontains-all", "cat,dog", "CAT Dog", "CAT"],
])("%s %j and its not- form", async (type, value, right, wrong) => {
  const fails = async (form, output) => (await failedAssertions({ assert: [{ type: form, value }] }, output)).length;
  expect([await fails(type, right), await fails(type, wrong)]).toEqual([0, 1]);
  expect([await fails(`not-${type}`, right), await fails(`not-${type}`, wrong)]).toEqual([1, 0]);
});

test.each([
  [[], "invalid-tests"],
  [[{ type: "contains" }], "invalid-tests"],
  [[{ type: "similar", value: "kind" }], "invalid-tests"],
  [[{ type: "is-json", value: "an object" }], "invalid-tests"],
  [[{ type: "is-json", value: '{"$ref":"#/nowhere"}' }], "invalid-tests"],
  [[{ type: "contains-any", value: "[]" }], "invalid-tests"],
  [[{ type: "contains-all", value: '["a", ""]' }], "invalid-tests"],
  [[{ type: "not-regex", value: "(" }], "invalid-pattern"],
])("the assertions %j are refused at the start", (assert, code) =>
  expect(startRun({ tests: [{ input: "x", assert }] })).rejects.toMatchObject({ code }),
);

test("each candidate is tried blind before it is judged, and a third of the tests stays hidden", async () => {
  const run = await startRun({ tests: TESTS, priorities: "Be brief" });
  for (const [index, output] of [RIGHT[0], "wrong two", "wrong three"].entries()) {
    expect(run.view.dispatch.stage).toBe("trial");
    expect(run.view.dispatch.input).toEqual({ prompt: PROMPT, input: TESTS[index].input });
    expect(run.view.dispatch.instructions).not.toContain("-word");
    await run.submit(output);
  }
  for (const output of [scorecard(6), rewrite(BETTER)]) {
    const failure = { input: "second report", output: "wrong two", failed: ["contains: second-word"] };
    expect(run.view.dispatch.input.test_failures).toEqual([failure]);
    expect(JSON.stringify(run.view.dispatch)).not.toMatch(/third|wrong three/);
    await run.submit(output);
  }
  expect(run.view.dispatch).toMatchObject({ stage: "trial", input: { prompt: BETTER } });

  const view = await run.play(...RIGHT, scorecard(9));
  expect(view.status).toBe("completed");
  expect(view.pass_rates).toMatchObject({
    before: { passed: 1, total: 3, hidden: { passed: 0, total: 1 } },
    after: { passed: 3, total: 3, hidden: { passed: 1, total: 1 }, visible: { passed: 2, total: 2 } },
    change: { all: { improved: 2, worsened: 0, p_value: 0.5, within_chance: true } },
    summary: expect.stringContaining("within chance"),
  });
  expect(parse(await run.pipeline.readFile(run.id, "promptfooconfig.yaml"))).toMatchObject({
    prompts: [`${BETTER.replace("{{report}}", "{{input}}")}\n`],
    tests: TESTS.map(({ input, assert }) => ({ vars: { input }, assert })),
  });
});

test("with two tests none is hidden", async () => {
  const { dispatch } = await (await startRun({ tests: TESTS.slice(0, 2) })).play("", "");
  expect(dispatch.input.test_failures).toHaveLength(2);
});

async function regressedRun(options?) {
  const run = await startRun({ tests: TESTS }, options);
  await run.play(...RIGHT, scorecard(7), rewrite(BETTER), RIGHT[0], RIGHT[1], "wrong", scorecard(9));
  return run;
}

test("a STOP that passes fewer tests waits for the user, who may accept it or stop", async () => {
  const accepted = await regressedRun();
  expect(accepted.view).toMatchObject({ status: "paused", reason: expect.stringContaining("2 of 3") });
  expect(accepted.view.final).toBeUndefined();
  expect(await accepted.resume("Fine")).toMatchObject({
    status: "completed",
    reason: expect.stringContaining("relayed"),
    final: { text: BETTER, approved: true },
  });
  expect(await (await regressedRun()).resume("No", "stop")).toMatchObject({
    status: "capped",
    final: { approved: false },
  });
});

test("a fixed text is tried again before it is confirmed", async () => {
  const run = await startRun({ tests: TESTS.slice(0, 1) });
  await run.play(RIGHT[0], scorecard(9, ['"100" → "10"']));
  expect((await run.fix({ old: "100", new: "10" })).dispatch.stage).toBe("trial");
  expect(await run.play("wrong", "1. PASS — fine")).toMatchObject({ status: "paused", final: { approved: false } });
  expect((await run.resume("Fine")).artifacts.at(-1)).toBe("promptfooconfig-b.yaml");
});

test.each(["regex", "not-regex"])("a %s that runs away fails, and says why", async (type) => {
  const assert = [{ type, value: "^(a+)+\\1$" }];
  expect(await failedAssertions({ input: "x", assert }, `${"a".repeat(60)}!`)).toEqual([
    expect.stringContaining("undecided"),
  ]);
});

test("trim ignores the white space around an output, and an expected value may use the variables", async () => {
  const tests = [{ vars: { report: "Ada" }, assert: [{ type: "equals", value: "Hello {{report}}" }] }];
  const outcome = async (trim) => (await (await startRun({ tests, trim })).submit(" Hello Ada\n")).history[0].outcome;
  expect([await outcome(true), await outcome(false)]).toEqual(["PASS", "FAIL"]);
});
