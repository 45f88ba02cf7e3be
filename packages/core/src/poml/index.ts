export { type AttributeValue, element, type Markup, type MarkupChild, toPoml } from "./build.js";
export { escapeAttribute, escapeText } from "./escape.js";
export type {
  Content,
  Diagnostic,
  MediaPart,
  Message,
  Part,
  Prompt,
  RenderOptions,
  RenderResult,
  Speaker,
  ToolDefinition,
  ToolRequestPart,
  ToolResponsePart,
} from "./types.js";
