import type { Node } from "acorn";
import { quote } from "../diagnostics.js";
import { Refusal } from "../kernel.js";

/** What compiling one expression knows and finds out. */
export interface Unit {
  readonly text: string;
  /** Parameters and declarations of the functions around the node. */
  readonly locals: ReadonlySet<string>;
  /** Each variable that the expression reads, and whether it fails without it. */
  readonly names: Map<string, boolean>;
  /** Nodes so far, which is what running them once is charged. */
  readonly size: { nodes: number };
  readonly depth: number;
}

export function sourceOf(node: Node, unit: Unit): string {
  return quote(unit.text.slice(node.start, node.end));
}

export function unsupported(node: Node, unit: Unit): Refusal {
  return new Refusal(
    "unsupported-expression",
    `Templates cannot use ${sourceOf(node, unit)}.`,
    "Use operators, arrow functions and the methods of strings, arrays and objects, or compute it in the context.",
  );
}
