import { foldTag } from "../components/catalog.js";
import { decodeEntities } from "./escapes.js";
import { ownTagHint } from "./meta.js";
import { appendText, type ElementNode, literalAttribute } from "./nodes.js";
import type { Scanner } from "./scanner.js";

const CLOSING_TAG = /<\/([A-Za-z][\w-]*)\s*>/y;
const STARTS_AS_JSON = /\s*(?:<!\[CDATA\[\s*)?\{/y;

/** Skips a comment, or reads a CDATA section as text. False when neither starts here. */
export function readCommentOrCdata(scanner: Scanner, into: ElementNode["children"]): boolean {
  const at = scanner.at();
  const isComment = scanner.text.startsWith("<!--", at.offset);
  if (!isComment && !scanner.text.startsWith("<![CDATA[", at.offset)) return false;
  const [open, close] = isComment ? ["<!--", "-->"] : ["<![CDATA[", "]]>"];
  scanner.position += open.length;
  const end = scanner.next(close);
  if (end === scanner.text.length) {
    scanner.reporter.error(
      at,
      "unclosed-comment",
      `"${open}" has no "${close}". Close it, or write #lt; for a "<" that is text.`,
    );
    return true;
  }
  if (!isComment) appendText(into, scanner.text.slice(scanner.position, end));
  scanner.position = end + close.length;
  return true;
}

/** Reads a body that is data or code, and its closing tag. False when there is none. */
export function readRawBody(scanner: Scanner, node: ElementNode): boolean {
  const { children } = node;
  const start = scanner.position;
  const isSchema = "parser" in node.component.attributes;
  const parser = literalAttribute(node, "parser");
  const isJson = isSchema && (parser === "json" || (parser === undefined && scanner.peek(STARTS_AS_JSON) !== null));
  for (;;) {
    if (isJson) scanner.readTemplate("<", children);
    else {
      const end = scanner.next("<");
      appendText(children, decodeEntities(scanner.text.slice(scanner.position, end)));
      scanner.position = end;
    }
    if (scanner.position === scanner.text.length) {
      scanner.position = start;
      children.length = 0;
      return false;
    }
    scanner.budget.spend(4);
    if (foldTag(scanner.peek(CLOSING_TAG)?.[1] ?? "") === foldTag(node.tag)) break;
    if (!readCommentOrCdata(scanner, children)) appendText(children, scanner.text.charAt(scanner.position++));
  }
  scanner.take(CLOSING_TAG);
  const [code] = children;
  if (isSchema && !isJson && typeof code === "string" && code.trim() !== "") {
    const bare = /^\s*\{\{(.*)\}\}\s*$/s.exec(code)?.[1] ?? code;
    const fix = `Write one expression, such as z.object({ name: z.string() }). ${ownTagHint(node.tag)}`;
    children[0] = scanner.expression(bare, start, fix);
  }
  return true;
}
