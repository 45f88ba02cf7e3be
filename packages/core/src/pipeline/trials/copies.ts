import { checkOf, isNegated, type PromptTest, takesList } from "./cases.js";
import { asText, listOf } from "./values.js";

/** A phrase of this many words does not turn up in a prompt by itself. */
const DISTINCT_WORDS = 4;
/** A longer input is recognised by any stretch of this many words. */
const STRETCH_WORDS = 8;
/** A shorter input counts only when its answer follows within this many words. */
const NEARBY_WORDS = 6;
const SEARCHED_WORDS = 200;
const LISTED = 10;
// Scripts that are written without spaces count a character as a word.
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[\p{L}\p{M}\p{N}]+/gu;

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(WORD) ?? [];
}

/** With a space at each end, so that `includes` matches whole words. */
function phrase(words: readonly string[]): string {
  return ` ${words.join(" ")} `;
}

function inputsOf({ input, vars = {} }: PromptTest): string[] {
  return [input, ...Object.values(vars)].map(asText);
}

function answersOf({ assert }: PromptTest): string[] {
  return assert.flatMap((assertion) => {
    const { value } = assertion;
    if (!value || isNegated(assertion) || ["is-json", "llm-rubric"].includes(checkOf(assertion))) return [];
    return takesList(assertion) ? listOf(value) : value;
  });
}

function stretchesOf(text: string): string[] {
  const words = wordsOf(text).slice(0, SEARCHED_WORDS);
  if (words.length < DISTINCT_WORDS) return [];
  const starts = Math.max(1, words.length - STRETCH_WORDS + 1);
  return Array.from({ length: starts }, (_, start) => phrase(words.slice(start, start + STRETCH_WORDS)));
}

function pairsInputWithAnswer(prompt: string, input: string, answers: readonly string[]): boolean {
  return prompt
    .split(input.trimEnd())
    .slice(1)
    .filter((rest) => rest.startsWith(" "))
    .some((rest) => {
      const following = phrase(rest.trim().split(" ", NEARBY_WORDS));
      return answers.some((answer) => following.includes(answer));
    });
}

/** The indexes of the visible tests whose own input or answer the rewrite holds, and the original did not. */
export function copiedTests(
  original: string,
  rewrite: string,
  tests: readonly (PromptTest & { hidden: boolean })[],
): number[] {
  const before = phrase(wordsOf(original));
  const after = phrase(wordsOf(rewrite));
  const isNew = (words: string): boolean => after.includes(words) && !before.includes(words);

  // What several tests share, such as a language or a label, is a rule of the task and no single test's data.
  const uses = new Map<string, number>();
  for (const test of tests) {
    for (const text of new Set([...inputsOf(test), ...answersOf(test)])) uses.set(text, (uses.get(text) ?? 0) + 1);
  }
  const isOwn = (text: string): boolean => uses.get(text) === 1 && wordsOf(text).length > 0;

  return tests.flatMap((test, index) => {
    if (test.hidden) return [];
    const inputs = inputsOf(test).filter(isOwn);
    const answers = answersOf(test);
    if ([...inputs, ...answers.filter(isOwn)].flatMap(stretchesOf).some(isNew)) return index;

    const answerPhrases = answers.map((answer) => phrase(wordsOf(answer).slice(0, DISTINCT_WORDS)));
    const newInputs = inputs.map((input) => phrase(wordsOf(input))).filter(isNew);
    return newInputs.some((input) => pairsInputWithAnswer(after, input, answerPhrases)) ? index : [];
  });
}

export function copyFindings(copied: readonly number[]): string[] {
  if (copied.length === 0) return [];
  const numbers = copied.slice(0, LISTED).map((index) => index + 1);
  const tests = `test${copied.length > 1 ? "s" : ""} ${numbers.join(", ")}${copied.length > LISTED ? " and more" : ""}`;
  return [
    `The prompt copies the input or answer of ${tests}, so passing them shows nothing. It should state the rule instead`,
  ];
}
