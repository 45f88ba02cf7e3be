import { isSerializer, type Outline, type OutlineNode } from "../components/outline.js";
import { quote } from "../diagnostics.js";
import { convertScalar } from "../scalars.js";
import { isDictionary, put, toData } from "../values.js";
import { hasLimit } from "./limits.js";
import { reportPart, writeAlone } from "./markdown.js";
import type { WriterOptions, Writing } from "./options.js";
import { printTags, type Tag } from "./tags.js";

/** A node's value and its key, or loose text. */
type Entry = { readonly name: string | undefined; readonly value: unknown } | string;

const DISSOLVES = /^(span|b|i|u|s|group|body)$/;

export function writeSerialized(node: OutlineNode, writing: Writing): string {
  const { syntax, options, session } = writing;
  const value = toData(nodeValue({ ...node, props: {} }, writing), session.budget);
  if (syntax === "json") return JSON.stringify(value, undefined, options.jsonSpace);
  if (syntax === "xml")
    return printTags(xmlTags(value, options), options.xmlPrettyPrint ? options.xmlIndent : undefined, session.budget);
  const { dump } = session.loads.now("yaml", () => import("js-yaml"));
  session.budget.spend(JSON.stringify(value).length / 2);
  const text = dump(value, { indent: options.yamlIndent, noRefs: true });
  return options.yamlTrimEnd ? text.trimEnd() : text;
}

export function warnOfLimit(node: OutlineNode, { syntax, reporter }: Writing): void {
  if (!hasLimit(node)) return;
  const message = `Limits do not apply in ${syntax}, so nothing is cut. Give the element syntax="text", or limit a Markdown element around it.`;
  reporter.warn(node.at, "ignored-attribute", message);
}

/** Inline tags dissolve into the text around them, and a line break only splits it. */
function entriesOf(
  outline: readonly Outline[],
  writing: Writing,
  into: (Entry | undefined)[] = [],
): (Entry | undefined)[] {
  for (const node of outline) {
    if (typeof node === "string") {
      if (typeof into.at(-1) === "string") into[into.length - 1] += node;
      else into.push(node);
      continue;
    }
    const { shape, props } = node;
    if (shape.tag === "syntax" && shape.syntax !== writing.syntax) {
      // A serializer writes the name itself.
      into.push({ name: isSerializer(shape.syntax) ? undefined : props.name, value: writeAlone(node, writing) });
      continue;
    }
    warnOfLimit(node, writing);
    if (shape.tag === "syntax" || DISSOLVES.test(shape.tag)) entriesOf(node.children, writing, into);
    else if (shape.tag === "br") into.push(undefined);
    else if (shape.tag === "part" || shape.tag === "tool-response") reportPart(node, writing);
    else into.push({ name: props.name, value: shape.tag === "data" ? shape.value : nodeValue(node, writing) });
  }
  return into;
}

function nodeValue(node: OutlineNode, writing: Writing): unknown {
  const type = node.props.type ?? (node.shape.tag === "list" ? "array" : undefined);
  const all = entriesOf(node.children, writing).filter((entry) => entry !== undefined);
  const [only] = all;
  if (only === undefined) return null;
  if (all.length === 1 && typeof only === "string") return type === "array" ? [only] : typed(only, type, node, writing);
  if (all.length === 1 && typeof only === "object" && only.name === undefined && type !== "array") return only.value;

  const entries = all.flatMap((entry) =>
    typeof entry !== "string" ? [entry] : entry.trim() ? [{ name: undefined, value: entry }] : [],
  );
  const values = entries.map(({ value }) => value);
  const named = entries.find(({ name }) => name !== undefined);
  if (type !== "array" && entries.every(({ name }) => name !== undefined)) return toObject(entries);
  if (named && type !== "array") {
    const message = `The key ${quote(named.name ?? "")} is lost, because it stands beside content with no name. Give that a name or a caption too.`;
    writing.reporter.warn(node.at, "lost-key", message);
  }
  if (type === "array" || !values.every((value) => typeof value === "string")) return values;
  writing.session.budget.spendText(values.reduce((sum, text) => sum + text.length, 0));
  return values.join(" ");
}

/** A key that repeats holds an array of all its values. */
function toObject(entries: readonly Exclude<Entry, string>[]): object {
  const grouped = new Map<string, unknown[]>();
  for (const { name = "", value } of entries) if (!grouped.get(name)?.push(value)) grouped.set(name, [value]);
  const object = {};
  for (const [name, values] of grouped) put(object, name, values.length === 1 ? values[0] : values);
  return object;
}

function typed(text: string, type: string | undefined, { at }: OutlineNode, { reporter }: Writing): unknown {
  if (type === undefined) return text;
  const value = convertScalar(text, type, at, reporter);
  if (value !== undefined) return value;
  reporter.warn(
    at,
    "bad-attribute",
    `${quote(text)} is not of type ${type}, so it stays text. Correct the value or the type.`,
  );
  return text;
}

function xmlTags(value: unknown, options: WriterOptions): (Tag | string)[] {
  if (Array.isArray(value)) {
    return value.flatMap((item) => {
      const children = xmlTags(item, options);
      return isDictionary(item) && children.length === 1 ? children : [{ name: options.xmlListItemName, children }];
    });
  }
  if (!isDictionary(value)) return value === null ? [] : [String(value)];
  return Object.entries(value).map(([key, item]) => ({
    name: options.xmlSlugify ? slug(key) : key,
    children: xmlTags(item, options),
  }));
}

function slug(key: string): string {
  const name = key.replace(/[^\w.-]/g, "-");
  return /^[a-z_]/i.test(name) && !/^xml/i.test(name) ? name : `_${name}`;
}
