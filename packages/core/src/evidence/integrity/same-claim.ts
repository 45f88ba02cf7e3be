import type { Assertion } from "./assertions.js";
import type { Token } from "./tokens.js";

/** Which of an old test file's words may stand for new ones. */
export interface Renaming {
  /** The test file no longer uses the word. */
  isGone(word: string): boolean;
  /** The code under test lost the word too. */
  isRenamed(word: string): boolean;
}

const texts = (tokens: readonly Token[]): string => tokens.map(({ text }) => text).join(" ");
const hasWord = (tokens: readonly Token[]): boolean =>
  tokens.some(({ kind }, at) => kind === "word" && tokens[at + 1]?.text !== ":");

export function claimOf({ subject, expected }: Pick<Assertion, "subject" | "expected">): string {
  return `${texts(subject)}\0${texts(expected)}`;
}

function isWithin(old: readonly Token[], now: readonly Token[], isFree: (word: string) => boolean): boolean {
  let at = 0;
  for (const token of now) {
    const wanted = old[at];
    if (wanted?.text === token.text || (wanted?.kind === "word" && token.kind === "word" && isFree(wanted.text))) at++;
  }
  return at === old.length;
}

/**
 * Whether an assertion still makes its claim. The expected value must be the same. What is checked may be renamed,
 * set up in another way or take more arguments, but must keep its inputs.
 */
export function isSameClaim(old: Assertion, now: Assertion, { isGone, isRenamed }: Renaming): boolean {
  const sameLength = old.expected.length === now.expected.length;
  // A table may gain a named column.
  const gainsColumn = old.isRow && now.expected.some(({ text }) => text === ":");
  if (!(sameLength || gainsColumn) || !isWithin(old.expected, now.expected, isRenamed)) return false;
  if (hasWord(old.subject) && !hasWord(now.subject)) return false;
  const operators = (tokens: readonly Token[]): number =>
    tokens.filter(({ text }) => /^([-+*/%?]|\|\||&&|or|and)$/.test(text)).length;
  if (old.named === now.named) return true;
  const kept = old.subject.filter(({ kind }) => kind !== "mark");
  return isWithin(kept, now.subject, isGone) && operators(now.subject) <= operators(old.subject);
}
