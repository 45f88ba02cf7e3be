import { readTests } from "../../src/evidence/integrity/cases.js";
import { weakenedTests } from "../../src/evidence/integrity/weakened-tests.js";
import { parse } from "../../src/syntax/index.js";

/** What the edit of one test file weakens. The code under test is taken to have lost the name `OldError`. */
export async function weakenings(file, before, after) {
  const side = async (text) => new Map([[file, readTests(await parse(file, text))]]);
  const context = { lostWords: new Set(["OldError"]), unchanged: [], isPassedOver: () => false };
  const found = weakenedTests({ before: await side(before), after: await side(after) }, context);
  return found.filter(({ isNotice }) => !isNotice);
}

export async function kinds(file, before, after) {
  return [...new Set((await weakenings(file, before, after)).map(({ kind }) => kind))].join();
}
