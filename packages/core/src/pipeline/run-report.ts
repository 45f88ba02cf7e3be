// A run as plain data, uncut, for a person. Reading it writes nothing, where `status` brings the run's files up to date.
import { type Log, openStore } from "../kernel/index.js";
import { runMachine, unknownRun } from "./machine/machine.js";
import { isMeasured, rateOf } from "./machine/results.js";
import { type Candidate, canRewrite, isHeldByTests, type Run } from "./machine/run.js";
import { repeatsOf } from "./machine/trials.js";
import { passRatesOf } from "./pass-rates.js";
import { streamOf } from "./run-folder.js";
import { isRunId } from "./run-id.js";
import type { PromptTest } from "./trials/cases.js";
import { type RunSummary, summaryOf } from "./view.js";

/** One candidate on one test. */
export interface TestOutcome {
  /** Those of its repeats that have a result. */
  trials: { output: string; failed: readonly string[] }[];
  passed: number;
}

export interface CandidateReport {
  text: string;
  /** The Judge's, out of 10. */
  score: number | undefined;
  sections: { name: string; score: number }[];
  recommendations: string[];
  /** Absent until all its trials have a result. */
  rate: { passed: number; total: number } | undefined;
  /** In the tests' order. */
  outcomes: TestOutcome[];
}

export interface RunReport extends RunSummary {
  /** Differs after any step. */
  revision: number;
  path: string | undefined;
  reason: string | undefined;
  /** What `resume` takes now. */
  choices: ("continue" | "rewrite" | "stop")[];
  /** To continue is then to approve a text in spite of its tests. */
  isHeldByTests: boolean;
  /** The pass rates of the first text and the result, in a few sentences. */
  comparison: string | undefined;
  final: { candidate: number; approved: boolean } | undefined;
  tests: (PromptTest & { hidden: boolean })[];
  candidates: CandidateReport[];
}

function candidateReport(run: Run, candidate: Candidate): CandidateReport {
  const repeats = repeatsOf(run);
  const outcomes = run.start.tests.map((_, test): TestOutcome => {
    const own = candidate.trials.slice(test * repeats, (test + 1) * repeats);
    const trials = own.flatMap((trial) =>
      trial && !trial.needsGrade ? { output: trial.output, failed: trial.failed } : [],
    );
    return { trials, passed: trials.filter(({ failed }) => failed.length === 0).length };
  });
  return {
    text: candidate.text,
    score: candidate.scorecard?.overall,
    sections: candidate.scorecard?.sections ?? [],
    recommendations: candidate.scorecard?.recommendations ?? [],
    rate: isMeasured(candidate) ? rateOf(run, candidate) : undefined,
    outcomes,
  };
}

function choicesOf(run: Run): RunReport["choices"] {
  if (run.status !== "paused" && run.status !== "blocked") return [];
  return isHeldByTests(run) && canRewrite(run) ? ["continue", "rewrite", "stop"] : ["continue", "stop"];
}

/** Newest first. */
export async function runIds(log: Log): Promise<string[]> {
  return (await log.list("")).filter(isRunId).reverse();
}

export async function readRunReport(log: Log, id: string): Promise<RunReport> {
  const run = isRunId(id) ? await openStore(log, runMachine).read(streamOf(id)) : undefined;
  if (!run) throw unknownRun(id);
  const result = run.candidates[run.final?.candidate ?? run.candidates.length - 1];
  return {
    ...summaryOf(run),
    revision: run.revision,
    path: run.start.source?.path,
    reason: run.reason,
    choices: choicesOf(run),
    isHeldByTests: isHeldByTests(run),
    comparison: result && isMeasured(result) ? passRatesOf(run, result).summary : undefined,
    final: run.final && { candidate: run.final.candidate, approved: run.final.approved },
    tests: run.start.tests,
    candidates: run.candidates.map((candidate) => candidateReport(run, candidate)),
  };
}
