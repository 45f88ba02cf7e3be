import { contentText } from "./convert/content.js";
import { toDiagnostics } from "./diagnostics.js";
import { resolvePath } from "./readers/paths.js";
import { renderDocument, UNNAMED_FILE } from "./render.js";
import { Session } from "./session.js";
import { literalAttribute, type PomlDocument, type SyntaxNode } from "./syntax/nodes.js";
import type { Diagnostic, RenderOptions } from "./types.js";
import { loadTokenizer } from "./write/tokens.js";

export interface LintResult {
  diagnostics: Diagnostic[];
  /** What the context must hold, in order of first use, whichever branches are taken. */
  variables: string[];
  /** Variables that the document has a fallback for. */
  optionalVariables: string[];
  /** o200k tokens of the rendered text. A variable with no value counts as its name. */
  tokens: number;
}

// Past this, the count is scaled up from the start of the text.
const COUNTED_CHARS = 1_000_000;

/** Checks a document by rendering it. Without a `context`, a variable that has no value is listed and is no error. */
export async function lint(source: string, options: RenderOptions = {}): Promise<LintResult> {
  const session = new Session(options);
  const document = session.parse(source, options.file ?? UNNAMED_FILE);
  const { prompt, expansion } = await renderDocument(document, session, options.context === undefined);
  const used = [...freeVariables(document, session)].filter(([name]) => !expansion.declared.has(name));
  const text = prompt.messages.map(({ content }) => contentText(content)).join("\n");
  const counted = (await loadTokenizer("o200k_base")).count(text.slice(0, COUNTED_CHARS));
  return {
    diagnostics: toDiagnostics(expansion.reporter.findings),
    variables: used.filter(([, isRequired]) => isRequired).map(([name]) => name),
    optionalVariables: used.filter(([, isRequired]) => !isRequired).map(([name]) => name),
    tokens: Math.round(counted * Math.max(1, text.length / COUNTED_CHARS)),
  };
}

type Uses = Map<string, boolean>;

/** The names that a document reads before it sets them, and whether each is required. */
function freeVariables({ root, source }: PomlDocument, session: Session, known = new Map<string, Uses>()): Uses {
  const uses: Uses = new Map();
  // Entered before the walk, so that an include cycle ends.
  known.set(source.file, uses);
  const set = new Set<string>();

  function use(names: ReadonlyMap<string, boolean> | undefined, bound: readonly string[]): void {
    for (const [name, isRequired] of names ?? []) {
      if (!set.has(name) && !bound.includes(name)) uses.set(name, uses.get(name) ?? isRequired);
    }
  }

  function visit(node: SyntaxNode | undefined, outer: readonly string[]): void {
    if (typeof node !== "object") return;
    if (node.kind === "expression") {
      use(node.expression?.names, outer);
      return;
    }
    const { loop, component } = node;
    visit(loop?.items, outer);
    const isSchema = component.name === "output-schema" || component.name === "tool-definition";
    const bound = loop ? [...outer, loop.name, "loop"] : outer;
    for (const part of [node.condition, ...node.attributes.flatMap(({ value }) => value)]) visit(part, bound);
    for (const child of node.children) visit(child, isSchema ? [...bound, "z"] : bound);
    const name = component.name === "let" ? literalAttribute(node, "name") : undefined;
    if (name !== undefined) set.add(name);
    const src = component.name === "include" ? literalAttribute(node, "src") : undefined;
    const included = src === undefined ? undefined : session.loadedDocument(resolvePath(source.file, src));
    if (included) use(known.get(included.source.file) ?? freeVariables(included, session, known), bound);
  }

  visit(root, []);
  return uses;
}
