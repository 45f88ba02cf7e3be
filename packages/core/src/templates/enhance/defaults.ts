import { type Default, KINDS, type KindDefaults } from "./kinds.js";
import type { Reading } from "./reading.js";
import { PLANNING } from "./words/kinds.js";
import { QUESTION_MARK, SETS_TERMS, WANTS_TEXT } from "./words/terms.js";

/** The author of a longer request has said how they want it done. */
const MAX_GUIDED_WORDS = 60;
/** Whether a longer request answers a question cannot be told from its words. */
const MAX_QUESTIONED_WORDS = 12;

export interface Additions {
  constraints: string[];
  outputFormat: string[];
  questions: string[];
}

const NO_ADDITIONS: Additions = { constraints: [], outputFormat: [], questions: [] };

/**
 * A kind's lines that the request leaves room for. `told` is the request with the call's own settings. A request that
 * sets any terms of its own, or cannot be read, gets no guidance at all: that is how none contradicts it.
 */
export function additionsFor(reading: Reading, told: string, isKindGiven: boolean): Additions {
  const { kind, wording, project } = reading;
  const defaults: KindDefaults = KINDS[kind];
  const { isEnglish, wordCount, opening, wantsAnswerOnly } = wording;
  const wantsNoChange =
    wantsAnswerOnly ||
    QUESTION_MARK.test(wording.text) ||
    (kind !== "migration" && (PLANNING.test(opening) || WANTS_TEXT.test(wording.text)));
  const suits = isEnglish && (defaults.onlyFor?.test(opening) ?? true) && !(wantsNoChange && defaults.changesCode);
  if (!suits) return NO_ADDITIONS;
  const unsettled = (lines: readonly Default[] = []): string[] =>
    lines.flatMap(([line, ...settledBy]) => (settledBy.some((pattern) => pattern.test(told)) ? [] : line));
  // What is only reported may be no fault at all.
  const isMereReport = kind === "bug" && !isKindGiven && !/\bfix\b/i.test(wording.text);
  const takesGuidance =
    wordCount <= MAX_GUIDED_WORDS && !SETS_TERMS.test(told) && !isMereReport && canFollow(reading, isKindGiven);
  const isPlaced = project?.grounding.namesSomething && kind !== "bug";
  return {
    constraints: takesGuidance ? unsettled(defaults.constraints) : [],
    outputFormat: takesGuidance ? unsettled(defaults.outputFormat) : [],
    questions: wordCount <= MAX_QUESTIONED_WORDS && !isPlaced ? unsettled(defaults.questions) : [],
  };
}

/** Lines about tests and files ask for what cannot be done where there are none. */
function canFollow({ kind, project }: Reading, isKindGiven: boolean): boolean {
  if (!project) return isKindGiven || kind === "writing";
  return !KINDS[kind].changesCode || project.facts.checks.some((check) => check.kind === "test");
}
