import type { AST } from "@eslint-community/regexpp";

/** The kinds of node that match exactly one character. */
export const SINGLE: RegExp = /^(Character|CharacterClass|CharacterSet|ExpressionCharacterClass)$/;

const MAX_OPENERS = 16;

/** The characters and anchors with one of which every match starts, where that is plain to see. */
export function openersOf(alternatives: readonly AST.Alternative[]): AST.Element[] | undefined {
  const openers = alternatives.flatMap(({ elements: [first] }) => {
    const node = first?.type === "Quantifier" && first.min > 0 ? first.element : first;
    if (node?.type === "Group" || node?.type === "CapturingGroup") return openersOf(node.alternatives) ?? [undefined];
    const isAnchor = node?.type === "Assertion" && !node.kind.startsWith("look");
    return [node && (isAnchor || SINGLE.test(node.type)) ? node : undefined];
  });
  return openers.length <= MAX_OPENERS && openers.every((node) => node !== undefined) ? openers : undefined;
}
