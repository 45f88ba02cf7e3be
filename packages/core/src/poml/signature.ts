import { isInline } from "./components/catalog.js";
import { toDiagnostics } from "./diagnostics.js";
import { cutText } from "./kernel.js";
import { renderDocument, UNNAMED_FILE } from "./render.js";
import { Session } from "./session.js";
import type { ElementNode, PomlDocument, SyntaxNode } from "./syntax/nodes.js";
import type { Diagnostic, RenderOptions } from "./types.js";
import { own } from "./values.js";
import { typeOf, type VariableType } from "./variable-type.js";
import { freeVariables, type Variable } from "./variables.js";

export type { VariableType };

export interface PromptVariable {
  name: string;
  /** It has neither a fallback nor a default. */
  required: boolean;
  /** Its first use is an `if` that tests just this name. */
  guarded: boolean;
  /** That of its default, or else what its uses call for. */
  type: VariableType;
  /** From the file of default context. */
  default?: unknown;
}

export interface PromptSignature {
  /** The comment that opens the document, or else the start of its task or its text. */
  summary: string;
  variables: PromptVariable[];
  /** Faults in the source, its templates and its default context. Those in data and media show only in a render. */
  diagnostics: Diagnostic[];
}

const SUMMARY_CHARS = 200;
const OPENING = /^\s*(?:<\?xml[^>]*>\s*)?(?:<poml[^>]*>\s*)?<!--/i;

/** What a document is for and what it takes, without rendering it. */
export async function signatureOf(source: string, options: RenderOptions = {}): Promise<PromptSignature> {
  const session = new Session(options);
  const document = session.parse(source, options.file ?? UNNAMED_FILE);
  const { expansion, defaults } = await renderDocument(document, session, { tolerant: true, expandOnly: true });
  const variables = freeVariables(document, expansion, defaults).map((variable) => {
    const { name, required } = variable;
    const value = own(defaults, name);
    return {
      name,
      required,
      guarded: isGuarded(variable),
      type: typeOf(variable, value),
      ...(value !== undefined && { default: value }),
    };
  });
  return { summary: summaryOf(document), variables, diagnostics: toDiagnostics(expansion.reporter.findings) };
}

function isGuarded({ name, uses }: Variable): boolean {
  const [[part, slot] = []] = uses;
  return slot === "condition" && part?.expression?.text.replace(/^!+\s*/, "") === name;
}

function summaryOf({ source: { text }, root }: PomlDocument): string {
  const start = OPENING.exec(text)?.[0].length;
  const comment = start === undefined ? "" : text.slice(start, text.indexOf("-->", start)).trim();
  const words = comment || wordsOf(firstTask(root) ?? root).trim();
  const [paragraph = ""] = words.split(/\n\s*\n/, 1);
  const line = paragraph.replace(/\s+/g, " ");
  const [sentence = ""] = comment ? [line] : line.split(/(?<=[.!?。])\s/, 1);
  return cutText(sentence, SUMMARY_CHARS);
}

function firstTask(node: SyntaxNode): ElementNode | undefined {
  if (typeof node === "string" || node.kind !== "element") return undefined;
  return node.component.name === "Task" ? node : node.children.map(firstTask).find(Boolean);
}

function wordsOf(node: SyntaxNode): string {
  if (typeof node === "string") return node;
  if (node.kind === "expression") {
    const [name] = node.expression?.names.keys() ?? [];
    return name === undefined ? "…" : `[${name}]`;
  }
  if (node.component.directive) return "";
  const words = node.children.map(wordsOf).join("");
  return isInline(node.component, undefined) ? words : `\n\n${words.trim()}\n\n`;
}
