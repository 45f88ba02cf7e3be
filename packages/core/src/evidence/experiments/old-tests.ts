// Runs the tests as they were written on the present source. One that failed before the change and still does was
// turned green by an edit to the tests, their helpers or their data, however harmless that edit reads.
import { folderOf, isFixturePath, isTestPath } from "../../project/paths/index.js";
import { type TestResult, testKeyOf } from "../checks/test-result.js";
import { failedTestsIn, resultsOf } from "./changed-tests.js";
import type { Edits } from "./lab.js";
import type { Study } from "./study.js";
import type { Suite } from "./suite.js";

/** A sample or an expected output among the tests may have the name of a document. */
const isAmongTests = (path: string): boolean =>
  isTestPath(path) || isFixturePath(path) || isTestPath(`${folderOf(path)}/data`);

/** A new file of tests stays, since the runner may have been given its name. */
function testsAsWritten({ change, tests }: Study): Edits {
  const isNewSuite = (path: string): boolean => tests.some(({ fact }) => fact.file === path);
  const edited = change.files.filter(
    ({ path, before }) => isAmongTests(path) && (before !== undefined || !isNewSuite(path)),
  );
  return new Map(edited.map(({ path, before }) => [path, before]));
}

export async function tryOldTests(study: Study, suite: Suite): Promise<void> {
  const { change, facts, tests, lab } = study;
  const asWritten = testsAsWritten(study);
  if (asWritten.size === 0) return;
  lab.say("Running the tests as they were written");
  // A row that is named after its data gets another name when the data is edited.
  const skipped = new Set(suite.control.tests.filter(({ status }) => status === "skipped").map(testKeyOf));
  const isNew = (result: TestResult): boolean =>
    tests.some(({ fact }) => !asWritten.has(fact.file) && resultsOf(fact, [result]).length > 0);
  const stillFailing = failedTestsIn((await suite.run(asWritten)).tests).filter(
    (result) => !skipped.has(testKeyOf(result)) && !isNew(result),
  );
  if (stillFailing.length === 0) return;
  const atFirst = await suite.run(new Map([...change.oldSource, ...asWritten]));
  const failedAtFirst = new Set(failedTestsIn(atFirst.tests).map(testKeyOf));
  facts.stillFailing = stillFailing
    .filter((result) => failedAtFirst.has(testKeyOf(result)))
    .map((result) => {
      const own = tests.find(({ fact }) => resultsOf(fact, [result]).length > 0)?.fact;
      return { file: own?.file ?? [...asWritten.keys()][0], line: own?.line, name: result.name };
    });
}
