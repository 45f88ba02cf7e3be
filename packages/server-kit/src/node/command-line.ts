import { foldName, nearest, Refusal } from "@plumbline/core/kernel";
import { unknownTool } from "../app/selection.js";
import { fullSchema, type JsonSchema } from "../arguments/schema.js";
import { cliSwitches, type Tool } from "../define/tool.js";
import type { Flags } from "./flags.js";

export interface Grammar<Context> {
  flags: Flags;
  /** The tools, and the subcommands that are no MCP tools. */
  tools: readonly Tool<Context>[];
  /** What `approve` runs when it names no tool. */
  approve?: Tool<Context> | undefined;
}

export interface CommandLine<Context> {
  flags: Map<string, string[]>;
  /** Undefined when the server is to serve. */
  tool?: Tool<Context>;
  approving: boolean;
  /** The tool's arguments as they were typed, `json` among them. */
  args: Map<string, string[]>;
  /** Those of the tool's command-line switches that were given. */
  switches: Map<string, string[]>;
}

interface Target {
  values: Map<string, string[]>;
  name: string;
  isSwitch: boolean;
}

const FLAG = /^(--?[a-z][\w-]*)(?:=(.*))?$/is;

/** Which flags exist depends on the subcommand, and a tool's own argument wins over a server flag of that name. */
export function readCommandLine<Context>(argv: readonly string[], grammar: Grammar<Context>): CommandLine<Context> {
  const line: CommandLine<Context> = { flags: new Map(), approving: false, args: new Map(), switches: new Map() };
  const rest = [...argv];
  const properties = (): Record<string, JsonSchema> =>
    line.tool ? { json: { type: "string" }, ...fullSchema(line.tool.input).properties } : {};
  const switches = (): string[] => Object.keys(line.tool ? cliSwitches(line.tool) : {});

  function targetOf(flag: string): Target | undefined {
    const folded = foldName(flag);
    const isLong = flag.startsWith("--");
    // The operator's first --root is the fence, wherever it stands.
    const isFence = folded === "root" && "root" in grammar.flags && !line.flags.has("root");
    const argument = Object.entries(properties()).find(([name]) => isLong && foldName(name) === folded);
    if (argument && !isFence) return { values: line.args, name: argument[0], isSwitch: argument[1].type === "boolean" };
    if (isLong && switches().includes(folded)) return { values: line.switches, name: folded, isSwitch: true };
    const server = Object.entries(grammar.flags).find(([name, { short, aliases = [] }]) =>
      isLong ? [name, ...aliases].some((known) => foldName(known) === folded) : `-${short}` === flag,
    );
    return server && { values: line.flags, name: server[0], isSwitch: server[1].type === "boolean" };
  }

  function takeValue(flag: string, { isSwitch }: Target): string {
    if (isSwitch) return /^(true|false)$/i.test(rest[0] ?? "") ? String(rest.shift()) : "true";
    const value = rest.shift();
    const nextFlag = FLAG.exec(value ?? "")?.[1];
    if (value !== undefined && !(nextFlag && targetOf(nextFlag))) return value;
    throw new Refusal("bad-flag", `${flag} needs a value.`, `Write ${flag} <value> or ${flag}=<value>.`);
  }

  function readFlag(flag: string, attached: string | undefined): void {
    const negated = flag.startsWith("--no-") && attached === undefined ? targetOf(`--${flag.slice(5)}`) : undefined;
    const target = targetOf(flag);
    if (target) add(target, attached ?? takeValue(flag, target));
    else if (negated?.isSwitch) add(negated, "false");
    else throw unknownFlag(flag, [...Object.keys(properties()), ...switches(), ...Object.keys(grammar.flags)]);
  }

  const toolNamed = (word: string): Tool<Context> | undefined =>
    grammar.tools.find(({ name }) => foldName(name) === foldName(word));

  function readSubcommand(word: string): void {
    line.approving = word === "approve" && grammar.approve !== undefined;
    if (line.approving) line.tool = toolNamed(rest[0] ?? "") ? toolNamed(String(rest.shift())) : grammar.approve;
    else line.tool = toolNamed(word);
    const names = grammar.tools.map(({ name }) => name);
    if (!line.tool) throw unknownTool(word, names);
  }

  function readWord(word: string): void {
    if (!line.tool && grammar.tools.length > 0) readSubcommand(word);
    else if (line.tool?.cli?.positional) add({ values: line.args, name: line.tool.cli.positional }, word);
    else {
      const fix = "Pass each argument as --name value, in quotes if it has spaces. --help lists them.";
      throw new Refusal("bad-flag", `${JSON.stringify(word)} belongs to no flag.`, fix);
    }
  }

  for (let token = rest.shift(); token !== undefined; token = rest.shift()) {
    const [, flag, attached] = FLAG.exec(token) ?? [];
    if (flag) readFlag(flag, attached);
    else if (token === "--") for (const word of rest.splice(0)) readWord(word);
    else if (token === "help" && !line.tool) readFlag("--help", "true");
    else readWord(token);
  }
  return line;
}

function add({ values, name }: Pick<Target, "values" | "name">, value: string): void {
  values.set(name, [...(values.get(name) ?? []), value]);
}

function unknownFlag(flag: string, known: readonly string[]): Refusal {
  const fix = `Did you mean --${nearest(flag, known)}? --help lists the flags.`;
  return new Refusal("unknown-flag", `There is no flag ${flag}.`, fix);
}
