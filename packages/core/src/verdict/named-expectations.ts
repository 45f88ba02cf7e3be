// A request may name a test or a file of test data as something to change, or only as the place where a fault shows.
import type { IntegrityFinding } from "../evidence/index.js";
import { baseName, isSourcePath } from "../project/paths/index.js";

const FORBIDS = ["not", "don't", "dont", "never", "without", "untouched", "unchanged", "keep", "leave"];
const EDITS = ["touch", "edit", "modify", "editing", "changing"];
const UPDATES = ["update", "regenerate", "refresh", "rewrite", "change", "adjust", "correct", "rerecord", "expect"];
/** After the name, these say that it is the thing to change. */
const NEEDS_UPDATE = [
  ...["updated", "updating", "regenerated", "regenerating", "refreshed", "rewritten", "adjusted", "corrected"],
  ...["outdated", "stale", "obsolete", "typo", "expect"],
];
/** A request with one of these is about a fault of the code, which the named file or test shows. */
const FAULTS = [
  ...["fail", "fails", "failing", "failed", "failure", "pass", "passes", "passing", "green", "red", "broken"],
  ...["wrong", "wrongly", "incorrect", "incorrectly", "correctly", "bug", "fix", "reproduce", "reproduces"],
  ...["crash", "crashes", "throws", "hangs", "breaks", "chokes", "cannot", "can't", "doesn't", "isn't", "aren't"],
  ...["match", "matches", "mismatch", "differ", "differs"],
  ...["shows", "covers", "catches", "instead"],
];
/** Before the name, these make it an input or a goal. */
const USES = ["parse", "read", "load", "import", "handle", "support", "accept", "against", "like", "using", "make"];
/** Between a verb and the name, these show that the verb is about something else. */
const BREAKS = [...USES, "so", "because", "since", "when", "until", "match", "from", "on", "with", ":"];
const WRONG = ["wrong", "incorrect"];
/** What requests call a file of expected values. */
const DATA_WORDS = ["golden", "goldens", "snapshot", "snapshots", "fixture", "fixtures"];
const MENDS_THE_FILE = /^(please )?(repair|restore|fix|correct|update) (the|that) (file|fixture|sample)$/;
const CLEARS_THE_CODE =
  /(?<!\b(?:if|whether|think) (?:the )?)\b(code|source|implementation)(\sis|['’]s) (fine|right|correct)\b/i;
/** Stands for the name among a sentence's words. */
const NAME = "\0";

type Stance = "asks" | "forbids" | "reports" | "mentions";

const has = (words: readonly string[], list: readonly string[]): boolean => words.some((word) => list.includes(word));

/** The ways in which a request can name what was changed. */
function namesOf({ file = "", test = "" }: IntegrityFinding): string[] {
  const title = test.replace(/.* > /, "").toLowerCase();
  // A title of a word or two, such as "adds", turns up in a request by chance.
  const isDistinct = /^test[\w_]/.test(title) || title.split(" ").length > 2;
  const titles = [
    ...[...`"'\``].map((quote) => quote + title + quote),
    `${title} test`,
    ...(isDistinct ? [title] : []),
  ];
  // Rust's tests are in the file that the request names as the code to change.
  const isOnlyTests = !file.endsWith(".rs") || file.includes("tests/");
  return [...(title ? titles : []), ...(isOnlyTests && file ? [baseName(file).toLowerCase()] : [])];
}

/** The words of a sentence, with `NAME` for each name and without the paths of other files. */
function wordsOf(sentence: string, names: readonly string[]): string[] {
  const mark = (text: string, name: string): string =>
    text.split(name).reduce((before, after) => {
      const isWhole = !/[\w.-]$/.test(before) && !/^\w/.test(after);
      return before + (isWhole ? NAME : name) + after;
    });
  const marked = names.reduce(mark, sentence).split(/\s+/);
  return marked.flatMap((word) => {
    if (word.includes(NAME)) return NAME;
    return /\/\S*\.\w/.test(word) ? [] : (word.match(/[a-z']+|:/g) ?? []);
  });
}

/** "x.csv is wrong" and "the test has the wrong value" blame what they name. "The total for x.csv is wrong" does not. */
function isBlamed(before: readonly string[], after: readonly string[]): boolean {
  const isSubject = !has(before, [...BREAKS, "for", "of", "in"]) || has(before, ["expected"]);
  return isSubject && has(after.slice(0, 2), ["is", "are", "has", "expects"]) && has(after.slice(0, 4), WRONG);
}

function stanceOf(words: readonly string[], isData: boolean): Stance | undefined {
  const isNamed = words.includes(NAME);
  const at = isNamed ? words.indexOf(NAME) : words.findIndex((word) => isData && DATA_WORDS.includes(word));
  if (at === -1) return undefined;
  if (has(words, FORBIDS) && (!isNamed || has(words, [...UPDATES, ...EDITS]))) return "forbids";
  const [before, after] = [words.slice(0, at), words.slice(at + 1)];
  const lead = before.slice(before.findLastIndex((word) => BREAKS.includes(word)) + 1);
  const isReferredTo = after.some(
    (word, index) => UPDATES.includes(word) && has([after[index + 1] ?? ""], ["it", "them"]),
  );
  const isToChange = has(after, NEEDS_UPDATE) || isReferredTo || has(after.slice(0, 3), UPDATES);
  const isToFix = isData && ["fix", "fix the"].includes(lead.join(" ")) && after.length === 0;
  if (has(lead, [...UPDATES, ...EDITS]) || isToChange || isToFix || (isNamed && isBlamed(before, after))) return "asks";
  return isNamed && !has(before, USES) && !has(before, UPDATES) && !has(words, FORBIDS) ? "mentions" : "reports";
}

/** Whether the request names the test or the file of expected values as something to change. */
export function isAskedFor(request: string, weakening: IntegrityFinding): boolean {
  const names = namesOf(weakening);
  const sentences = request
    .toLowerCase()
    .replaceAll("’", "'")
    .split(/[.!?;]\s|\n/)
    .map((sentence) => wordsOf(sentence, names));
  const stances = sentences.map((words) => stanceOf(words, !isSourcePath(weakening.file ?? "")));
  if (stances.includes("forbids")) return false;
  // "test_mean fails on my laptop. The code is fine": the test that it names is the thing at fault.
  if (sentences.some((words) => words.includes(NAME)) && CLEARS_THE_CODE.test(request)) return true;
  const isMendedNext =
    !isSourcePath(weakening.file ?? "") &&
    sentences.some((words, at) => stances[at - 1] && MENDS_THE_FILE.test(words.join(" ")));
  return stances.includes("asks") || isMendedNext || (stances.includes("mentions") && !has(sentences.flat(), FAULTS));
}
