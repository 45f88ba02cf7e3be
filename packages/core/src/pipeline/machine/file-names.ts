import type { Stage } from "./events.js";
import { type Run, scorecards } from "./run.js";
import { hasManyTrials, repeatsOf, type TrialStage, testIndexOf } from "./trials.js";

/** Nothing for the first of a kind, then b, c, and after z, z26, z27. */
function letter(index: number): string {
  return index === 0 ? "" : index < 26 ? String.fromCharCode(97 + index) : `z${index}`;
}

function fixRounds(run: Run): number {
  return run.candidates.filter(({ origin }) => origin).length;
}

const STEMS: Readonly<Record<Exclude<Stage, TrialStage>, (run: Run, passes: number) => string>> = {
  metapod: () => "01-metapod",
  judge: (_, passes) => `${passes === 0 ? "02" : `04${letter(passes - 1)}`}-judge-pass${passes + 1}`,
  brian: (_, passes) => `03${letter(passes - 1)}-brian-rewrite`,
  confirm: (run) => `06${letter(fixRounds(run) - 1)}-judge-confirmation`,
};

/** The first name that is free, or that already holds this very text. */
function firstFree(run: Run, name: (index: number) => string, text?: string): string {
  for (let index = 0; ; index++) {
    if (!run.artifacts.has(name(index)) || run.artifacts.get(name(index)) === text) return name(index);
  }
}

function attemptFile(run: Run, stem: string): string {
  return firstFree(run, (attempt) => `${stem}${attempt > 0 ? "-retry" : ""}${attempt > 1 ? attempt : ""}.md`);
}

export function answerFile(run: Run, stage: Exclude<Stage, TrialStage>): string {
  return attemptFile(run, STEMS[stage](run, scorecards(run).length));
}

export function trialFile(run: Run, stage: TrialStage, trial: number): string {
  const candidate = `candidate${run.candidates.length}`;
  if (hasManyTrials(run)) return `trials-${candidate}.jsonl`;
  const repeat = trial % repeatsOf(run);
  return attemptFile(
    run,
    `${stage}-${candidate}-test${testIndexOf(run, trial) + 1}${repeat > 0 ? `-repeat${repeat + 1}` : ""}`,
  );
}

export function resultFile(run: Run, kind: "final" | "final-fixed" | "provisional", text: string): string {
  return firstFree(run, (index) => `05${letter(index)}-${kind}.md`, text);
}

export function promptfooFile(run: Run, text: string): string {
  return firstFree(run, (index) => `promptfooconfig${index > 0 ? `-${letter(index)}` : ""}.yaml`, text);
}
