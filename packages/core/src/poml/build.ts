import { escapeAttribute, escapeText } from "./escape.js";

export type AttributeValue = string | number | boolean | object | undefined;

/** An element for `toPoml`. Its strings are text, never markup. */
export interface Markup {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, AttributeValue>>;
  readonly children: readonly (Markup | string)[];
}

/** `false`, `null` and `undefined` are left out, and lists are flattened. */
export type MarkupChild = Markup | string | false | null | undefined | readonly MarkupChild[];

const INLINE_TAG =
  /^(b|bold|i|italic|u|underline|s|strike|strikethrough|span|inline|br|newline|code|img|image|audio)$/i;
const ESCAPES_IGNORED = /^(let|context|stylesheet)$/i;
const CHANGED_BY_FILTER = /[\t\r\n]| {2}/;

export function element(tag: string, attributes: Markup["attributes"] = {}, ...children: MarkupChild[]): Markup {
  return { tag, attributes, children: children.flatMap(flatten) };
}

const EXPRESSION = "{{}}";

/** `{{ source }}`, for source that the program itself wrote. */
export function expression(source: string): Markup {
  return element(EXPRESSION, { inline: true }, source);
}

/** Indented POML source in which every string renders exactly as it was given, line breaks and spacing included. */
export function toPoml(root: Markup): string {
  return `${print(root, "")}\n`;
}

function flatten(child: MarkupChild): (Markup | string)[] {
  if (!child) return [];
  return typeof child === "string" || "tag" in child ? [child] : child.flatMap(flatten);
}

function print({ tag, attributes, children }: Markup, indent: string): string {
  if (tag === EXPRESSION) return `{{ ${children.join("")} }}`;
  const raw = ESCAPES_IGNORED.test(tag);
  const whiteSpace = attributes.whiteSpace ?? (!raw && needsPre(children) ? "pre" : undefined);
  const open = `<${tag}${Object.entries({ ...attributes, whiteSpace })
    .map(printAttribute)
    .join("")}`;
  if (children.length === 0) return `${open} />`;

  const spacingIsFree = whiteSpace === undefined && attributes.syntax !== "text" && children.every(isBlock);
  const inner = spacingIsFree ? `${indent}  ` : indent;
  const printed = children.map((child) => {
    if (typeof child !== "string") return print(child, inner);
    return raw ? child.replace(/[<&\r]/g, (char) => `&#${char.charCodeAt(0)};`) : escapeText(child);
  });
  const body = spacingIsFree ? `\n${inner}${printed.join(`\n${inner}`)}\n${indent}` : printed.join("");
  return `${open}>${body}</${tag}>`;
}

function printAttribute([name, value]: [string, AttributeValue]): string {
  if (value === undefined) return "";
  if (typeof value !== "object") return ` ${name}="${escapeText(String(value)).replaceAll('"', "#quot;")}"`;
  return ` ${name}='${escapeAttribute(JSON.stringify(value)).replaceAll("#quot;", '"')}'`;
}

function needsPre(children: Markup["children"]): boolean {
  const text = children.map((child) => (typeof child === "string" ? child : "x")).join("");
  return CHANGED_BY_FILTER.test(text) || text.startsWith(" ") || text.endsWith(" ");
}

function isBlock(child: Markup | string): boolean {
  if (typeof child === "string") return false;
  const { inline } = child.attributes;
  return inline === undefined ? !INLINE_TAG.test(child.tag) : String(inline) === "false";
}
