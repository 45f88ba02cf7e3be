import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readConfirmation } from "../../src/pipeline/contracts/confirmation.js";
import { readDraft } from "../../src/pipeline/contracts/draft.js";
import { readRewrite } from "../../src/pipeline/contracts/rewrite.js";
import { readScorecard } from "../../src/pipeline/contracts/scorecard.js";
import { draft, rewrite } from "./outputs.js";

const reasons = (read) => read.reasons?.join("\n") ?? "accepted";

describe("a draft", () => {
  const DRAFT = draft();
  const HEADINGS = /^## (.*)\n/gm;

  test.each([
    ["no dress", DRAFT.replace(HEADINGS, "$1\n")],
    ["bold headings", DRAFT.replace(HEADINGS, "**$1:**\n")],
    ["run-in headings", DRAFT.replace(HEADINGS, "- **$1** — ")],
    ["run-in headings with no mark", DRAFT.replace(HEADINGS, "**$1** ")],
    ["numbered capitals", DRAFT.replace(HEADINGS, (_, name) => `### 1. ${name.toUpperCase()}\n`)],
    ["tags", DRAFT.replace(HEADINGS, (_, name) => `<${name.replace(/ \(.*/, "").replaceAll(" ", "_")}>\n`)],
    ["'and'", DRAFT.replaceAll("&", "and")],
    ["escapes", DRAFT.replaceAll("&", "&amp;").replace("High-Level", "High‑level").replace(" (Few-Shot)", "")],
    ["dressed markers", DRAFT.replace(/^===.*/gm, "# **$&**")],
    ["labels as headings", DRAFT.replace(/^([A-Z &]+): /gm, "### $1\n")],
    ["bold labels", DRAFT.replace(/^([A-Z &]+):/gm, "**$1**:")],
    ["CRLF", DRAFT.replaceAll("\n", "\r\n")],
    ["a fence inside", draft("\n```json\n{}\n```")],
  ])("is read with %s, and kept as written", (_, text) =>
    expect(readDraft(text)).toEqual({ ok: true, value: { text, emptySections: [] } }),
  );

  test.each([
    ["a preface", `Sure, here it is:\n\n${DRAFT}`],
    ["a fence and chat", `Here:\n\`\`\`text\n${DRAFT}\`\`\`\nAnything else?`],
    ["a fence for each block", `\`\`\`\n${DRAFT.replace("\n=== TASK", "```\n\n```\n=== TASK")}\`\`\``],
  ])("loses %s", (_, text) => expect(readDraft(text).value.text.trim()).toBe(DRAFT.trim()));

  test.each([
    [DRAFT.replace("=== TASK PROMPT ===", ""), /one "=== TASK PROMPT ===" line; found 0/],
    [DRAFT + DRAFT, /found 2/],
    [DRAFT.replace(/(.*)(=== TASK.*)/s, "$2$1"), /must come before/],
    [DRAFT.replace("## Safety & Ethics", "Think of Safety & Ethics"), /lacks "Safety & Ethics"/],
    [`${DRAFT.replace("## Primary Role", "")}## Primary Role\nx`, /SYSTEM PROMPT block lacks "Primary Role"/],
    [DRAFT.replace("RETURN FORMAT:", ""), /TASK PROMPT block lacks "RETURN FORMAT:"/],
    [DRAFT.replaceAll("Be exact.", ""), /nothing under its headings/],
  ])("is rejected: %#", (text, reason) => expect(reasons(readDraft(text))).toMatch(reason));

  test("names an empty section", () => expect(readDraft(draft("")).value.emptySections).toEqual(["CONTEXT:"]));
});

describe("a rewrite", () => {
  const BODY = "  Hello, 世界 🌍\r\n\r\n1. APPLIED — no entry\n```\ncode\n```\n";
  const REWRITE = rewrite(BODY, ["APPLIED — line one", "DEFERRED — needs the scale"]);
  const ENTRIES = /^(\d)\. (APPLIED|DEFERRED) — (line one|needs the scale)/gm;

  test.each([
    ["the plain form", REWRITE],
    ["a fence and chat", `Done:\n\`\`\`markdown\n${REWRITE}\`\`\`\nTell me if you want more.`],
    ["a fence around the body", `\`\`\`\n${REWRITE.replace("END BODY -->", "$&\n```")}`],
    ["dressed markers", REWRITE.replace(/<!--.*-->/g, "`$&` ")],
    ["tight markers", REWRITE.replace(/<!-- (.*) -->/g, "<!--$1-->")],
    ["a mention of a marker", `I put it after \`<!-- BEGIN BODY -->\`.\n${REWRITE}`],
    [
      "another heading",
      REWRITE.replace("Rec-application checklist", "---\n## ✅ Recommendation Application Checklist:"),
    ],
    ["bold statuses", REWRITE.replace(ENTRIES, "$1. **$2** - $3")],
    ["colons", REWRITE.replace(ENTRIES, "$1) $2: $3")],
    ["brackets", REWRITE.replace(ENTRIES, "- [x] $1. [$2] $3")],
    ["lower case", REWRITE.replace(ENTRIES, (line) => line.toLowerCase())],
    ["the advice restated", REWRITE.replace(ENTRIES, 'Rec #$1 (drop "DEFERRED: x") — ✅ $2 — $3')],
    ["the status below", REWRITE.replace(ENTRIES, "$1. **Fix the tone**\n   - $2: $3")],
    ["a table", REWRITE.replace(ENTRIES, "| $1 | Fix it | $2 | $3 |")],
    ["a closing remark", `${REWRITE}\nThe prompt grew by 10%.`],
  ])("is read in %s", (_, text) =>
    expect(readRewrite(text, 2)).toEqual({
      ok: true,
      value: { body: BODY, deferred: [{ number: 2, reason: "needs the scale" }] },
    }),
  );

  test("keeps any body exactly, with either line end around it", () => {
    const piece = fc.oneof(fc.string({ unit: "grapheme" }), fc.constantFrom("\n", "\r\n", " ", "\t", "```", "**"));
    const bodies = fc.array(piece).map((pieces) => pieces.join(""));
    fc.assert(
      fc.property(bodies, fc.constantFrom("\n", "\r\n"), (body, end) => {
        fc.pre(body.trim() !== "");
        const text = rewrite("@").replaceAll("\n", end).split("@").join(body);
        expect(readRewrite(text, 3).value.body).toBe(body);
      }),
      { seed: 5, numRuns: 300 },
    );
  });

  test.each([
    [REWRITE.replace("<!-- END BODY -->", ""), /one <!-- END BODY --> marker; found 0/],
    [`<!-- BEGIN BODY -->\n${REWRITE}`, /one <!-- BEGIN BODY --> marker; found 2/],
    [REWRITE.replace(/BEGIN|END/g, (word) => (word === "END" ? "BEGIN" : "END")), /must come before/],
    [REWRITE.replace(BODY, " \n"), /BODY is empty/],
    [REWRITE.replace(`${BODY}\n`, ""), /BODY is empty/],
    [REWRITE.replace("Rec-application checklist", ""), /heading is missing/],
    [REWRITE.replace(/2\. DEF.*/, ""), /recommendation 2 is missing/],
    [REWRITE.replace("DEFERRED", "SKIPPED"), /recommendation 2 is missing or has no clear status/],
    [REWRITE.replace("DEFERRED", "NOT APPLIED"), /no clear status/],
    [REWRITE.replace("DEFERRED", "NOT-APPLIED"), /no clear status/],
    [REWRITE.replace("DEFERRED", "APPLIED / DEFERRED"), /no clear status/],
    [REWRITE.replace(" — needs the scale", ""), /says nothing after DEFERRED/],
    [`${REWRITE}2. APPLIED — after all`, /more than one entry for recommendation 2/],
    [`${REWRITE}3. APPLIED — a bonus`, /no recommendation 3/],
  ])("is rejected: %#", (text, reason) => expect(reasons(readRewrite(text, 2))).toMatch(reason));
});

describe("a confirmation", () => {
  test.each([
    "1. PASS — reads well\n2. FAIL — does not pass",
    "```\r\n1) **PASS**: reads well\r\n2) **FAIL**: does not pass\r\n```",
    "## Confirmation\n\n- Replacement 1: ✅ Passed - reads well\n- Replacement 2: ❌ Failed - does not pass\n\nThanks.",
    '1. "FAIL" → "fail": PASS — reads well\n2. “a” → “PASS”\n   FAIL — does not pass',
    "Checked:\n1. a → b\n2. c → d\n\nResults:\n1. PASS — reads well\n2. FAIL — does not pass",
  ])("is read from %j", (text) =>
    expect(readConfirmation(text, 2).value).toEqual([
      { passed: true, reason: "reads well" },
      { passed: false, reason: "does not pass" },
    ]),
  );

  test.each([
    ["All good.", /replacement 1 is missing/],
    ["1. PASS", /says nothing/],
    ["1. Does not PASS — bad", /no clear status/],
    ["1. PASS or FAIL — reason", /no clear status/],
    ["1. PASS — yes\n1. PASS — again", /more than one/],
    ["1. PASS — yes\n\nOn reflection:\n1. FAIL — no", /more than one/],
    ["1. PASS — yes\n  2. FAIL — extra", /no replacement 2/],
  ])("is rejected: %j", (text, reason) => expect(reasons(readConfirmation(text, 1))).toMatch(reason));
});

test("no reader throws, and each rejection gives a reason", () => {
  const words = ["Section Ratings", "Verdict:", "STOP", "9/10", "1.", "```", "|", "<!-- BEGIN BODY -->", "PASS", "\n"];
  const more = ["<!-- END BODY -->", "=== TASK PROMPT ===", "Overall", "Recommendations", "checklist", '"', "\r", " "];
  const texts = fc.array(fc.oneof(fc.constantFrom(...words, ...more), fc.string()), { maxLength: 60 });
  fc.assert(
    fc.property(texts, (pieces) => {
      const text = pieces.join("");
      for (const read of [readDraft(text), readScorecard(text, ""), readRewrite(text, 1), readConfirmation(text, 1)]) {
        expect(read.ok || read.reasons.length > 0).toBe(true);
      }
    }),
    { seed: 5, numRuns: 300 },
  );
});
