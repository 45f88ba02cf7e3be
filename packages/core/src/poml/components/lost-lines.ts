// The default whitespace mode joins an element's lines. That suits wrapped prose, and ruins a list, a table or code, so
// the text as the author wrote it is searched for a line that was meant to be one.

import { type Place, quote } from "../diagnostics.js";
import { resolvePath } from "../readers/paths.js";
import { type ElementNode, literalAttribute } from "../syntax/nodes.js";
import { isInline } from "./catalog.js";
import type { Lowering } from "./lowering.js";

/** Stands for the content of a value or an inline element in a line. */
const PLACEHOLDER = "…";
const LIST_ITEM = /^([-*+•]|\d{1,3}[.)]|\(?[a-z]\))\s+\S/;
const HEADING = /^#{1,6}\s/;
const TABLE_ROW = /^\|.*\|$/;
const FENCE_OR_RULE = /^(```|~~~|---|===)/;
const QUOTATION = /^>\s/;
const LABEL = /^\**\p{Lu}[\p{L}\d ]{0,25}\**[:：]/u;
const OWN_LINE = [LIST_ITEM, HEADING, TABLE_ROW, FENCE_OR_RULE, QUOTATION];

const KEEP_ALL = 'add <meta keepLines="true"/> to keep the lines of the whole prompt';

/** Warns when filtering this element's text loses lines that matter. `preAround` is an outer element that asked for `pre`. */
export function warnOfLostLines(node: ElementNode, preAround: ElementNode | undefined, lowering: Lowering): void {
  const { reporter, session, linesChecked } = lowering;
  if (linesChecked.has(node)) return;
  linesChecked.add(node);
  for (const included of includedRoots(node, lowering)) warnOfLostLines(included, preAround, lowering);

  const passages = passagesOf(node).filter((lines) => lines.length > 1);
  session.budget.spend(passages.reduce((sum, lines) => sum + lines.length, 0));
  if (passages.length === 0) return;
  if (preAround) {
    const cause = `whiteSpace="pre" on <${preAround.tag}> does not reach <${node.tag}>, whose lines are joined into one.`;
    reporter.warn(node, "not-inherited", `${cause} Put it on <${node.tag}> too, or ${KEEP_ALL}.`);
  } else if (node.component.name === "Code") {
    const cause = `<${node.tag}> is inline by default, so its lines are joined into one.`;
    reporter.warn(node, "collapsed-lines", `${cause} Add inline="false" for a code block, or ${KEEP_ALL}.`);
  } else {
    const line = passages.map(firstLostLine).find((found) => found !== undefined);
    if (line === undefined) return;
    const cause = `The lines in <${node.tag}> are joined into one, so ${quote(line)} no longer starts a line.`;
    reporter.warn(placeOf(line, node), "collapsed-lines", `${cause} Add whiteSpace="pre" to it, or ${KEEP_ALL}.`);
  }
}

/** The text directly under an included `<poml>` becomes the text of the element that includes it. */
function includedRoots({ children, source }: ElementNode, { session }: Lowering): ElementNode[] {
  return children.flatMap((child) => {
    if (typeof child === "string" || child.kind !== "element" || child.component.name !== "include") return [];
    const src = literalAttribute(child, "src");
    const document = src === undefined ? undefined : session.loadedDocument(resolvePath(source.file, src), child);
    return document && !document.plain && document.root.tag.toLowerCase() === "poml" ? [document.root] : [];
  });
}

/** The trimmed lines of each stretch of text between blocks. */
function passagesOf({ children }: ElementNode): string[][] {
  const passages = [""];
  for (const child of children) {
    if (typeof child === "string") passages[passages.length - 1] += child;
    else if (child.kind === "expression") passages[passages.length - 1] += `{{${PLACEHOLDER}}}`;
    else if (isInlineText(child)) passages[passages.length - 1] += `<${child.tag}>${PLACEHOLDER}`;
    else passages.push("");
  }
  return passages.map((text) =>
    text
      .trim()
      .split("\n")
      .map((line) => line.trim()),
  );
}

function isInlineText(node: ElementNode): boolean {
  if (node.component.name === "Image" || node.component.name === "Audio") return false;
  const inline = literalAttribute(node, "inline");
  return isInline(node.component, inline === undefined ? undefined : inline !== "false");
}

function firstLostLine(lines: readonly string[]): string | undefined {
  const labelled = lines.filter((line) => LABEL.test(line)).length;
  return lines.find((line, index) => {
    const before = lines[index - 1];
    if (before === undefined || line === "") return false;
    const startsParagraph = before === "";
    if (startsParagraph) return true;
    return OWN_LINE.some((start) => start.test(line)) || HEADING.test(before) || (labelled > 1 && LABEL.test(line));
  });
}

/** Where the line stands, if it is written there as it reads. */
function placeOf(line: string, node: ElementNode): Place {
  const [start = ""] = line.split(PLACEHOLDER);
  const offset = start.length > 3 ? node.source.text.indexOf(start, node.bodyOffset) : -1;
  return offset === -1 ? node : { source: node.source, offset };
}
