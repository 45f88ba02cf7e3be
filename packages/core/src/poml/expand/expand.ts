import { checkDepth } from "../budget.js";
import { type DirectiveName, foldTag } from "../components/catalog.js";
import { quote } from "../diagnostics.js";
import { bind, type Scope, UNKNOWN } from "../expression/scope.js";
import { Refusal } from "../kernel.js";
import { appendText, type ElementNode, isBlank, type SyntaxNode } from "../syntax/nodes.js";
import { kindOf } from "../values.js";
import { evaluate, printed, propsOf } from "./evaluate.js";
import type { Child, Expansion } from "./expansion.js";
import { runInclude } from "./include.js";
import { runLet } from "./let.js";
import { runMeta, runRuntime } from "./meta.js";
import { runOutputSchema, runToolDefinition } from "./schemas.js";

const ELEMENT_STEPS = 24;

type Directive = (node: ElementNode, scope: Scope, expansion: Expansion, into: Child[]) => void;

/** Those that stand directly under the root have been read before expansion starts. */
const onlyAtTop: Directive = (node, _scope, { hoisted }) => {
  if (hoisted.has(node)) return;
  throw new Refusal("misplaced-tag", `<${node.tag}> counts only directly under <poml>.`, "Move it there.");
};

function directiveFor(name: DirectiveName): Directive {
  return {
    let: runLet,
    include: runInclude,
    context: onlyAtTop,
    stylesheet: onlyAtTop,
    meta: runMeta,
    runtime: runRuntime,
    "output-schema": runOutputSchema,
    "tool-definition": runToolDefinition,
  }[name];
}

export function expandNodes(nodes: readonly SyntaxNode[], scope: Scope, expansion: Expansion, into: Child[]): void {
  // Joined at once: a long loop would otherwise keep every small piece alive until its text is written.
  let pieces: string[] = [];
  for (const node of nodes) {
    if (typeof node === "string") {
      expansion.session.budget.spend(node.length / 16);
      pieces.push(node);
      continue;
    }
    const isElement = node.kind === "element";
    const text = isElement ? "" : (printed(node, scope, expansion) ?? `{{${node.expression?.text ?? ""}}}`);
    if (!isElement && !text.includes("\n")) {
      pieces.push(text);
      continue;
    }
    appendText(into, pieces.join(""));
    pieces = [];
    if (isElement) expandElement(node, scope, expansion, into);
    else into.push({ lines: text, at: node });
  }
  appendText(into, pieces.join(""));
}

function expandElement(node: ElementNode, scope: Scope, expansion: Expansion, into: Child[]): void {
  try {
    checkDepth(++expansion.depth, "elements and includes are");
    if (node.loop) expandLoop(node, node.loop, scope, expansion, into);
    else expandOnce(node, scope, expansion, into);
  } catch (thrown) {
    expansion.reporter.caught(node, thrown);
  }
  expansion.depth--;
}

function expandLoop(
  node: ElementNode,
  { name, items: list }: NonNullable<ElementNode["loop"]>,
  scope: Scope,
  expansion: Expansion,
  into: Child[],
): void {
  const { reporter } = expansion;
  const value = evaluate(list, scope, expansion);
  if (value !== UNKNOWN && !Array.isArray(value)) {
    const problem = `for needs an array, and ${quote(list.expression?.text ?? "")} is ${kindOf(value)}.`;
    reporter.error(
      list,
      "bad-loop",
      `${problem} Use Object.entries(x) for an object, or x ?? [] where it may be absent.`,
    );
  }
  // Without a list the body still runs once, so that one pass reports its faults too.
  const items: readonly unknown[] = Array.isArray(value) ? value : [UNKNOWN];
  if (items !== value) expansion.hasGuessed = true;
  const { length } = items;
  const errorsBefore = reporter.errorCount;
  for (let index = 0; index < length && reporter.errorCount === errorsBefore; index++) {
    const loop = { index, length, first: index === 0, last: index === length - 1 };
    expandOnce(node, bind(bind(scope, "loop", loop), name, items[index]), expansion, into);
  }
}

function expandOnce(node: ElementNode, scope: Scope, expansion: Expansion, into: Child[]): void {
  const { component, condition } = node;
  const { budget } = expansion.session;
  budget.spend(4);
  const holds = !condition || evaluate(condition, scope, expansion);
  if (!holds) return;
  if (holds === UNKNOWN) expansion.hasGuessed = true;
  budget.spend(ELEMENT_STEPS);
  if (component.body === "none" && !node.children.every(isBlank)) {
    const message = `<${node.tag}> takes no content, so what is inside it is left out. Move that outside the element.`;
    expansion.reporter.warn(node, "ignored-content", message);
  }
  if (component.directive) directiveFor(component.name as DirectiveName)(node, scope, expansion, into);
  else if (expansion.disabled.size > 0 && expansion.disabled.has(foldTag(node.tag)))
    expandAsText(node, scope, expansion, into);
  else {
    const { props, incomplete } = propsOf(node, scope, expansion);
    const children: Child[] = [];
    expandNodes(node.children, scope, expansion, children);
    // A copy has no spare room, and an array that was pushed to has plenty.
    into.push({ component, props, children: children.slice(), at: node, incomplete });
  }
}

function expandAsText(node: ElementNode, scope: Scope, expansion: Expansion, into: Child[]): void {
  const { tag } = node;
  const opening = node.source.text.slice(node.offset, node.bodyOffset);
  expandNodes([opening, ...node.children, node.selfClosing ? "" : `</${tag}>`], scope, expansion, into);
}
