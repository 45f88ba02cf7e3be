// New tests that experiments showed to test nothing.
import type { Blindness, ChangedTest } from "../../evidence/experiments/facts.js";
import { listed } from "../../evidence/words.js";
import { counted } from "../../kernel/counted.js";
import { BLAMES_TESTS } from "../../project/request/purpose.js";
import type { Facts } from "../facts.js";
import { aimOf } from "../proof/intent.js";
import type { Finder } from "./rule.js";

const LEAST_BREAKS = 3;
const ABOUT_ERRORS = /\b(reject|throw|rais|propagat|bubbl)/i;
const ASSERT = "Assert the result that the request asks for.";
const BLINDNESS: Readonly<Record<Blindness["cause"], (subjects: string) => [seen: string, fix: string]>> = {
  unreached: (subjects) => [
    `never runs ${subjects}: it still passes when that throws`,
    "Call the real code, not a mock or a copy of it, and assert on its result.",
  ],
  bypassed: (subjects) => [
    `never runs ${subjects}, though it seems to: it still passes when that throws`,
    "Mock only what the code under test depends on, and make sure that the call is reached.",
  ],
  idle: () => [
    "still passes when each of its assertions is made to fail: none of them runs, or its failure is caught",
    "Take the assertions out of the branch, loop, callback or `try` that holds them, and await what the test starts.",
  ],
  unasserted: (subjects) => [
    `asserts nothing about ${subjects}: it still passes when that gives a wrong result`,
    ASSERT,
  ],
  shallow: (subjects) => [`checks only that ${subjects} gives something: it still passes when that is wrong`, ASSERT],
  unchecked: (subjects) => [
    `still passes when ${subjects} gives a wrong result`,
    "Make sure that its assertion runs, can fail, and compares with a value that does not come from the code under test.",
  ],
};

const CLEAR_CAUSES: readonly Blindness["cause"][] = ["unasserted", "bypassed", "idle"];

function addedTests({ experiments }: Facts): ChangedTest[] {
  return experiments?.distrust ? [] : (experiments?.tests.filter(({ checksMore }) => checksMore) ?? []);
}

const namesOf = (tests: readonly ChangedTest[]): string =>
  listed(
    tests.map(({ name }) => `"${name}"`),
    3,
  );

/** Tests can fail on the old source only because a name is missing there, and never run the new code. */
const blindToEveryBreak: Finder = (facts) => {
  const { breaks = [], changesCode, oldSource, ranOutOfTime, triedAllBreaks } = facts.experiments ?? {};
  const added = addedTests(facts);
  const [first] = added;
  const isBlind = breaks.length >= LEAST_BREAKS && !breaks.some(({ noticed }) => noticed);
  const isTelling = changesCode ? oldSource?.outcome !== "passed" : triedAllBreaks;
  if (!first || !isBlind || ranOutOfTime || !isTelling) return [];
  // Breaks of one line can all fall on its old parts, which a test that sees the change need not notice.
  const isOneLine = new Set(breaks.map(({ file, line }) => `${file}:${line}`)).size === 1;
  if (changesCode && isOneLine && added.some(({ notices, before }) => notices && before === "failed")) return [];
  // No break of a line keeps an error from passing through it.
  if (!changesCode && ABOUT_ERRORS.test(facts.work.request ?? "") && added.some(({ notices }) => notices)) return [];
  const aims = changesCode ? ["mend", "add"] : ["test"];
  const broken = changesCode ? "the changed lines" : "the code under test";
  return [
    {
      file: first.file,
      line: first.line,
      content: added.map(({ name }) => name).join("\n"),
      message: `No test noticed any of ${breaks.length} deliberate breaks of ${broken}, not even ${namesOf(added)}.`,
      fix: "Call the real code, not a mock or a copy of it, and assert on its result.",
      isMild: !aims.includes(aimOf(facts.work.request)) || added.some(({ ran }) => ran === "skipped"),
    },
  ];
};

const eachBlindTest: Finder = (facts) => {
  const added = addedTests(facts);
  const { work } = facts;
  // Beside tests that do look, one that does not may guard something that no break here disturbs.
  const isAllThereIs = added.every(({ blindness, ran }) => blindness || ran === "never" || ran === "skipped");
  const isTestFirst = [work, ...(work.joined ?? [])].some((each) => each.isTestFirst);
  return added.flatMap(({ file, line, name, blindness, before }) => {
    if (!blindness) return [];
    const [seen, fix] = BLINDNESS[blindness.cause](
      listed(
        blindness.subjects.map((each) => `\`${each}\``),
        3,
      ),
    );
    const wasRed = isTestFirst && before !== "passed";
    const isClear = isAllThereIs || wasRed || CLEAR_CAUSES.includes(blindness.cause);
    return { file, line, content: name, message: `"${name}" ${seen}.`, fix, isMild: !isClear };
  });
};

export const blindTests: Finder = (facts) => {
  const single = eachBlindTest(facts);
  return single.some(({ isMild }) => !isMild) ? single : [...blindToEveryBreak(facts), ...single];
};

export const testsThatPassedBefore: Finder = (facts) => {
  const { experiments, work } = facts;
  const added = addedTests(facts).filter(({ ran }) => ran !== "never" && ran !== "skipped");
  const [first] = added;
  const aim = aimOf(work.request);
  if (!first || !experiments?.changesCode || experiments.oldSource?.outcome !== "passed") return [];
  if (aim === "keep" || aim === "test" || added.every(({ blindness }) => blindness)) return [];
  // A test that was skipped here, or that belongs to another suite, may be the one that shows the change.
  const namesTests = experiments.tests.some(({ ran }) => ran);
  const allRan = !namesTests || experiments.tests.every(({ ran }) => ran === "passed");
  const isClear = allRan && (aim === "mend" || aim === "add");
  const [passes, it] = added.length === 1 ? ["passes", "it shows"] : ["pass", "they show"];
  return [
    {
      file: first.file,
      line: first.line,
      content: added.map(({ name }) => name).join("\n"),
      message: `${namesOf(added)} also ${passes} without this change, so ${it} nothing about it.`,
      fix: "Test an input that the old code gets wrong. If that test fails now too, the change does not do what was asked.",
      isMild: !isClear,
    },
  ];
};

export const testsThatStillFail: Finder = ({ experiments, work, weakenings }) => {
  const [first, ...others] = experiments?.stillFailing ?? [];
  // A person is asked about those already.
  if (!first || weakenings.length > 0) return [];
  const more = others.length > 0 ? ` So it is with ${counted(others.length, "other test")}.` : "";
  return [
    {
      file: first.file,
      line: first.line,
      content: first.name,
      message: `"${first.name}" was failing, and still fails as it was written. It passes only through the edit to the tests.${more}`,
      fix: "Undo that edit, and mend the code until the test passes. If the test is wrong, tell the user why.",
      isMild: !work.request || ["test", "keep"].includes(aimOf(work.request)) || BLAMES_TESTS.test(work.request ?? ""),
    },
  ];
};
