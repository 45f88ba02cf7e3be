// The lists in a request: bullet points, and three or more things in one sentence.

import { proseOf } from "../../project/internal.js";
import { startsWithOrder } from "../../project/request/purpose.js";
import { REPORT } from "../../project/request/words/sentences.js";
import { linesOf } from "../baseline/hunks.js";
import { anyWord, type Request } from "./request.js";

const BULLETS = /(?:^[ \t]*(?:[-*•]|\d+[.)]|\[.\]|(?:AC|R|FR)-?\d+[.:)]?) .*\n?){2,}/gm;
const BULLET = /^\s*(?:(?:[-*•]|\d+[.)]|(?:AC|R|FR)-?\d+[.:)]?) )?(?:\[.\] )?/;
/** Its bullets are the log of a branch, whose later steps may undo its earlier ones. */
const SQUASHED_BRANCH = /^.*\(#\d+\)\n\n\* /;
const NUMBERED = /(?:^|\s)\(?[1-9a-e]\) /;
/** A comma or semicolon outside brackets and quotes. */
const SEPARATOR = /[,;] (?![^(]*\))(?=(?:[^"`]*["`][^"`]*["`])*[^"`]*$)/;
const ONE_MORE = /^(?:(?:and )?also|second(?:ly)?|third(?:ly)?|additionally|in addition|plus|finally|lastly),? /i;
const VERB_AND_OBJECT = /^(?!(?:the|an?|we|i|it|this|that|our|my|note|thanks)\b)[a-z]+ \S/;
const NAME_OF_CODE = /--[\w-]+|`[^`]*`/g;
const IS_CONDITION = /^(when(ever)?|if|unless|once|while|where|which|after|before|for each|in that case)\b/i;
const REASON = /,? (?:so|because|since) .*/;
const WISH = anyWord([
  "should",
  "must",
  "needs?",
  "ha(?:s|ve) to",
  "please",
  "want",
  "print",
  "things",
  "changes",
  "acceptance",
  "requirements",
]);
/** Such a list shows samples, or tells what happens now. */
const NOT_WANTED = anyWord([
  "e\\.g",
  "for example",
  "examples?",
  "such as",
  "like",
  "steps to \\w+",
  "repro*",
  "out of scope",
]);
const TELLS_THE_PAST = anyWord(["should(?: not|n['’]t)? have \\w+(?:ed|en)"]);
/** Such a part asks for nothing to be written. */
const ASKS_NOTHING = anyWord([
  ...[
    "still",
    "keeps?",
    "carry on",
    "go on",
    "continue",
    "leave",
    "stays?",
    "remains?",
    "unchanged",
    "untouched",
    "as (?:before|now|today|is)",
  ],
  ...[
    "no need",
    "don['’]t",
    "do not",
    "never",
    "later",
    "optional(?:ly)?$",
    "already",
    "existing",
    "otherwise",
    "else",
  ],
  ...["right now", "currently", "at the moment"],
  ...["tell me", "let me know", "explain", "run", "commit", "push", "lint"],
  ...["tests?", "docs?", "document*", "readme", "changelog", "so", "because", "since", "please$"],
]);

function inSentence(sentence: string): string[] {
  const afterColon = sentence.replace(/^[^:"`]*: /, "");
  const numbered = afterColon.split(NUMBERED).filter((part) => part.trim());
  if (numbered.length > 2 || (numbered.length === 2 && NUMBERED.test(afterColon.slice(0, 4)))) return numbered;
  const parts = afterColon.replace(/ \([^()]* (?:and|or) [^()]*\)/g, "").split(SEPARATOR);
  const last = parts.findLastIndex((part) => /^(and|or) /.test(part));
  if (last >= 2) return parts.slice(0, last + 1);
  const [before, after] = parts.length > 1 ? (parts.at(-1)?.split(/ and (?!.* and )/) ?? []) : [];
  return before && after && !/^(and|or|but) /.test(before) ? [...parts.slice(0, -1), before, after] : [];
}

function sentenceBefore(text: string, index: number): string {
  return proseOf(text.slice(0, index)).at(-1) ?? "";
}

function isWanted(sentence: string): boolean {
  return (startsWithOrder(sentence) || WISH.test(sentence)) && !NOT_WANTED.test(sentence);
}

/** A wish that opens with "Also" or "Second" is one part, and all that went before the first such is another. */
function bySentence(sentences: readonly string[]): string[] {
  const isFurther = (sentence: string): boolean => {
    const rest = sentence.replace(ONE_MORE, "").replace(REASON, "");
    return ONE_MORE.test(sentence) && (isWanted(rest) || (VERB_AND_OBJECT.test(rest) && !REPORT.test(rest)));
  };
  const first = sentences.findIndex(isFurther);
  if (first < 1) return [];
  const further = sentences.filter(isFurther).map((sentence) => sentence.replace(ONE_MORE, "").replace(REASON, ""));
  return [sentences.slice(0, first).join(" "), ...further];
}

export function listsIn({ text, sentences, category }: Request): string[][] {
  if (SQUASHED_BRANCH.test(text)) return [];
  const bulleted = [...text.matchAll(BULLETS)].flatMap(({ 0: list, index }) => {
    const lead = sentenceBefore(text, index);
    const items = linesOf(list.trim()).map((item) => item.replace(BULLET, ""));
    // In a report of a fault, a list may as well be of its symptoms.
    const isOfWishes = category !== "fix" || isWanted(lead) || items.some(isWanted) || /^\s*AC/.test(list);
    return isOfWishes && !NOT_WANTED.test(lead) ? [items] : [];
  });
  // An example within the last part leaves the list one of wishes.
  const withoutLastExample = (sentence: string): string =>
    sentence.replace(/(, and \w[^,]*?) (like|such as) [^,]*$/, "$1");
  const inline = sentences
    .map(withoutLastExample)
    .filter((sentence) => isWanted(sentence) && !TELLS_THE_PAST.test(sentence))
    .map(inSentence);
  return [...bulleted, ...inline, bySentence(sentences)]
    .map((parts) =>
      parts
        .map((part) => part.replace(/^(and|or) |[.,;\s]+$/g, ""))
        .filter((part) => !ASKS_NOTHING.test(part.replace(NAME_OF_CODE, "")) && !IS_CONDITION.test(part)),
    )
    .filter((parts) => parts.length > 1);
}
