// A guess is made only from plain signs, and without them the kind is `general`. A guess puts no word in the prompt.

import { classifyRequest, type TaskCategory } from "../../project/index.js";
import { mentionedPaths, proseOf, technologiesIn, withoutPleasantries } from "../../project/internal.js";
import { isSourcePath } from "../../project/paths/index.js";
import type { RequestKind } from "./kinds.js";
import {
  ADDS,
  FAULT,
  FIX_ORDER,
  FOREIGN,
  MISBEHAVES,
  PLANNING,
  QUESTION,
  REVIEW,
  SPEED,
  WISH,
  WRITING,
} from "./words/kinds.js";
import { EDITS, FIXES_ELSEWHERE, NO_CHANGE } from "./words/orders.js";
import { SNIPPET, SOFTWARE, SOFTWARE_HINT, THIS_PROJECT } from "./words/software.js";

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
const CODE_MARK = /```|\w\(\)|\w\(\[|\s--[a-z]\w|\b[a-z]{2,}(_[a-z]|[A-Z][a-z])/;
const SUBORDINATE_CLAUSE = /\b(?:that|which|so|when|if|unless|until|where)\b.*/i;

/** A request as its wording shows it. */
export interface Wording {
  /** Its sentences, without code blocks. */
  text: string;
  /** The first sentence, from its verb on. */
  opening: string;
  isEnglish: boolean;
}

export function wordingOf(request: string): Wording {
  const sentences = proseOf(request);
  const text = sentences.join("\n");
  const opening = withoutPleasantries(sentences[0] ?? "");
  const own = text.replace(QUOTED, " ");
  const letters = own.match(/\p{L}/gu) ?? [];
  const foreignLetters = letters.filter((letter) => letter > "z").length;
  return {
    text,
    opening,
    isEnglish: foreignLetters <= letters.length * MAX_FOREIGN_LETTER_SHARE && !FOREIGN.test(own),
  };
}

/** `isGrounded` says that the request names something in the project. */
export function guessKind(request: string, wording: Wording, isGrounded: boolean): RequestKind {
  const { text, opening } = wording;
  const aboutCode = isGrounded || showsSoftware(request, wording);
  if (aboutCode && FIXES_ELSEWHERE.test(opening)) return "bug";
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

function showsSoftware(request: string, { text, opening }: Wording): boolean {
  if (SOFTWARE.test(text) || THIS_PROJECT.test(text) || CODE_MARK.test(request)) return true;
  if (mentionedPaths(request).some(isSourcePath) || technologiesIn(text).length > 0) return true;
  return EDITS.test(opening) && SOFTWARE_HINT.test(text);
}

/** In "Retry limit is ignored", the first word looks like an order and is none. */
function reportsFault({ text, opening }: Wording): boolean {
  if (FIX_ORDER.test(text)) return true;
  if (QUESTION.test(opening)) return /^why/i.test(opening) && MISBEHAVES.test(opening);
  const isOrder = /^\w+ (the|an?|all|any|sure)\b/i.test(opening) || /^(add|make|ensure|document|test)\b/i.test(opening);
  return !isOrder && MISBEHAVES.test(opening.replace(SUBORDINATE_CLAUSE, ""));
}
