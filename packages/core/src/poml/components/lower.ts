import { LIMIT_EXCEEDED } from "../budget.js";
import { Interrupt } from "../diagnostics.js";
import type { Element } from "../expand/expansion.js";
import { Refusal } from "../kernel.js";
import { lowerBasic, lowerHeader, lowerItem, lowerList, lowerSection, lowerText } from "./basic.js";
import { lowerCaptioned, lowerExample, lowerExamples, lowerPreset, lowerQuestion, lowerTurn } from "./captions.js";
import type { ComponentName } from "./catalog.js";
import { lowerDocument, lowerWebpage } from "./documents.js";
import { lowerFolder } from "./folder.js";
import { layoutOf } from "./layout.js";
import { derived, handedOn, type Lower, outlineNode, type Setting, type Styled, writtenNode } from "./lowering.js";
import { lowerAudio, lowerImage } from "./media.js";
import { lowerContent, lowerConversation, lowerMessage, lowerToolRequest, lowerToolResponse } from "./messages.js";
import type { Outline } from "./outline.js";
import type { Props } from "./props.js";
import { warnOfQuotedData } from "./quoted-data.js";
import { lowerTable } from "./table.js";
import { lowerObject, lowerTree } from "./tree.js";
import { type Tidied, textLength, tidy } from "./whitespace.js";

const LOWER_STEPS = 8;
const LATER_STEPS = 500;
const FAILURE_STEPS = 200;

// Made on first use: the components import this file in turn.
let lowerers: Readonly<Record<ComponentName, Lower>> | undefined;

function allLowerers(): Record<ComponentName, Lower> {
  return {
    Text: lowerText,
    Paragraph: lowerBasic("p"),
    SubContent: lowerSection,
    Header: lowerHeader,
    Inline: lowerBasic("span"),
    Bold: lowerBasic("b"),
    Italic: lowerBasic("i"),
    Underline: lowerBasic("u"),
    Strikethrough: lowerBasic("s"),
    Newline: lowerBasic("br"),
    Code: lowerBasic("code"),
    List: lowerList,
    ListItem: lowerItem,
    CaptionedParagraph: lowerCaptioned,
    Role: lowerPreset("Role", "role"),
    Task: lowerPreset("Task", "task"),
    OutputFormat: lowerPreset("Output Format", "outputFormat"),
    StepwiseInstructions: lowerPreset("Stepwise Instructions", "stepwiseInstructions"),
    Hint: lowerPreset("Hint", "hint", "bold"),
    Introducer: lowerPreset("Introducer", "introducer", "hidden"),
    ExampleSet: lowerExamples,
    Example: lowerExample,
    ExampleInput: lowerTurn("Input", "human"),
    ExampleOutput: lowerTurn("Output", "ai"),
    Question: lowerQuestion,
    SystemMessage: lowerMessage("system"),
    HumanMessage: lowerMessage("human"),
    AiMessage: lowerMessage("ai"),
    MessageContent: lowerContent,
    Conversation: lowerConversation,
    ToolRequest: lowerToolRequest,
    ToolResponse: lowerToolResponse,
    Table: lowerTable,
    Object: lowerObject,
    Tree: lowerTree,
    Folder: lowerFolder,
    Document: lowerDocument,
    Webpage: lowerWebpage,
    Image: lowerImage,
    Audio: lowerAudio,
  };
}

export function lowerChildren(children: readonly Tidied[], setting: Setting): readonly Outline[] {
  if (children.length === 1 && typeof children[0] === "string") return children as readonly string[];
  const outline: Outline[] = [];
  for (const child of children) {
    if (typeof child === "string") outline.push(child);
    else for (const node of lowerElement(child, setting)) outline.push(node);
  }
  return outline;
}

/** Lowers as another component, which the stylesheet then reaches too. */
export function lowerAs(
  name: ComponentName,
  props: Props,
  { children, at }: Pick<Styled, "children" | "at">,
  setting: Setting,
): Outline[] {
  return lowerElement(derived(name, handedOn(props, setting), children, at), setting);
}

function lowerElement(element: Element, outer: Setting): Outline[] {
  const { session, reporter, style, keepLines } = outer.lowering;
  const { component, at, incomplete = false } = element;
  const name = component.name as ComponentName;
  let children: readonly Tidied[] = [];
  lowerers ??= allLowerers();
  try {
    session.budget.spend(LOWER_STEPS);
    const node = writtenNode(element);
    const { props, mode } = layoutOf(element, style(component, element.props), outer);
    if (mode !== "pre") session.budget.spend(textLength(element.children) / 4);
    children = tidy(element.children, mode, keepLines || session.options.keepLineBreaks === true, reporter);
    const styled = { props, children, at, incomplete };
    const setting = node && element.props.whiteSpace === "pre" ? { ...outer, preAround: node } : outer;
    const isPlain = props.syntax === undefined && props.writerOptions === undefined && outer.syntax !== "text";
    if (isPlain) return lowerers[name](styled, setting);
    if (node && props.syntax !== outer.syntax) warnOfQuotedData(node, styled, reporter);
    return lowerInSyntax(name, lowerers[name], styled, setting);
  } catch (thrown) {
    report(thrown, { at, incomplete }, outer);
    // What is inside still counts, so that one pass reports its faults too.
    return [...lowerChildren(children, outer)];
  }
}

function lowerInSyntax(name: ComponentName, lower: Lower, element: Styled, outer: Setting): Outline[] {
  const { props } = element;
  // For these, `syntax` describes the content and not how the element is written.
  if (name === "Image" || name === "Audio" || name === "ToolResponse") return lower(element, outer);
  const inherited = outer.syntax === "text" ? "markdown" : outer.syntax;
  const multimedia = props.syntax === "multimedia" || outer.multimedia;
  const syntax = props.syntax === undefined || props.syntax === "multimedia" ? inherited : props.syntax;
  // Text has no headings or lists, so only a plain container holds text alone.
  const isContainer = name === "Text" || name === "Paragraph" || name === "Inline";
  const outline = lower(element, {
    ...outer,
    multimedia,
    syntax: syntax === "text" && !isContainer ? "markdown" : syntax,
  });
  if (syntax === outer.syntax && props.writerOptions === undefined) return outline;
  const [only] = outline.length === 1 ? outline : [];
  const speaker = typeof only === "object" ? only.props.speaker : props.speaker;
  return [outlineNode({ tag: "syntax", syntax }, { ...element, props: { ...props, speaker } }, outline)];
}

/** A place in the outline for what `load` will read. */
export function later<Loaded>(
  element: Styled,
  setting: Setting,
  load: () => Promise<Loaded>,
  finish: (loaded: Loaded) => Outline[],
): Outline[] {
  const { speaker, priority } = element.props;
  const group = outlineNode({ tag: "group" }, { ...element, props: { speaker, priority } });
  const { pending, session } = setting.lowering;
  session.budget.spend(LATER_STEPS);
  pending.push(async () => {
    try {
      const loaded = await load();
      group.children = session.budget.timed(() => finish(loaded));
    } catch (thrown) {
      report(thrown, element, setting);
    }
  });
  return [group];
}

function report(thrown: unknown, { at, incomplete }: Pick<Styled, "at" | "incomplete">, { lowering }: Setting): void {
  const isFatal = thrown instanceof Interrupt || (thrown instanceof Refusal && thrown.code === LIMIT_EXCEEDED);
  if (isFatal || !incomplete) lowering.reporter.caught(at, thrown);
  lowering.session.budget.spend(FAILURE_STEPS);
}
