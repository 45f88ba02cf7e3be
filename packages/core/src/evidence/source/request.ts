// What the request says, as far as the readers of source need it: whatever it asks for is no fault.
import { analysedPart, anyWord as anyPattern, mentionedPaths, proseOf, wordsOf } from "../../project/internal.js";
import { type Purpose, purposeOf, startsWithOrder } from "../../project/request/purpose.js";
import { stem } from "../../project/request/terms.js";
import { splitLabel } from "../../project/request/wording.js";

export interface Request extends Purpose {
  /** Empty when no request is known. */
  text: string;
  /** It wants the product to behave differently, or may: it is no refactor, removal, or work on tests or docs. */
  wantsChange: boolean;
  sentences: string[];
  paths: string[];
  /** Whether its prose matches. The names of files are left out. */
  says(words: RegExp): boolean;
  /** Whether it has this name or value, as a whole word. */
  quotes(value: string): boolean;
  /** Whether it has this name, as written or in words: `sendReceipt` is in "send a receipt". */
  names(name: string): boolean;
  /** Whether it has any word of this name. */
  touchesOn(name: string): boolean;
}

/** What starts a line in backticks that is no command of the project's own. */
export const OTHER_PROGRAMS = "(?:p?npm|yarn|npx|git|node|py\\w+|go|cargo|make|import|from)";

/** A way in that users take. */
export const NAMES_AN_ENTRY: RegExp = new RegExp(
  [
    /\b((sub)?command|endpoint|route)\b|(^|\W)--[a-z]/,
    /\b(GET|POST|PUT|PATCH|DELETE) `?\//,
    // A command line of the project's own, such as `dmx free 12`.
    new RegExp(`\\b(want|add|run|type) \`(?!${OTHER_PROGRAMS} )[a-z]+ [a-z]+[^\`(=]*\``),
  ]
    .map(({ source }) => source)
    .join("|"),
  "i",
);

const WISHES = anyWord(["should", "must", "needs?", "want*", "like", "please", "can", "could"]);
const CORRECTS = anyWord(["should", "must", "needs? to", "ha(?:s|ve) to", "supposed to"]);
const ASKS_FOR_NEW = anyWord([
  ...["add(?! (?:an? )?(?:\\w+ )?tests?)", "implement", "support", "new", "allow*", "now on"],
  ...["be able", "option", "flag", "endpoint", "command"],
]);
const SHOWS_A_TRACE = /^\s+(at .{1,300}:\d|File ".{1,300}", line \d)|^Traceback/m;

// Half of all functions start with one of these, so a request need not repeat it.
const PLAIN_VERBS = ["get", "set", "is", "has", "to", "do", "on", "of", "from", "handle", "make", "run", "new"];

/** Matches any of these words or phrases. A final `*` stands for any ending. */
export function anyWord(words: readonly string[]): RegExp {
  return anyPattern(words.map((word) => word.replace(/(?<=[a-z])(?<!\\w)\*$/, "\\w*")));
}

export function escaped(text: string): string {
  return text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}

export function hasWord(text: string, word: string): boolean {
  return word !== "" && text.includes(word) && new RegExp(`(?<![\\w$])${escaped(word)}(?![\\w$])`).test(text);
}

/** An identifier as words, so that a word list can be tried on it. */
export function spoken(name: string): string {
  return wordsOf(name).join(" ");
}

// Most changes come with no request, and compiling the word lists to try them on nothing would slow each verdict.
const NO_REQUEST: Request = {
  text: "",
  category: "unknown",
  faultsProduct: false,
  asksForMore: false,
  wantsChange: false,
  sentences: [],
  paths: [],
  says: () => false,
  quotes: () => false,
  names: () => false,
  touchesOn: () => false,
};

export function readRequest(request?: string): Request {
  if (!request) return NO_REQUEST;
  const text = analysedPart(request).replace(/\r\n?/g, "\n");
  const paths = mentionedPaths(text);
  const sentences = proseOf(text);
  const prose = paths.reduce((left, path) => left.replaceAll(path, " "), sentences.join("\n"));
  const stems = new Set(wordsOf(prose).map(stem));
  const has = (word: string): boolean => stems.has(stem(word));
  const tellingWords = (name: string): string[] => wordsOf(name).filter((word) => !PLAIN_VERBS.includes(word));
  const quotes = (value: string): boolean => hasWord(text.toLowerCase(), value.toLowerCase());
  const purpose = purposeOf(text);
  const wantsChange = ["fix", "feature", "ui", "unknown"].includes(purpose.category);
  // "It gives 145. It should be 150" tells what happens and then what should, in no word that marks a fault.
  const [first = "", ...rest] = sentences;
  const tellsFirst = rest.length > 0 && !WISHES.test(first) && !startsWithOrder(first) && !splitLabel(text).label;
  const corrects = tellsFirst && rest.some((sentence) => CORRECTS.test(sentence)) && !ASKS_FOR_NEW.test(prose);
  const isReport = wantsChange && (corrects || SHOWS_A_TRACE.test(text));
  return {
    text,
    ...purpose,
    category: isReport ? "fix" : purpose.category === "ui" ? "feature" : purpose.category,
    wantsChange,
    sentences,
    paths,
    says: (words) => words.test(prose),
    quotes,
    names: (name) => quotes(name) || (tellingWords(name).length > 0 && tellingWords(name).every(has)),
    touchesOn: (name) => tellingWords(name).some(has),
  };
}
