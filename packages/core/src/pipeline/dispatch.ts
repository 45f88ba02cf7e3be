import { cutText } from "../kernel/index.js";
import { READY_SCORE } from "./contracts/scorecard.js";
import { targetTokens } from "./fidelity/compare.js";
import { instructionsFor } from "./instructions.js";
import type { Stage } from "./machine/events.js";
import { candidateAt, latest, type Run, scorecards } from "./machine/run.js";

const SHOWN_TRIAL_CHARS = 2_000;

/** All that one worker is given. */
export interface Dispatch {
  id: string;
  stage: Stage;
  instructions: string;
  input: Record<string, unknown>;
}

function testFailures(run: Run): object[] {
  return latest(run).trials.flatMap(({ output, failed }, index) => {
    const test = run.start.tests[index];
    if (!test || test.hidden || failed.length === 0) return [];
    return { input: cutText(test.input, SHOWN_TRIAL_CHARS), output: cutText(output, SHOWN_TRIAL_CHARS), failed };
  });
}

function guidance({ start, decisions, rejected }: Run): Record<string, unknown> {
  return { priorities: start.priorities, decisions, rejected };
}

const INPUTS: Readonly<Record<Stage, (run: Run) => Record<string, unknown>>> = {
  metapod: (run) => ({ request: run.start.input, ...guidance(run) }),

  judge(run) {
    const { text, deferred, findings } = latest(run);
    return {
      prompt: text,
      fidelity_source: text === run.start.input ? undefined : run.start.input,
      earlier_scorecards: scorecards(run).map(({ output }) => output),
      deferred,
      findings,
      test_failures: testFailures(run),
      ...guidance(run),
    };
  },

  brian(run) {
    const { text, scorecard } = latest(run);
    return {
      prompt: text,
      scorecard: scorecard?.output,
      keep_sections: scorecard?.sections.filter(({ score }) => score >= READY_SCORE).map(({ name }) => name),
      target_tokens: targetTokens(text),
      test_failures: testFailures(run),
      ...guidance(run),
    };
  },

  confirm(run) {
    const { text, origin } = latest(run);
    return {
      original: candidateAt(run, origin?.base ?? 0).text,
      prompt: text,
      replacements: origin?.fixes.map((fix, index) => ({ number: index + 1, ...fix })),
      test_failures: testFailures(run),
      ...guidance(run),
    };
  },

  // Nothing else, not even the user's decisions: the trial must show what the prompt does alone.
  trial: (run) => ({ prompt: latest(run).text, input: run.start.tests[latest(run).trials.length]?.input }),
};

export function dispatchOf(run: Run): Dispatch | undefined {
  if (!run.dispatch) return undefined;
  const { id, stage } = run.dispatch;
  const given = Object.entries(INPUTS[stage](run)).filter(
    ([, value]) => value !== undefined && !(Array.isArray(value) && value.length === 0),
  );
  return { id, stage, instructions: instructionsFor(run, stage), input: Object.fromEntries(given) };
}
