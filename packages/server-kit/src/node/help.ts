import { fullSchema } from "../arguments/schema.js";
import { binaryName, type ServerDefinition } from "../define/server.js";
import { cliSwitches, type Tool } from "../define/tool.js";
import { argumentRows, flagUsage } from "./argument-rows.js";
import type { Grammar } from "./command-line.js";
import type { Flags } from "./flags.js";

const MAX_LEFT_COLUMN = 34;

/** The text of `--help`, for a server or for one of its tools. */
export function help<Context>(
  server: ServerDefinition<Context>,
  grammar: Grammar<Context>,
  tool?: Tool<Context>,
): string {
  const binary = binaryName(server);
  if (tool) {
    const schema = fullSchema(tool.input);
    // One that is on by default has to be given its value to be of use.
    const isSwitch = (name: string): boolean =>
      schema.properties?.[name]?.type === "boolean" && schema.properties[name].default !== true;
    const rows = argumentRows(schema).map(({ name, type, notes }) => [
      name.includes(".") ? `    ${name} <${type}>` : `--${name}${isSwitch(name) ? "" : ` <${type}>`}`,
      notes,
    ]);
    const switches = Object.entries(cliSwitches(tool)).map(([name, description]) => [`--${name}`, description]);
    const words = tool.cli?.positional ? ` [${tool.cli.positional}]` : "";
    return [
      `Usage: ${binary} ${tool.name}${words} [--argument value]...`,
      tool.description,
      section("Arguments", [...rows, ...switches, ["--json <{…}|@file|->", "All the arguments as one JSON object."]]),
      "Repeat a flag for a list, and give an object as JSON.",
    ].join("\n\n");
  }
  const usage = [
    [`${binary} [flags]`, "Serve MCP."],
    [`${binary} <tool> [--argument value]...`, "Run one tool. `<tool> --help` lists its arguments."],
    ...(grammar.approve
      ? [[`${binary} approve [tool] [--argument value]...`, "Decide as a person, in a terminal."]]
      : []),
  ];
  const tools = grammar.tools.map(({ name, description }) => [
    name,
    description.split(/(?<=\.)\s+(?=[A-Z])|\n/)[0] ?? "",
  ]);
  return [
    `${binary} ${server.version}: ${server.summary}`,
    section("Usage", usage),
    section("Tools", tools),
    flagSection(grammar.flags),
  ].join("\n\n");
}

export function flagSection(flags: Flags): string {
  const rows = Object.entries(flags).map(([name, flag]) => [
    flagUsage(name, flag),
    flag.env ? `${flag.description} [${flag.env}]` : flag.description,
  ]);
  return section("Flags", rows);
}

function section(title: string, rows: readonly string[][]): string {
  const width = Math.min(MAX_LEFT_COLUMN, Math.max(...rows.map(([left = ""]) => left.length)));
  return [`${title}:`, ...rows.map(([left = "", right]) => `  ${left.padEnd(width)}  ${right}`.trimEnd())].join("\n");
}
