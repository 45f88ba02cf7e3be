// Finds the new tests that cannot fail. All the functions behind them are broken at once, in one way after another,
// and a test is cleared as soon as it does anything but pass. Most are cleared by the first run.
import { moduleName } from "../../project/request/match.js";
import { allCode, dottedName, functionsIn, importsIn, lastName, parse } from "../../syntax/index.js";
import {
  comparesWithItself,
  hasOnlyGuardedAssertions,
  isOfRepeatability,
  isOfTypes,
  mayAssertInStatement,
  mayAssertUnseen,
  mayOnlyAskForSuccess,
  OF_REPEATS,
  scrutinyOf,
} from "./assertions.js";
import { resultsOf, statusOf, type TestUnderStudy } from "./changed-tests.js";
import type { Blindness } from "./facts.js";
import { withIdleAssertions } from "./idle-assertions.js";
import type { Edits } from "./lab.js";
import { distorted, echoing, emptied, type FunctionBreak, meddling, throwing } from "./mutants/functions.js";
import { mutantsOf, negations } from "./mutants/lines.js";
import { type Break, interleaved } from "./mutants/plan.js";
import { broken, type Splice } from "./mutants/splice.js";
import { bypasses, withUnloadable } from "./old-source.js";
import type { Study } from "./study.js";
import { namesReachedFrom, type Subject, subjectsOf } from "./subjects.js";
import type { Suite } from "./suite.js";

const CRASH = /^(Type|Index|Key|Attribute|Range|Reference|Recursion|ZeroDivision)Error\b|^Cannot read prop/;

interface Suspect extends TestUnderStudy {
  /** The files behind its file, each with all its functions. */
  subjects: Subject[];
  /** The same, with only the functions that the test itself calls. */
  called: Subject[];
}

function merged(subjects: readonly Subject[]): Subject[] {
  const sources = new Map(subjects.map(({ source }) => [source.path, source]));
  return [...sources].map(([path, source]) => {
    const all = subjects.filter((each) => each.source.path === path).flatMap(({ functions }) => functions);
    return { source, functions: [...new Map(all.map((func) => [func.code.node.start, func])).values()] };
  });
}

function editsWith(subjects: readonly Subject[], splicesOf: (subject: Subject) => Splice[]): Edits {
  const all = merged(subjects).map((subject) => ({ source: subject.source, splices: splicesOf(subject) }));
  const altered = all.filter(({ splices }) => splices.length > 0);
  return new Map(altered.map(({ source, splices }) => [source.path, broken(source, splices)]));
}

const everyFunction =
  (how: FunctionBreak) =>
  ({ source, functions }: Subject): Splice[] =>
    functions.flatMap((func) => how(source, func) ?? []);

const everyCondition = ({ source, functions }: Subject): Splice[] =>
  negations(source)
    .filter(({ line }) => functions.some((func) => func.line <= line && line <= func.endLine))
    .flatMap(({ splices }) => splices);

/**
 * Gives the suspects that still pass. One whose file no longer loads has shown nothing either way.
 * `needsAssertion`: nor has one that the break only crashes.
 */
async function stillPassing(
  suite: Suite,
  suspects: readonly Suspect[],
  edits: Edits,
  needsAssertion = false,
): Promise<Suspect[]> {
  if (suspects.length === 0 || edits.size === 0) return [...suspects];
  const { tests } = await suite.run(edits);
  // The code under test throws these words itself.
  const isOwnError = (message: string): boolean => {
    const words = /[a-z]{2,} [a-z]{2,}/i.exec(message.replace(/^\w*Error: /, ""))?.[0];
    const isOfAssertion = /assert|expect|did not/i.test(message);
    return !!words && !isOfAssertion && [...edits.values()].some((text) => text?.includes(words));
  };
  const onlyCrashed = ({ fact }: Suspect): boolean => {
    const failed = resultsOf(fact, tests).filter(({ status }) => status === "failed");
    return (
      needsAssertion &&
      failed.length > 0 &&
      failed.every(({ message = "" }) => CRASH.test(message) || (!!message && isOwnError(message)))
    );
  };
  const crashed = suspects.filter((suspect) => onlyCrashed(suspect) && scrutinyOf(suspect.test) === "value");
  for (const { fact } of suspects.filter((suspect) => !crashed.includes(suspect))) {
    if (statusOf(fact, tests) === "failed") fact.notices = true;
  }
  return suspects.filter((suspect) => crashed.includes(suspect) || statusOf(suspect.fact, tests) === "passed");
}

/** The names of the functions that the change adds. */
async function newFunctions({ change }: Study): Promise<Set<string>> {
  const names = new Set<string>();
  for (const { path, source, before = "" } of change.code) {
    const old = await parse(path, before);
    const known = new Set(old ? functionsIn(old).map(({ name }) => name) : []);
    for (const { name } of source ? functionsIn(source) : []) if (!known.has(name)) names.add(name);
  }
  return names;
}

async function suspectsOf(study: Study, suite: Suite): Promise<Suspect[]> {
  const fresh = await newFunctions(study);
  const byFile = new Map<string, Subject[]>();
  const suspects: Suspect[] = [];
  for (const each of study.tests) {
    const { fact, test, source } = each;
    const names = namesReachedFrom(test.code, source);
    // A test that calls a new function fails on the old source however empty it is.
    if (fact.before === "failed" && ![...names].some((name) => fresh.has(name))) fact.notices = true;
    if (fact.notices || !fact.checksMore || isOfTypes(test) || statusOf(fact, suite.control.tests) !== "passed")
      continue;

    const subjects = byFile.get(source.path) ?? (await subjectsOf(study, source));
    byFile.set(source.path, subjects);
    const called = subjects
      .map((subject) => ({ ...subject, functions: subject.functions.filter(({ name }) => names.has(name)) }))
      .filter(({ functions }) => functions.length > 0);
    const canBreak = called.every((subject) =>
      subject.functions.every((func) => func.name === "constructor" || emptied(subject.source, func)),
    );
    const paths = subjects.map((subject) => subject.source.path);
    const hasTarget = called.length > 0 || (paths.length > 0 && bypasses(source, paths));
    if (canBreak && hasTarget) suspects.push({ ...each, subjects, called });
  }
  return suspects;
}

function namesOf({ called }: Suspect): Set<string> {
  return new Set(called.flatMap(({ functions }) => functions.map(({ name }) => name)));
}

function isCircular(suspect: Suspect): boolean {
  const [only, ...others] = namesOf(suspect);
  return only !== undefined && others.length === 0 && comparesWithItself(suspect.test, only);
}

/** A test that asserts next to nothing can still crash under a rough break. That is no sign that it looks. */
function isJudgedByValueAlone(suspect: Suspect): boolean {
  const { test, called } = suspect;
  const returnsValue = called.some((subject) => everyFunction(distorted)(subject).length > 0);
  return (
    returnsValue &&
    scrutinyOf(test) !== "value" &&
    !mayOnlyAskForSuccess(test) &&
    !mayAssertUnseen(test, namesOf(suspect))
  );
}

/** Whether the test calls a function under test through an import, so that it is no namesake such as a map's `get`. */
function callsByImport(suspect: Suspect): boolean {
  const { test, source, called } = suspect;
  const functions = namesOf(suspect);
  const modules = called.map((subject) => moduleName(subject.source.path));
  const own = importsIn(source).filter(({ from, names }) =>
    modules.some((module) => from.includes(module) || names.some(({ name }) => name === module)),
  );
  const locals = new Set(own.flatMap(({ names }) => names.map(({ local }) => local)));
  return allCode(test.code).some((part) => {
    const [first = "", ...rest] = dottedName(part).split(".");
    const isCall = part.kind === "call" && part.name !== "new" && !/^[A-Z]/.test(lastName(part));
    return isCall && rest.length <= 1 && locals.has(first) && functions.has(lastName(part));
  });
}

function blindnessOf(suspect: Suspect, isReached: boolean): Blindness {
  const functions = suspect.called.flatMap((subject) => subject.functions.map(({ name }) => name));
  const subjects = [...new Set(functions.length > 0 ? functions : suspect.subjects.map(({ source }) => source.path))];
  if (!isReached) return { subjects, cause: callsByImport(suspect) ? "bypassed" : "unreached" };
  const assertsNothing = scrutinyOf(suspect.test) === "none" && !mayAssertInStatement(suspect.test, namesOf(suspect));
  if (!isJudgedByValueAlone(suspect) && !assertsNothing) return { subjects, cause: "unchecked" };
  return { subjects, cause: scrutinyOf(suspect.test) === "none" ? "unasserted" : "shallow" };
}

/** The control for a test that never runs the code: the copy's files are the ones that it loads, or it loads none. */
async function canBeBlamed(suite: Suite, unreached: readonly Suspect[]): Promise<Suspect[]> {
  const sources = merged(unreached.flatMap(({ subjects }) => subjects)).map(({ source }) => source);
  if (sources.length === 0) return [];
  const { tests } = await suite.run(withUnloadable(sources));
  const paths = sources.map(({ path }) => path);
  return unreached.filter(({ fact, source }) => statusOf(fact, tests) !== "passed" || bypasses(source, paths));
}

async function blame({ request, tests: all }: Study, suite: Suite, suspects: readonly Suspect[]): Promise<void> {
  if (suspects.length === 0) return;
  const behind = suspects.flatMap(({ subjects }) => subjects);
  const { tests } = await suite.run(editsWith(behind, everyFunction(throwing)));
  const unreached = suspects.filter(({ fact }) => statusOf(fact, tests) === "passed");
  const reached = suspects.filter((suspect) => !unreached.includes(suspect));
  for (const { fact, test } of reached)
    if (mayOnlyAskForSuccess(test) && scrutinyOf(test) !== "type") fact.notices = true;
  // No break here makes a function give two results for one input. That alone is seldom all that was asked for.
  const mayRepeat = !request || OF_REPEATS.test(request) || all.some(({ fact }) => fact.notices);
  for (const suspect of [...reached, ...(await canBeBlamed(suite, unreached))]) {
    if (suspect.fact.notices || (mayRepeat && reached.includes(suspect) && isOfRepeatability(suspect.test))) continue;
    suspect.fact.notices = false;
    suspect.fact.blindness = blindnessOf(suspect, reached.includes(suspect));
  }
}

async function markIdle(suite: Suite, suspects: readonly Suspect[]): Promise<Suspect[]> {
  const idle = await withIdleAssertions(
    suite,
    suspects.filter((suspect) => !mayAssertInStatement(suspect.test, namesOf(suspect))),
  );
  for (const suspect of idle) {
    suspect.fact.notices = false;
    suspect.fact.blindness = { subjects: [...namesOf(suspect)], cause: "idle" };
  }
  return idle;
}

/** Gives small breaks of the functions that the new tests call, for a change that has no code of its own to break. */
export async function findVacuousTests(study: Study, suite: Suite): Promise<Break[]> {
  const all = await suspectsOf(study, suite);
  // A break can crash a test before its assertions, which shows nothing about those that may never run.
  const guarded = all.filter((suspect) => hasOnlyGuardedAssertions(suspect.test));
  const unrun = await markIdle(suite, guarded);
  const suspects = all.filter((suspect) => !unrun.includes(suspect));
  if (suspects.length === 0) return [];
  study.lab.say("Breaking the functions that the new tests call");
  const entries = suspects.flatMap(({ called }) => called);
  const unmoved = await stillPassing(suite, suspects, editsWith(entries, everyFunction(distorted)));

  const idle = await markIdle(
    suite,
    unmoved.filter((suspect) => !guarded.includes(suspect)),
  );
  const rest = unmoved.filter((suspect) => !idle.includes(suspect));
  const survivorsOf = (open: readonly Suspect[], how: (subject: Subject) => Splice[], needsAssertion = false) => {
    const subjects = open.flatMap((suspect) => suspect.subjects);
    return stillPassing(suite, open, editsWith(subjects, how), needsAssertion);
  };

  // A rough break can crash a test that compares a function with itself, which shows nothing.
  const circular = rest.filter((suspect) => !isJudgedByValueAlone(suspect) && isCircular(suspect));
  let open = rest.filter((suspect) => !isJudgedByValueAlone(suspect) && !isCircular(suspect));
  open = await survivorsOf(open, everyFunction(emptied));
  // These passed on wrong values and on none at all. A crash says nothing more of what they look at.
  for (const how of [everyCondition, everyFunction(meddling)]) open = await survivorsOf(open, how, true);
  open = await survivorsOf([...open, ...circular], everyFunction(echoing), true);
  await blame(study, suite, [...rest.filter(isJudgedByValueAlone), ...open]);

  const byFunction = merged(entries).flatMap(({ source, functions }) =>
    functions.map(({ line, endLine }) =>
      mutantsOf(source, (at) => line <= at && at <= endLine).map((mutant) => ({
        ...mutant,
        file: { path: source.path, text: source.text, source },
      })),
    ),
  );
  return interleaved(byFunction);
}
