import { type Budget, checkDepth } from "../budget.js";
import type { Place } from "../diagnostics.js";
import type { Element } from "../expand/expansion.js";
import { extensionOf } from "../readers/paths.js";
import { type Dictionary, isDictionary, kindOf, own, put, toData, toText } from "../values.js";
import { lowerAs } from "./lower.js";
import { derived, outlineNode, type Setting, type Styled, VERBATIM } from "./lowering.js";
import { isSerializer, type Outline } from "./outline.js";
import { badAttribute, required } from "./props.js";

export interface TreeItem {
  readonly name: string;
  readonly value?: string | undefined;
  readonly children: readonly TreeItem[];
}

export function lowerObject(element: Styled, setting: Setting): Outline[] {
  const { props, at } = element;
  const value = toData(required(props.data, "data", "obj"), setting.lowering.session.budget) ?? null;
  if (isSerializer(setting.syntax)) return [outlineNode({ tag: "data", value }, element)];
  return lowerAs(props.inline ? "Inline" : "Text", props, { at, children: [JSON.stringify(value)] }, setting);
}

export function lowerTree(element: Styled, setting: Setting): Outline[] {
  const items = readItems(required(element.props.items, "items", "tree"), setting.lowering.session.budget);
  return lowerItems(items, element, setting);
}

export function readItems(given: unknown, budget: Budget, depth = 0): TreeItem[] {
  checkDepth(depth * 2, "a tree is");
  const fix = 'Give an array of {"name", "value"?, "children"?}.';
  if (!Array.isArray(given)) throw badAttribute(`A tree's items are ${kindOf(given)}.`, fix);
  return given.map((item: unknown) => {
    budget.spend(48);
    if (!isDictionary(item) || item.name === undefined) throw badAttribute("A tree item has no name.", fix);
    const value = item.value === undefined || item.value === null ? undefined : toText(item.value, budget);
    return { name: toText(item.name, budget), value, children: readItems(item.children ?? [], budget, depth + 1) };
  });
}

export function lowerItems(items: readonly TreeItem[], element: Styled, setting: Setting): Outline[] {
  const { props, at } = element;
  const { showContent = false } = props;
  const { budget } = setting.lowering.session;
  if (isSerializer(setting.syntax)) {
    const value = toData(asData(items, showContent, element, setting), budget);
    return [outlineNode({ tag: "data", value }, element)];
  }
  if (props.syntax === "text") {
    const lines = showContent
      ? contentLines(items, "")
      : items.flatMap((item) => [item.name, ...branchLines(item, "")]);
    budget.spendText(lines.reduce((sum, line) => sum + line.length, 0));
    return lowerAs("Text", props, { at, children: [lines.join("\n")] }, setting);
  }
  const children = showContent ? sections(items, "", at) : [nestedList(items, at)];
  return lowerAs("Paragraph", props, { at, children }, setting);
}

function asData(items: readonly TreeItem[], showContent: boolean, element: Styled, setting: Setting): Dictionary {
  const data = {};
  for (const { name, value, children } of items) {
    if (own(data, name) !== undefined) {
      const message = `Two tree items are named ${JSON.stringify(name)}, and only the last is kept. Rename one.`;
      setting.lowering.reporter.warn(element.at, "repeated-key", message);
    }
    put(
      data,
      name,
      children.length > 0 ? asData(children, showContent, element, setting) : showContent ? (value ?? null) : null,
    );
  }
  return data;
}

function nestedList(items: readonly TreeItem[], at: Place): Element {
  const entries = items.map(({ name, children }) =>
    derived(
      "ListItem",
      { ...VERBATIM, blankLine: false },
      children.length > 0 ? [name, nestedList(children, at)] : [name],
      at,
    ),
  );
  return derived("List", { blankLine: false }, entries, at);
}

function sections(items: readonly TreeItem[], parent: string, at: Place): Element[] {
  return items.flatMap(({ name, value, children }) => {
    const path = `${parent}${name}`;
    const code = { ...VERBATIM, inline: false, lang: extensionOf(name) };
    return [
      derived("Header", VERBATIM, [path], at),
      ...(value ? [derived("Code", code, [value], at)] : []),
      ...(children.length > 0 ? [derived("SubContent", {}, sections(children, `${path}/`, at), at)] : []),
    ];
  });
}

function branchLines({ children }: TreeItem, prefix: string): string[] {
  return children.flatMap((child, index) => {
    const isLast = index === children.length - 1;
    return [
      `${prefix}${isLast ? "└── " : "├── "}${child.name}`,
      ...branchLines(child, `${prefix}${isLast ? "    " : "│   "}`),
    ];
  });
}

function contentLines(items: readonly TreeItem[], parent: string): string[] {
  return items.flatMap(({ name, value, children }) => {
    const path = `${parent}${name}`;
    const content = value ? [`==> start ${path} <==`, value, `==> end ${path} <==`, ""] : [];
    return [path, ...content, ...contentLines(children, `${path}/`)];
  });
}
