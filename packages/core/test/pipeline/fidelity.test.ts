import { expect, test } from "vitest";
import { compareRewrite } from "../../src/pipeline/fidelity/compare.js";
import { placeholders } from "../../src/pipeline/fidelity/marks.js";
import { startRun } from "./host.js";
import { ADVICE, draft, PROMPT, rewrite, scorecard } from "./outputs.js";

const TASK = "\n=== TASK PROMPT ===\nDo it.";
const violations = (lost, ...permissions) => compareRewrite(`Hello ${lost}`, "Hello", permissions).violations;

test.each([
  "{{x}}",
  "{x}",
  "${x}",
  "[NAME]",
  "{{ user.name | upper }}",
  "[INSERT DATE]",
  "{名前}",
  "https://a.example/b_(c)?d=1",
])("dropping %s is a violation unless it is named", (mark) => {
  expect(violations(mark, "Be brief.")).toEqual([expect.stringContaining(mark)]);
  expect(violations(mark, `We no longer need ${mark}.`)).toEqual([]);
});

test.each([
  ["{{user_name}}", "Remove the user_name placeholder", true],
  ["{{ name }}", "`{{name}}` is unused", true],
  ["{{name}}", "Do not keep {{name}}", true],
  ["{{name}}", "Name the reader", false],
  ["{{name}}", "Keep the `{{name}}` placeholder", false],
  ["{{name}}", "Don't remove {{name}}", false],
  ["https://a.example/docs", "Drop the link a.example/docs.", true],
  ["https://a.example/docs", "Add https://a.example/docs/v2", false],
  [TASK, "Fold === TASK PROMPT === into the role", true],
  [TASK, "Remove the task prompt block", true],
  [TASK, "Remove the repetition in the task prompt", false],
])("%j is named by %j: %s", (mark, words, named) => expect(violations(mark, words).length === 0).toBe(named));

test("code, links and tick boxes are no placeholders", () => {
  const text = '{"a": {"b": 1}} {{"a": 1}} \\d{3} \\frac{a}{b} { return x } [README](a.md) [X] rows[ID] [1] {}';
  expect([...placeholders(text).values()]).toEqual([]);
});

test("a change of dress is no loss", () => {
  const before = `See https://a.example/b/. Use {{ x }} and "be  kind", 1,000 times.${TASK}`;
  const after = "See [b](https://a.example/b): {{x}}, be kind, 1000×\n**=== Task Prompt ===**\nGo.";
  expect(compareRewrite(before, after, [])).toEqual({ violations: [], findings: [] });
});

test("lesser losses, new placeholders and growth are findings", () => {
  const before = '1. Use 250 words.\n2. Say "thank you".\n```js\nrun()\n```\n{old}';
  const { violations, findings } = compareRewrite(before, `[TONE] ${"word ".repeat(30)}`, ["Drop {old}"]);
  expect(violations).toEqual([]);
  expect(findings).toEqual([
    expect.stringMatching(/^Dropped after .*: \{old\}$/),
    "Lost numbers: 250",
    'Lost quoted strings: "thank you"',
    'Lost or changed code blocks: "run()"',
    "New placeholders: [TONE]",
    expect.stringMatching(/^Growth/),
  ]);
});

test.each([/=== TASK.*/s, /(?<=TASK PROMPT ===).*/s])(
  "a rewrite without the task block is rejected: %s",
  async (cut) => {
    const run = await startRun({ input: draft("None.") });
    const view = await run.play(scorecard(7), rewrite(draft("None.").replace(cut, "")));
    expect(view.rejected).toEqual([expect.stringContaining("drops the block === TASK PROMPT ===")]);
    expect(view.dispatch.stage).toBe("brian");
  },
);

test("a recommendation, the priorities or a decision permits a loss, and the Judge hears of it", async () => {
  const permit = "Take {{report}} out.";
  const recommended = await startRun();
  await recommended.submit(scorecard(7, [permit, ...ADVICE.slice(1)]));
  const prioritised = await startRun({ priorities: permit });
  await prioritised.submit(scorecard(7));
  const decided = await startRun();
  await decided.play(scorecard(7), rewrite("Summarize."), rewrite("Summarize."));
  await decided.resume(permit);

  for (const run of [recommended, prioritised, decided]) {
    const { dispatch } = await run.submit(rewrite(PROMPT.replace("{{report}}", "it")));
    expect(dispatch).toMatchObject({ stage: "judge", input: { findings: [expect.stringContaining("{{report}}")] } });
  }
});
