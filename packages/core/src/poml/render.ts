import { lowerChildren } from "./components/lower.js";
import { derived, type Lowering, outlineNode } from "./components/lowering.js";
import type { OutlineNode } from "./components/outline.js";
import { compileStyle } from "./components/stylesheet.js";
import { Interrupt, Reporter, toDiagnostics } from "./diagnostics.js";
import type { Child, Element, Expansion } from "./expand/expansion.js";
import { expandDocument } from "./expand/include.js";
import { fileScope, Sandbox } from "./expression/scope.js";
import { untilLoaded } from "./loads.js";
import { Session } from "./session.js";
import type { PomlDocument } from "./syntax/nodes.js";
import type { Message, Prompt, RenderOptions, RenderResult } from "./types.js";
import { writeNode } from "./write/markdown.js";
import { toMessages } from "./write/messages.js";
import { DEFAULT_OPTIONS, type Writing } from "./write/options.js";

export const UNNAMED_FILE = "<source>";

/** Renders a document. Whatever is wrong with it comes back as diagnostics, and is never thrown. */
export async function render(source: string, options: RenderOptions = {}): Promise<RenderResult> {
  const session = new Session(options);
  const { prompt, expansion } = await renderDocument(
    session.parse(source, options.file ?? UNNAMED_FILE),
    session,
    false,
  );
  return { ...prompt, diagnostics: toDiagnostics(expansion.reporter.findings) };
}

export async function renderDocument(
  document: PomlDocument,
  session: Session,
  tolerant: boolean,
): Promise<{ prompt: Prompt; expansion: Expansion }> {
  const { budget } = session;
  let expansion = newExpansion(document, session, tolerant);
  let messages: Message[] = [];
  try {
    try {
      await session.loads.idle();
      const root = await untilLoaded(() => {
        expansion = newExpansion(document, session, tolerant);
        return budget.timed(() => expandRoot(document, expansion));
      });
      const outline = await lowerRoot(root, expansion);
      messages = await untilLoaded(() => budget.timed(() => write(outline, expansion)));
    } catch (thrown) {
      expansion.reporter.caught(document.root, thrown);
    }
  } catch (thrown) {
    if (!(thrown instanceof Interrupt)) throw thrown;
  }
  return { prompt: { messages, ...expansion.meta }, expansion };
}

function newExpansion({ root }: PomlDocument, session: Session, tolerant: boolean): Expansion {
  return {
    session,
    tolerant,
    reporter: new Reporter(),
    meta: {},
    stylesheets: [{ rules: session.options.stylesheet ?? {}, at: root }],
    disabled: new Set(),
    declared: new Set(),
    chain: [],
    visited: new Set(),
    hoisted: new Set(),
    constantProps: new Map(),
    hasGuessed: false,
    depth: 0,
  };
}

function expandRoot(document: PomlDocument, expansion: Expansion): Element {
  const { budget, loads, options } = expansion.session;
  const context = options.context ?? {};
  const scope = fileScope(new Map(Object.entries(context)), new Sandbox(budget, loads, context));
  const top: Child[] = [];
  expandDocument(document, [document.root], scope, expansion, top);
  const [only] = top;
  if (top.length === 1 && typeof only === "object" && "component" in only) return only;
  return { ...derived("Text", {}, [], document.root), children: top };
}

async function lowerRoot(root: Element, { session, reporter, stylesheets, tolerant }: Expansion): Promise<OutlineNode> {
  const { budget } = session;
  const lowering: Lowering = { session, reporter, style: compileStyle(stylesheets, reporter, budget), pending: [] };
  const isBareObject =
    root.component.name === "Object" && lowering.style(root.component, root.props).syntax === undefined;
  const element: Element = isBareObject ? { ...root, props: { ...root.props, syntax: "json" } } : root;
  // Lint also sees the files that are made to be included in a list.
  const list = tolerant && root.component.name === "ListItem" ? { style: "dash", count: 0 } : undefined;
  // The root stands in plain text, where no syntax is fenced and none has margins.
  const setting = {
    lowering,
    syntax: "text",
    headingDepth: 1,
    chat: undefined,
    multimedia: false,
    list,
  } as const;
  const outline = budget.timed(() => lowerChildren([element], setting));
  for (const read of lowering.pending) await read();
  return outlineNode({ tag: "group" }, { props: {}, at: root.at }, outline);
}

function write(outline: OutlineNode, { session, reporter }: Expansion): Message[] {
  const voices: Writing["voices"] = { fallback: "system", systemWasNamed: false };
  const { runs } = writeNode(outline, undefined, {
    session,
    reporter,
    syntax: "text",
    options: DEFAULT_OPTIONS,
    voices,
  });
  return toMessages(runs, voices.systemWasNamed);
}
