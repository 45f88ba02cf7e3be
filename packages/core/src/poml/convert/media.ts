import { fromBase64 } from "../readers/bytes.js";
import type { MediaPart } from "../types.js";
import { contentText } from "./content.js";
import type { Report } from "./report.js";

/** The images that both OpenAI and Anthropic take. */
const IMAGE_TYPES = ["image/png", "image/jpeg", "image/gif", "image/webp"];

export function isCommonImage({ type }: MediaPart): boolean {
  return IMAGE_TYPES.includes(type);
}

/** What stands for a part of a type that the API does not take. An SVG is text, which a model can read. */
export function textInPlaceOf(part: MediaPart, api: string, report: Report): string {
  const isSvg = part.type === "image/svg+xml";
  const outcome = isSvg ? "its source is sent as text" : "a placeholder is sent";
  const fix = part.type.startsWith("image/") ? "Convert it to PNG." : "Give a transcript instead.";
  report("unsupported-media", `${api} takes no ${part.type}, so ${outcome}. ${fix}`, part);
  return isSvg ? new TextDecoder().decode(fromBase64(part.base64)) : contentText([part]);
}

/** What stands for a part in a message that can hold only text. */
export function textForMisplaced(part: MediaPart, api: string, report: Report): string {
  const cause = `${api} takes no ${part.type} in this speaker's message, so a placeholder is sent.`;
  report("unsupported-media", `${cause} Move it to a human message.`, part);
  return contentText([part]);
}
