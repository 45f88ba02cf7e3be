import { decodeText, type Files, LIMITS, looksBinary, Refusal } from "../../kernel/index.js";
import type * as Poml from "../../poml/index.js";

export const PROMPT_FORMATS = ["poml", "markdown", "text"] as const;
export type PromptFormat = (typeof PROMPT_FORMATS)[number];

export type PomlEngine = Pick<typeof Poml, "lint" | "parse" | "render" | "signatureOf" | "toOpenAiChat">;
/** The engine is large, so it is loaded only for a POML prompt, and a platform may go without it. */
export type PomlLoader = () => Promise<PomlEngine>;

/** All that a prompt's text needs around it to be rendered. */
export interface PromptSource {
  format: PromptFormat;
  /** Undefined for a prompt that was given as text. */
  path?: string | undefined;
  /** What a POML prompt may read. */
  files: Poml.RenderOptions["files"];
}

const EXTENSIONS: Readonly<Record<string, PromptFormat>> = { poml: "poml", md: "markdown", markdown: "markdown" };
const POML_START = /^\s*(?:<[!?][^>]*>\s*)*<poml[\s>]/i;
const FRONT_MATTER = /^---[ \t]*\n(?:#.*\n|\n)*[\w-]+:.*\n(?:.*\n)*?---[ \t]*(?:\n|$)/;

export function extensionOf(path: string): string {
  return /\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? "";
}

export function formatOf(text: string, path = ""): PromptFormat {
  return POML_START.test(text) ? "poml" : (EXTENSIONS[extensionOf(path)] ?? "text");
}

/** A Markdown file's settings, which are for the tool that loads it and not for the model. */
export function frontMatterOf(text: string, format: PromptFormat): string {
  return format === "markdown" ? (FRONT_MATTER.exec(text)?.[0] ?? "") : "";
}

export function invalidPrompt(problem: string, fix: string): Refusal {
  return new Refusal("invalid-prompt", problem, fix);
}

/** A file's text, with `\n` for every line end, so that a prompt is the same on every platform. */
export async function readPromptText(files: Files, path: string): Promise<string> {
  const bytes = await files.readBytes(path, LIMITS.pomlSourceBytes);
  if (looksBinary(bytes)) throw invalidPrompt(`${path} is not a text file.`, "Name a .poml, Markdown or text file.");
  const text = decodeText(bytes).text.replace(/\r\n?/g, "\n");
  if (!text.trim()) throw invalidPrompt(`${path} is empty.`, "Write the prompt in it first.");
  if (text.length <= LIMITS.textArgumentChars) return text;
  const problem = `${path} has ${text.length} characters; the limit for a prompt is ${LIMITS.textArgumentChars}.`;
  throw invalidPrompt(problem, "Move its data into the tests' variables, or into a file that POML includes.");
}
