import { checkLength } from "../budget.js";
import { isSerializer, type OutlineNode } from "../components/outline.js";
import type { Syntax } from "../components/props.js";
import type { Speaker } from "../types.js";
import { BLANK, type Box, FRESH_LINE, LINE, NONE, textBox, withMargin, wrap } from "./box.js";
import { fence, withoutMargins } from "./fences.js";
import { writeHtml } from "./html.js";
import { BlankFilter, Joiner } from "./join.js";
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
  switch (shape.tag) {
    case "group":
    case "body":
      return writeChildren(node, named, writing);
    case "p":
    case "list":
      return withMargin(truncate(writeChildren(node, named, writing), node, writing), margin);
    case "item": {
      const box = writeChildren(node, named, writing);
      const isLoose = indent(box, shape.marker, writing);
      return withMargin(
        truncate(wrap(box, shape.marker, ""), node, writing),
        (props.blankLine ?? isLoose) ? BLANK : LINE,
      );
    }
    case "h": {
      const marks = `${repeated("#", shape.level + writing.options.markdownBaseHeaderLevel - 1, writing)} `;
      const box = writeChildren(node, named, writing);
      for (const run of box.runs) run.text = replaceBreaks(run.text, /\n/g, marks, writing);
      return withMargin(truncate(wrap(box, marks, ""), node, writing), margin);
    }
    case "code": {
      const inline = props.inline ?? true;
      const box = fence(
        truncate(writeChildren(node, named, writing), node, writing),
        props.lang ?? "",
        inline,
        writing.session.budget,
      );
      return inline ? box : { ...box, before: margin, after: margin };
    }
    case "br":
      return textBox(repeated("\n", props.newLineCount ?? 1, writing), speaker);
    case "table": {
      const box = textBox(
        writeTable(shape.table, node, writing),
        speaker,
        writing.syntax.endsWith("sv") ? LINE : margin,
      );
      return truncate(box, node, writing);
    }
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
      return wrap(truncate(writeChildren(node, named, writing), node, writing), MARKS[shape.tag], MARKS[shape.tag]);
  }
}

function writeText(text: string, speaker: Speaker | undefined, { session, voices }: Writing): Box {
  session.budget.spend(text.length / 16);
  return textBox(text, speaker ?? voices.fallback);
}

/** A speaker that a child names holds for its later siblings too. */
function writeChildren(node: OutlineNode, inherited: Speaker | undefined, writing: Writing): Box {
  const { children } = node;
  if (children.length === 1 && typeof children[0] === "string") return writeText(children[0], inherited, writing);
  const { voices } = writing;
  const joiner = new Joiner();
  const ranked: Box[] = [];
  const isLimited = hasLimit(node) && node.shape.tag !== "syntax";
  const filter = new BlankFilter(isLimited ? { add: (box) => ranked.push(box) } : joiner);
  let speaker = inherited;
  for (const child of children) {
    const named = typeof child === "string" ? undefined : child.props.speaker;
    if (named === "human") voices.fallback = named;
    if (named === "system") voices.systemWasNamed = true;
    speaker = named ?? speaker;
    filter.add(typeof child === "string" ? writeText(child, speaker, writing) : writeNode(child, speaker, writing));
  }
  filter.flush();
  for (const box of dropByPriority(ranked, node, writing)) joiner.add(box);
  return joiner.finish(inherited ?? voices.fallback);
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
    return fence(withoutMargins(box), syntax === "text" ? "" : syntax, inline, outer.session.budget);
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
  let count = 0;
  for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1)) count++;
  session.budget.spend(count * 8);
  session.budget.spendText(text.length + count * prefix.length);
  return text.replace(breaks, `\n${prefix}`);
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
