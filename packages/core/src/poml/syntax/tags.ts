import { checkDepth } from "../budget.js";
import { type Component, componentFor, foldTag, tagNames } from "../components/catalog.js";
import { didYouMean, SUGGESTION_STEPS } from "../diagnostics.js";
import { own } from "../values.js";
import { readAttributes } from "./attributes.js";
import { applyComponents, termsIn } from "./meta.js";
import { appendText, type ElementNode, literalAttribute, newElement, type SyntaxNode } from "./nodes.js";
import { readCommentOrCdata, readRawBody } from "./raw-body.js";
import type { Scanner } from "./scanner.js";

const TAG_START = /<(\/?)([A-Za-z][\w-]*)(?=[\s/><]|$)/y;
const OPENS_PLAINLY = /\s*\/?>|\s+[^\s=<>"'/]+\s*=(?!=)/y;
const CLOSING_END = /\s*>/y;
const END_OF_CODE_SPAN = />`/y;
const REST_OF_TAG = /[^<>]{0,500}>/y;
const JSON_BODY = /\s*>\s*(?:<!|\{(?!\{))/y;
const ALSO_HTML = /^(div|p|span|section|header|b|i|u|s|code|input|output)$/;
const AS_TEXT = 'write #lt; for a "<" that is text';

/** What HTML and chat APIs call things that POML has too. */
const ELSEWHERE: Readonly<Record<string, string>> = {
  ul: "list",
  ol: "list",
  li: "item",
  h1: "h",
  h2: "h",
  h3: "h",
  strong: "b",
  em: "i",
  system: "system-msg",
  user: "human-msg",
  assistant: "ai-msg",
  assistantmsg: "ai-msg",
};

/** Builds the tree. Whatever is not clearly one of the language's tags is text. */
export class TreeBuilder {
  readonly top: SyntaxNode[] = [];
  readonly fileUsers: ElementNode[] = [];
  readonly #scanner: Scanner;
  readonly #open: ElementNode[] = [];
  /** Folded tags that were taken as text, so that their closing tags are too. */
  readonly #textTags = new Set<string>();
  /** Folded tags that `<meta components>` has made the author's own. */
  readonly #ownTags: Set<string>;
  #lastClosings: Map<string, number> | undefined;

  constructor(scanner: Scanner, ownTags: readonly string[]) {
    this.#ownTags = new Set(ownTags);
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
      if (tag && !this.#isInBackticks() && (slash ? this.#close(tag, start) : this.#openTag(tag, start))) continue;
      appendText(this.#children, "<");
      scanner.position = start + 1;
    }
    for (const node of this.#open) this.#unclosed(node);
  }

  #openTag(tag: string, offset: number): boolean {
    const scanner = this.#scanner;
    if (this.#ownTags.size > 0 && this.#ownTags.has(foldTag(tag))) {
      this.#textTags.add(foldTag(tag));
      return false;
    }
    const component = componentFor(tag);
    const afterWord = /\w/.test(scanner.text.charAt(offset - 1));
    if (afterWord && scanner.peek(CLOSING_END) && this.#isTypeArgument(tag, component)) return false;
    if (!component) return this.#asText(tag, offset, "is not a POML tag");
    if (!scanner.peek(OPENS_PLAINLY) && (afterWord || !this.#closesLater(tag))) return false;
    if (component.name === "context" && !scanner.peek(JSON_BODY))
      return this.#asText(tag, offset, "holds no JSON object");

    const node = newElement(tag, component, scanner.at(offset));
    if (!readAttributes(scanner, node)) node.selfClosing = scanner.take(REST_OF_TAG)?.[0].endsWith("/>") ?? false;
    node.bodyOffset = scanner.position;
    this.#warnOfHtmlInCode(node);
    this.#children.push(node);
    if (component.name === "include" || component.name === "let") this.fileUsers.push(node);
    if (component.name === "include" && this.#ownTags.size > 0) node.ownTags = [...this.#ownTags];
    if (component.name === "meta") this.#readMeta(node);
    // HTML's habit: <br> and <img src="…"> with no slash.
    if (/^(br|img)$/i.test(tag) && !this.#closesLater(tag)) node.selfClosing = true;
    if (node.selfClosing) return true;
    if (component.body !== "raw") checkDepth(this.#open.push(node), "elements are");
    else if (!readRawBody(scanner, node)) this.#unclosed(node);
    return true;
  }

  /** What `<meta>` says outright holds for reading the rest. What depends on a variable waits for expansion. */
  #readMeta(node: ElementNode): void {
    if (node.condition || node.loop) return;
    applyComponents(literalAttribute(node, "components"), this.#ownTags);
    this.#scanner.reporter.ignore(termsIn(literalAttribute(node, "ignoreWarnings")));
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

  /** HTML that is meant to be shown would lose the tags that POML has too. */
  #warnOfHtmlInCode(node: ElementNode): void {
    const isPlain = !node.loop && !node.condition && node.attributes.length === 0;
    if (!isPlain || this.#open.at(-1)?.component.name !== "Code" || !ALSO_HTML.test(node.tag)) return;
    const message = `<${node.tag}> inside code is read as POML, so the tag is not printed. To show it, wrap the code in <![CDATA[ and ]]>.`;
    this.#scanner.reporter.warn(node, "tag-in-code", message);
  }

  /** A tag that is talked about, as in "wrap it in a `<div>`". */
  #isInBackticks(): boolean {
    const before = this.#scanner.peek(END_OF_CODE_SPAN) ? this.#children.at(-1) : undefined;
    if (typeof before !== "string" || !before.endsWith("`")) return false;
    const line = before.slice(before.lastIndexOf("\n") + 1);
    this.#scanner.budget.spend(line.length / 4);
    return line.split("`").length % 2 === 0;
  }

  /** For a bare tag that follows a word, as in `List<Item>`. */
  #isTypeArgument(tag: string, component: Component | undefined): boolean {
    const namesAType =
      !component || component.name === "Object" || (/^[A-Z]/.test(tag) && component.name !== "Newline");
    return namesAType && !this.#closesLater(tag, "exact");
  }

  /** Warns once for each name, and only about what is written like an element. */
  #asText(tag: string, offset: number, reason: string): false {
    const scanner = this.#scanner;
    const folded = foldTag(tag);
    if (this.#textTags.has(folded) || !scanner.peek(OPENS_PLAINLY)) return false;
    this.#textTags.add(folded);
    scanner.budget.spend(SUGGESTION_STEPS);
    const hint = componentFor(tag) ? "" : didYouMean(own(ELSEWHERE, folded) ?? tag, tagNames());
    const message = `<${tag}> ${reason}, so it is printed as text. ${hint}If it is meant as text, write #lt;${tag}>, or put <meta components="-${tag}"/> before it.`;
    scanner.reporter.warn(scanner.at(offset), "unknown-tag", message);
    return false;
  }

  #closesLater(tag: string, spelling: "any" | "exact" = "any"): boolean {
    const { text, position } = this.#scanner;
    if (!this.#lastClosings) {
      this.#lastClosings = new Map();
      for (const { 1: name = "", index } of text.matchAll(/<\/([A-Za-z][\w-]*)/g)) {
        this.#lastClosings.set(foldTag(name), index).set(`</${name}`, index);
      }
    }
    return (this.#lastClosings.get(spelling === "any" ? foldTag(tag) : `</${tag}`) ?? -1) >= position;
  }
}
