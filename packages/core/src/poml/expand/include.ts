import { LIMIT_EXCEEDED } from "../budget.js";
import { parseJson, required } from "../components/props.js";
import { Interrupt } from "../diagnostics.js";
import { fileScope, type Scope, visibleVariables } from "../expression/scope.js";
import { LIMITS, Refusal } from "../kernel.js";
import { resolvePath } from "../readers/paths.js";
import type { ElementNode, PomlDocument, SyntaxNode } from "../syntax/nodes.js";
import { appendText } from "../syntax/nodes.js";
import { isDictionary, kindOf, merge } from "../values.js";
import { propsOf } from "./evaluate.js";
import { expandNodes } from "./expand.js";
import type { Child, Expansion } from "./expansion.js";

const INCLUDE_STEPS = 64;

export function runInclude(node: ElementNode, scope: Scope, expansion: Expansion, into: Child[]): void {
  const { session, reporter, chain } = expansion;
  const { props, incomplete } = propsOf(node, scope, expansion);
  if (incomplete) return;
  const path = resolvePath(node.source.file, required(props.src, "src", node.tag));
  if (expansion.hasGuessed && chain.includes(path)) return;
  // A file may include itself under a condition, so only one that never stops is a cycle.
  if (chain.includes(path) && expansion.depth > LIMITS.nestingDepth / 2) {
    const cycle = [...chain.slice(chain.lastIndexOf(path)), path].join(" → ");
    reporter.error(
      node,
      "include-cycle",
      `The includes never end: ${cycle}. Remove one, or give it an if that ends them.`,
    );
    throw new Interrupt();
  }
  const document = session.documentNow(path, node);
  const { root } = document;
  const isWrapper = root.tag.toLowerCase() === "poml";
  if (isWrapper && !document.plain && (root.attributes.length > 0 || root.loop || root.condition)) {
    const message = "The attributes of an included <poml> are ignored. Put them on a <div> inside it.";
    reporter.warn(root, "ignored-attribute", message);
  }
  const variables = visibleVariables(scope);
  session.budget.spend(INCLUDE_STEPS + variables.size * 2);
  const inner = fileScope(variables, scope.sandbox);
  if (!document.plain) {
    expandDocument(document, isWrapper ? root.children : [root], inner, expansion, into);
    return;
  }
  // Plain text comes in as a value would, so that losing its line breaks is reported.
  const pieces: Child[] = [];
  expandDocument(document, root.children, inner, expansion, pieces);
  for (const piece of pieces) {
    if (typeof piece !== "string") into.push(piece);
    else if (piece.includes("\n")) into.push({ lines: piece, at: node });
    else appendText(into, piece);
  }
}

/** Expands `nodes` of a document, after what its `context` and `stylesheet` say. */
export function expandDocument(
  document: PomlDocument,
  nodes: readonly SyntaxNode[],
  scope: Scope,
  expansion: Expansion,
  into: Child[],
): void {
  const { reporter, visited, chain } = expansion;
  const { file } = document.source;
  const isFirstVisit = !visited.has(file);
  visited.add(file);
  if (isFirstVisit) for (const finding of document.findings) reporter.add(finding);
  if (document.findings.some(({ code }) => code === LIMIT_EXCEEDED)) throw new Interrupt();

  const context = readAhead(document, "context", expansion);
  for (const [name, value] of Object.entries(context?.rules ?? {})) {
    const old = scope.variables.get(name);
    scope.variables.set(name, isDictionary(old) && isDictionary(value) ? merge(old, value) : value);
    expansion.declared.add(name);
  }
  const stylesheet = isFirstVisit ? readAhead(document, "stylesheet", expansion) : undefined;
  chain.push(file);
  expandNodes(nodes, scope, expansion, into);
  chain.pop();
  // Added last, so that a file's rules win over those of the files that it includes.
  if (stylesheet) expansion.stylesheets.push(stylesheet);
}

function readAhead(
  { root }: PomlDocument,
  name: string,
  expansion: Expansion,
): Expansion["stylesheets"][number] | undefined {
  let found: Expansion["stylesheets"][number] | undefined;
  for (const node of root.children) {
    if (typeof node === "string" || node.kind !== "element" || node.component.name !== name) continue;
    expansion.hoisted.add(node);
    try {
      if (found) throw new Refusal("repeated-tag", `A document has one <${name}> at most.`, "Merge them into one.");
      if (node.loop || node.condition) {
        expansion.reporter.warn(
          node,
          "ignored-attribute",
          `<${name}> is read first, so for and if are ignored. Remove them.`,
        );
      }
      const text = node.children.join("");
      expansion.session.budget.spend(text.length);
      const rules = parseJson(text.trim() || "{}", `The body of <${name}>`);
      if (!isDictionary(rules))
        throw new Refusal("bad-json", `<${name}> holds ${kindOf(rules)}.`, "Write a JSON object.");
      found = { rules, at: node };
    } catch (thrown) {
      expansion.reporter.caught(node, thrown);
    }
  }
  return found;
}
