import type { Files } from "./kernel.js";

export type Speaker = "system" | "human" | "ai" | "tool";

/** An image or a sound; `type` is its MIME type. */
export interface MediaPart {
  type: `image/${string}` | `audio/${string}`;
  base64: string;
  alt?: string;
}

export interface ToolRequestPart {
  type: "application/vnd.poml.toolrequest";
  id: string;
  name: string;
  content: unknown;
}

export interface ToolResponsePart {
  type: "application/vnd.poml.toolresponse";
  id: string;
  name: string;
  content: Content;
}

export type Part = MediaPart | ToolRequestPart | ToolResponsePart;

/** A string when it is all text. */
export type Content = string | (string | Part)[];

export interface Message {
  speaker: Speaker;
  content: Content;
}

export interface ToolDefinition {
  type: "function";
  name: string;
  description?: string;
  parameters: Record<string, unknown>;
}

export interface Diagnostic {
  severity: "error" | "warning";
  /** Stable, in kebab case. */
  code: string;
  /** The cause, then the fix. */
  message: string;
  file: string;
  /** From 1. */
  line: number;
  /** From 1, in UTF-16 units. */
  column: number;
}

export interface Prompt {
  messages: Message[];
  schema?: Record<string, unknown>;
  tools?: ToolDefinition[];
  runtime?: Record<string, unknown>;
}

/** After an error diagnostic, `messages` holds only what could still be rendered. */
export interface RenderResult extends Prompt {
  diagnostics: Diagnostic[];
}

export interface RenderOptions {
  /** The document's variables, over those of `NAME.context.json` beside `file`. Rendering never changes them. */
  context?: Readonly<Record<string, unknown>> | undefined;
  /** Default attributes by selector. The document's own stylesheet is merged over it. */
  stylesheet?: Readonly<Record<string, Readonly<Record<string, unknown>>>> | undefined;
  /** All that the document may read: a folder, or contents by path. Without it no file can be read. */
  files?: Files | Readonly<Record<string, string | Uint8Array>> | undefined;
  /** The document's path within `files`. Its relative paths start there, and diagnostics name it. */
  file?: string | undefined;
  /** Where URLs may be fetched from: `example.com`, `example.com:8080` or `*.example.com`. Default: nowhere. */
  allowHosts?: readonly string[] | undefined;
  /** Print a `{{ }}` value that has line breaks as it is, even where whitespace is filtered. */
  keepLineBreaks?: boolean | undefined;
  /** Keep the document's own lines as well, as `<meta keepLines="true"/>` does. */
  keepLines?: boolean | undefined;
  /** For a preview: a variable with no value stands as its name, and is no error. */
  placeholders?: boolean | undefined;
  /** Codes of warnings to leave out. */
  ignoreWarnings?: readonly string[] | undefined;
  /** Also warn of what this API cannot take as it is written. */
  api?: "openai_chat" | "anthropic" | undefined;
}
