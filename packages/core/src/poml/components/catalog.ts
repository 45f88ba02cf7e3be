import { foldName } from "../kernel.js";

/** A list is a string with those choices. `data` is JSON if it parses as an array or object, and text otherwise. */
export type AttributeType = "string" | "number" | "boolean" | "json" | "data" | "pattern" | "code" | readonly string[];
type Attributes = Readonly<Record<string, AttributeType>>;

interface Entry {
  readonly aliases?: readonly string[];
  readonly attributes: Attributes;
  /** `none`: it has no use for a body. `raw`: its body is data or code, not markup. */
  readonly body?: "none" | "raw";
  /** It acts while templates are expanded, and prints nothing of its own. */
  readonly directive?: true;
}

export const SYNTAXES = ["markdown", "html", "csv", "tsv", "json", "yaml", "xml", "text", "multimedia"] as const;
const LET_TYPES = ["string", "integer", "float", "number", "boolean", "array", "object", "null", "undefined", "buffer"];

const COMMON = {
  syntax: SYNTAXES,
  className: "string",
  speaker: ["system", "human", "ai", "tool"],
  whiteSpace: ["filter", "trim", "pre"],
  charLimit: "number",
  tokenLimit: "number",
  priority: "number",
  writerOptions: "json",
  inline: "boolean",
} as const;
const BLOCK = {
  ...COMMON,
  name: "string",
  type: ["string", "integer", "float", "number", "boolean", "null", "array", "object"],
  blankLine: "boolean",
} as const;
const CAPTIONED = {
  ...BLOCK,
  caption: "string",
  captionSerialized: "string",
  captionStyle: ["header", "bold", "plain", "hidden"],
  captionTextTransform: ["none", "upper", "lower", "capitalize"],
  captionEnding: ["colon", "newline", "colon-newline", "none"],
  captionColon: "boolean",
} as const;
const SOURCED = { ...BLOCK, src: "string", buffer: "code", base64: "string" } as const;
const MEDIA = {
  ...COMMON,
  src: "string",
  base64: "string",
  alt: "string",
  type: "string",
  position: ["here", "top", "bottom"],
} as const;
const SCHEMA = { parser: ["json", "eval"] } as const;

const ENTRIES = {
  Text: { aliases: ["poml", "div"], attributes: BLOCK },
  Paragraph: { aliases: ["p"], attributes: BLOCK },
  SubContent: { aliases: ["section"], attributes: BLOCK },
  Header: { aliases: ["h"], attributes: BLOCK },
  Inline: { aliases: ["span"], attributes: COMMON },
  Bold: { aliases: ["b"], attributes: COMMON },
  Italic: { aliases: ["i"], attributes: COMMON },
  Underline: { aliases: ["u"], attributes: COMMON },
  Strikethrough: { aliases: ["s", "strike"], attributes: COMMON },
  Newline: { aliases: ["br"], attributes: { ...COMMON, newLineCount: "number" }, body: "none" },
  Code: { attributes: { ...BLOCK, lang: "string" } },
  List: { attributes: { ...BLOCK, listStyle: ["dash", "star", "plus", "decimal", "latin"] } },
  ListItem: { aliases: ["item"], attributes: BLOCK },

  CaptionedParagraph: { aliases: ["cp"], attributes: CAPTIONED },
  Role: { attributes: CAPTIONED },
  Task: { attributes: CAPTIONED },
  OutputFormat: { attributes: CAPTIONED },
  StepwiseInstructions: { attributes: CAPTIONED },
  Hint: { attributes: CAPTIONED },
  Introducer: { attributes: CAPTIONED },
  ExampleSet: { aliases: ["examples"], attributes: { ...CAPTIONED, chat: "boolean", introducer: "string" } },
  Example: { attributes: { ...CAPTIONED, chat: "boolean" } },
  ExampleInput: { aliases: ["input"], attributes: CAPTIONED },
  ExampleOutput: { aliases: ["output"], attributes: CAPTIONED },
  Question: { aliases: ["qa"], attributes: { ...CAPTIONED, questionCaption: "string", answerCaption: "string" } },

  SystemMessage: { aliases: ["system-msg"], attributes: BLOCK },
  HumanMessage: { aliases: ["human-msg", "user-msg"], attributes: BLOCK },
  AiMessage: { aliases: ["ai-msg"], attributes: BLOCK },
  MessageContent: { aliases: ["msg-content"], attributes: { ...BLOCK, content: "code" }, body: "none" },
  Conversation: { attributes: { ...COMMON, messages: "json", selectedMessages: "data" }, body: "none" },
  ToolRequest: {
    aliases: ["tool-request"],
    attributes: { ...COMMON, id: "string", name: "string", parameters: "json" },
    body: "none",
  },
  ToolResponse: { aliases: ["tool-response"], attributes: { ...COMMON, id: "string", name: "string" } },

  Table: {
    attributes: {
      ...BLOCK,
      records: "data",
      columns: "json",
      src: "string",
      parser: ["auto", "csv", "tsv", "excel", "json", "jsonl"],
      selectedColumns: "data",
      selectedRecords: "data",
      maxRecords: "number",
      maxColumns: "number",
    },
    body: "none",
  },
  Object: { aliases: ["obj", "dataObj"], attributes: { ...BLOCK, data: "json" }, body: "none" },
  Tree: { attributes: { ...BLOCK, items: "json", showContent: "boolean" }, body: "none" },
  Folder: {
    attributes: {
      ...BLOCK,
      src: "string",
      data: "json",
      filter: "pattern",
      maxDepth: "number",
      showContent: "boolean",
    },
    body: "none",
  },
  Document: {
    aliases: ["doc"],
    attributes: { ...SOURCED, parser: ["auto", "txt", "pdf", "docx"], selectedPages: "data", multimedia: "boolean" },
  },
  Webpage: { attributes: { ...SOURCED, url: "string", selector: "string", extractText: "boolean" }, body: "none" },
  Image: {
    aliases: ["img"],
    attributes: { ...MEDIA, resize: "number", maxWidth: "number", maxHeight: "number" },
    body: "none",
  },
  Audio: { attributes: MEDIA, body: "none" },

  let: { attributes: { name: "string", src: "string", value: "code", type: LET_TYPES }, body: "raw", directive: true },
  include: { attributes: { src: "string" }, body: "none", directive: true },
  context: { attributes: {}, body: "raw", directive: true },
  stylesheet: { attributes: {}, body: "raw", directive: true },
  meta: {
    attributes: {
      minVersion: "string",
      maxVersion: "string",
      components: "string",
      keepLines: "boolean",
      ignoreWarnings: "string",
      type: "string",
    },
    body: "none",
    directive: true,
  },
  "output-schema": { attributes: SCHEMA, body: "raw", directive: true },
  "tool-definition": {
    aliases: ["tool-def", "tool"],
    attributes: { ...SCHEMA, name: "string", description: "string" },
    body: "raw",
    directive: true,
  },
  runtime: { attributes: {}, body: "none", directive: true },
} as const satisfies Record<string, Entry>;

type TagName = keyof typeof ENTRIES;
export type DirectiveName = {
  [Name in TagName]: (typeof ENTRIES)[Name] extends { directive: true } ? Name : never;
}[TagName];
export type ComponentName = Exclude<TagName, DirectiveName>;

export interface Component extends Entry {
  readonly name: TagName;
}

export const COMPONENTS: Readonly<Record<TagName, Component>> = Object.fromEntries(
  Object.entries(ENTRIES).map(([name, entry]) => [name, { name, ...entry }]),
) as Record<TagName, Component>;

const INLINE: readonly TagName[] = ["Inline", "Bold", "Italic", "Underline", "Strikethrough", "Image", "Audio"];

/** Whether an element stands within a line. `inline` is its attribute of that name. */
export function isInline({ name }: Component, inline: boolean | undefined): boolean {
  return name === "Code" ? inline !== false : inline === true || INLINE.includes(name);
}

export function namesOf({ name, aliases = [] }: Component): string[] {
  return [...aliases, name];
}

const BY_TAG = new Map(Object.values(COMPONENTS).flatMap((each) => namesOf(each).map((tag) => [foldTag(tag), each])));

export function foldTag(tag: string): string {
  return tag.toLowerCase().replaceAll("-", "");
}

export function componentFor(tag: string): Component | undefined {
  return BY_TAG.get(foldTag(tag));
}

/** Every tag as documents usually spell it. */
export function tagNames(): string[] {
  return Object.values(COMPONENTS)
    .flatMap(namesOf)
    .map((name) => name.replace(/(?<=.)[A-Z]/g, "-$&").toLowerCase());
}

/** The attribute's own spelling, for one written in any case, with or without hyphens. */
export function attributeNamed(component: Component, written: string): string | undefined {
  if (Object.hasOwn(component.attributes, written)) return written;
  const folded = foldName(written);
  return Object.keys(component.attributes).find((name) => name.toLowerCase() === folded);
}
