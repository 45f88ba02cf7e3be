import type { Texts } from "../baseline/compare.js";
import { without } from "../lists.js";
import { readTests } from "./cases.js";
import { signature, statementsOf } from "./syntax.js";
import { languageOf, tokenize } from "./tokens.js";
import { weakenedTests } from "./weakened-tests.js";

const IMPORT = /^(import|from) |^(const|let|var) [^=]+= require "[^"]*"$/;
const STEERS_THE_RUN = /\b(process|sys|_?exit|quit|return)\b/;

/** Whether a script that a check runs, such as `check.js`, holds tests itself and has only gained more. */
export function onlyGainsTests(path: string, { before = "", after = "" }: Texts): boolean {
  const language = languageOf(path);
  // Assertions outside any test case count only in a test's folder.
  const file = `test/${path}`;
  const [old, now] = [readTests(file, before), readTests(file, after)];
  if (!language || !old || !now || !old.cases.some(({ assertions }) => assertions.length > 0)) return false;
  const [was = [], is = []] = [before, after].map((text) =>
    statementsOf(tokenize(text, language), language)
      .map(signature)
      .filter((code) => !IMPORT.test(code)),
  );
  if (without(was, is).length > 0 || without(is, was).some((code) => STEERS_THE_RUN.test(code))) return false;
  const sides = { before: new Map([[file, old]]), after: new Map([[file, now]]) };
  return weakenedTests(sides, { lostWords: new Set(), isPassedOver: () => false }).length === 0;
}
