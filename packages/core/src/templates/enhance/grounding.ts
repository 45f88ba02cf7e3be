// What a request names in the project. Names from code are the same in every language, so this needs no English.

import type { Files } from "../../kernel/index.js";
import { isDocPath, isTestPath, type RankedFile } from "../../project/index.js";
import { type Survey, surveyRequest, wordsOf } from "../../project/internal.js";
import { textIfAny } from "../project/facts.js";
import type { Wording } from "./request-kind.js";
import { SOFTWARE_ELSEWHERE } from "./words/software.js";

const SURVEYED_FILES = 20;
const MAX_HOLDERS = 100;
const MIN_GUESS_SCORE = 0.5;
const MIN_WORD_CHARS = 3;
const OTHER_SCRIPT = String.raw`(?!\p{Script=Latin})[\p{L}\p{M}]`;
const SCRIPT_CHANGE = new RegExp(`(?<=[\\w)])(?=${OTHER_SCRIPT})|(?<=${OTHER_SCRIPT})(?=[A-Za-z_])`, "gu");
const WIDE_PUNCTUATION = /[，。：；！？、（）「」『』【】《》«»¿¡„،؟]/g;
/** Spelled as only code is: `beforeRetry` and `max_age`, and not iPhone, macOS or YouTube. */
const CODE_SPELLING = /^[a-z]{2,}[A-Z][a-z]|\w_\w/;
/** `retry.limit`, `Retry-After` and `--dry-run`. */
const COMPOUND_NAME = /\b[a-z]{2,}\.[a-z]{4,}\b|\b[A-Z][a-z]+(?:-[A-Z][a-z]+)+\b|(?<![\w-])--[a-z][\w-]+/g;
const FOLDER_PATH = /(?<![\w/.-])[\w.-]+(?:\/[\w-]+)+/g;
const COMMENT_LINE = /^[ \t]*(?:\/\*[\s\S]*?\*\/|(?:\/\/|# ).*)/gm;
const MAX_COMPOUND_NAMES = 10;
const PARTS_OF_CODE = ["class", "component", "function", "helper", "logic", "module"];
/** File names that say nothing about the file. */
const EMPTY_NAMES = [
  "app",
  "common",
  "error",
  "index",
  "lib",
  "main",
  "message",
  "option",
  "page",
  "request",
  "response",
  "test",
  "type",
  "util",
];

type Candidate = Pick<RankedFile, "path" | "symbols" | "tests">;

export interface RelatedFile {
  path: string;
  /** The request names the file itself. */
  isNamed: boolean;
  defines: string[];
  uses: string[];
  /** How often the request's names stand in its code. */
  count: number;
  tests: string[];
}

export interface Grounding {
  /** The request names a file, or a name from the code. */
  namesSomething: boolean;
  /** It names a file or a folder by its path. */
  namesPath: boolean;
  /** The files that it names, or whose code holds its names. */
  certain: RelatedFile[];
  /** Files whose own name, or that of a symbol, is made of its words. */
  guessed: RelatedFile[];
  /** Those words. */
  fileWords: string[];
  /** Paths that it names and the project lacks. */
  missing: string[];
  paths: string[];
}

export async function groundRequest(files: Files, request: string, wording: Wording): Promise<Grounding> {
  // Many scripts put no space around a name.
  const spaced = request.replace(WIDE_PUNCTUATION, " ").replace(SCRIPT_CHANGE, " ");
  const survey = await surveyRequest(files, spaced, SURVEYED_FILES);
  const { ranked, mentions, paths } = survey;
  const named = new Set(mentions.flatMap(exactMatches));
  const namesFolder = (spaced.match(FOLDER_PATH) ?? []).some((folder) =>
    paths.some((path) => path.startsWith(`${folder}/`)),
  );
  const names = namesFromCode(survey, wording.text);
  const compounds = [...new Set(spaced.match(COMPOUND_NAME))].slice(0, MAX_COMPOUND_NAMES);

  const related: RelatedFile[] = [];
  for (const file of withHolders(survey, names)) {
    const isSource = !isDocPath(file.path) && !isTestPath(file.path);
    const code = isSource ? (await textIfAny(files, file.path)).replace(COMMENT_LINE, "") : "";
    related.push(relate(file, named.has(file.path), [...names, ...compounds], code));
  }
  const certain = related.filter(({ isNamed, count }) => isNamed || count > 0).sort(mostTellingFirst);

  const requestWords = new Set(wordsOf(wording.isEnglish ? wording.text : spaced).map(singular));
  // The score means little where most of the request's words are in no file.
  const minScore = wording.isEnglish ? MIN_GUESS_SCORE : 0;
  const guesses = ranked
    .map((file) => ({ file, words: file.score >= minScore ? wordsNaming(file, requestWords) : [] }))
    .filter(({ words }) => words.length > 0);
  // In Latin letters, one shared word such as "message" or "total" may be chance.
  const standsOut = new RegExp(OTHER_SCRIPT, "u").test(wording.text) || SOFTWARE_ELSEWHERE.test(wording.text);
  const fileWords = [...new Set(guesses.flatMap(({ words }) => words))];
  const isCalledCode = (word: string): boolean =>
    PARTS_OF_CODE.some((part) => wording.text.toLowerCase().includes(`${word} ${part}`));
  const isNamedByWord = wording.isEnglish ? fileWords.some(isCalledCode) : standsOut && fileWords.length > 0;

  const missing: string[] = [];
  for (const { written, matches } of mentions) {
    if (matches.length === 0 && !(await files.stat(written).catch(() => true))) missing.push(written);
  }
  const namesPath = namesFolder || mentions.some(({ matches }) => matches.length > 0);
  return {
    namesSomething: namesPath || names.length > 0 || certain.length > 0 || isNamedByWord,
    namesPath,
    certain,
    guessed: guesses.map(({ file }) => relate(file, false, [], "")),
    fileWords,
    missing,
    paths,
  };
}

/** A folder means none of its files in particular, and `Ky.ts` does not mean `ky.ts` where both exist. */
function exactMatches({ written, matches }: Survey["mentions"][number]): string[] {
  const name = stemOf(written).toLowerCase();
  const files = matches.filter((path) => stemOf(path).toLowerCase() === name);
  const exact = files.filter((path) => path.includes(written));
  return exact.length > 0 ? exact : files;
}

/** A name that could be a brand or a plain word, or stands in pasted code, counts only where the project defines it. */
function namesFromCode({ identifiers, ranked }: Survey, prose: string): string[] {
  const known = identifiers.filter(({ name, foundIn }) => {
    const isDefined = ranked.some(({ symbols }) => symbols.includes(name));
    if (!prose.includes(name)) return isDefined && wordsOf(name).length > 1;
    if (isDefined) return !prose.includes(`${name}(s)`);
    const isCode = CODE_SPELLING.test(name) || prose.includes(`\`${name}`) || prose.includes(`${name}()`);
    return isCode && foundIn.some((path) => !isDocPath(path));
  });
  return known.map(({ name }) => name);
}

/** The ranking favours short files, and so may leave out the long one that uses a name most. */
function withHolders({ ranked, identifiers }: Survey, names: readonly string[]): Candidate[] {
  const holders = identifiers.filter(({ name }) => names.includes(name)).flatMap(({ foundIn }) => foundIn);
  const others = [...new Set(holders)].filter((path) => !ranked.some((file) => file.path === path));
  return [...ranked, ...others.slice(0, MAX_HOLDERS).map((path) => ({ path, symbols: [], tests: [] }))];
}

function relate({ path, symbols, tests }: Candidate, isNamed: boolean, names: string[], code: string): RelatedFile {
  const countOf = (name: string): number =>
    code.split(new RegExp(`(?<![\\w$])${name.replace(/[$.]/g, "\\$&")}(?![\\w$])`)).length - 1;
  const held = names.filter((name) => countOf(name) > 0);
  const ownWords = wordsOf(stemOf(path)).map(singular);
  return {
    path,
    isNamed,
    defines: held.filter((name) => symbols.includes(name)),
    uses: held.filter((name) => !symbols.includes(name)),
    count: held.reduce((sum, name) => sum + countOf(name), 0),
    // A test that merely imports the file may test something else.
    tests: tests.filter((test) => subjectOf(test) === ownWords.join()),
  };
}

function mostTellingFirst(a: RelatedFile, b: RelatedFile): number {
  return Number(b.isNamed) - Number(a.isNamed) || b.defines.length - a.defines.length || b.count - a.count;
}

/** The words of the file's name, or of a symbol of several words, if the request has them all. */
function wordsNaming({ path, symbols }: RankedFile, requestWords: ReadonlySet<string>): string[] {
  if ((isDocPath(path) && !/^(readme|changelog)\b/i.test(path)) || isTestPath(path)) return [];
  const candidates = [wordsOf(stemOf(path)), ...symbols.map(wordsOf).filter((parts) => parts.length > 1)];
  return candidates
    .map((parts) => parts.map(singular))
    .filter((parts) => parts.every((part) => requestWords.has(part)))
    .flat()
    .filter((part) => part.length >= MIN_WORD_CHARS && !EMPTY_NAMES.includes(part));
}

function subjectOf(test: string): string {
  const words = wordsOf(stemOf(test)).map(singular);
  return words.filter((word) => word !== "test" && word !== "spec").join();
}

function stemOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1).replace(/\.\w+$/, "");
}

function singular(word: string): string {
  return word.replace(/ies$/, "y").replace(/(?<=..[^s])s$/, "");
}
