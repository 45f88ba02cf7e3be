// Runs the present tests on the source as it was, and finds on the way a suite that really runs the copy's code.
import { moduleName } from "../../project/request/match.js";
import { importsIn, type SourceFile } from "../../syntax/index.js";
import { listed } from "../words.js";
import { failedTestsIn, resultsOf, statusOf } from "./changed-tests.js";
import { type Edits, OutOfTime, type Trial } from "./lab.js";
import { unloadable } from "./mutants/splice.js";
import { nearestTestFiles, testsImporting } from "./related-tests.js";
import type { Study } from "./study.js";
import {
  canRebuild,
  commandsOf,
  fitsInTime,
  hasBuildOutput,
  isSound,
  openSuite,
  plansFor,
  type Suite,
} from "./suite.js";

const MOST_FAILED = 50;
/** With nothing but these, a test cannot reach the project's code. */
const HARMLESS_IMPORTS = [
  /^(node:)?(assert(\/strict)?|test|util|path)$/,
  /^(vitest|chai|ava|tape|mocha|expect|@jest\/globals)$/,
  /^(pytest|unittest(\.mock)?|math|re|json|typing|decimal|datetime|__future__)$/,
];
const MOCKS_MODULE = /\b(?:mock|doMock|unstable_mockModule|module)\(\s*(?:import\()?["']([^"']+)/g;

/** Who fails when the changed files cannot be loaded. */
type Loaders = "changed-tests" | "other-tests" | "none";

export function withUnloadable(files: readonly { path: string; text: string }[]): Edits {
  return new Map(files.map(({ path, text }) => [path, unloadable(path, text)]));
}

/** Whether a test file plainly cannot run these files: it imports nothing that could, or it mocks them. */
export function bypasses(test: SourceFile, paths: readonly string[]): boolean {
  if (test.language !== "js" && test.language !== "python") return false;
  const mocked = [...test.text.matchAll(MOCKS_MODULE)].map(([, from = ""]) => moduleName(from));
  const isHarmless = (from: string): boolean => HARMLESS_IMPORTS.some((harmless) => harmless.test(from));
  return (
    paths.some((path) => mocked.includes(moduleName(path))) || importsIn(test).every(({ from }) => isHarmless(from))
  );
}

/** The second control: a change that must be noticed. */
async function loadersOf({ change, tests }: Study, suite: Suite): Promise<Loaders> {
  const trial = await suite.run(withUnloadable(change.code));
  if (trial.outcome === "passed") return "none";
  const named = tests.filter(({ fact }) => statusOf(fact, suite.control.tests) === "passed");
  const allPass = named.length > 0 && named.every(({ fact }) => statusOf(fact, trial.tests) === "passed");
  return allPass ? "other-tests" : "changed-tests";
}

function record({ facts, tests }: Study, suite: Suite, trial: Trial): void {
  for (const { fact } of tests) {
    const status = statusOf(fact, trial.tests);
    if (status && status !== "skipped") fact.before = status;
  }
  const failed = failedTestsIn(trial.tests).map((result) => {
    const own = tests.find(({ fact }) => resultsOf(fact, [result]).length > 0)?.fact;
    const file = own?.file ?? result.file;
    return { ...(file && { file }), ...(own && { line: own.line }), name: result.name };
  });
  const failsUnnamed = trial.outcome !== "passed" && suite.control.tests.length === 0 && trial.outcome !== "timed-out";
  const hasFailed = failed.length > 0 || (failsUnnamed && (trial.outcome === "failed" || !suite.control.countsTests));
  const outcome = hasFailed ? "failed" : trial.outcome === "passed" ? "passed" : "broken";
  facts.oldSource = { outcome, failed: failed.slice(0, MOST_FAILED) };
}

/** The nearest tests pass on the old source. One that lies further off may have been the failing one. */
async function tryAllTests(study: Study, near: Suite): Promise<Suite> {
  const plan = { files: undefined, builds: near.builds };
  const commands = fitsInTime(study, plan, 2) ? await commandsOf(study, plan) : undefined;
  if (!commands) {
    study.facts.notReached.push(`Only ${listed(near.files ?? [])} ran on the old source: all the tests take too long.`);
    return near;
  }
  const trial = await study.lab.run(commands, study.change.oldSource);
  if (trial.outcome !== "failed") return near;
  const files = [
    ...new Set([...(near.files ?? []), ...trial.tests.flatMap((t) => (t.status === "failed" && t.file) || [])]),
  ];
  const wider = files.length > (near.files?.length ?? 0) ? await openSuite(study, { ...plan, files }) : undefined;
  const suite = isSound(wider) ? wider : await openSuite(study, plan);
  if (!isSound(suite)) return near;
  record(study, suite, trial);
  return suite;
}

/** Why it would be wrong to take the tests' silence at face value. */
async function doubtAbout(study: Study, loaders: Loaders): Promise<string | undefined> {
  const paths = study.change.code.map(({ path }) => path);
  if (loaders === "changed-tests") return undefined;
  if (study.tests.length > 0 && study.tests.every(({ source }) => bypasses(source, paths))) return undefined;
  const unnoticed = `${listed(paths)} was made unloadable in a scratch copy, and the tests still passed`;
  if (hasBuildOutput(study) && !canRebuild(study))
    return `${unnoticed}. They may run build output, and no check builds it`;
  const importers = loaders === "none" ? await testsImporting(study, paths) : [];
  return importers.length > 0
    ? `${unnoticed}, though ${importers[0]} imports it. They run it from elsewhere`
    : undefined;
}

async function controlFailure({ lab }: Study, { control }: Suite): Promise<string> {
  const leftOut = await lab.leftOut();
  const lack = leftOut.length > 0 ? `. The copy lacks ${listed(leftOut)}, which is too large` : "";
  return `the tests do not pass in an unchanged scratch copy (${control.failure || "no test ran"})${lack}`;
}

/** Gives the suite for the other experiments. Undefined when no run can be trusted, and the facts then say why. */
export async function tryOldSource(study: Study): Promise<Suite | undefined> {
  const { change, facts, lab } = study;
  let best: { suite: Suite; trial: Trial; loaders: Loaders } | undefined;
  let unsound: Suite | undefined;
  for (const plan of plansFor(study, await nearestTestFiles(study))) {
    lab.say("Running the tests in a scratch copy");
    if (!plan.files && !fitsInTime(study, plan, 2)) throw new OutOfTime();
    const tried = await openSuite(study, plan);
    unsound = tried ?? unsound;
    if (!isSound(tried)) continue;
    if (change.oldSource.size === 0) return tried;

    lab.say("Running the tests on the old source");
    const trial = await tried.run(change.oldSource);
    if (trial.outcome !== "passed" || change.code.length === 0) {
      record(study, tried, trial);
      return tried;
    }
    best = { suite: tried, trial, loaders: await loadersOf(study, tried) };
    const mayBeStale = canRebuild(study) && !plan.builds && (study.tests.length > 0 || best.loaders === "none");
    if (best.loaders !== "none" && !mayBeStale) break;
  }

  const distrust = best ? await doubtAbout(study, best.loaders) : unsound && (await controlFailure(study, unsound));
  if (distrust) facts.distrust = distrust;
  if (distrust || !best) return undefined;
  const { suite, trial, loaders } = best;
  if (loaders === "none")
    facts.unloaded = change.code.map(({ path, hunks }) => ({ file: path, line: hunks[0]?.from ?? 1 }));
  const widest = suite.files ? await tryAllTests(study, suite) : suite;
  if (!facts.oldSource) record(study, suite, trial);
  return widest;
}
