// The words that hold guidance back: the request sets its own terms, or is in a language that we cannot read.

import { anyOf } from "./patterns.js";

/** The request wants an answer, and the files left as they are. */
export const NO_CHANGE: RegExp = anyOf([
  "(just|only) (explain|tell me|describe|diagnose|answer|report)",
  "(explain|explanation|analysis|diagnosis|report) only",
  "(do not|don['’]?t|without|never) (chang|edit|modify|touch|writ|fix|implement)\\w* (any ?(thing|code|files?)|(the )?code|it(?=\\W*$)|(it |anything )?yet)",
  "no (code )?(changes|edits)(?! (to|in)\\b)",
  "no code(?= yet|\\W*$)",
  "read-only(?=\\W*$)",
]);

/** The request sets its own terms: what to leave out, what is allowed, how thorough to be or what to answer with. */
export const SETS_TERMS: RegExp = anyOf([
  "act as",
  "as an exercise",
  "at most",
  "avoid",
  "max",
  "not in",
  "(?<=, )not",
  "band-aid",
  "brief(ly)?",
  "do not",
  "don['’]?t",
  "exactly",
  "feel free",
  "fine",
  "for now",
  "hack\\w*",
  "hotfix",
  "i['’]ll",
  "i will",
  "just",
  "keep",
  "later",
  "leave",
  "minimal",
  "myself",
  "never",
  "no",
  "not necessary",
  "nothing (else|more)",
  "ok(ay)?",
  "one[- ](line|liner|sentence|word)",
  "only",
  "prototype",
  "quick\\w*",
  "skip",
  "smallest",
  "spike",
  "temporar\\w+",
  "throwaway",
  "without",
  "workaround",
  "you are",
  "you may",
  "allowed",
  "acceptable",
  "needn['’]t",
  "(answer|reply|respond) (in|with)",
  "urgent\\w*",
  "asap",
]);

/** Beside a term of its own, such a word means that the request has settled what is run. */
export const RUNNING: RegExp = anyOf([
  "build",
  "checks?",
  "commands?",
  "execut\\w+",
  "install\\w*",
  "lint\\w*",
  "network",
  "run(ning)?",
  "suite",
  "tests?",
]);

/** A request that we cannot read, and that speaks of tests, may forbid them. */
export const TESTS_ELSEWHERE: RegExp = new RegExp(
  ["test", "prueba", "тест", "اختبار", "テスト", "测试", "測試", "테스트"].join("|"),
  "iu",
);

/** The request may want words or a sample, and not a change to this project's code. */
export const WANTS_TEXT: RegExp = anyOf([
  "an? ([\\w-]+ ){0,2}(plan|proposal|roadmap)",
  "(another|my|our) app",
  "changelog",
  "example",
  "gimme",
  "how (can|do|to|would)",
  "outline",
  "readme",
  "show me",
  "snippet",
]);

export const ABOUT_DOCS: RegExp = anyOf(["changelog", "readme"]);

export const QUESTION_MARK: RegExp = /[?？؟]/;

/** How other languages ask for an explanation, a review or a plan. Several put no space around a word. */
export const ASKS_ELSEWHERE: RegExp = new RegExp(
  [
    "açıkla",
    "erkl[äa]r",
    "expl[ií](ca|qu)",
    "jelaskan",
    "planifi",
    "résume",
    "revisa\\b",
    "spiega",
    "uitleg",
    "wyjaśni",
    "объясн",
    "поясн",
    "اشرح",
    "समझा",
    "解释",
    "解釋",
    "説明",
    "教えて",
    "설명",
  ].join("|"),
  "iu",
);

/** Common words of other languages in Latin letters, which are no English words. */
export const FOREIGN: RegExp = anyOf([
  "avec",
  "bitte",
  "bir",
  "che",
  "cuando",
  "dan",
  "dans",
  "das",
  "della",
  "der",
  "een",
  "eine?",
  "el",
  "est",
  "está",
  "för",
  "für",
  "het",
  "için",
  "il",
  "jest",
  "la",
  "las",
  "le",
  "les",
  "los",
  "nicht",
  "nie",
  "não",
  "och",
  "para",
  "por",
  "pour",
  "que",
  "się",
  "sin",
  "uma",
  "una",
  "und",
  "une",
  "untuk",
  "yang",
]);
