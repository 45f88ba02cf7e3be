import { readConfirmation } from "../contracts/confirmation.js";
import { readDraft } from "../contracts/draft.js";
import { type Reading, rejection } from "../contracts/reading.js";
import { readRewrite } from "../contracts/rewrite.js";
import { readScorecard } from "../contracts/scorecard.js";
import { compareRewrite, draftFindings } from "../fidelity/compare.js";
import { rubricsOf } from "../trials/cases.js";
import { copiedTests, copyFindings } from "../trials/copies.js";
import { readGrades, undecidedGrades } from "../trials/grading.js";
import type { EventOf, RunEvent, Stage } from "./events.js";
import { answerFile, trialFile } from "./file-names.js";
import { candidateAt, latest, type Run } from "./run.js";
import { type TrialStage, testOf, type Work } from "./trials.js";

export interface Submission {
  dispatchId: string;
  executionId: string;
  output: string;
  checks: Checks;
}

/** What checking an output showed. That takes a renderer or a pattern engine, so it is done before the command. */
export interface Checks {
  /** For a trial: the assertions that the output fails. */
  failed: string[];
  /** For a new text: the ways in which it breaks the prompt. */
  violations: string[];
  /** For a new text: lint's new warnings. */
  warnings: string[];
}

type Answer = Omit<EventOf<"rejected">, "type" | "reasons">;
type Assessor = (run: Run, answer: Answer, checks: Checks) => Reading<RunEvent>;

const accepted = (value: RunEvent): Reading<RunEvent> => ({ ok: true, value });

const ASSESSORS: Readonly<Record<Exclude<Stage, TrialStage>, Assessor>> = {
  metapod(run, answer, checks) {
    const draft = readDraft(answer.output);
    if (!draft.ok) return draft;
    if (checks.violations.length > 0) return rejection(checks.violations);
    const { text, emptySections } = draft.value;
    const empty = emptySections.length > 0 ? [`Empty sections: ${emptySections.join(", ")}`] : [];
    const findings = [...draftFindings(run.start.input, text), ...empty];
    return accepted({ type: "written", ...answer, text, findings, deferred: [] });
  },

  judge(run, answer) {
    const scorecard = readScorecard(answer.output, latest(run).text);
    return scorecard.ok ? accepted({ type: "scored", ...answer, ...scorecard.value }) : scorecard;
  },

  brian(run, answer, checks) {
    const { text: before, scorecard } = latest(run);
    const recommendations = scorecard?.recommendations ?? [];
    const rewrite = readRewrite(answer.output, recommendations.length);
    if (!rewrite.ok) return rewrite;
    const text = rewrite.value.body;
    const usersWords = [run.start.priorities ?? "", ...run.decisions.map((decision) => decision.answer)];
    const { violations, findings } = compareRewrite(before, text, [...recommendations, ...usersWords]);
    // A warning is worth the retry, but not a blocked run: after that the Judge weighs it.
    const warnings = checks.warnings.map((warning) => `The POML does not lint clean. ${warning}`);
    const faults = [...checks.violations, ...violations, ...(run.strikes === 0 ? warnings : [])];
    if (faults.length > 0) return rejection(faults);

    const copied = copiedTests(candidateAt(run, 0).text, text, run.start.tests);
    findings.push(...warnings, ...copyFindings(copied));
    if (text.trim() === before.trim()) findings.push("The text is the same as the one scored last");
    const deferred = rewrite.value.deferred.map(({ number, reason }) => ({
      recommendation: recommendations[number - 1] ?? "",
      reason,
    }));
    return accepted({ type: "written", ...answer, text, findings, deferred, copied });
  },

  confirm(run, answer) {
    const results = readConfirmation(answer.output, latest(run).origin?.fixes.length ?? 0);
    return results.ok ? accepted({ type: "reviewed", ...answer, results: results.value }) : results;
  },
};

function assessGrade(run: Run, trial: number, answer: Answer): RunEvent {
  const test = testOf(run, trial);
  const grades = readGrades(test, answer.output);
  if (grades.ok) return { type: "graded", ...answer, trial, failed: grades.value };
  // One unclear grader must not hold up all the other trials.
  if (latest(run).trials[trial]?.rejected) return { type: "graded", ...answer, trial, failed: undecidedGrades(test) };
  return { type: "grade-rejected", ...answer, trial, reasons: grades.reasons };
}

/** What a worker's output amounts to, under its stage's contract. */
export function assess(run: Run, work: Work, { executionId, output, checks }: Submission, at: string): RunEvent {
  if (work.trial === undefined) {
    const answer = { at, executionId, file: answerFile(run, work.stage), output };
    const assessed = ASSESSORS[work.stage](run, answer, checks);
    return assessed.ok ? assessed.value : { type: "rejected", ...answer, reasons: assessed.reasons };
  }
  const { stage, trial } = work;
  const answer = { at, executionId, file: trialFile(run, stage, trial), output };
  if (stage === "grade") return assessGrade(run, trial, answer);
  const { failed } = checks;
  const needsGrade = failed.length === 0 && rubricsOf(testOf(run, trial)).length > 0;
  return { type: "tried", ...answer, trial, failed, needsGrade };
}
