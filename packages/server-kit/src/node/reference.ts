import type { z } from "zod";
import { fullSchema } from "../arguments/schema.js";
import { binaryName, type ServerDefinition } from "../define/server.js";
import { cliSwitches, type Effect, type Tool } from "../define/tool.js";
import { argumentRows, flagUsage } from "./argument-rows.js";
import type { Grammar } from "./command-line.js";

const EFFECT_NOTES: Readonly<Record<Effect, string>> = {
  read: "Only reads.",
  write: "Writes, and loses nothing.",
  destructive: "Can replace or delete.",
  check: "Can run the project's checks.",
  run: "Can run the project's commands.",
  remote: "Can change another service.",
};

/** The server's page in `docs/reference/`. */
export function reference<Context>(server: ServerDefinition<Context>, grammar: Grammar<Context>): string {
  const commands = grammar.tools.filter((tool) => !server.tools.includes(tool));
  const prompts = (server.prompts ?? []).flatMap(({ name, description, input }) => [
    `### ${code(name)} prompt`,
    prose(description),
    argumentTable(input),
  ]);
  const resources = (server.resources ?? []).map((each) => [code(each.uri), each.mimeType, prose(each.description)]);
  const flags = Object.entries(grammar.flags).map(([name, flag]) => [
    code(flagUsage(name, flag)),
    flag.env ? code(flag.env) : "",
    prose(flag.description),
  ]);
  const blocks = [
    `# ${binaryName(server)} reference`,
    "<!-- Generated from the server's definitions by `npm run docs`. -->",
    `${prose(server.summary)} The [guide](../${server.name}.md) explains how it works.`,
    ...titled("Instructions to the model", [prose(server.instructions)]),
    ...titled("Tools", server.tools.flatMap(toolEntry)),
    ...titled("Prompts", prompts),
    ...titled("Resources", [table(["URI", "Type", "Content"], resources)]),
    ...titled("Other subcommands", commands.flatMap(toolEntry)),
    ...titled("Flags", [table(["Flag", "Variable", "Meaning"], flags)]),
  ];
  return blocks.filter(Boolean).join("\n\n");
}

function titled(title: string, blocks: readonly string[]): string[] {
  return blocks.some(Boolean) ? [`## ${title}`, ...blocks] : [];
}

function toolEntry<Context>(tool: Tool<Context>): string[] {
  const { name, description, effect, extra, input, output } = tool;
  const switches = Object.entries(cliSwitches(tool)).map(([flag, meaning]) => [code(`--${flag}`), prose(meaning)]);
  const fields = Object.entries(output ?? {}).map(([field, meaning]) => [code(field), prose(meaning)]);
  return [
    `### ${code(name)}`,
    prose(description),
    `${EFFECT_NOTES[effect]} Returns ${output ? "data" : "text"}.${extra ? " Listed with `--tools all`." : ""}`,
    argumentTable(input),
    table(["On the command line", "Meaning"], switches),
    table(["Result field", "Meaning"], fields),
  ];
}

function argumentTable(input: z.ZodObject): string {
  const rows = argumentRows(fullSchema(input)).map(({ name, type, notes }) => [code(name), code(type), prose(notes)]);
  return table(["Argument", "Type", "Notes"], rows);
}

function code(text: string): string {
  return `\`${text}\``;
}

/** Descriptions are written for a model, so outside backticks their `<` and `*` are not Markdown. */
function prose(text: string): string {
  return text.replace(/`[^`]*`|[<*[]/g, (match) => (match.length > 1 ? match : `\\${match}`));
}

function table(header: readonly string[], rows: readonly string[][]): string {
  if (rows.length === 0) return "";
  const cell = (text: string): string =>
    ` ${text.replaceAll("|", "\\|").replace(/\s*\n\s*/g, " ")} `.replace(/^ +$/, " ");
  return [header, header.map(() => "---"), ...rows].map((row) => `|${row.map(cell).join("|")}|`).join("\n");
}
