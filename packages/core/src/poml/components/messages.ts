import { type Budget, checkDepth } from "../budget.js";
import type { Place } from "../diagnostics.js";
import type { Element } from "../expand/expansion.js";
import type { Speaker } from "../types.js";
import { isDictionary, kindOf, own, toData, toText, tryJson } from "../values.js";
import { lowerAs, lowerChildren } from "./lower.js";
import { derived, type Lower, outlineNode, type Setting, type Styled, VERBATIM } from "./lowering.js";
import { isSerializer, type Outline } from "./outline.js";
import { badAttribute, type Props, required } from "./props.js";
import { select } from "./slice.js";
import { lowerObject } from "./tree.js";
import type { Tidied } from "./whitespace.js";

const SPEAKERS: Readonly<Record<string, Speaker>> = {
  system: "system",
  developer: "system",
  human: "human",
  user: "human",
  ai: "ai",
  assistant: "ai",
  tool: "tool",
};

export function lowerMessage(speaker: Speaker): Lower {
  return (element, setting) => lowerAs("Text", { ...element.props, speaker }, element, setting);
}

export function lowerContent({ props, at }: Styled, setting: Setting): Outline[] {
  const given = required(props.content, "content", "msg-content");
  const parsed = typeof given === "string" && given.startsWith("[") ? tryJson(given) : undefined;
  const content = Array.isArray(parsed) && parsed.length > 0 && parsed.every(isPart) ? parsed : given;
  return lowerAs("Text", props, { at, children: contentOf(content, at, setting.lowering.session.budget) }, setting);
}

function isPart(part: unknown): boolean {
  return typeof part === "string" || (isDictionary(part) && typeof part.type === "string");
}

function contentOf(content: unknown, at: Place, budget: Budget, depth = 0): Tidied[] {
  checkDepth(depth, "message content is");
  if (!Array.isArray(content)) return [toText(content, budget)];
  return content.map((part: unknown): Element => {
    budget.spend(16);
    if (typeof part === "string") return derived("Text", VERBATIM, [part], at);
    const fields = isDictionary(part) ? part : {};
    const [type, id, name, base64, alt, text] = ["type", "id", "name", "base64", "alt", "text"].map((key) =>
      fields[key] === undefined ? undefined : toText(fields[key], budget),
    );
    if (type === "text" && text !== undefined) return derived("Text", VERBATIM, [text], at);
    if (type?.endsWith(".toolrequest")) return derived("ToolRequest", { id, name, parameters: fields.content }, [], at);
    if (type?.endsWith(".toolresponse")) {
      return derived("ToolResponse", { id, name, ...VERBATIM }, contentOf(fields.content, at, budget, depth + 1), at);
    }
    const media = type?.startsWith("image/") ? "Image" : type?.startsWith("audio/") ? "Audio" : undefined;
    if (media) return derived(media, { type, base64, alt, syntax: "multimedia" }, [], at);
    throw badAttribute(
      `A message part is ${kindOf(part)} of no known type.`,
      "Give a string, {type, base64} for an image or audio, or a tool call or result.",
    );
  });
}

export function lowerConversation(element: Styled, setting: Setting): Outline[] {
  const { props, at } = element;
  const messages = required(props.messages, "messages", "conversation");
  const fix = 'Give an array of {"speaker": "system" | "human" | "ai" | "tool", "content": …}.';
  if (!Array.isArray(messages)) throw badAttribute(`messages is ${kindOf(messages)}.`, fix);
  const { budget } = setting.lowering.session;
  budget.spend(messages.length);
  const children = select<unknown>(messages, props.selectedMessages, "selectedMessages").map((message) => {
    const { speaker: named, role, content } = isDictionary(message) ? message : ({} as Record<string, unknown>);
    const speaker = own(SPEAKERS, toText(named ?? role, budget));
    if (!speaker || content === undefined) throw badAttribute("A message has no known speaker, or no content.", fix);
    budget.spend(24);
    return derived("Text", { speaker, ...VERBATIM }, contentOf(content, at, budget), at);
  });
  const isBounded = (props.charLimit ?? props.tokenLimit ?? props.priority) !== undefined;
  return isBounded ? lowerAs("Text", props, { at, children }, setting) : [...lowerChildren(children, setting)];
}

/** The attributes that a tool element's outline node keeps: its `name` is the tool's, not a serialized key. */
function spokenBy(speaker: Speaker, element: Styled): Styled {
  return { ...element, props: { speaker, ...element.props, name: undefined } };
}

function identify({ id, name }: Props, tag: string): { id: string; name: string } {
  return { id: required(id, "id", tag), name: required(name, "name", tag) };
}

export function lowerToolRequest(element: Styled, setting: Setting): Outline[] {
  const { id, name } = identify(element.props, "tool-request");
  const { syntax = "multimedia", parameters: given = {} } = element.props;
  const parameters = toData(given, setting.lowering.session.budget);
  const spoken = spokenBy("ai", element);
  if (syntax !== "multimedia" || isSerializer(setting.syntax)) {
    return lowerObject({ ...spoken, props: { ...spoken.props, data: { id, name, parameters } } }, setting);
  }
  return [
    outlineNode(
      { tag: "part", part: { type: "application/vnd.poml.toolrequest", id, name, content: parameters } },
      spoken,
    ),
  ];
}

export function lowerToolResponse(element: Styled, setting: Setting): Outline[] {
  const { props, at } = element;
  const { id, name } = identify(props, "tool-response");
  const spoken = spokenBy("tool", element);
  if (isSerializer(setting.syntax)) {
    const fields = Object.entries({ id: [id], name: [name], content: element.children });
    const children = fields.map(([key, value]) => derived("Paragraph", { name: key, ...VERBATIM }, value, at));
    return lowerAs("Paragraph", spoken.props, { at, children }, setting);
  }
  const syntax = props.syntax === undefined || props.syntax === "multimedia" ? "markdown" : props.syntax;
  const inner = { ...setting, syntax, headingDepth: 1, list: undefined };
  const { charLimit, tokenLimit, writerOptions } = props;
  const body = lowerAs("Paragraph", { charLimit, tokenLimit, syntax }, element, inner);
  const content = outlineNode({ tag: "syntax", syntax }, { at, props: { writerOptions } }, body);
  return [outlineNode({ tag: "tool-response", id, name }, spoken, [content])];
}
