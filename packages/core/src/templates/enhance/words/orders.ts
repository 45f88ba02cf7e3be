// The words that show whether a request orders a change.

import { anyOf, opensWith } from "./patterns.js";

export const EDITS: RegExp = opensWith([
  "add",
  "bump",
  "delete",
  "extract",
  "fix",
  "implement",
  "refactor",
  "remove",
  "rename",
  "replace",
  "speed up",
  "upgrade",
]);

/** "Fix", as other languages open a request with it. */
export const FIXES_ELSEWHERE: RegExp = opensWith([
  "arregla",
  "behebe",
  "corrig[ei]z?",
  "corrija",
  "correggi",
  "napraw",
  "perbaiki",
  "исправь(те)?",
  "修复.*",
]);

/** The request wants an answer, and the files left as they are. */
export const NO_CHANGE: RegExp = anyOf([
  "(just|only) (explain|tell me|describe|diagnose|answer|report)",
  "(explain|explanation|analysis|diagnosis|report) only",
  "(do not|don['’]?t|without|never) (chang|edit|modify|touch|writ|fix|implement)\\w* (any ?(thing|code|files?)|(the )?code|it(?=\\W*$)|(it |anything )?yet)",
  "no (code )?(changes|edits)(?! (to|in)\\b)",
  "no code(?= yet|\\W*$)",
  "read-only(?=\\W*$)",
]);

/** A request that speaks of tests or of running, in any language, may have settled what is run. */
export const SPEAKS_OF_CHECKS: RegExp = new RegExp(
  ["\\brun", "\\bbuild", "test", "prueba", "тест", "اختبار", "テスト", "测试", "測試", "테스트"].join("|"),
  "iu",
);
