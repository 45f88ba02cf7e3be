import { expect, test } from "vitest";
import { applyFixes, availableFixes } from "../../src/pipeline/fixes.js";
import { startRun } from "./host.js";
import { PROMPT, scorecard } from "./outputs.js";

const EXECS = { old: "the execs", new: "the execs and $& staff" };
const WORDS = { old: "100 words", new: "80 words" };
const RECOMMENDED = [
  'Widen it: "the execs" → "the execs and $& staff".',
  "**“100 words”** -> **“80 words”**",
  '"r" → "R", "absent" → "x" and "for the" → "to the"',
];
const FIXED = "Summarize {{report}} for the execs and $& staff in 80 words.";

async function approvedRun() {
  const run = await startRun();
  await run.submit(scorecard(9, RECOMMENDED));
  return run;
}

test("fixed text is unapproved until a fresh Judge passes every replacement", async () => {
  const run = await approvedRun();
  expect(run.view.available_fixes).toEqual([EXECS, WORDS, { old: "for the", new: "to the" }]);
  const view = await run.fix(WORDS, EXECS);
  expect(view).toMatchObject({
    status: "active",
    final: { text: FIXED, approved: false },
    dispatch: { stage: "confirm" },
  });
  expect(view.dispatch.input).toEqual({
    original: PROMPT,
    prompt: FIXED,
    replacements: [WORDS, EXECS].map((fix, index) => ({ number: index + 1, ...fix })),
  });

  expect((await run.submit("1. PASS — fine")).rejected).toHaveLength(1);
  expect(run.view.next).toMatch(/^The output was rejected/);
  expect(await run.submit("1. PASS — fine\n2. PASS — fine")).toMatchObject({
    status: "completed",
    final: { text: FIXED, approved: true, file: "05-final-fixed.md" },
    score_history: [9],
  });
  expect(run.view.artifacts.slice(2)).toEqual([
    "05-final.md",
    "05-final-fixed.md",
    "06-judge-confirmation.md",
    "06-judge-confirmation-retry.md",
  ]);
  await expect(run.fix(EXECS)).rejects.toMatchObject({ code: "fix-repeated" });
});

test("one FAIL blocks approval; other fixes can then be tried on the approved text", async () => {
  const run = await approvedRun();
  await run.fix(EXECS, WORDS);
  expect(await run.submit("1. FAIL — garbled\n2. PASS — fine")).toMatchObject({
    status: "blocked",
    reason: "Replacement 1 failed confirmation: garbled",
    final: { text: PROMPT, approved: false },
  });
  expect((await run.resume("Look again")).dispatch.stage).toBe("confirm");
  await run.submit("1. FAIL — still garbled\n2. PASS — fine");
  await run.fix(WORDS);
  expect((await run.submit("1. PASS — fine")).final).toEqual({
    text: PROMPT.replace("100", "80"),
    approved: true,
    file: "05b-final-fixed.md",
  });
});

test.each([
  ["fix-not-recommended", { old: "Summarize", new: "Skim" }],
  ["fix-not-recommended", { old: "100 words", new: "80" }],
  ["fix-not-recommended", { old: "words", new: "80 words" }],
  ["fix-not-unique", { old: "r", new: "R" }],
  ["fix-not-unique", { old: "absent", new: "x" }],
  ["fixes-overlap", { old: "for the", new: "to the" }],
  ["fixes-overlap", EXECS],
])("%s applies nothing: %j", async (code, fix) => {
  const run = await approvedRun();
  const before = run.view;
  await expect(run.fix(EXECS, fix)).rejects.toMatchObject({ code });
  expect(await run.status()).toEqual(before);
});

test("there are no fixes before STOP", async () => {
  const run = await startRun();
  await run.submit(scorecard(7, RECOMMENDED));
  await expect(run.fix(WORDS)).rejects.toMatchObject({ code: "wrong-status" });
});

test("fixes act at once, and may hold quotation marks or delete", () => {
  const recommended = ['"one" → "two"; "two" → "one"', '"say \\"hi\\"" → "say \\"yo\\""', '" now" → ""'];
  const text = 'one two say "hi" now';
  expect(applyFixes(text, availableFixes(recommended, text), recommended)).toBe('two one say "yo"');
  expect(applyFixes(text, [{ old: 'say "hi"', new: "wave" }], ['"say "hi"" → "wave"'])).toBe("one two wave now");
  expect(() => applyFixes("all", [{ old: "all", new: "" }], ['"all" → ""'])).toThrow(/empty/);
});

test.each([
  ['"execs" → "the "top" staff"', { old: "execs", new: 'the "top" staff' }, { old: "execs", new: "the " }],
  ["“execs” → “the “top” staff”", { old: "execs", new: "the “top” staff" }, { old: "execs", new: "the " }],
  ['"Say "hi" now" → "Wave"', { old: 'Say "hi" now', new: "Wave" }, { old: " now", new: "Wave" }],
])("a quotation inside %s does not cut the pair short", (recommendation, whole, cut) => {
  const text = 'Say "hi" now to execs';
  expect(availableFixes([recommendation], text)).toEqual([whole]);
  expect(() => applyFixes(text, [cut], [recommendation])).toThrow(/No recommendation holds/);
});

test.each(['"', "“"])("a recommendation of countless quotations after %s offers no fix", (opening) =>
  expect(availableFixes([opening + ' "a"'.repeat(40_000)], "a")).toEqual([]),
);
