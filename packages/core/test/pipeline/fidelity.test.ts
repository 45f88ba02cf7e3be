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
  ["{{name}}", "Keep {{name}} out of the greeting", true],
  ["{{name}}", "There is no reason to keep {{name}}.", true],
  ["{{name}}", "Why keep {{name}}? Nothing fills it.", true],
  ["{{name}}", "Keep {{name}} only if it is filled; otherwise cut it.", true],
  ["{{name}}", "Keep {{name}} but call it {{user}}.", true],
  ["{{name}}", "The prompt reads better without changing {{name}} on each call, so hard-code it.", true],
  ["{{name}}", "Shorten it. Keep {{id}}, {{name}} and [DATE] unchanged. Be kind.", false],
  ["{{name}}", "Never drop {{name}}, whatever else goes", false],
  ["{{name}}", "Keep {{name}} and add a word limit.", false],
  ["{{user_name}}", "user_name is never filled, so it can go", true],
  ["{{author}}", "Take out `author`.", true],
  ["{{author}}", "Swap the author field for a fixed name.", true],
  ["{{author}}", "Delete the unused placeholder.", true],
  ["{{report}}", "Remove the report length limit.", false],
  ["{{text}}", "Remove filler text.", false],
  ["{{name}}", "Keep {{id}}, {{name}} can go.", true],
  ["{{report}}", "Change the report's tone.", false],
  ["https://a.example/docs", "The model cannot open a.example/docs; state its rules.", true],
  ["https://a.example/docs", "Replace the style guide link with its three rules.", true],
  ["https://a.example/docs", "The URL is unnecessary.", true],
  ["https://a.example/docs", "Do not remove the link.", false],
  ["https://a.example/docs", "Remove the sentence after the link.", false],
  [TASK, "Drop the task block.", true],
  [TASK, "The TASK PROMPT section is redundant.", true],
  [TASK, "Change the task prompt to name the reader.", false],
  [TASK, "Remove the repetition in the task prompt", false],
])("%j is named by %j: %s", (mark, words, named) => expect(violations(mark, words).length === 0).toBe(named));

test("a kind of thing names one only when the prompt has no other", () => {
  const { violations } = compareRewrite("See https://a.example and https://b.example", "See", ["Drop the link."]);
  expect(violations).toHaveLength(2);
});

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
