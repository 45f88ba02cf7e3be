import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readScorecard } from "../../src/pipeline/contracts/scorecard.js";
import { ADVICE, PROMPT, scorecard } from "./outputs.js";

const CARD = scorecard(7);
const LABELS = /^(Section Ratings|Overall Rating|Verdict|Recommendations)/gm;
const RATINGS = /^- (\w+): (\S+) — (.*)$/gm;
const ITEMS = /^(\d)\. (.*)$/gm;
const swap = (from, to) => (card) => card.replace(from, to);
const reasonsFor = (card, prompt = PROMPT) => readScorecard(card, prompt).reasons?.join("\n") ?? "accepted";

const LABEL_STYLES = {
  "bold labels": swap(LABELS, "**$1**"),
  "bold with the colon": swap(/^(Section Ratings|Overall Rating|Verdict|Recommendations):?/gm, "**$1:**"),
  "underscored labels": swap(LABELS, "__$1__"),
  headings: swap(LABELS, "## $1"),
  "headings with emoji": swap(LABELS, "### ⚖️ **$1**"),
  "capital labels": swap(LABELS, (label) => label.toUpperCase()),
  "values under headings": swap(/^(Overall Rating|Verdict): /gm, "## $1\n\n"),
  "a heading above the same label": swap(/^(Overall Rating|Verdict):/gm, "## $1\n$1:"),
  "underlined headings": swap(/^(Section Ratings|Recommendations)$/gm, "$1\n-------"),
  "bulleted labels": swap(/^(Overall Rating|Verdict)/gm, "- **$1**"),
  "other wording": (card) =>
    card
      .replace("Section Ratings", "Section-by-Section Scores")
      .replace("Overall Rating", "Overall score")
      .replace("Verdict", "Final verdict")
      .replace("Recommendations", "Top Recommendations (3-5, by impact):"),
  "numbered headings": (card) => {
    let count = 0;
    return card.replace(LABELS, (label) => `## ${++count}. ${label}`);
  },
  "a verdict with a tail": swap("CONTINUE", "🔁 **Continue** — not yet a STOP"),
  "a verdict on the overall line": swap("\n\nVerdict", ". Verdict"),
  "the verdict last": (card) => `${card.replace("Verdict: CONTINUE\n", "")}\nVerdict: CONTINUE\n`,
  "the verdict said twice": (card) => `${card}\n**Verdict: CONTINUE**`,
  "a reason in a paragraph": swap("7/10 — usable", "7/10\n\nIt is usable"),
};
const RATING_STYLES = {
  hyphens: swap(RATINGS, "- $1: $2 - $3"),
  colons: swap(RATINGS, "* $1: $2: $3"),
  "en dashes": swap(RATINGS, "• $1 – $2 – $3"),
  "no spaces": swap(RATINGS, "- $1: $2—$3"),
  "a full stop": swap(RATINGS, "- $1: $2. $3"),
  "bold names": swap(RATINGS, "- **$1:** **$2** — $3"),
  "all bold": swap(RATINGS, "**$1: $2** — $3"),
  "scores in brackets": swap(RATINGS, "- **$1** ($2): $3"),
  "no colon": swap(RATINGS, "- $1 $2 — $3"),
  "numbered ratings": swap(RATINGS, "1. $1: $2 — $3"),
  "reasons below": swap(RATINGS, "- $1: $2\n  - $3\n  - would be 10/10 with an example"),
  "a heading each": swap(RATINGS, "### $1\n**Score:** $2\n$3"),
  "spaced scores": swap(/\/10/g, " / 10"),
  "out of": swap(/\/10/g, " out of 10"),
  "a table": (card) =>
    card.replace(RATINGS, "| $1 | $2 | $3 |").replace("| Goal", "| Section | Rating | Why |\n|---|:-:|---|\n| Goal"),
  "a table of bare scores": swap(/^- (\w+): (\d)\/10 — (.*)$/gm, "| **$1** | $2 | $3 |"),
  "the score last": swap(RATINGS, "- $1 — $3 ($2)"),
  "an unrated section": swap("- Format", "- Tools: N/A — none are needed\n- Format"),
};
const ITEM_STYLES = {
  parentheses: swap(ITEMS, "$1) $2"),
  "bold numbers": swap(ITEMS, "**$1.** $2"),
  "bold titles": swap(ITEMS, "**$1. $2**\n\nBecause it matters.\n"),
  "a heading each, with steps": swap(ITEMS, "### $1. $2\n1. First\n2. Second\n"),
  "named items": swap(ITEMS, "- Recommendation $1: $2"),
  "indented items": swap(ITEMS, "  $1. $2"),
  "nested lists": swap(ITEMS, "$1. $2\n   1. this\n   2. that\n   - Verdict: STOP"),
  "code in items": swap(ITEMS, "$1. $2\n```\n1. Step\nVerdict: STOP\nOverall Rating: 9/10\n```"),
  "quotations in items": swap(ITEMS, "$1. $2\n> 1. Step\n> Verdict: STOP"),
  "a table of items": swap(ITEMS, "| $1 | $2 |"),
  "groups of items": swap(/^3\./m, "\n**Lower priority**\n3."),
  "remarks after": (card) => `${card}\nRecommendation 1 matters most.\n3–5 edits do it.\nOverall: it can reach 9/10.\n`,
  "questions after": (card) => `${card}\nQuestions for the author:\n1. Who reads it?\n2. When?\n`,
};
const WRAPPINGS = {
  "nothing around": (card) => card,
  CRLF: swap(/\n/g, "\r\n"),
  "a fence": (card) => `\`\`\`markdown\n${card}\n\`\`\``,
  "chat around a fence": (card) => `Here is my review.\n\n\`\`\`\n${card}\n\`\`\`\n\nHope this helps!`,
  "a BOM and a title": (card) => `\ufeff# Scorecard\n\n---\n${card}`,
  "thinking first": (card) => `<think>\nVerdict: STOP\nOverall Rating: 9/10 — hm\n</think>\n${card}`,
  "an indent": swap(/^/gm, "    "),
};

function expectRead(card) {
  const read = readScorecard(card, PROMPT);
  expect(read.reasons, card).toBeUndefined();
  expect(read.value, card).toEqual({
    sections: [
      { name: "Goal", score: 9 },
      { name: "Format", score: 7 },
    ],
    overall: 7,
    verdict: "CONTINUE",
    recommendations: ADVICE.map((advice) => expect.stringContaining(advice)),
  });
}

describe("a scorecard is read", () => {
  test.each([LABEL_STYLES, RATING_STYLES, ITEM_STYLES, WRAPPINGS].flatMap(Object.entries))("with %s", (_, style) =>
    expectRead(style(CARD)),
  );

  test("in any mix of those styles", () => {
    const oneOf = (styles) => fc.constantFrom(...Object.values(styles));
    const mix = fc.tuple(oneOf(ITEM_STYLES), oneOf(RATING_STYLES), oneOf(LABEL_STYLES), oneOf(WRAPPINGS));
    fc.assert(
      fc.property(mix, (styles) => expectRead(styles.reduce((card, style) => style(card), CARD))),
      { seed: 5, numRuns: 1_000 },
    );
  });

  test.each([
    ["8.9", 8.9, "CONTINUE"],
    ["8,5", 8.5, "CONTINUE"],
    ["9.0", 9, "STOP"],
    ["10", 10, "STOP"],
    ["0", 0, "CONTINUE"],
  ])("with the rating %s", (written, overall, verdict) => {
    const card = scorecard(overall).replace(/Rating: [\d.]+/, `Rating: ${written}`);
    expect(readScorecard(card, PROMPT).value).toMatchObject({ overall, verdict });
  });

  test.each(["Recommendations: None.", "Recommendations\n- None needed", "Recommendations\n(none)", ""])(
    "at STOP with %j",
    (ending) => {
      const card = scorecard(9).replace("Recommendations\nNone.", ending);
      expect(readScorecard(card, PROMPT).value.recommendations).toEqual([]);
    },
  );

  test("when the prompt's sections and the advice use the scorecard's own words", () => {
    const names = [
      "Verdict",
      "Recommendations",
      "Overall structure",
      "Step 2: Ratings",
      "=== TASK PROMPT ===",
      "24/7 care",
      "Part 1/2",
    ];
    const lines = names.map((name) => `- ${name}: 6/10 — covers 2/3 of the cases`).join("\n");
    const advice = ["Verdict: define its values.", "Overall: shorten it.", "Recommendations: ask for three."];
    const { value } = readScorecard(scorecard(7, advice).replace("- Goal", `${lines}\n- Goal`), PROMPT);
    expect(value.sections.map(({ name }) => name)).toEqual([...names, "Goal", "Format"]);
    expect(value.recommendations).toEqual(advice);
  });
});

test.each([
  ["no ratings heading", CARD.replace("Section Ratings\n", ""), /"Section Ratings" heading is missing/],
  ["no ratings", CARD.replace(RATINGS, ""), /has no line like/],
  ["a rating of 11", CARD.replace("Goal: 9", "Goal: 11"), /"Goal" is 11\/10/],
  ["a negative rating", CARD.replace("Goal: 9", "Goal: -1"), /"Goal" is -1\/10/],
  ["another scale", CARD.replace("Goal: 9/10", "Goal: 4/5"), /"Goal" is 4\/5/],
  ["an overall rating out of 100", CARD.replace("Rating: 7/10", "Rating: 7/100"), /"Overall" is 7\/100/],
  ["a rating with no reason", CARD.replace(" — the task is stated first", ""), /"Goal" has no reason/],
  ["no overall rating", CARD.replace(/Overall.*/, ""), /"Overall Rating: N\/10 — reason" is missing/],
  ["two overall ratings", `${CARD}\nOverall Rating: 8/10 — on reflection`, /found 7 and 8/],
  ["no verdict", CARD.replace(/Verdict.*/, ""), /"Verdict: STOP" is missing/],
  ["an unfilled verdict", CARD.replace("CONTINUE", "CONTINUE or STOP"), /"Verdict: STOP" is missing/],
  ["two verdicts", `${CARD}\nVerdict: STOP`, /both CONTINUE and STOP/],
  ["STOP below 9", scorecard(8.9).replace("CONTINUE", "STOP"), /STOP contradicts the overall rating 8.9/],
  ["CONTINUE at 9", scorecard(9, ADVICE).replace("STOP", "CONTINUE"), /CONTINUE contradicts/],
  ["two recommendations", scorecard(7, ADVICE.slice(1)), /3 to 5 numbered recommendations; found 2/],
  ["six recommendations", scorecard(9, [...ADVICE, ...ADVICE]), /0 to 5 numbered recommendations; found 6/],
  ["a gap in the numbers", CARD.replace("3.", "4."), /in sequence; found 1, 2, 4/],
  ["an empty recommendation", CARD.replace(ADVICE[1], ""), /Recommendation 2 is empty/],
  ["bulleted recommendations", CARD.replace(ITEMS, "- $2"), /not bulleted/],
  ["no recommendations heading", CARD.replace("Recommendations\n", ""), /"Recommendations" heading is missing/],
  ["nothing", "", /Section Ratings.*\n.*Overall.*\n.*Verdict/],
])("a scorecard with %s is rejected", (_, card, reason) => expect(reasonsFor(card)).toMatch(reason));

describe("quotes in the ratings", () => {
  const quoting = (...quotes) => CARD.replace("the task is stated first", quotes.join(" and "));

  test.each(['"%"', "“%”", "'%'", "«%»"])("reject a scorecard when none of three is in the prompt: %s", (form) => {
    const quotes = ["be polite", "use JSON", "cite sources"].map((words) => form.replace("%", words));
    expect(reasonsFor(quoting(...quotes))).toMatch(/None of the 3 quotes/);
    expect(reasonsFor(quoting(...quotes.slice(1)))).toBe("accepted");
  });

  test.each(['"For the EXECS,"', '"Summarize … in 100 words"', "“for **the** execs”", "'{{report}}'"])(
    "are grounded by %s",
    (quote) => expect(reasonsFor(quoting('"be polite"', '"use JSON"', '"cite sources"', quote))).toBe("accepted"),
  );

  test("are not made of apostrophes, or of the recommendations' new wording", () => {
    expect(reasonsFor(quoting("it's the users' call", "don't", "won't", "the execs' time"))).toBe("accepted");
    expect(reasonsFor(scorecard(7, ['Add "one".', 'Add "two".', 'Add "three".']))).toBe("accepted");
  });
});
