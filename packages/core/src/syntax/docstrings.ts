import type { SyntaxNode } from "./tree.js";

/** A string that stands alone as a statement. */
export function isDocstring({ type, namedChildren }: SyntaxNode): boolean {
  return type === "expression_statement" && namedChildren.length === 1 && namedChildren[0]?.type === "string";
}
