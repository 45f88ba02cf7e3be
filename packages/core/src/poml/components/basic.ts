import { Refusal } from "../kernel.js";
import { ownTagHint } from "../syntax/meta.js";
import { lowerAs, lowerChildren } from "./lower.js";
import { type Lower, outlineNode, type Setting, type Styled } from "./lowering.js";
import { type InlineTag, isSerializer, type Outline, type Shape } from "./outline.js";

const BULLETS: Readonly<Record<string, Shape>> = {
  dash: { tag: "item", marker: "- " },
  star: { tag: "item", marker: "* " },
  plus: { tag: "item", marker: "+ " },
};

export function lowerBasic(tag: InlineTag | "p" | "br" | "code"): Lower {
  const shape = { tag };
  return (element, setting) => [outlineNode(shape, element, lowerChildren(element.children, setting))];
}

export function lowerText(element: Styled, setting: Setting): Outline[] {
  return lowerAs("Paragraph", { ...element.props, blankLine: element.props.blankLine ?? false }, element, setting);
}

export function lowerSection(element: Styled, setting: Setting): Outline[] {
  const inner = { ...setting, headingDepth: setting.headingDepth + 1 };
  return [outlineNode({ tag: "p" }, element, lowerChildren(element.children, inner))];
}

export function lowerHeader(element: Styled, setting: Setting): Outline[] {
  return [outlineNode({ tag: "h", level: setting.headingDepth }, element, lowerChildren(element.children, setting))];
}

export function lowerList(element: Styled, setting: Setting): Outline[] {
  const list = { style: element.props.listStyle ?? "dash", count: 0 };
  return [outlineNode({ tag: "list" }, element, lowerChildren(element.children, { ...setting, list }))];
}

export function lowerItem(element: Styled, setting: Setting): Outline[] {
  const { list } = setting;
  if (!list && !isSerializer(setting.syntax)) {
    throw new Refusal("misplaced-tag", "<item> is outside a list.", `Put it in <list>. ${ownTagHint("item")}`);
  }
  const shape = BULLETS[list?.style ?? "dash"] ?? { tag: "item", marker: list ? numbered(list) : "" };
  const inner = element.children.every((child) => typeof child === "string")
    ? setting
    : { ...setting, list: undefined };
  return [outlineNode(shape, element, lowerChildren(element.children, inner))];
}

function numbered(list: NonNullable<Setting["list"]>): string {
  list.count++;
  return `${list.style === "latin" ? letters(list.count) : list.count}. `;
}

/** a to z, then aa, ab and so on. */
function letters(count: number): string {
  return count === 0 ? "" : letters(Math.floor((count - 1) / 26)) + String.fromCharCode(97 + ((count - 1) % 26));
}
