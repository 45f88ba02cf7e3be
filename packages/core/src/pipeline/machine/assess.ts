import { readConfirmation } from "../contracts/confirmation.js";
import { readDraft } from "../contracts/draft.js";
import { type Reading, rejection } from "../contracts/reading.js";
import { readRewrite } from "../contracts/rewrite.js";
import { readScorecard } from "../contracts/scorecard.js";
import { compareRewrite, draftFindings } from "../fidelity/compare.js";
import type { EventOf, RunEvent, Stage } from "./events.js";
import { answerFile } from "./file-names.js";
import { latest, type Run } from "./run.js";

export interface Submission {
  dispatchId: string;
  executionId: string;
  freshContext: boolean;
  output: string;
  /** For a trial: the assertions that the output fails. */
  failed: string[];
}

type Answer = Omit<EventOf<"rejected">, "type" | "reasons">;
type Assessor = (run: Run, answer: Answer, failed: string[]) => Reading<RunEvent>;

const accepted = (value: RunEvent): Reading<RunEvent> => ({ ok: true, value });

const ASSESSORS: Readonly<Record<Stage, Assessor>> = {
  metapod(run, answer) {
    const draft = readDraft(answer.output);
    if (!draft.ok) return draft;
    const { text, emptySections } = draft.value;
    const empty = emptySections.length > 0 ? [`Empty sections: ${emptySections.join(", ")}`] : [];
    const findings = [...draftFindings(run.start.input, text), ...empty];
    return accepted({ type: "written", ...answer, text, findings, deferred: [] });
  },

  judge(run, answer) {
    const scorecard = readScorecard(answer.output, latest(run).text);
    return scorecard.ok ? accepted({ type: "scored", ...answer, ...scorecard.value }) : scorecard;
  },

  brian(run, answer) {
    const { text: before, scorecard } = latest(run);
    const recommendations = scorecard?.recommendations ?? [];
    const rewrite = readRewrite(answer.output, recommendations.length);
    if (!rewrite.ok) return rewrite;
    const text = rewrite.value.body;
    const usersWords = [run.start.priorities ?? "", ...run.decisions.map((decision) => decision.answer)];
    const { violations, findings } = compareRewrite(before, text, [...recommendations, ...usersWords]);
    if (violations.length > 0) return rejection(violations);
    if (text.trim() === before.trim()) findings.push("The text is the same as the one scored last");
    const deferred = rewrite.value.deferred.map(({ number, reason }) => ({
      recommendation: recommendations[number - 1] ?? "",
      reason,
    }));
    return accepted({ type: "written", ...answer, text, findings, deferred });
  },

  confirm(run, answer) {
    const results = readConfirmation(answer.output, latest(run).origin?.fixes.length ?? 0);
    return results.ok ? accepted({ type: "reviewed", ...answer, results: results.value }) : results;
  },

  trial: (_, answer, failed) => accepted({ type: "tried", ...answer, failed }),
};

/** What a worker's output amounts to, under its stage's contract. */
export function assess(run: Run, stage: Stage, { executionId, output, failed }: Submission, at: string): RunEvent {
  const answer = { at, executionId, file: answerFile(run, stage), output };
  const assessed = ASSESSORS[stage](run, answer, failed);
  return assessed.ok ? assessed.value : { type: "rejected", ...answer, reasons: assessed.reasons };
}
