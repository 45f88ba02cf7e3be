// Model-written imitations of how different models dress each stage's output.
import { expect, test } from "vitest";
import { readConfirmation } from "../../src/pipeline/contracts/confirmation.js";
import { readDraft } from "../../src/pipeline/contracts/draft.js";
import { readRewrite } from "../../src/pipeline/contracts/rewrite.js";
import { readScorecard } from "../../src/pipeline/contracts/scorecard.js";
import { draft, PROMPT, rewrite } from "./outputs.js";

const card = ({
  heading = "Section Ratings",
  ratings = "- Goal: 9/10 — clear\n- Format: 6/10 — implied",
  overall = "Overall Rating: 7/10 — usable",
  verdict = "Verdict: CONTINUE",
  label = "Recommendations",
  advice = "1. Name the reader.\n2. Give a shape.\n3. Handle gaps.",
}) => [heading, ratings, overall, verdict, label, advice].join("\n\n");

test.each([
  { heading: "# Judge Dredd's Verdict\n\nThe prompt is thin.\n\n## Section Ratings" },
  { heading: "## Verdict summary\nNeeds work.\n\n**1) Section Ratings (0–10)**" },
  { heading: "=== SECTION RATINGS ===", label: "=== RECOMMENDATIONS ===" },
  { heading: "[Section Ratings]", label: "[Recommendations]" },
  { heading: "**Section Ratings** *(out of 10)*", label: "**Recommendations** (most valuable first):" },
  { heading: "I. Section Ratings", overall: "II. Overall Rating: 7/10 — usable", label: "IV. Recommendations" },
  { ratings: "- Goal: 9 — clear\n- Format: 6 — implied", overall: "Overall Rating: 7 — usable" },
  { ratings: "- **Goal** (9): clear\n- **Format** (6): implied", overall: "**Overall Rating:** 7\nUsable." },
  { ratings: "- Goal: 9/10\n  - Steps: 2 — both clear\n- Format: 6/10, implied" },
  { ratings: "- Goal: 9/10 (clear)\n- Format: 6/10 (implied)", overall: "Overall Rating: 7/10 (usable)" },
  { ratings: "- Goal: ⭐⭐⭐⭐⭐ 9/10 — clear\n- Format: ★★★☆☆ 6/10 — implied" },
  { ratings: "- Goal: Ready (9/10) — clear\n- Format: Weak (6/10) — implied" },
  { ratings: "- 9/10 — Goal: clear\n- 6/10 — Format: implied" },
  { ratings: "**Goal**\n- Rating: 9/10\n- Evidence: clear\n\n**Format**\n- Rating: 6/10\n- Evidence: implied" },
  { ratings: "**Goal**\n- Evidence: clear\n- Rating: 9/10\n\n**Format**\n- Evidence: implied\n- Rating: 6/10" },
  { ratings: "| Section | Evidence | Score |\n|---|---|---|\n| Goal | clear | 9/10 |\n| Format | implied | 6/10 |" },
  {
    ratings:
      "| # | Section | Score | Why |\n|---|---|---|---|\n| 1 | Goal | 9/10 | clear |\n| 2 | Format | 6/10 | no |",
  },
  { ratings: "**System prompt**\n- Goal: 9/10 — clear\n\n**Task prompt**\n- Format: 6/10 — implied" },
  { ratings: "- Goal: 9/10 (was 5/10) — clear\n- Format: 6/10 — up from 4/10" },
  { ratings: "- Goal: 9/10 — clear\n  - Previously: 5/10\n- Format: 6/10 — implied" },
  { ratings: "- Goal：9/10 —— 清楚\n- Format：6／10 —— 不明确" },
  { ratings: "- Goal:\u202f9\u202f/\u202f10\u202f–\u202fclear  \n- Format:\u00a06/10 ― implied  " },
  { ratings: "- Goal: $9/10$ — clear\n- Format: $6/10$ — implied" },
  { overall: "Overall Rating: **7**/10 — usable; 9/10 needs a shape" },
  { overall: "Overall Rating (pass 2): 7/10 — up from 5/10" },
  { overall: "Overall Rating: 7/10\nReason: usable" },
  { overall: "## Overall Rating\nIt is usable, but loose.\n\n**7/10**" },
  { overall: "## Overall Assessment\n**Rating:** 7/10 — usable" },
  { overall: "Overall Rating: 7/10 — usable\nPrevious overall rating: 5/10" },
  { verdict: "Verdict: CONTINUE." },
  { verdict: "Verdict: CONTINUE (7 < 9, so not STOP)" },
  { verdict: "**Verdict** → `CONTINUE`" },
  { verdict: "Verdict: <CONTINUE>" },
  { verdict: "### Verdict\nThe score is below 9.\n\n**CONTINUE**" },
  { label: "Recommendations, most valuable first:" },
  { label: "Recommendations ranked by impact" },
  {
    advice: "1. **[High]** Name the reader.\n\n2. **[Medium]** Give a shape.\n\n3. **[Low]** Handle gaps.\n\n---\nOK?",
  },
  { advice: "1️⃣ Name the reader.\n2️⃣ Give a shape.\n3️⃣ Handle gaps." },
  { advice: "(1) Name the reader.\n(2) Give a shape.\n(3) Handle gaps." },
  { advice: "1. Name the reader:\n   a. who\n   b. why\n2. Use this shape:\n3. Handle gaps." },
  { advice: "1. Add steps:\n  1. read\n  2. write\n2. Give a shape.\n3. 100 words is too few." },
])("a scorecard is read with %j", (style) => {
  const read = readScorecard(card(style), PROMPT);
  expect(read.reasons).toBeUndefined();
  expect(read.value).toMatchObject({ overall: 7, verdict: "CONTINUE", recommendations: { length: 3 } });
  expect(read.value.sections).toEqual([
    { name: expect.stringMatching(/^Goal/), score: 9 },
    { name: expect.stringMatching(/^Format/), score: 6 },
  ]);
});

test.each([
  { overall: "Overall Rating: 70 — usable" },
  { overall: "Overall Rating: 7-8 — usable" },
  { overall: "Overall Rating: 3 faults remain" },
  { overall: "Overall Rating: 7" },
  { ratings: "- Goal: 90 — clear" },
  { ratings: "- Goal: 9/10\n- Format: 6/10" },
  { verdict: "### Verdict\nDo not\nknow.\nCONTINUE\nSTOP" },
])("a scorecard is rejected with %j", (style) => expect(readScorecard(card(style), PROMPT).ok).toBe(false));

const checklist = (entries, heading = "Rec-application checklist") =>
  `${rewrite(PROMPT).split("Rec-")[0]}${heading}\n${entries}`;

test.each([
  ["1. APPLIED — top\n2. PARTIALLY APPLIED — no scale"],
  ["1. APPLIED — top\n2. **Partly applied**: no scale"],
  ["1. APPLIED — top\n2. APPLIED (partially) — no scale"],
  ["1. APPLIED — top\n2. APPLIED IN PART — no scale"],
  ["1. APPLIED — top\n2. PARTIAL — no scale"],
  ["1. APPLIED — partial results are now covered\n2. DEFERRED — no scale"],
  ["1. Handle partial input: APPLIED — top\n2. DEFERRED — no scale"],
  ["1. APPLIED in the first line\n2. DEFERRED because there is no scale"],
  ["1. Applied to the first line.\n2. Deferred, as there is no scale."],
  ["1. Name the reader. Status: APPLIED. Where: top\n2. Add a scale. Status: DEFERRED. Reason: no scale"],
  ["1. Name the reader ✅ APPLIED — top\n2. Add a scale ⏸️ DEFERRED — no scale"],
  ["1. **Name the reader** APPLIED (top)\n2. **Add a scale** DEFERRED (no scale)"],
  ["✅ 1. APPLIED — top\n⏭️ 2. DEFERRED — no scale\n\nSummary: 1 APPLIED, 1 DEFERRED."],
  ["1. APPLIED — top\n2. DEFERRED — no scale\n\n1 APPLIED, 1 DEFERRED"],
  ["1. APPLIED — top (was DEFERRED in pass 1)\n2. DEFERRED — no scale"],
  ["1. APPLIED — top\n2. DEFERRED — no scale", "=== Rec-application checklist ==="],
  ["1. APPLIED — top\n2. DEFERRED — no scale", "**Rec‑Application Checklist (pass 2)**"],
  ["1. APPLIED — top\n2. DEFERRED — no scale", "Here is the rec-application checklist:"],
])("a checklist is read from %j %j", (entries, heading?) => {
  const read = readRewrite(checklist(entries, heading), 2);
  expect(read.reasons).toBeUndefined();
  expect(read.value.deferred).toEqual([{ number: 2, reason: expect.stringContaining("no scale") }]);
});

test.each([
  ["1. ✅ PASS — reads well", true],
  ["Replacement #1 — **PASS**. It reads well and does not fail the intent.", true],
  ["### 1. PASS\nIt reads well.", true],
  ["1. PASS (reads well)\n\nOverall: PASS", true],
  ["1. Verdict: FAIL\n   Reason: garbled", false],
  ['1. "a" → "b" FAIL — garbled', false],
  ["1. FAIL because it is garbled", false],
])("a confirmation is read from %j", (text, passed) =>
  expect(readConfirmation(text, 1).value).toMatchObject([{ passed }]),
);

test.each([
  "1. **Does not** PASS — garbled",
  "1. PARTIAL PASS — clumsy",
  "1. It would not PASS — garbled",
  "1. PASS — fine\nFAIL — on reflection",
])("a confirmation is rejected: %j", (text) => expect(readConfirmation(text, 1).ok).toBe(false));

const HEADINGS = /^## (.*)\n/gm;
test.each([
  ["emoji headings", draft().replace(HEADINGS, "### 🎯 $1\n")],
  ["numbered bold headings", draft().replace(HEADINGS, "1. **$1**: ")],
  ["headings between dashes", draft().replace(HEADINGS, "--- $1 ---\n")],
  ["headings in brackets", draft().replace(HEADINGS, "[$1]\n")],
  ["'Section' before each heading", draft().replace(HEADINGS, "## Section 1: $1\n")],
  ["'Few-Shot Examples'", draft().replace("(Few-Shot)", "(Few-Shot Examples)")],
  ["tight markers", draft().replace(/=== (.*) ===/g, "===$1===")],
  ["bulleted labels", draft().replace(/^([A-Z &]+):/gm, "- **$1:**")],
])("a draft is read with %s", (_, text) => expect(readDraft(text).value).toEqual({ text, emptySections: [] }));
