import { type Files, LIMITS, Refusal, takeWithin } from "@plumbline/core/kernel";
import type { Diagnostic, LintResult } from "@plumbline/core/poml";
import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import type { Context } from "../context.js";
import { Texts } from "../fields.js";
import { describeDiagnostic, engine, knownWarningCodes, PomlSource, Variables, WarningCodes } from "./poml-input.js";

const SHOWN_CHARS = 160;
const SOURCE = "<source>";
const HOW_TO_SILENCE =
  'To silence a warning, put <meta ignoreWarnings="CODE"/> in the file, or pass --ignoreWarnings CODE.';

/** `sourceLine` is the line, or the part of a long one that starts at `sourceColumn`. */
type Located = Diagnostic & { sourceLine: string; sourceColumn?: number };

interface Report {
  errors: number;
  warnings: number;
  diagnostics: Located[];
  documents: ({ file: string } & Omit<LintResult, "diagnostics">)[];
  notice?: string;
}

export const lintPoml: Tool<Context> = defineTool({
  name: "lint_poml",
  description:
    "Check POML files or source. Returns diagnostics with fixes, the variables that each document needs, and its token count. With context, a missing variable is an error.",
  effect: "read",
  input: z.object({
    paths: Texts.describe("Files, folders or globs. Default: every .poml file"),
    source: PomlSource,
    context: Variables,
    ignoreWarnings: WarningCodes,
  }),
  output: {
    errors: "How many errors there are. From the command line, any makes the exit code 1.",
    warnings: "How many warnings there are.",
    diagnostics: "Errors first, each with `severity`, `code`, `message`, `file`, `line`, `column` and `sourceLine`.",
    documents: "For each `file`: the `variables` that it needs, its `optionalVariables`, and its o200k `tokens`.",
    notice: "Only when a list was cut.",
  },
  outputTypes: {
    errors: "number",
    warnings: "number",
    diagnostics: "object[]",
    documents: "object[]",
    notice: "string",
  },
  cli: { positional: "paths", format: print, failed: ({ errors }) => errors > 0, watch: true },
  async run({ paths, source: given, context: variables, ignoreWarnings }, context: Context): Promise<Report> {
    // An empty document can be linted, but beside paths a blank is only left out.
    const source = paths?.length && given === "" ? undefined : given;
    if (paths?.length && source !== undefined) {
      throw new Refusal("invalid-arguments", "lint_poml takes either paths or source.", "Give only one of them.");
    }
    const files = source === undefined ? await context.files() : await context.findFiles();
    const read = async (file: string): Promise<string> =>
      (file === SOURCE ? source : await files?.readText(file, LIMITS.pomlSourceBytes)) ?? "";
    const { lint } = await engine();
    const ignored = await knownWarningCodes(ignoreWarnings);
    // By value, since several documents may include one faulty file.
    const found = new Map<string, Diagnostic>();
    const documents: Report["documents"] = [];
    for (const file of files && source === undefined
      ? await documentsAt(paths?.length ? paths : ["."], files)
      : [SOURCE]) {
      context.job.signal?.throwIfAborted();
      const { diagnostics, ...facts } = await lint(await read(file), {
        context: variables,
        files,
        file,
        allowHosts: context.allowHosts,
        ignoreWarnings: ignored,
      });
      for (const diagnostic of diagnostics) found.set(describeDiagnostic(diagnostic), diagnostic);
      documents.push({ file, ...facts });
    }
    return report([...found.values()], documents, read);
  },
});

async function documentsAt(paths: readonly string[], files: Files): Promise<string[]> {
  const documents = new Set<string>();
  for (const path of paths) {
    const kind = (await files.stat(path))?.kind;
    const resolved = await files.resolve(path);
    const pattern = kind === "folder" ? `${resolved.replace(/[()[\]{}]/g, "\\$&")}/**/*.poml` : path;
    const matches = kind === "file" ? [resolved] : await files.glob([pattern], { exclude: ["**/node_modules/**"] });
    if (matches.length === 0) {
      throw new Refusal(
        "file-not-found",
        `There is no POML file at ${JSON.stringify(path)}.`,
        "Name a file, a folder or a glob inside the root, or pass source.",
      );
    }
    for (const match of matches) documents.add(match);
  }
  return [...documents];
}

async function report(
  all: Diagnostic[],
  documents: Report["documents"],
  read: (file: string) => Promise<string>,
): Promise<Report> {
  const errors = all.filter(({ severity }) => severity === "error");
  const warnings = all.filter(({ severity }) => severity === "warning");
  const size = (diagnostic: Diagnostic): number => JSON.stringify(diagnostic).length + SHOWN_CHARS;
  const shown = takeWithin([...errors, ...warnings], LIMITS.resultChars / 2, size);
  const listed = takeWithin(documents, LIMITS.resultChars / 3);
  const lines = new Map<string, string[]>();
  for (const file of new Set(shown.map((each) => each.file))) {
    // A file that came from a URL has no line to show.
    lines.set(file, (await read(file).catch(() => "")).replace(/^\uFEFF/, "").split(/\r\n?|\n/));
  }
  const diagnostics = shown.map((diagnostic) => {
    const line = lines.get(diagnostic.file)?.[diagnostic.line - 1] ?? "";
    const from = diagnostic.column > SHOWN_CHARS * 0.75 ? diagnostic.column - SHOWN_CHARS / 2 : 0;
    return {
      ...diagnostic,
      sourceLine: line.slice(from, from + SHOWN_CHARS),
      ...(from > 0 && { sourceColumn: from + 1 }),
    };
  });
  const isCut = shown.length < all.length || listed.length < documents.length;
  const notice = `Shown: ${shown.length} of ${all.length} diagnostics, ${listed.length} of ${documents.length} documents. Lint fewer paths for the rest.`;
  return { errors: errors.length, warnings: warnings.length, diagnostics, documents: listed, ...(isCut && { notice }) };
}

function print({ errors, warnings, diagnostics, documents, notice }: Report): string {
  const problems = diagnostics.map((diagnostic) => {
    const { sourceLine, sourceColumn = 1, column } = diagnostic;
    const lead = sourceLine.slice(0, column - sourceColumn).replace(/[^\t]/gu, " ");
    return `${describeDiagnostic(diagnostic)}\n  ${sourceLine}\n  ${lead}^`;
  });
  const facts = documents.map(({ file, tokens, variables, optionalVariables }) => {
    const needs = variables.length > 0 ? `, needs ${variables.join(", ")}` : "";
    const optional = optionalVariables.length > 0 ? ` (optional: ${optionalVariables.join(", ")})` : "";
    return `${file}: ${tokens} tokens${needs}${optional}`;
  });
  const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
  const printed = [
    ...problems,
    ...facts,
    ...(notice ? [notice] : []),
    ...(warnings > 0 ? [HOW_TO_SILENCE] : []),
    `${counted(errors, "error")}, ${counted(warnings, "warning")}`,
  ];
  // A document's control characters could repaint the terminal.
  return printed.join("\n").replace(/[^\P{Cc}\n\t]/gu, "?");
}
