// Makes deliberate breaks one at a time, and sees whether a test fails.
import { counted } from "../../kernel/counted.js";
import { listed } from "../words.js";
import { statusOf } from "./changed-tests.js";
import type { TriedBreak } from "./facts.js";
import { OutOfTime, type Trial } from "./lab.js";
import { type Break, editsOf } from "./mutants/plan.js";
import { overlap } from "./mutants/splice.js";
import { testsThatMayLoad } from "./related-tests.js";
import type { Study } from "./study.js";
import { canRebuild, commandsOf, fitsInTime, isSound, openSuite, type Suite, wasNoticed } from "./suite.js";

/** What became of a break so far. */
interface Attempt {
  planned: Break;
  fact: TriedBreak;
}

/** A test that fails under any break has shown that it can. */
function creditTests({ tests }: Study, trial: Trial): void {
  for (const { fact } of tests) {
    if (!fact.blindness && statusOf(fact, trial.tests) === "failed") fact.notices = true;
  }
}

/** Groups whose breaks can be made together. Two on one line could cancel each other. */
function inGroups(attempts: readonly Attempt[]): Attempt[][] {
  const clash = ({ planned: a }: Attempt, { planned: b }: Attempt): boolean =>
    a.file.path === b.file.path && (a.line === b.line || overlap(a.splices, b.splices));
  const groups: Attempt[][] = [];
  for (const attempt of attempts) {
    const group = groups.find((others) => !others.some((other) => clash(attempt, other)));
    if (group) group.push(attempt);
    else groups.push([attempt]);
  }
  return groups;
}

/** One run of all the tests clears a whole group. Only if it fails is each break tried again, on the files that failed. */
async function tryOnAllTests(study: Study, group: readonly Attempt[]): Promise<void> {
  const plan = { files: undefined, builds: canRebuild(study) };
  const commands = fitsInTime(study, plan, 1) ? await commandsOf(study, plan) : undefined;
  if (!commands) throw new OutOfTime();
  const trial = await study.lab.run(commands, editsOf(group.map(({ planned }) => planned)));
  if (trial.outcome === "passed") return;
  const files = [...new Set(trial.tests.flatMap(({ status, file }) => (status === "failed" && file) || []))];
  const narrow = files.length > 0 ? await openSuite(study, { ...plan, files }) : undefined;
  const suite = isSound(narrow) ? narrow : await openSuite(study, plan);
  if (!isSound(suite)) return;
  for (const { planned, fact } of group) {
    const own = group.length === 1 ? trial : await suite.run(editsOf([planned]));
    fact.noticed = wasNoticed(suite, own) ?? false;
  }
}

async function confirmSurvivors(study: Study, near: Suite, attempts: readonly Attempt[]): Promise<void> {
  const survivors = attempts.filter(({ fact }) => !fact.noticed);
  if (survivors.length === 0 || !near.files) return;
  const loaders = await testsThatMayLoad(
    study,
    survivors.map(({ fact }) => fact.file),
  );
  if (loaders?.length && loaders.every((path) => near.files?.includes(path))) return;
  study.lab.say(`Running all the tests on ${counted(survivors.length, "unnoticed break")}`);
  for (const { fact } of survivors) fact.isUnconfirmed = true;
  try {
    for (const group of inGroups(survivors)) {
      await tryOnAllTests(study, group);
      for (const { fact } of group) fact.isUnconfirmed = false;
    }
  } catch (error) {
    if (!(error instanceof OutOfTime)) throw error;
    study.facts.ranOutOfTime = true;
    study.facts.notReached.push(`There was time to run only ${listed(near.files)} on the unnoticed breaks.`);
  }
}

/** Tries the first `most` of the breaks that compile. */
export async function tryBreaks(study: Study, suite: Suite, breaks: readonly Break[], most: number): Promise<void> {
  const { facts, lab } = study;
  const attempts: Attempt[] = [];
  let started = 0;
  try {
    for (const planned of breaks.slice(0, 2 * most)) {
      if (attempts.length === most) break;
      lab.say(`Trying deliberate break ${attempts.length + 1} of ${Math.min(most, breaks.length)}`);
      const trial = await suite.run(editsOf([planned]));
      started++;
      creditTests(study, trial);
      const noticed = wasNoticed(suite, trial);
      if (noticed === undefined) continue;
      const fact = { file: planned.file.path, line: planned.line, description: planned.description, noticed };
      attempts.push({ planned, fact });
      facts.breaks.push(fact);
    }
  } catch (error) {
    if (!(error instanceof OutOfTime)) throw error;
    facts.ranOutOfTime = true;
  }
  const placeOf = ({ file, line }: Break): string => `${file.path}:${line}`;
  const reached = new Set(breaks.slice(0, started).map(placeOf));
  const missed = [...new Set(breaks.slice(started).map(placeOf))].filter((place) => !reached.has(place));
  const reason = facts.ranOutOfTime ? "the time ran out" : `at most ${most} breaks are tried`;
  if (missed.length > 0 && study.change.code.length > 0)
    facts.notReached.push(`No break was tried at ${listed(missed)}: ${reason}.`);
  if (study.change.code.length > 0) await confirmSurvivors(study, suite, attempts);
}
