import { cutText, takeWithin } from "../kernel/index.js";
import { READY_SCORE } from "./contracts/scorecard.js";
import { targetTokens } from "./fidelity/compare.js";
import { instructionsFor, trialInstructions } from "./instructions.js";
import type { Stage } from "./machine/events.js";
import { isMeasured, rateOf } from "./machine/results.js";
import { candidateAt, latest, type Run, scorecards } from "./machine/run.js";
import { dispatchIdOf, isTrialStage, openTrials, type TrialStage, testIndexOf, testOf } from "./machine/trials.js";
import { openRenderer, type Renderer } from "./prompts/render.js";
import { restoreSource, savedTexts } from "./prompts/snapshot.js";
import type { PomlLoader } from "./prompts/source.js";
import { copyFindings } from "./trials/copies.js";
import { gradingInput } from "./trials/grading.js";
import { asText } from "./trials/values.js";

const SHOWN_TEXT_CHARS = 2_000;
const SHOWN_FAILURES = 20;
const SHOWN_LIST_CHARS = 40_000;

/** All that one worker is given. */
export interface Dispatch {
  id: string;
  stage: Stage;
  instructions: string;
  input: Record<string, unknown>;
}

type Input = Dispatch["input"];

const shown = (value: unknown): string => cutText(asText(value), SHOWN_TEXT_CHARS);

/** One failure for each visible test that has any. Of many, a sample from the whole list. */
function testFailures(run: Run): object[] {
  const failures = new Map<number, object>();
  for (const [trial, result] of latest(run).trials.entries()) {
    const { hidden, input, vars } = testOf(run, trial);
    if (hidden || !result?.failed.length) continue;
    failures.set(testIndexOf(run, trial), {
      ...(input !== undefined && { input: shown(input) }),
      ...(vars && { vars: Object.fromEntries(Object.entries(vars).map(([name, value]) => [name, shown(value)])) }),
      output: shown(result.output),
      failed: result.failed,
    });
  }
  const step = Math.max(1, failures.size / SHOWN_FAILURES);
  const sample = [...failures.values()].filter((_, index) => index % step < 1);
  return takeWithin(sample, SHOWN_LIST_CHARS);
}

function measurements(run: Run): Input {
  const rates = run.candidates.filter(isMeasured).map((candidate) => rateOf(run, candidate, "visible"));
  return {
    test_results: rates.map(({ passed, total }) => `${passed} of ${total} passed`),
    test_failures: testFailures(run),
  };
}

function includedFiles({ start: { source } }: Run): object[] {
  const texts = source ? savedTexts(source) : [];
  return takeWithin(
    texts.map(({ path, text }) => ({ path, text: shown(text) })),
    SHOWN_LIST_CHARS,
  );
}

function guidance({ start, decisions, rejected }: Run): Input {
  return { priorities: start.priorities, decisions, rejected };
}

const INPUTS: Readonly<Record<Exclude<Stage, TrialStage>, (run: Run) => Input>> = {
  metapod: (run) => ({
    request: run.start.input,
    variables: Object.keys(run.start.tests[0]?.vars ?? {}),
    ...guidance(run),
  }),

  judge(run) {
    const { text, deferred, findings } = latest(run);
    return {
      prompt: text,
      included: includedFiles(run),
      fidelity_source: text === run.start.input ? undefined : run.start.input,
      earlier_scorecards: scorecards(run).map(({ output }) => output),
      deferred,
      findings,
      ...measurements(run),
      ...guidance(run),
    };
  },

  brian(run) {
    const { text, scorecard, copied } = latest(run);
    return {
      prompt: text,
      included: includedFiles(run),
      scorecard: scorecard?.output,
      keep_sections: scorecard?.sections.filter(({ score }) => score >= READY_SCORE).map(({ name }) => name),
      target_tokens: targetTokens(text),
      findings: copyFindings(copied),
      ...measurements(run),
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
};

function withoutEmpty(input: Input): Input {
  const given = Object.entries(input).filter(
    ([, value]) => value !== undefined && !(Array.isArray(value) && value.length === 0),
  );
  return Object.fromEntries(given);
}

async function trialInput(run: Run, stage: TrialStage, trial: number, render: Renderer | undefined): Promise<Input> {
  const test = testOf(run, trial);
  const { text, trials } = latest(run);
  if (stage === "grade")
    return { ...gradingInput(test, trials[trial]?.output ?? ""), rejected: trials[trial]?.rejected };
  // Nothing else, not even the user's decisions: the trial must show what the prompt does alone.
  if (!render) return { prompt: text, input: test.input };
  const rendered = await render(test);
  // Every test was rendered before the text was accepted.
  if (!rendered.ok) throw new Error(`The prompt no longer renders: ${rendered.reasons.join(" ")}`);
  return { ...rendered.value };
}

/** The run's open dispatches. Trials and grades are many, so they are made only as they are read. */
async function* openDispatches(run: Run, poml: PomlLoader | undefined): AsyncGenerator<Dispatch> {
  if (!run.dispatch) return;
  const { id, stage } = run.dispatch;
  if (!isTrialStage(stage)) {
    yield { id, stage, instructions: instructionsFor(run, stage), input: withoutEmpty(INPUTS[stage](run)) };
    return;
  }
  const { text, trials } = latest(run);
  const { source } = run.start;
  const render = source && stage === "trial" ? await openRenderer(text, restoreSource(source), poml) : undefined;
  for (const trial of openTrials(run, stage)) {
    yield {
      id: dispatchIdOf(run, trial),
      stage,
      instructions: trialInstructions(run, stage, trials[trial]?.rejected !== undefined),
      input: withoutEmpty(await trialInput(run, stage, trial, render)),
    };
  }
}

/** The first open dispatch, and those after it that fit in `maxChars` with it. */
export async function dispatchesWithin(run: Run, poml: PomlLoader | undefined, maxChars: number): Promise<Dispatch[]> {
  const dispatches: Dispatch[] = [];
  let chars = 0;
  for await (const dispatch of openDispatches(run, poml)) {
    chars += JSON.stringify(dispatch).length;
    if (chars > maxChars && dispatches.length > 0) break;
    dispatches.push(dispatch);
  }
  return dispatches;
}
