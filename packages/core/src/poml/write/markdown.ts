import { checkLength } from "../budget.js";
import { isSerializer, type Outline, type OutlineNode } from "../components/outline.js";
import type { Syntax } from "../components/props.js";
import type { Speaker } from "../types.js";
import { BLANK, type Box, dropBlanks, FRESH_LINE, join, LINE, NONE, textBox, withMargin, wrap } from "./box.js";
import { fence, withoutMargins } from "./fences.js";
import { writeHtml } from "./html.js";
import { dropByPriority, hasLimit, truncate } from "./limits.js";
import { contentOf } from "./messages.js";
import { enterSyntax, type Writing } from "./options.js";
import { writeSerialized } from "./serialize.js";
import { writeTable } from "./table.js";

const MARKS = { span: "", b: "**", i: "*", u: "__", s: "~~" } as const;

/** Writes Markdown and plain text, and hands other syntaxes to their writers. `speaker` is one that an element named. */
export function writeNode(node: OutlineNode, speaker: Speaker | undefined, writing: Writing): Box {
  try {
    const box = writeShape(node, speaker, writing);
    let chars = 0;
    for (const { text } of box.runs) chars += text.length;
    checkLength(chars);
    writing.session.budget.spend(box.runs.length + chars / 64);
    box.priority = node.props.priority ?? 0;
    return box;
  } catch (thrown) {
    writing.reporter.caught(node.at, thrown);
    return textBox("", speaker ?? writing.voices.fallback);
  }
}

function writeShape(node: OutlineNode, named: Speaker | undefined, writing: Writing): Box {
  const { shape, props } = node;
  const speaker = named ?? writing.voices.fallback;
  const margin = props.blankLine === false ? LINE : BLANK;
  const cut = (box: Box): Box => truncate(box, node, writing, writing.syntax !== "text");
  switch (shape.tag) {
    case "group":
    case "body":
      return writeChildren(node, named, writing);
    case "p":
    case "list":
      return withMargin(cut(writeChildren(node, named, writing)), margin);
    case "item": {
      const box = writeChildren(node, named, writing);
      const isLoose = indent(box, shape.marker, writing);
      return withMargin(cut(wrap(box, shape.marker, "")), (props.blankLine ?? isLoose) ? BLANK : LINE);
    }
    case "h": {
      const marks = `${repeated("#", shape.level + writing.options.markdownBaseHeaderLevel - 1, writing)} `;
      const box = writeChildren(node, named, writing);
      for (const run of box.runs) run.text = replaceBreaks(run.text, /\n/g, marks, writing);
      return withMargin(cut(wrap(box, marks, "")), margin);
    }
    case "code": {
      const inline = props.inline ?? true;
      const box = fence(truncate(writeChildren(node, named, writing), node, writing, false), props.lang ?? "", inline);
      return inline ? box : { ...box, before: margin, after: margin };
    }
    case "br":
      return textBox(repeated("\n", props.newLineCount ?? 1, writing), speaker);
    case "table":
      return cut(
        textBox(writeTable(shape.table, node, writing), speaker, writing.syntax.endsWith("sv") ? LINE : margin),
      );
    case "data":
      return textBox(JSON.stringify(shape.value), speaker, LINE);
    case "part": {
      const floats = props.position === "top" || props.position === "bottom" ? props.position : undefined;
      return {
        ...textBox("", speaker),
        runs: [{ speaker, text: "", gap: "", part: shape.part, ...(floats && { floats }) }],
      };
    }
    case "tool-response": {
      const alone: Writing = { ...writing, syntax: "text", voices: { ...writing.voices } };
      const content = contentOf(writeChildren({ ...node, props: {} }, speaker, alone).runs);
      const { id, name } = shape;
      const part = { type: "application/vnd.poml.toolresponse", id, name, content } as const;
      return { ...textBox("", speaker), runs: [{ speaker, text: "", gap: "", part }] };
    }
    case "syntax":
      return writeSyntax(node, shape.syntax, named, writing);
    default:
      return wrap(cut(writeChildren(node, named, writing)), MARKS[shape.tag], MARKS[shape.tag]);
  }
}

/** A speaker that a child names holds for its later siblings too. */
function writeChildren(node: OutlineNode, inherited: Speaker | undefined, writing: Writing): Box {
  const { voices, session } = writing;
  let speaker = inherited;
  const boxes = node.children.map((child: Outline) => {
    if (typeof child === "string") {
      session.budget.spend(child.length / 16);
      return textBox(child, speaker ?? voices.fallback);
    }
    const named = child.props.speaker;
    if (named === "human") voices.fallback = named;
    if (named === "system") voices.systemWasNamed = true;
    speaker = named ?? speaker;
    return writeNode(child, speaker, writing);
  });
  const kept = dropBlanks(boxes);
  const isLimited = hasLimit(node) && node.shape.tag !== "syntax";
  return join(isLimited ? dropByPriority(kept, node, writing) : kept, inherited ?? voices.fallback);
}

function writeSyntax(node: OutlineNode, syntax: Syntax, named: Speaker | undefined, outer: Writing): Box {
  const writing = enterSyntax(node, syntax, outer);
  const inline = node.props.inline === true;
  const text = isSerializer(syntax)
    ? writeSerialized(node, writing)
    : syntax === "html"
      ? writeHtml(node, writing)
      : undefined;
  const box = text === undefined ? writeChildren(node, named, writing) : textBox(text, named ?? outer.voices.fallback);
  if (syntax === outer.syntax) return box;
  if (outer.syntax === "text") return withoutMargins(box);
  if (isSerializer(syntax) || syntax === "text")
    return fence(withoutMargins(box), syntax === "text" ? "" : syntax, inline);
  return syntax === "markdown" ? box : withMargin(withoutMargins(box), inline ? NONE : FRESH_LINE);
}

/** A node of another syntax as the text that it gives on its own. */
export function writeAlone(node: OutlineNode, writing: Writing): string {
  const { runs } = writeNode(node, "human", { ...writing, syntax: "text", voices: { ...writing.voices } });
  const content = contentOf(runs);
  if (typeof content === "string") return content;
  reportPart(node, writing);
  return "";
}

export function reportPart({ at }: OutlineNode, { syntax, reporter }: Writing): void {
  const message = `An image, a sound or a tool message cannot be written in ${syntax}. Move it outside, or give it alt text.`;
  reporter.error(at, "misplaced-media", message);
}

function repeated(mark: string, count: number, { session }: Writing): string {
  session.budget.spendText(count);
  return mark.repeat(Math.max(count, 0));
}

function replaceBreaks(text: string, breaks: RegExp, prefix: string, { session }: Writing): string {
  let chars = text.length;
  session.budget.spendText(chars);
  const replacement = `\n${prefix}`;
  return text.replace(breaks, () => {
    chars += prefix.length;
    checkLength(chars);
    session.budget.spend(1);
    return replacement;
  });
}

/** Indents an item's later lines under its marker, and says whether it holds an empty line. */
function indent({ runs }: Box, marker: string, writing: Writing): boolean {
  let isLoose = false;
  for (const run of runs) {
    if (run.gap === "" && !run.text.includes("\n")) continue;
    const spaces = " ".repeat(marker.length);
    isLoose ||= run.gap === "\n\n" || run.text.includes("\n\n");
    run.text = replaceBreaks(run.text, /\n(?=[^\n])/g, spaces, writing);
    if (run.gap !== "") run.gap += spaces;
  }
  return isLoose;
}
