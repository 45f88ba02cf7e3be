// Each `.poml` file in the prompts folder is an MCP prompt. Nothing is kept between requests, so an edit shows at once.

import { cutText, type Files, LIMITS, messageOf, Refusal } from "@plumbline/core/kernel";
import type { Diagnostic, PromptSignature } from "@plumbline/core/poml";
import { definePrompt, type Prompt } from "@plumbline/server-kit";
import * as z from "zod";
import type { Context } from "../context.js";
import { describeDiagnostic, engine } from "../tools/poml-input.js";
import { argumentsOf, contextOf } from "./arguments.js";
import { promptMessages } from "./messages.js";

const POML_ENDING = /\.poml$/i;
const MAX_DEPTH = 5;
const SHOWN_ERRORS = 10;
const DESCRIPTION_CHARS = 300;

interface PromptFile {
  name: string;
  path: string;
}

export async function findPrompts(context: Context, wanted?: string): Promise<Prompt<Context>[]> {
  const place = await context.promptsFolder();
  if (!place) return [];
  const prompts: Prompt<Context>[] = [];
  for (const file of await promptFiles(place.files, place.path)) {
    if (wanted !== undefined && file.name !== wanted) continue;
    prompts.push(await promptOf(file, place.files, context).catch((error) => unreadable(file, error)));
  }
  return prompts;
}

/** Git may ignore a person's own prompts, so they are listed and not globbed. `_name` is for parts that others include. */
async function promptFiles(files: Files, folder: string, names: readonly string[] = []): Promise<PromptFile[]> {
  const found: PromptFile[] = [];
  for (const { name, kind } of await files.list(folder).catch(() => [])) {
    if (name.startsWith("_") || name.startsWith(".") || name === "node_modules") continue;
    const path = folder === "." ? name : `${folder}/${name}`;
    if (kind === "folder") {
      if (names.length < MAX_DEPTH) found.push(...(await promptFiles(files, path, [...names, name])));
    } else if (POML_ENDING.test(name)) {
      found.push({ name: [...names, name.replace(POML_ENDING, "")].join("/"), path });
    }
  }
  return found;
}

async function promptOf({ name, path }: PromptFile, files: Files, { allowHosts }: Context): Promise<Prompt<Context>> {
  const { render, signatureOf } = await engine();
  const source = await files.readText(path, LIMITS.pomlSourceBytes);
  if (source.trim() === "" || source.includes("\0")) {
    throw new Refusal("render-failed", `${path} is empty, or is no text file.`, "Write the prompt in it.");
  }
  const options = { files, file: path, allowHosts };
  const signature = await signatureOf(source, options);
  return definePrompt({
    name,
    description: describe(signature, path),
    input: argumentsOf(signature.variables, { loose: errorsIn(signature.diagnostics).length > 0 }),
    async messages(args) {
      // A pasted diff or log needs its lines.
      const result = await render(source, {
        ...options,
        context: contextOf(signature.variables, args),
        keepLineBreaks: true,
      });
      refuseErrors(path, result.diagnostics);
      return promptMessages(result);
    },
  });
}

function errorsIn(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  return diagnostics.filter(({ severity }) => severity === "error");
}

function describe({ summary, diagnostics }: PromptSignature, path: string): string {
  const [error] = errorsIn(diagnostics);
  return error ? cutText(`Broken. ${describeDiagnostic(error)}`, DESCRIPTION_CHARS) : summary || path;
}

function refuseErrors(path: string, diagnostics: readonly Diagnostic[]): void {
  const lines = errorsIn(diagnostics).map((error) => describeDiagnostic(error));
  if (lines.length === 0) return;
  throw new Refusal(
    "render-failed",
    `${path} does not render:\n${lines.slice(0, SHOWN_ERRORS).join("\n")}`,
    "Correct the file or the arguments, and run the prompt again.",
  );
}

/** It stays in the list, so that its author learns why it does not work. */
function unreadable({ name }: PromptFile, error: unknown): Prompt<Context> {
  return definePrompt({
    name,
    description: cutText(`Broken. ${messageOf(error)}`, DESCRIPTION_CHARS),
    input: z.looseObject({}),
    messages: () => Promise.reject(error),
  });
}
