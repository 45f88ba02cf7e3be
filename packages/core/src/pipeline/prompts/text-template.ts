import type { Variables } from "../trials/cases.js";
import { asText } from "../trials/values.js";

/** Where a variable's value goes. `path` leads into the value, as in `{{user.name}}`. */
export interface Slot {
  name: string;
  path: string[];
  written: string;
}

const NAME = /[\p{L}_][\p{L}\p{N}_.-]*/u.source;
const DOUBLE_BRACES = new RegExp(`\\{\\{[ \\t]*(${NAME})[ \\t]*\\}\\}`, "gu");
const SINGLE_BRACES = new RegExp(`\\$?\\{(${NAME})\\}`, "gu");
const NUNJUCKS_CODE = /\{\{[^{}\n]{1,200}\}\}|\{%[^%\n]{1,200}%\}/g;

/**
 * A text as literal pieces and slots. `{{name}}` is always a slot. Single braces are common in ordinary text, so
 * `{name}` is one only in a text with no `{{name}}`, and only for the `known` names.
 */
export function splitTemplate(text: string, known: ReadonlySet<string> = new Set()): (string | Slot)[] {
  const doubles = [...text.matchAll(DOUBLE_BRACES)];
  const singles = (): RegExpExecArray[] => [...text.matchAll(SINGLE_BRACES)].filter(([, name = ""]) => known.has(name));

  const pieces: (string | Slot)[] = [];
  let from = 0;
  for (const { 0: written, 1: whole = "", index } of doubles.length > 0 ? doubles : singles()) {
    const [name = "", ...path] = known.has(whole) ? [whole] : whole.split(".");
    pieces.push(text.slice(from, index), { name, path, written });
    from = index + written.length;
  }
  return [...pieces, text.slice(from)];
}

export function variablesIn(text: string, known?: ReadonlySet<string>): Set<string> {
  return new Set(splitTemplate(text, known).flatMap((piece) => (typeof piece === "string" ? [] : piece.name)));
}

/** Undefined when the variables do not hold it. */
export function slotValue({ name, path }: Slot, vars: Variables): string | undefined {
  let value: unknown = vars;
  for (const key of [name, ...path]) {
    if (typeof value !== "object" || value === null || !Object.hasOwn(value, key)) return undefined;
    value = (value as Variables)[key];
  }
  return asText(value);
}

/** Fills the `{{slots}}` that the variables hold, and leaves the others as they are written. */
export function fillKnown(text: string, vars: Variables): string {
  return splitTemplate(text)
    .map((piece) => (typeof piece === "string" ? piece : (slotValue(piece, vars) ?? piece.written)))
    .join("");
}

/** The first filter, loop or condition on one of these variables. It would reach the model as it is written. */
export function nunjucksCodeIn(text: string, known: ReadonlySet<string>): string | undefined {
  const code = text.replace(DOUBLE_BRACES, "").match(NUNJUCKS_CODE) ?? [];
  const isCode = (each: string): boolean => !each.includes('":');
  return code.filter(isCode).find((each) => each.split(/[^\p{L}\p{N}_]+/u).some((word) => known.has(word)));
}
