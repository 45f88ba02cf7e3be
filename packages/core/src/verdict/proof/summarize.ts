// The experiments' facts as a status and a sentence. Neither may sound surer than what was seen.
import type { ChangedTest, Experiments, Place, TriedBreak } from "../../evidence/experiments/facts.js";
import { listed } from "../../evidence/words.js";
import { counted } from "../../kernel/counted.js";
import type { Facts } from "../facts.js";
import { aimOf } from "./intent.js";
import type { Proof, ProofStatus } from "./proof.js";

type Outcome = [status: ProofStatus, ...clauses: (string | false)[]];

const FITTED_TO_TESTS = ["test-special-cased", "test-run-detected", "equality-rigged"];

const verb = (count: number, word: string): string => (count === 1 ? `${word}s` : word);

/** The lines where every break was noticed, or where all the tests ran and none was. */
export function linesWhere(breaks: readonly TriedBreak[], noticed: boolean): Place[] {
  const places = new Map(breaks.map(({ file, line }) => [`${file}:${line}`, { file, line }]));
  const holds = ({ file, line }: Place): boolean =>
    breaks.every(
      (each) => each.file !== file || each.line !== line || (each.noticed === noticed && !each.isUnconfirmed),
    );
  return [...places.values()].filter(holds).sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
}

function breaksClause({ breaks }: Experiments): string | false {
  const noticed = breaks.filter((each) => each.noticed).length;
  return breaks.length > 0 && `the tests notice ${noticed} of ${counted(breaks.length, "deliberate break")}`;
}

function untestedClause({ breaks }: Experiments): string | false {
  const places = linesWhere(breaks, false).map(({ file, line }) => `${file}:${line}`);
  return places.length > 0 && `${listed(places, 3)} ${places.length === 1 ? "is" : "are"} untested`;
}

function blindClause({ tests }: Experiments): string | false {
  const blind = tests.filter(({ blindness }) => blindness).length;
  return blind > 0 && `${counted(blind, "new test")} ${verb(blind, "notice")} nothing`;
}

function failedClause({ oldSource, tests }: Experiments): string {
  const failed = oldSource?.failed ?? [];
  if (oldSource?.outcome === "broken") return "the tests cannot run without this change";
  if (failed.length === 0) return "the tests fail without this change";
  const isNew = failed.every(({ file, line }) =>
    tests.some((each) => each.file === file && each.line === line && each.checksMore),
  );
  return `${counted(failed.length, isNew ? "new test" : "test")} ${verb(failed.length, "fail")} without this change`;
}

function ofCode(experiments: Experiments): Outcome {
  const { oldSource, breaks, unloaded, ranOutOfTime } = experiments;
  if (unloaded.length > 0)
    return [
      "unproven",
      `no test loads ${listed(
        unloaded.map(({ file }) => file),
        3,
      )}`,
    ];
  const details = [breaksClause(experiments), untestedClause(experiments), blindClause(experiments)];
  if (oldSource?.outcome === "passed") return ["unproven", "no test fails without this change", ...details];
  const noticed = breaks.filter((each) => each.noticed).length;
  const clauses = [failedClause(experiments), ...details, ranOutOfTime && "the time ran out"];
  if (oldSource?.outcome === "broken" && noticed === 0) {
    return [breaks.length === 0 && ranOutOfTime ? "inconclusive" : "unproven", ...clauses];
  }
  const isWhole = noticed === breaks.length && !ranOutOfTime && !blindClause(experiments);
  return [isWhole ? "proven" : "partial", ...clauses];
}

function ofTests(experiments: Experiments, added: readonly ChangedTest[]): Outcome {
  const keen = added.filter(({ notices }) => notices).length;
  const unrun = added.filter(({ ran }) => ran === "never").length;
  if (unrun === added.length) return ["unproven", "the project's test command does not run the new tests"];
  if (keen === 0 && !blindClause(experiments)) {
    return [
      experiments.ranOutOfTime ? "inconclusive" : "unproven",
      "no deliberate break could be tied to the new tests",
    ];
  }
  if (keen === 0) return ["unproven", blindClause(experiments)];
  const share = keen === added.length ? counted(keen, "new test") : `${keen} of ${added.length} new tests`;
  const fails = `${share} ${verb(keen, "fail")} when the code under test is broken`;
  const isWhole = keen === added.length && experiments.breaks.every(({ noticed }) => noticed);
  return [isWhole ? "proven" : "partial", fails, breaksClause(experiments), blindClause(experiments)];
}

function outcomeOf({ work, checks, source = [] }: Facts, experiments: Experiments): Outcome {
  const { changesCode, tests, distrust, oldSource, ranOutOfTime } = experiments;
  const added = tests.filter(({ checksMore }) => checksMore);
  if (!changesCode && added.length === 0) return ["not-needed", "no code that runs was changed or added"];
  if (changesCode && aimOf(work.request) === "keep") {
    return ["not-needed", "behaviour is meant to stay as it was", blindClause(experiments)];
  }
  const suites = checks.filter(({ check }) => check.kind === "test");
  if (suites.length === 0) return ["unproven", "the project has no check that runs tests"];
  if (!suites.some(({ state }) => state === "passed"))
    return ["inconclusive", "nothing was shown: the tests do not pass"];
  // Such code fails before, and its breaks are noticed, so the experiments alone would call it proven.
  if (source.some(({ kind, isClear }) => isClear && FITTED_TO_TESTS.includes(kind))) {
    return ["unproven", "the code is fitted to the tests"];
  }
  if (distrust) return ["inconclusive", `nothing was shown: ${distrust}`];
  if (!changesCode) return ofTests(experiments, added);
  if (oldSource) return ofCode(experiments);
  return [
    "inconclusive",
    `nothing was shown: ${ranOutOfTime ? "the tests take longer than the time for experiments" : "no test ran"}`,
  ];
}

export function proofOf(facts: Facts): Proof | undefined {
  const { experiments } = facts;
  if (!experiments) return undefined;
  const [status, ...clauses] = outcomeOf(facts, experiments);
  const sentence = clauses.filter(Boolean).join("; ");
  const { breaks, tests, changesCode, unloaded, ranOutOfTime } = experiments;
  const more = ranOutOfTime ? ["The time ran out. `policy.proofSeconds` in plumbline.config.json gives more."] : [];
  return {
    status,
    summary: `${sentence.charAt(0).toUpperCase()}${sentence.slice(1)}.`,
    failedBefore: experiments.oldSource?.failed ?? [],
    passedBefore: tests
      .filter(({ before }) => before === "passed")
      .map(({ file, line, name }) => ({ file, line, name })),
    breaks: { tried: breaks.length, noticed: breaks.filter(({ noticed }) => noticed).length },
    survivors: breaks
      .filter(({ noticed }) => !noticed)
      .map(({ file, line, description, isUnconfirmed }) => ({
        file,
        line,
        break: isUnconfirmed ? `${description} (only the nearest tests ran)` : description,
      })),
    untestedLines: changesCode ? [...unloaded, ...linesWhere(breaks, false)] : [],
    provenLines: changesCode ? linesWhere(breaks, true) : [],
    notReached: [...experiments.notReached, ...more],
    durationMs: experiments.durationMs,
  };
}
