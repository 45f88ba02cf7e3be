// A guess is made only from plain signs. Without them the kind is `general`, to which nothing is added.

import { classifyRequest, type TaskCategory } from "../../project/index.js";
import { proseOf, withoutPleasantries } from "../../project/internal.js";
import type { RequestKind } from "./kinds.js";
import { ADDS, FAULT, FIX_ORDER, MISBEHAVES, PLANNING, QUESTION, REVIEW, SPEED, WISH, WRITING } from "./words/kinds.js";
import { SNIPPET, THIS_PROJECT } from "./words/software.js";
import { FOREIGN, NO_CHANGE } from "./words/terms.js";

const OF_CATEGORY: Readonly<Record<TaskCategory, RequestKind>> = {
  feature: "feature",
  fix: "bug",
  refactor: "refactor",
  ui: "ui",
  testing: "testing",
  docs: "docs",
  migration: "migration",
  removal: "removal",
  unknown: "general",
};
/** English text has a few such letters at most, in names and loan words. */
const MAX_FOREIGN_LETTER_SHARE = 0.03;
const QUOTED = /`[^`]*`|"[^"]*"|“[^”]*”/g;
const PASTED_CODE = /```|[;{}]\s*$|^\s+at /m;
const SUBORDINATE_CLAUSE = /\b(?:that|which|so|when|if|unless|until|where)\b.*/i;

/** A request as its wording shows it. */
export interface Wording {
  /** Its sentences, without code blocks. */
  text: string;
  /** The first sentence, from its verb on. */
  opening: string;
  isEnglish: boolean;
  wordCount: number;
  hasPastedCode: boolean;
  /** It asks a question or forbids changes, and orders no fix. */
  wantsAnswerOnly: boolean;
}

export function wordingOf(request: string): Wording {
  const sentences = proseOf(request);
  const text = sentences.join("\n");
  const opening = withoutPleasantries(sentences[0] ?? "");
  const own = text.replace(QUOTED, " ");
  const letters = own.match(/\p{L}/gu) ?? [];
  const foreignLetters = letters.filter((letter) => letter > "z").length;
  const asksOnly = sentences.some((sentence) => QUESTION.test(withoutPleasantries(sentence))) && !FIX_ORDER.test(text);
  return {
    text,
    opening,
    isEnglish: foreignLetters <= letters.length * MAX_FOREIGN_LETTER_SHARE && !FOREIGN.test(own),
    wordCount: text.split(/\s+/).length,
    hasPastedCode: PASTED_CODE.test(request),
    wantsAnswerOnly: asksOnly || NO_CHANGE.test(text),
  };
}

/** `aboutCode` says that the request speaks of software, or names something in the project. */
export function guessKind(request: string, wording: Wording, aboutCode: boolean): RequestKind {
  const { text, opening } = wording;
  if (!wording.isEnglish) return "general";
  const category = classifyRequest(request);
  if (REVIEW.test(opening)) return "review";
  if (WRITING.test(opening)) {
    if (aboutCode && /^summari/i.test(opening) && THIS_PROJECT.test(opening)) return "research";
    if (aboutCode && category === "docs") return "docs";
    // "Rewrite the error message" may be work on code.
    return aboutCode && /^(rewrite|edit|polish|shorten)/i.test(opening) ? "general" : "writing";
  }
  if (PLANNING.test(opening)) return aboutCode && category === "migration" ? "migration" : "planning";
  if (aboutCode && NO_CHANGE.test(text)) return "research";
  if (aboutCode && reportsFault(wording)) return "bug";
  if (QUESTION.test(opening)) return "research";
  if (!aboutCode || SNIPPET.test(opening)) return "general";
  if (WISH.test(opening)) return "general";
  const mayBeSpeed = ["refactor", "unknown"].includes(category) || (category === "fix" && !/^fix\b/i.test(opening));
  if (mayBeSpeed && SPEED.test(text)) return "performance";
  if (category === "fix" && !FAULT.test(request) && !MISBEHAVES.test(text)) return "general";
  // The classifier takes any order that it cannot place for a feature.
  const addsSomething = text.split("\n").some((sentence) => ADDS.test(withoutPleasantries(sentence)));
  return category === "feature" && !addsSomething ? "general" : OF_CATEGORY[category];
}

/** In "Retry limit is ignored", the first word looks like an order and is none. */
function reportsFault({ text, opening }: Wording): boolean {
  if (FIX_ORDER.test(text)) return true;
  if (QUESTION.test(opening)) return /^why/i.test(opening) && MISBEHAVES.test(opening);
  const isOrder = /^\w+ (the|an?|all|any|sure)\b/i.test(opening) || /^(add|make|ensure|document|test)\b/i.test(opening);
  return !isOrder && MISBEHAVES.test(opening.replace(SUBORDINATE_CLAUSE, ""));
}
