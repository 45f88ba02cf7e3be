import { lowerChildren } from "./components/lower.js";
import { derived, type Lowering, outlineNode } from "./components/lowering.js";
import type { OutlineNode } from "./components/outline.js";
import { compileStyle } from "./components/stylesheet.js";
import { anthropicBody } from "./convert/anthropic.js";
import { openAiBody } from "./convert/openai.js";
import { type DefaultContext, readDefaultContext } from "./default-context.js";
import { Interrupt, Reporter, toDiagnostics } from "./diagnostics.js";
import type { Child, Element, Expansion } from "./expand/expansion.js";
import { expandDocument } from "./expand/include.js";
import { fileScope, Sandbox } from "./expression/scope.js";
import { untilLoaded } from "./loads.js";
import { Session } from "./session.js";
import type { PomlDocument } from "./syntax/nodes.js";
import type { Message, Prompt, RenderOptions, RenderResult } from "./types.js";
import type { Dictionary } from "./values.js";
import { writeNode } from "./write/markdown.js";
import { toMessages } from "./write/messages.js";
import { DEFAULT_OPTIONS, type Writing } from "./write/options.js";

export const UNNAMED_FILE = "<source>";

/** Renders a document. Whatever is wrong with it comes back as diagnostics, and is never thrown. */
export async function render(source: string, options: RenderOptions = {}): Promise<RenderResult> {
  const session = new Session(options);
  const document = session.parse(source, options.file ?? UNNAMED_FILE);
  const { prompt, expansion } = await renderDocument(document, session, { tolerant: options.placeholders });
  return { ...prompt, diagnostics: toDiagnostics(expansion.reporter.findings) };
}

interface Pass {
  prompt: Prompt;
  expansion: Expansion;
  /** What the file of default context holds. */
  defaults: DefaultContext["values"];
}

/** With `expandOnly`, no data or media is read, and there are no messages. */
export async function renderDocument(
  document: PomlDocument,
  session: Session,
  { tolerant = false, expandOnly = false } = {},
): Promise<Pass> {
  const { budget, options } = session;
  const defaults = await readDefaultContext(session);
  const given = Object.entries(options.context ?? {});
  // An undefined value is still a name that is defined, but it hides no default.
  const overrides = given.filter(([name, value]) => value !== undefined || !Object.hasOwn(defaults.values, name));
  const context = { ...defaults.values, ...Object.fromEntries(overrides) };
  let expansion = newExpansion(document, session, tolerant);
  let messages: Message[] = [];
  try {
    try {
      await session.loads.idle();
      const root = await untilLoaded(() => {
        // What a broken default context would have defined is not reported as missing too.
        expansion = newExpansion(document, session, tolerant || defaults.findings.length > 0);
        for (const finding of defaults.findings) expansion.reporter.add(finding);
        return budget.timed(() => expandRoot(document, context, expansion));
      });
      if (!expandOnly) {
        const outline = await lowerRoot(root, expansion);
        messages = await untilLoaded(() => budget.timed(() => write(outline, expansion)));
        checkForApi({ messages, ...expansion.meta }, document, expansion);
      }
    } catch (thrown) {
      expansion.reporter.caught(document.root, thrown);
    }
  } catch (thrown) {
    if (!(thrown instanceof Interrupt)) throw thrown;
  }
  return { prompt: { messages, ...expansion.meta }, expansion, defaults: defaults.values };
}

function checkForApi(prompt: Prompt, { root }: PomlDocument, { session, reporter }: Expansion): void {
  const { api } = session.options;
  if (api === undefined || reporter.errorCount > 0) return;
  const bodyOf = api === "anthropic" ? anthropicBody : openAiBody;
  bodyOf(prompt, (code, message, subject) => {
    reporter.warn((subject && session.places.get(subject)) ?? root, code, message, message);
  });
}

function newExpansion({ root }: PomlDocument, session: Session, tolerant: boolean): Expansion {
  const reporter = new Reporter();
  reporter.ignore(session.options.ignoreWarnings);
  return {
    session,
    tolerant,
    reporter,
    meta: {},
    stylesheets: [{ rules: session.options.stylesheet ?? {}, at: root }],
    disabled: new Set(),
    declared: new Set(),
    chain: [],
    visited: new Set(),
    hoisted: new Set(),
    constantProps: new Map(),
    hasGuessed: false,
    keepLines: session.options.keepLines === true,
    depth: 0,
  };
}

function expandRoot(document: PomlDocument, context: Dictionary, expansion: Expansion): Element {
  const { budget, loads } = expansion.session;
  const scope = fileScope(new Map(Object.entries(context)), new Sandbox(budget, loads, context));
  const top: Child[] = [];
  expandDocument(document, [document.root], scope, expansion, top);
  const [only] = top;
  if (top.length === 1 && typeof only === "object" && "component" in only) return only;
  return { ...derived("Text", {}, [], document.root), children: top };
}

async function lowerRoot(root: Element, expansion: Expansion): Promise<OutlineNode> {
  const { session, reporter, stylesheets, tolerant, keepLines } = expansion;
  const { budget } = session;
  const style = compileStyle(stylesheets, reporter, budget);
  const lowering: Lowering = { session, reporter, style, pending: [], keepLines, linesChecked: new Set() };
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
