export { type AttributeValue, element, type Markup, type MarkupChild, toPoml } from "./build.js";
export { toAnthropic } from "./convert/anthropic.js";
export { toText } from "./convert/content.js";
export { toLangChain } from "./convert/langchain.js";
export { toOpenAiChat } from "./convert/openai.js";
export { escapeAttribute, escapeText } from "./escape.js";
export { type LintResult, lint } from "./lint.js";
export { type ParsedElement, type ParsedExpression, type ParsedNode, parse } from "./parse.js";
export { render } from "./render.js";
export { type PromptSignature, type PromptVariable, signatureOf, type VariableType } from "./signature.js";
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
export { WARNING_CODES } from "./warning-codes.js";
