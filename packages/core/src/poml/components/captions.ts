import type { Speaker } from "../types.js";
import { lowerAs } from "./lower.js";
import { derived, type Lower, outlineNode, type Setting, type Styled, VERBATIM } from "./lowering.js";
import { isSerializer, type Outline } from "./outline.js";
import { type Props, required } from "./props.js";
import type { Tidied } from "./whitespace.js";

const TRANSFORMS: Readonly<Record<string, (caption: string) => string>> = {
  upper: (caption) => caption.toUpperCase(),
  lower: (caption) => caption.toLowerCase(),
  capitalize: (caption) => caption.replace(/^./u, (first) => first.toUpperCase()),
};

/** The caption, and the space or line break that leads to the body. */
function captionOf({ props, children, at }: Styled, caption: string): Tidied[] {
  const { captionStyle = "header", captionTextTransform = "none", captionColon } = props;
  if (captionStyle === "hidden") return [];
  const ending = props.captionEnding ?? ((captionColon ?? captionStyle !== "header") ? "colon" : "none");
  const text = `${TRANSFORMS[captionTextTransform]?.(caption) ?? caption}${ending.startsWith("colon") ? ":" : ""}`;
  if (captionStyle === "header") return [derived("Header", VERBATIM, [text], at)];
  const label = captionStyle === "bold" ? derived("Bold", VERBATIM, [text], at) : text;
  if (children.length === 0) return [label];
  return [label, ending.endsWith("newline") ? derived("Newline", VERBATIM, [], at) : " "];
}

export function lowerCaptioned(element: Styled, setting: Setting): Outline[] {
  const { props, children, at } = element;
  const caption = required(props.caption, "caption", "cp");
  if (isSerializer(setting.syntax)) {
    return lowerAs("Paragraph", { ...props, name: props.name ?? props.captionSerialized ?? caption }, element, setting);
  }
  const head = captionOf(element, caption);
  const isHeader = (props.captionStyle ?? "header") === "header";
  const body = isHeader ? [derived("SubContent", VERBATIM, children, at)] : children;
  const outline = lowerAs("Paragraph", props, { at, children: [...head, ...body] }, setting);
  if (isHeader && (props.charLimit ?? props.tokenLimit) !== undefined) letBodyDropFirst(outline, props, caption);
  return outline;
}

/** The priorities that an author writes under a caption belong to the body's children, one level below the limit. */
function letBodyDropFirst([paragraph]: Outline[], { charLimit, tokenLimit }: Props, caption: string): void {
  const section = typeof paragraph === "object" && paragraph.shape.tag === "p" ? paragraph.children.at(-1) : undefined;
  if (typeof section !== "object") return;
  const room = { charLimit: charLimit && Math.max(0, charLimit - caption.length), tokenLimit };
  section.children = [outlineNode({ tag: "body" }, { ...section, props: room }, section.children)];
}

export function lowerPreset(caption: string, captionSerialized: string, captionStyle?: string): Lower {
  return (element, setting) =>
    lowerAs("CaptionedParagraph", { caption, captionSerialized, captionStyle, ...element.props }, element, setting);
}

export function lowerExamples(element: Styled, setting: Setting): Outline[] {
  const { props, at } = element;
  const isMarkup = !isSerializer(setting.syntax);
  const introducer = isMarkup && props.introducer ? [derived("Paragraph", {}, [props.introducer], at)] : [];
  const examples = { ...element, children: [...introducer, ...element.children] };
  return lowerPreset("Examples", "examples")(examples, { ...setting, chat: props.chat ?? isMarkup });
}

export function lowerExample(element: Styled, setting: Setting): Outline[] {
  if (isSerializer(setting.syntax)) return lowerAs("Paragraph", element.props, element, setting);
  return lowerPreset("Example", "example", "hidden")(element, { ...setting, chat: element.props.chat ?? setting.chat });
}

export function lowerTurn(caption: string, speaker: Speaker): Lower {
  return (element, setting) => {
    const isChat = setting.chat ?? true;
    const props = isChat ? { speaker, ...element.props } : element.props;
    return lowerPreset(caption, caption.toLowerCase(), isChat ? "hidden" : "bold")({ ...element, props }, setting);
  };
}

export function lowerQuestion(element: Styled, setting: Setting): Outline[] {
  const { props, children, at } = element;
  const {
    captionStyle = "bold",
    captionTextTransform,
    captionEnding,
    captionColon,
    captionSerialized = "question",
  } = props;
  const look = { captionStyle, captionTextTransform, captionEnding, captionColon };
  const caption = props.questionCaption ?? props.caption ?? "Question";
  const question = derived("CaptionedParagraph", { ...look, ...VERBATIM, caption, captionSerialized }, children, at);
  const answer = isSerializer(setting.syntax)
    ? []
    : captionOf({ ...element, props: look, children: [] }, props.answerCaption ?? "Answer");
  return lowerAs("Paragraph", props, { at, children: [question, ...answer] }, setting);
}
