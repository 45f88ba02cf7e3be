// Shows by experiment whether a change's tests test it. Everything runs in a scratch copy, the most telling first:
// shortcuts, the old source, a clean checkout, vacuous tests, and then deliberate breaks until the time is up.
import { messageOf, Refusal, type Workspace } from "../../kernel/index.js";
import { scanTree } from "../tree/scan.js";
import { ABSENT, presentVersion, type Tree } from "../tree/tree.js";
import type { Change, Changes } from "../types.js";
import { listed } from "../words.js";
import { tryBreaks } from "./breaks.js";
import { sortChange } from "./change.js";
import { changedTestsIn, holdsTests } from "./changed-tests.js";
import { findSuspects, tryCleanCheckout } from "./clean-checkout.js";
import type { Experiments } from "./facts.js";
import { type LabOptions, OutOfTime, openLab } from "./lab.js";
import { type Break, planBreaks } from "./mutants/plan.js";
import { tryOldSource } from "./old-source.js";
import { tryOldTests } from "./old-tests.js";
import { noteWhatRan } from "./related-tests.js";
import { tryRepeats } from "./repeats.js";
import { tryCatchAlls, trySuppressions } from "./shortcuts.js";
import { checksOfKind, type PassedCheck, type Study } from "./study.js";
import type { Suite } from "./suite.js";
import { findVacuousTests } from "./vacuous.js";

const MOST_BREAKS = 10;
const FEW_BREAKS = 4;

export interface Question {
  changes: Pick<Changes, "texts">;
  /** The work's own changes. */
  files: readonly Change[];
  checks: readonly PassedCheck[];
  request: string;
  /** The labels of the checks that the work was meant to mend. */
  mends: readonly string[];
  /** The work is meant to keep behaviour as it is, so no test need notice it. */
  keepsBehaviour: boolean;
  /** A test failed when the work began. */
  wasRed: boolean;
  /** When the work began, if that is known. */
  since: number | undefined;
}

function pathsIn(tree: Tree): string[] {
  const all = new Set([...[...tree.indexes.values()].flatMap((index) => [...index.keys()]), ...tree.deviations.keys()]);
  return [...all].filter((path) => presentVersion(tree, path) !== ABSENT).sort();
}

async function earlierTests({ changes, files }: Question): Promise<Map<string, string>> {
  const texts = new Map<string, string>();
  for (const { path } of files.filter((file) => holdsTests(file.path))) {
    const { before } = await changes.texts(path);
    if (before !== undefined) texts.set(path, before);
  }
  return texts;
}

/** A few breaks tell enough of tests that notice one. Before tests are called blind, they get all that there are. */
async function tryCalledCode(study: Study, suite: Suite, breaks: readonly Break[]): Promise<void> {
  const { facts } = study;
  await tryBreaks(study, suite, breaks, FEW_BREAKS);
  if (breaks.length > MOST_BREAKS + FEW_BREAKS || facts.breaks.some(({ noticed }) => noticed)) return;
  // The lab remembers the runs that it has made.
  facts.breaks = [];
  await tryBreaks(study, suite, breaks, breaks.length);
  facts.triedAllBreaks = !facts.ranOutOfTime;
}

async function conduct(study: Study, { mends, keepsBehaviour, wasRed, since }: Question): Promise<void> {
  const { change, facts, tests } = study;
  noteWhatRan(study);
  await trySuppressions(
    study,
    study.checks.flatMap(({ check }) => (mends.includes(check.label) ? check : [])),
  );
  if (checksOfKind(study, "test").length === 0) return;

  const suspects = await findSuspects(study, since);
  const triesCode = change.code.length > 0 && !keepsBehaviour;
  const hasNewTests = tests.some(({ fact }) => fact.checksMore && fact.ran !== "never");
  if (!triesCode && !hasNewTests) return tryCleanCheckout(study, undefined, suspects);
  await tryRepeats(study);
  const suite = facts.flaky ? undefined : await tryOldSource(study);
  if (!suite) return;
  if (change.keptAsIs.length > 0) facts.notReached.push(`The old source kept the present ${listed(change.keptAsIs)}.`);

  if (triesCode && wasRed) await tryOldTests(study, suite);
  await tryCleanCheckout(study, suite, suspects);
  const ofCalledCode = await findVacuousTests(study, suite);
  if (facts.unloaded.length > 0) return;
  if (triesCode) await tryCatchAlls(study, suite);
  // Where no test notices the whole change, breaks of its parts add little.
  const most = facts.oldSource?.outcome === "passed" ? FEW_BREAKS : MOST_BREAKS;
  if (triesCode) await tryBreaks(study, suite, await planBreaks(change.code), most);
  else if (change.code.length === 0) await tryCalledCode(study, suite, ofCalledCode);
}

/** Refuses only with `cancelled`. Whatever else goes wrong is told in the facts. */
export async function runExperiments(
  workspace: Workspace & Required<Pick<Workspace, "openScratch">>,
  question: Question,
  options: LabOptions,
): Promise<Experiments> {
  const startedAt = Date.now();
  const lab = openLab(workspace.openScratch, options);
  const [tree, change] = await Promise.all([scanTree(workspace), sortChange(question.changes, question.files)]);
  const tests = await changedTestsIn(change.files, await earlierTests(question));
  const facts: Experiments = {
    changesCode: change.code.length > 0,
    tests: tests.map(({ fact }) => fact),
    ...{ breaks: [], unloaded: [], shortcuts: [], reliances: [], notReached: [] },
    ranOutOfTime: false,
    durationMs: 0,
  };
  const { checks, request } = question;
  try {
    await conduct({ workspace, tree, paths: pathsIn(tree), change, tests, checks, request, lab, facts }, question);
  } catch (error) {
    if (error instanceof Refusal && error.code === "cancelled") throw error;
    if (error instanceof OutOfTime) facts.ranOutOfTime = true;
    else facts.distrust = `the scratch copy could not be used (${messageOf(error)})`;
  } finally {
    await lab.close();
  }
  return { ...facts, durationMs: Date.now() - startedAt };
}
