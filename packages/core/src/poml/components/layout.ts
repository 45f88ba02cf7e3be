import type { Child, Element } from "../expand/expansion.js";
import type { ComponentName } from "./catalog.js";
import { warnOfLostLines } from "./lost-lines.js";
import { type Setting, writtenNode } from "./lowering.js";
import type { Props } from "./props.js";
import { hasLines } from "./whitespace.js";

/** How an element's text is tidied. Lines that the default mode would join are kept, or warned of. */
export function layoutOf(
  element: Element,
  props: Props,
  { lowering, preAround }: Setting,
): { props: Props; mode: string } {
  const name = element.component.name as ComponentName;
  const mode = whiteSpaceOf(name, props);
  const node = mode === "filter" && props.whiteSpace === undefined ? writtenNode(element) : undefined;
  if (!node || !hasLines(element.children)) return { props, mode };
  if (!lowering.keepLines) {
    warnOfLostLines(node, preAround, lowering);
    return { props, mode };
  }
  // Each line of a heading would become a heading.
  if (name === "Header") return { props, mode };
  const isCodeBlock = name === "Code" && props.inline === undefined && spansLines(element.children);
  return isCodeBlock ? { props: { ...props, inline: false }, mode: "code" } : { props, mode: "lines" };
}

function whiteSpaceOf(name: ComponentName, { whiteSpace, syntax, inline }: Props): string {
  if (whiteSpace !== undefined) return whiteSpace;
  if (syntax === "text") return "pre";
  return name === "Document" || (name === "Code" && inline === false) ? "code" : "filter";
}

function spansLines(children: readonly Child[]): boolean {
  const texts = children.map((child) => {
    if (typeof child === "string") return child;
    return "lines" in child ? child.lines : "element";
  });
  return texts.join("").trim().includes("\n");
}
