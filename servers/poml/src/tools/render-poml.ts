import { LIMITS, Refusal, takeWithin } from "@plumbline/core/kernel";
import type { Diagnostic, Prompt } from "@plumbline/core/poml";
import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import type { Context } from "../context.js";
import { Overwrite, Switch, Text } from "../fields.js";
import { withResource } from "../long-prompts.js";
import { describeDiagnostic, engine, knownWarningCodes, PomlSource, Variables, WarningCodes } from "./poml-input.js";

const FORMATS = ["messages", "text", "openai_chat", "anthropic", "langchain"] as const;
const DIAGNOSTIC_CHARS = LIMITS.resultChars / 3;

interface Rendered extends Partial<Record<"messages" | "system" | "schema" | "tools" | "runtime", unknown>> {
  resource?: string;
  wrote?: string;
  text?: string;
  diagnostics: Diagnostic[];
}

export const renderPoml: Tool<Context> = defineTool({
  name: "render_poml",
  description:
    "Render a POML document, given as path or source, into chat messages or a model API's request body. Errors come with line, column and fix.",
  effect: "destructive",
  readsOnlyWhen: ({ outputPath }) => outputPath === undefined,
  input: z.object({
    path: Text,
    source: PomlSource,
    context: Variables,
    format: z.enum(FORMATS).default("messages"),
    keepLines: Switch.describe("Keep all line breaks"),
    keepLineBreaks: Switch.describe("Keep only those in {{ }} values"),
    ignoreWarnings: WarningCodes,
    outputPath: Text.describe("Also save the result here"),
    overwrite: Overwrite,
  }),
  output: {
    resource: "Only when the result is very long: the URI of the prompt as a resource.",
    wrote: "With `outputPath`: the file that holds the prompt. A very long prompt is then left out of the result.",
    messages: "`{ speaker, content }` messages, or messages in the chosen API's shape, beside that API's other fields.",
    text: "For `text`, in place of `messages`.",
    system: "For `anthropic`: the system prompt.",
    schema: "The JSON Schema of `<output-schema>`.",
    tools: "The tools of `<tool-definition>`.",
    runtime: "The parameters of `<runtime>`.",
    diagnostics: "Warnings, each with `severity`, `code`, `message`, `file`, `line` and `column`.",
  },
  outputTypes: {
    resource: "string",
    wrote: "string",
    messages: "object[]",
    text: "string",
    system: "string",
    schema: "object",
    tools: "object[]",
    runtime: "object",
    diagnostics: "object[]",
  },
  cli: {
    positional: "path",
    bare: {
      description: "Print only the prompt: its text, or with `--format` that format's JSON. Warnings go to stderr.",
      defaults: { format: "text" },
      split: promptAndRemarks,
    },
  },
  async run(
    { path, source, context: variables, format, ignoreWarnings, outputPath, overwrite, keepLines, keepLineBreaks },
    context: Context,
  ): Promise<Rendered> {
    if (path === undefined ? source === undefined : source) {
      throw new Refusal("invalid-arguments", "render_poml takes either path or source.", "Give exactly one of them.");
    }
    const files = path === undefined ? await context.findFiles() : await context.files();
    const file = path === undefined ? undefined : await files?.resolve(path);
    const text = file === undefined ? source : await files?.readText(file, LIMITS.pomlSourceBytes);
    const options = {
      context: variables,
      files,
      file,
      keepLines,
      keepLineBreaks,
      allowHosts: context.allowHosts,
      ignoreWarnings: await knownWarningCodes(ignoreWarnings),
      api: format === "openai_chat" || format === "anthropic" ? format : undefined,
    };
    const { diagnostics: all, ...prompt } = await (await engine()).render(text ?? "", options);
    refuseErrors(all);

    const diagnostics = takeWithin(all, DIAGNOSTIC_CHARS);
    const body = await inFormat(prompt, format);
    const saved = format === "text" ? String(body.text) : `${JSON.stringify(body, undefined, 2)}\n`;
    if (outputPath === undefined) return withResource({ ...body, diagnostics }, saved, context);
    const target = await context.files();
    await target.write(outputPath, saved, { overwrite });
    const fits = saved.length + JSON.stringify(diagnostics).length <= LIMITS.resultChars;
    return { wrote: await target.resolve(outputPath), ...(fits && body), diagnostics };
  },
});

function promptAndRemarks({ resource: _resource, wrote, diagnostics, ...body }: Rendered): {
  stdout: string;
  stderr: string[];
} {
  const stderr = diagnostics.map((diagnostic) => describeDiagnostic(diagnostic));
  if (wrote !== undefined) return { stdout: "", stderr: [...stderr, `Wrote ${wrote}.`] };
  return { stdout: body.text ?? JSON.stringify(body, undefined, 2), stderr };
}

function refuseErrors(all: readonly Diagnostic[]): void {
  const errors = all.filter(({ severity }) => severity === "error");
  if (errors.length === 0) return;
  const diagnostics = takeWithin([...errors, ...all.filter(({ severity }) => severity !== "error")], DIAGNOSTIC_CHARS);
  const lines = diagnostics.map((each) => describeDiagnostic(each, ` (line ${each.line}, column ${each.column})`));
  const count = errors.length === 1 ? "an error" : `${errors.length} errors`;
  throw new Refusal(
    "render-failed",
    `The document has ${count}:\n${lines.join("\n")}`,
    "Correct it, and render again.",
    { diagnostics },
  );
}

async function inFormat(prompt: Prompt, format: (typeof FORMATS)[number]): Promise<Omit<Rendered, "diagnostics">> {
  const { toAnthropic, toLangChain, toOpenAiChat, toText } = await engine();
  const { messages: _messages, ...declared } = prompt;
  return {
    messages: () => prompt,
    text: () => ({ text: toText(prompt), ...declared }),
    openai_chat: () => toOpenAiChat(prompt),
    anthropic: () => toAnthropic(prompt),
    langchain: () => toLangChain(prompt),
  }[format]();
}
