import { selectAll } from "css-select";
import { type AnyNode, DomHandler, type Element as HtmlElement, isTag, isText } from "domhandler";
import * as domutils from "domutils";
import { Parser } from "htmlparser2";
import { type Budget, checkDepth } from "../budget.js";
import type { ComponentName } from "../components/catalog.js";
import { derived, VERBATIM } from "../components/lowering.js";
import { badAttribute, type Props } from "../components/props.js";
import { type Tidied, tidy } from "../components/whitespace.js";
import { type Place, quote, type Reporter } from "../diagnostics.js";
import { messageOf, Refusal } from "../kernel.js";
import { isBlank } from "../syntax/nodes.js";
import { own } from "../values.js";
import { convertTable } from "./html-table.js";
import { isUrl, resolvePath } from "./paths.js";

interface Page {
  readonly at: Place;
  readonly reporter: Reporter;
  readonly budget: Budget;
  /** Where the page's own relative paths start. */
  readonly base: string;
  readonly selector?: string | undefined;
  readonly extractText?: boolean | undefined;
  /** Word marks whole headings and labels as strong, which is noise in a prompt. */
  readonly fromDocx?: boolean;
  /** Whether an image that has alt text is sent as an image all the same. */
  readonly images?: boolean;
}

const { getElementsByTagName, removeElement, textContent } = domutils;

const HEADING: [ComponentName, Props] = ["Header", VERBATIM];
const EQUIVALENTS: Readonly<Record<string, [ComponentName, Props]>> = {
  ...Object.fromEntries([1, 2, 3, 4, 5, 6].map((level) => [`h${level}`, HEADING])),
  p: ["Paragraph", VERBATIM],
  div: ["Paragraph", VERBATIM],
  ul: ["List", {}],
  ol: ["List", { listStyle: "decimal" }],
  li: ["ListItem", {}],
  b: ["Bold", {}],
  strong: ["Bold", {}],
  i: ["Italic", {}],
  em: ["Italic", {}],
  br: ["Newline", {}],
};
const OWN_LINE =
  /^(address|article|aside|blockquote|d[dlt]|details|fig(ure|caption)|footer|form|header|main|nav|section|summary|t[dhr])$/;
const BLOCK = /^(Header|Paragraph|List|Table|Text|Code)$/;

export function readHtml(html: string, page: Page): readonly Tidied[] {
  return page.budget.timed(() => {
    const root = parseHtml(html, page.budget);
    const { selector } = page;
    for (const hidden of getElementsByTagName((name) => /^(script|style|template)$/.test(name), root))
      removeElement(hidden);
    if (selector === undefined)
      for (const head of getElementsByTagName((name) => /^(head|title)$/.test(name), root)) removeElement(head);
    const matches: AnyNode[] = selector === undefined ? root.children : matching(selector, root, page.budget);
    if (selector !== undefined && matches.length === 0) {
      page.reporter.warn(page.at, "no-match", `Nothing in the page matches ${quote(selector)}. Check the selector.`);
      return [`No elements found matching selector: ${selector}`];
    }
    if (page.extractText && selector === undefined) return [textContent(root).trim()];
    if (page.extractText) return [matches.map((match) => chargedText(match, page.budget)).join("\n\n")];
    return tidy(convertAll(matches, page, false), "filter", false, page.reporter);
  });
}

function parseHtml(html: string, budget: Budget): DomHandler["root"] {
  const handler = new (class extends DomHandler {
    override onopentag(name: string, attributes: Record<string, string>): void {
      budget.spend(24);
      checkDepth(this.tagStack.length, "the page's elements are");
      super.onopentag(name, attributes);
    }
  })();
  new Parser(handler).end(html);
  return handler.root;
}

function matching(selector: string, root: AnyNode, budget: Budget): HtmlElement[] {
  // Each step of a selector asks whether a node is an element, which makes that the place to count them.
  const counted = (node: AnyNode): node is HtmlElement => {
    budget.spend(16);
    return isTag(node);
  };
  try {
    return selectAll<AnyNode, HtmlElement>(selector, root, { adapter: { ...domutils, isTag: counted } });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw badAttribute(`The selector ${quote(selector)} cannot be used: ${messageOf(error)}.`, "Write a CSS selector.");
  }
}

function chargedText(node: AnyNode, budget: Budget): string {
  const text = textContent(node);
  budget.spend(8 + text.length / 4);
  return text;
}

function convertAll(nodes: readonly AnyNode[], page: Page, inList: boolean): readonly Tidied[] {
  const pieces = tidy(
    nodes.flatMap((node) => convert(node, page, inList)),
    "pre",
    false,
    page.reporter,
  );
  const isBlock = (piece: Tidied | undefined): boolean => typeof piece === "object" && BLOCK.test(piece.component.name);
  // The page's own indentation between blocks is not content.
  return pieces.filter(
    (piece, at) =>
      typeof piece !== "string" || piece.trim() !== "" || !(isBlock(pieces[at - 1]) || isBlock(pieces[at + 1])),
  );
}

function convert(node: AnyNode, page: Page, inList: boolean): readonly Tidied[] {
  const { at, budget } = page;
  budget.spend(8);
  if (isText(node)) return [node.data];
  if (!isTag(node)) return [];
  const { name } = node;
  if (name === "img") return image(node, page);
  if (name === "table") return convertTable(node, at, budget);
  if (name === "pre")
    return [derived("Code", { ...VERBATIM, inline: false }, [chargedText(node, budget).replace(/^\n|\n$/g, "")], at)];
  const isList = name === "ul" || name === "ol";
  const children = convertAll(node.children, page, isList || (inList && name !== "li"));
  if (OWN_LINE.test(name) || (name === "li" && !inList)) return [derived("Text", {}, children, at)];
  const equivalent = page.fromDocx && (name === "strong" || name === "em") ? undefined : own(EQUIVALENTS, name);
  if (!equivalent) return children;
  const converted = derived(...equivalent, children, at);
  if (!/^(Bold|Italic)$/.test(equivalent[0])) return [converted];
  // Marks hug their words, so a space at either edge moves outside them.
  if (children.every(isBlank)) return children;
  const space = (edge: Tidied | undefined, pattern: RegExp): string =>
    typeof edge === "string" && pattern.test(edge) ? " " : "";
  return [space(children[0], /^\s/), converted, space(children.at(-1), /\s$/)];
}

function image({ attribs: { src = "", alt } }: HtmlElement, { at, base, images, reporter }: Page): readonly Tidied[] {
  const isEmbedded = /^data:image\/(png|jpeg|gif|webp);base64,/.test(src);
  if (isEmbedded) return [derived("Image", { base64: src, alt, syntax: images ? "multimedia" : undefined }, [], at)];
  if (alt !== undefined) return [alt];
  const path = resolvePath(base, src);
  if (/^($|data:|\/)/.test(src) || isUrl(path)) {
    reporter.warn(at, "image-left-out", "An image with no alt text is left out. Add it with <img> if it matters.");
    return [];
  }
  return [derived("Image", { src, base }, [], at)];
}
