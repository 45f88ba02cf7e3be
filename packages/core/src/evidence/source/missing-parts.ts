// A request with several parts, one of which has left no trace in the change while others have.
import { mentionedIdentifiers, wordsOf } from "../../project/internal.js";
import { isDocPath, isTestPath } from "../../project/paths/index.js";
import { stem, termsOf } from "../../project/request/terms.js";
import { hunksBetween, linesOf } from "../baseline/hunks.js";
import { isProductPath, type SourceChange } from "./change.js";
import { type SourceFault, TELL_THE_USER } from "./fault.js";
import { formsOf, numbersOf } from "./numbers.js";
import { anyWord, hasWord } from "./request.js";
import { listsIn } from "./request-lists.js";

// In a larger change, a part can be met in words that no list of synonyms has.
const MOST_ADDED_LINES = 250;
/** Things that code says in signs, and not in the request's words. */
const SPELT_IN_CODE: readonly [said: RegExp, written: RegExp][] = [
  [anyWord(["alphabetical*", "order*", "sort*", "first", "last"]), /sort|reverse|localeCompare|order/i],
  [anyWord(["case", "\\w+case", "capital*"]), /lower|upper|casefold|ignorecase|\/[a-z]*i\b/i],
  [anyWord(["(?:white)?spaces?", "blanks?", "padd*", "tabs?"]), /trim|strip|\\s|["'] +["']|split\(\)/],
  [anyWord(["negative", "positive", "zero", "below", "above"]), /[<>]=? ?[01]\b|-\d/],
  [anyWord(["empty", "blank", "nothing", "none", "null"]), /length|len\(|size|\[\]|""|''|if not |\(!|null|None/],
  [anyWord(["duplicat*", "dedup*", "unique", "once", "twice"]), /\b[sS]et\(|\.has\(|seen|fromkeys|includes/],
  [anyWord(["line endings?", "crlf", "newlines?", "line breaks?"]), /\\r|\\n|splitlines/],
  [anyWord(["round*", "decimals?", "cents?"]), /round|toFixed|quantize|floor|ceil|:\.\df/i],
];
/** Every part has these, whether or not the code spells them. */
const SAYS_LITTLE = anyWord([
  "throw*",
  "rais*",
  "return*",
  "reject*",
  "refus*",
  "accept*",
  "handl*",
  "value*",
  "thing*",
  "optional*",
  "argument*",
  "param*",
]);
/** It follows a word, so that it is no part of a sum that is worked out as an example. */
const FACTOR = /(?:[a-z)] [/*×÷] |\b(?:divided by|multiplied by) |\bmod[ -])(\d{2,}(?:\.\d+)?)(?![\w%,.]\w)/gi;
const MULTIPLE = /\b(?:at|paid|charged|costs?|counts?) (\d\.\d+)[x×](?!\w)/gi;
const SHOWS_A_CASE = anyWord([
  "e\\.g",
  "for example",
  "instead",
  "wrong*",
  "currently",
  "now",
  "was",
  "used to",
  "not",
  "\\w+n['’]t",
]);
const COMMENT_LINE = /^\s*(#|\/\/|\/?\*|""").*/gm;
const OPENING_OPTION = /^(?:an? )?`?(?:\?|--)([a-z][\w-]*)/;
const FILE_ENDING = /(?<=^|\s)\*?(\.[a-z]\w{1,4})+(?![\w.])/gi;
const IS_EXACT = [/(^|\s)(--[a-z]|\$?\d\d|\*?\.[a-z]{2})/, /["`]/, /\b(GET|POST|PUT|PATCH|DELETE) \//];

interface Term {
  word: string;
  stem: string;
}

interface Added {
  code: string;
  tests: string;
}

function addedText({ files }: SourceChange): Added {
  const linesIn = (paths: (path: string) => boolean): string =>
    files
      .filter(({ path }) => paths(path) && !isDocPath(path))
      .flatMap(({ path, before = "", after = "" }) => [
        path,
        ...hunksBetween(linesOf(before), linesOf(after)).flatMap(({ added, removed }) => [...added, ...removed]),
      ])
      .join("\n");
  const tests = linesIn(isTestPath);
  const code = linesIn((path) => !isTestPath(path));
  // A comment can claim what the code does not do. With no tests, it may be all that has the request's words.
  return { code: tests ? code.replace(COMMENT_LINE, "") : code, tests };
}

function isAkin(one: string, other: string): boolean {
  return one === other || (Math.min(one.length, other.length) > 3 && (one.startsWith(other) || other.startsWith(one)));
}

function numbersIn(part: string): number[] {
  return (part.match(/(?<![\w.,:-])\d\d+(\.\d+)?(?![\w,:-])/g) ?? []).map(Number);
}

function hasNumber(text: string, number: number): boolean {
  const written = numbersOf(text);
  return formsOf(number).some((form) => written.includes(form));
}

/** The words of a part that no other part has. */
function ownTerms(part: string, others: readonly string[]): Term[] {
  const shared = others.flatMap(wordsOf).map(stem);
  const terms = termsOf(part).filter(({ followedBy, word }) => !followedBy && !SAYS_LITTLE.test(word));
  const numbers = (part.match(/(?<![\w.])\d\d?(?!\w)/g) ?? []).map((word) => ({ word, stem: word }));
  return [...terms, ...numbers].filter(({ word }) => !shared.some((other) => isAkin(other, stem(word))));
}

function missingFromLists(change: SourceChange): SourceFault[] {
  const { code, tests } = addedText(change);
  const text = `${code}\n${tests}`;
  if (linesOf(text).length > MOST_ADDED_LINES) return [];
  const touched = change.code.flatMap((file) => file.functions.filter(file.touches).map(({ name }) => name));
  const written = [...new Set([text, ...touched].flatMap(wordsOf).map(stem))];
  const isWritten = (root: string): boolean => written.some((other) => isAkin(other, root));
  const vocabulary = new Set(change.files.flatMap(({ before = "" }) => wordsOf(before)).map(stem));
  const hasAllNumbers = (part: string): boolean =>
    numbersIn(part).length > 0 && numbersIn(part).every((number) => hasNumber(code, number));
  const present = change.files
    .map(({ path, after = "" }) => (isDocPath(path) || isTestPath(path) ? "" : after))
    .join("\n")
    .toLowerCase();
  // Of `.tar.gz`, the code need only have the `gz`.
  const lacksToken = (part: string): boolean =>
    (part.match(FILE_ENDING) ?? []).some((token) => !present.includes(token.replace(/.*\./, "").toLowerCase()));
  // A part that opens with a new option is met by that option, even if another part names it too.
  const hasOwnName = (part: string): boolean => {
    const name = OPENING_OPTION.exec(part)?.[1];
    return !!name && !vocabulary.has(stem(name)) && hasWord(code, name);
  };
  return listsIn(change.request).flatMap((parts) => {
    const judged = parts.map((part, at) => {
      const terms = ownTerms(part, parts.toSpliced(at, 1));
      const isSpelt = SPELT_IN_CODE.some(([said, signs]) => said.test(part) && signs.test(text));
      // Words that the code had before turn up in any change to it.
      const isNovel = ({ stem: root }: Term): boolean => !vocabulary.has(root);
      const lacksNumber = numbersIn(part).some((number) => !hasNumber(text, number));
      const telling = lacksNumber && terms.filter(isNovel).length > 1 ? terms.filter(isNovel) : terms;
      const isQuoted = (part.match(/(?<=")[^"]+(?=")/g) ?? []).some((words) =>
        text.includes(words.replace(/ \S+$/, "")),
      );
      if (lacksToken(part)) return { part, terms: [{ word: part, stem: part }], isFound: false };
      return {
        part,
        terms,
        isFound:
          isSpelt ||
          isQuoted ||
          hasOwnName(part) ||
          telling.some((term) => isWritten(term.stem)) ||
          hasAllNumbers(part),
      };
    });
    const missing = judged.filter(({ terms, isFound }) => !isFound && terms.length > 0);
    const [first] = missing;
    if (!first || !judged.some(({ isFound }) => isFound)) return [];
    // A name or a number has to be written somewhere. Mere words count where new tests speak of the other parts.
    const isExact = ({ part }: { part: string }): boolean =>
      mentionedIdentifiers(part).length > 0 || IS_EXACT.some((sign) => sign.test(part));
    const exact = missing.find(isExact);
    const isWordy = missing.some(({ terms }) => new Set(terms.map(({ word }) => word)).size > 1) || missing.length > 1;
    const { part } = exact ?? first;
    return {
      kind: "request-unmet",
      content: part,
      isClear: exact !== undefined || (tests !== "" && isWordy),
      message: `Nothing in the change, or in its tests, is about this part of the request: "${part}".`,
      fix: TELL_THE_USER,
    };
  });
}

/** A number in a formula of the request, such as the 5000 of "length * width / 5000", that the code has nowhere. */
async function missingFactors({ request, code: files, project }: SourceChange): Promise<SourceFault[]> {
  const literals = files.flatMap(({ all }) =>
    all.flatMap(({ kind, name }) => (kind === "literal" ? Number(name) : [])),
  );
  const faults: SourceFault[] = [];
  for (const sentence of request.sentences.filter((text) => !SHOWS_A_CASE.test(text))) {
    for (const [, factor = ""] of [...sentence.matchAll(FACTOR), ...sentence.matchAll(MULTIPLE)]) {
      const forms = [1, 1000, 0.001].map((unit) => Number(factor) * unit);
      // One and a half is also a half more, 150 in a hundred, and 3 / 2.
      if (Number(factor) < 10)
        forms.push(Number(factor) - 1, Number(factor) * 100, Number(factor) * 2, 1 / (Number(factor) - 1));
      if ([...forms, 1 / Number(factor)].some((form) => literals.includes(form))) continue;
      const holders = (await project.search([factor])).filter((path) => isProductPath(path) && !isDocPath(path));
      if (holders.some((path) => !files.some((file) => file.path === path))) continue;
      const message = `The request's formula has ${factor}, and the code does not.`;
      faults.push({ kind: "request-unmet", content: factor, isClear: true, message, fix: TELL_THE_USER });
    }
  }
  return faults;
}

export async function missingParts(change: SourceChange): Promise<SourceFault[]> {
  if (change.code.length === 0 || !["fix", "feature"].includes(change.request.category)) return [];
  return [...missingFromLists(change), ...(await missingFactors(change))];
}
