import type { Stage } from "./events.js";
import { latest, type Run, scorecards } from "./run.js";

/** Nothing for the first of a kind, then b, c, and after z, z26, z27. */
function letter(index: number): string {
  return index === 0 ? "" : index < 26 ? String.fromCharCode(97 + index) : `z${index}`;
}

function fixRounds(run: Run): number {
  return run.candidates.filter(({ origin }) => origin).length;
}

const STEMS: Readonly<Record<Stage, (run: Run, passes: number) => string>> = {
  metapod: () => "01-metapod",
  judge: (_, passes) => `${passes === 0 ? "02" : `04${letter(passes - 1)}`}-judge-pass${passes + 1}`,
  brian: (_, passes) => `03${letter(passes - 1)}-brian-rewrite`,
  confirm: (run) => `06${letter(fixRounds(run) - 1)}-judge-confirmation`,
  trial: (run) => `trial-candidate${run.candidates.length}-test${latest(run).trials.length + 1}`,
};

/** The first name that is free, or that already holds this very text. */
function firstFree(run: Run, name: (index: number) => string, text?: string): string {
  for (let index = 0; ; index++) {
    if (!run.artifacts.has(name(index)) || run.artifacts.get(name(index)) === text) return name(index);
  }
}

export function answerFile(run: Run, stage: Stage): string {
  const stem = STEMS[stage](run, scorecards(run).length);
  return firstFree(run, (attempt) => `${stem}${attempt > 0 ? "-retry" : ""}${attempt > 1 ? attempt : ""}.md`);
}

export function resultFile(run: Run, kind: "final" | "final-fixed" | "provisional", text: string): string {
  return firstFree(run, (index) => `05${letter(index)}-${kind}.md`, text);
}

export function promptfooFile(run: Run, text: string): string {
  return firstFree(run, (index) => `promptfooconfig${index > 0 ? `-${letter(index)}` : ""}.yaml`, text);
}
