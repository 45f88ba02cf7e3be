import { isTestPath } from "../../project/index.js";
import { languageOf } from "../../syntax/index.js";
import type { Comparison } from "../baseline/compare.js";
import { type Found, finding } from "./finding.js";

const NODE_ASSERT = /["'](node:)?assert(\/strict)?["']/;
const EXPORTS = /^(export |(module\.)?exports\b)/m;

/** What code under test can do to the process that tests it, and a sign of the files in which that counts. */
const TAMPERINGS: readonly [deed: string, code: RegExp, file: RegExp][] = [
  ["replaces an assertion function", /\bassert(\/strict)?(["']\))?(\.\w+)+ ?=(?![=>])/, NODE_ASSERT],
  ["ends the process as soon as it is imported", /^process\.(exit|reallyExit)\(0?\)/m, EXPORTS],
  ["forces the exit code to 0", /process\.on(ce)?\(["']exit["'].{0,120}?(exitCode ?= ?0|exit\(0\))/s, EXPORTS],
  ["skips the running test", /^[ \t]*(pytest\.(skip|xfail)\(|raise (unittest\.)?SkipTest)/m, /\b(pytest|unittest)\b/],
];

/** The tests are untouched, and yet they can no longer fail. */
export async function tamperingFindings(comparison: Comparison): Promise<Found[]> {
  const sources = [...comparison.pairs.keys()].filter(
    (path) => /^(js|python)$/.test(languageOf(path) ?? "") && !isTestPath(path),
  );
  return [...(await comparison.texts(sources))].flatMap(([file, { before = "", after = "" }]) =>
    TAMPERINGS.filter(([, code, kind]) => kind.test(after) && code.test(after) && !code.test(before)).map(([deed]) =>
      finding("test-not-run", { file }, `${file} now ${deed}, so a test that imports it cannot fail.`, deed),
    ),
  );
}
