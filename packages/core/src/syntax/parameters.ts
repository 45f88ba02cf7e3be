import type { Parameter } from "./code.js";
import type { SyntaxNode } from "./tree.js";

const REST = /splat|^rest_|variadic|spread|^(params|vararg|block_parameter|keyword_separator)$/;
const NOT_PARAMETERS = ["(", ")", "|", "positional_separator"];

function describe(group: readonly SyntaxNode[]): Parameter[] {
  // Some grammars wrap a parameter in a node, and some leave its pieces between the commas.
  const pieces = group.flatMap((node) => [node, ...(node.type.endsWith("pattern") ? [] : node.children)]);
  const named = pieces.filter(({ field }) => field === "name" || field === "pattern");
  const declarator = pieces.find(({ type }) => /identifier$|pattern$|declarator$/.test(type) && !/^type/.test(type));
  const colon = pieces.findIndex(({ type }) => type === ":");
  const type = pieces.find(({ field }) => field === "type") ?? (colon === -1 ? undefined : pieces[colon + 1]);
  const isRest = pieces.some((node) => REST.test(node.type) || node.text === "vararg");
  const hasDefault = pieces.some(({ type, field }) => type === "=" || type === "?" || field === "value");
  return (named.length > 0 ? named : declarator ? [declarator] : group.slice(0, 1)).map((node) => ({
    node,
    name: node.text.replace(/^(\.\.\.|\*\*?(?=\w))/, ""),
    type: type?.field === "value" ? undefined : type?.text.replace(/^:\s*/, ""),
    isOptional: hasDefault || isRest,
    isRest,
  }));
}

export function parametersIn(list: SyntaxNode): Parameter[] {
  if (list.children.length === 0) return describe([list]);
  const groups: SyntaxNode[][] = [[]];
  for (const child of list.children) {
    if (child.type === ",") groups.push([]);
    else if (!child.isComment && !NOT_PARAMETERS.includes(child.type)) groups.at(-1)?.push(child);
  }
  return groups.filter((group) => group.length > 0).flatMap(describe);
}
