import { checkDepth } from "../budget.js";
import { type Component, componentFor, foldTag, tagNames } from "../components/catalog.js";
import { didYouMean } from "../diagnostics.js";
import { readAttributes } from "./attributes.js";
import { appendText, type ElementNode, type SyntaxNode } from "./nodes.js";
import { readCommentOrCdata, readRawBody } from "./raw-body.js";
import type { Scanner } from "./scanner.js";

const TAG_START = /<(\/?)([A-Za-z][\w-]*)(?=[\s/><]|$)/y;
const OPENS_PLAINLY = /\s*\/?>|\s+[^\s=<>"'/]+\s*=(?!=)/y;
const CLOSING_END = /\s*>/y;
const REST_OF_TAG = /[^<>]{0,500}>/y;
const JSON_BODY = /\s*>\s*(?:<!|\{(?!\{))/y;
const AS_TEXT = 'write #lt; for a "<" that is text';

/** Builds the tree. Whatever is not clearly one of the language's tags is text. */
export class TreeBuilder {
  readonly top: SyntaxNode[] = [];
  readonly fileUsers: ElementNode[] = [];
  readonly #scanner: Scanner;
  readonly #open: ElementNode[] = [];
  /** Folded tags that were taken as text, so that their closing tags are too. */
  readonly #textTags = new Set<string>();
  #lastClosings: Map<string, number> | undefined;

  constructor(scanner: Scanner) {
    this.#scanner = scanner;
  }

  get #children(): SyntaxNode[] {
    return this.#open.at(-1)?.children ?? this.top;
  }

  build(): void {
    const scanner = this.#scanner;
    for (;;) {
      scanner.readTemplate("<", this.#children);
      const start = scanner.position;
      if (start === scanner.text.length) break;
      scanner.budget.spend(8);
      if (readCommentOrCdata(scanner, this.#children)) continue;
      const [, slash, tag] = scanner.take(TAG_START) ?? [];
      if (tag && (slash ? this.#close(tag, start) : this.#openTag(tag, start))) continue;
      appendText(this.#children, "<");
      scanner.position = start + 1;
    }
    for (const node of this.#open) this.#unclosed(node);
  }

  #openTag(tag: string, offset: number): boolean {
    const scanner = this.#scanner;
    const component = componentFor(tag);
    if (!component) return this.#asText(tag, offset, "is not a POML tag");
    const afterWord = /\w/.test(scanner.text.charAt(offset - 1));
    if (!scanner.peek(OPENS_PLAINLY) && (afterWord || !this.#closesLater(tag))) return false;
    // A type argument, as in List<Item>.
    const isBare = scanner.peek(CLOSING_END) !== null && component.name !== "Newline";
    if (isBare && afterWord && (/^[A-Z]/.test(tag) || component.name === "Object") && !this.#closesLater(tag))
      return false;
    if (component.name === "context" && !scanner.peek(JSON_BODY))
      return this.#asText(tag, offset, "holds no JSON object");

    const node = newElement(tag, component, scanner, offset);
    if (!readAttributes(scanner, node)) node.selfClosing = scanner.take(REST_OF_TAG)?.[0].endsWith("/>") ?? false;
    node.bodyOffset = scanner.position;
    this.#children.push(node);
    if (component.name === "include" || component.name === "let") this.fileUsers.push(node);
    // HTML's habit: <br> and <img src="…"> with no slash.
    if (/^(br|img)$/i.test(tag) && !this.#closesLater(tag)) node.selfClosing = true;
    if (node.selfClosing) return true;
    if (component.body !== "raw") checkDepth(this.#open.push(node), "elements are");
    else if (!readRawBody(scanner, node)) this.#unclosed(node);
    return true;
  }

  #close(tag: string, offset: number): boolean {
    const scanner = this.#scanner;
    if (!componentFor(tag)) return false;
    const folded = foldTag(tag);
    const index = this.#open.findLastIndex((node) => node.tag === tag || foldTag(node.tag) === folded);
    if (index === -1 && this.#textTags.has(folded)) return false;
    if (!scanner.take(CLOSING_END)) {
      scanner.reporter.error(scanner.at(offset), "malformed-tag", `"</${tag}" is not finished. End it with ">".`);
    } else if (index === -1) {
      scanner.reporter.error(
        scanner.at(offset),
        "stray-tag",
        `</${tag}> closes nothing. Open <${tag}> before it, or ${AS_TEXT}.`,
      );
    }
    if (index === -1) return true;
    for (const inner of this.#open.splice(index).slice(1)) this.#unclosed(inner);
    return true;
  }

  #unclosed(node: ElementNode): void {
    const fix = `Add </${node.tag}>, or ${AS_TEXT}.`;
    this.#scanner.reporter.error(node, "unclosed-tag", `<${node.tag}> is never closed. ${fix}`);
  }

  /** Warns once for each name, and only about what is written like an element: `Set<Order>` is plainly text. */
  #asText(tag: string, offset: number, reason: string): false {
    const scanner = this.#scanner;
    const folded = foldTag(tag);
    const opening = scanner.peek(OPENS_PLAINLY)?.[0];
    if (this.#textTags.has(folded) || !opening || (opening.trim() === ">" && !this.#closesLater(tag))) return false;
    this.#textTags.add(folded);
    scanner.budget.spend(5_000);
    const hint = componentFor(tag) ? "" : didYouMean(tag, tagNames());
    const message = `<${tag}> ${reason}, so it is printed as text. ${hint}If it is meant as text, write #lt;${tag}> to say so.`;
    scanner.reporter.warn(scanner.at(offset), "unknown-tag", message);
    return false;
  }

  #closesLater(tag: string): boolean {
    const { text, position } = this.#scanner;
    if (!this.#lastClosings) {
      this.#lastClosings = new Map();
      for (const match of text.matchAll(/<\/([A-Za-z][\w-]*)/g))
        this.#lastClosings.set(foldTag(match[1] ?? ""), match.index);
    }
    return (this.#lastClosings.get(foldTag(tag)) ?? -1) >= position;
  }
}

export function newElement(tag: string, component: Component, { source }: Scanner, offset: number): ElementNode {
  return {
    kind: "element",
    source,
    offset,
    tag,
    component,
    attributes: [],
    children: [],
    bodyOffset: offset,
    selfClosing: false,
  };
}
