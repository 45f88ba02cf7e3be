import type { AST } from "@eslint-community/regexpp";

const SINGLE_CHARACTERS = ["Character", "CharacterClass", "CharacterSet", "ExpressionCharacterClass"];
const MAX_OPENING_CHARACTERS = 8;

export function isSingleCharacter(node: AST.Element): boolean {
  return SINGLE_CHARACTERS.includes(node.type);
}

/** A character is written by its code, since an escape can mean something else out of its place. */
export function sourceOf(node: AST.Element, flags: string): string {
  if (node.type !== "Character") return node.raw;
  const code = node.value.toString(16).padStart(4, "0");
  return /[uv]/.test(flags) ? `\\u{${code}}` : `\\u${code}`;
}

function openingOfSequence(elements: readonly AST.Element[], flags: string, room: number): string {
  const [first, ...rest] = elements;
  if (!first || room === 0) return "";
  if (first.type === "Quantifier") return first.min > 0 ? openingOfSequence([first.element], flags, room) : "";
  if (first.type === "CapturingGroup" || (first.type === "Group" && !first.modifiers)) {
    return openingOf(first.alternatives, flags, room);
  }
  const isAnchor = first.type === "Assertion" && !first.kind.startsWith("look");
  return isAnchor || isSingleCharacter(first) ? sourceOf(first, flags) + openingOfSequence(rest, flags, room - 1) : "";
}

/** A short pattern with which every match starts, or "" if there is none. It repeats nothing, so it cannot run away. */
export function openingOf(
  alternatives: readonly AST.Alternative[],
  flags: string,
  room: number = MAX_OPENING_CHARACTERS,
): string {
  const openings = alternatives.map(({ elements }) => openingOfSequence(elements, flags, room));
  return openings.includes("") ? "" : `(?:${[...new Set(openings)].join("|")})`;
}
