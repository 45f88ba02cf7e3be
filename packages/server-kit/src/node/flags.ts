import { foldName, Refusal } from "@plumbline/core/kernel";
import { LOG_LEVELS } from "../app/logger.js";

export interface Flag {
  /** A list may be repeated, or separated by commas. */
  readonly type: "string" | "boolean" | "list";
  readonly description: string;
  readonly short?: string;
  readonly aliases?: readonly string[];
  /** The variable that stands in when the flag is not given. */
  readonly env?: string;
  readonly choices?: readonly string[];
}

export type Flags = Readonly<Record<string, Flag>>;
export type Environment = Readonly<Record<string, string | undefined>>;

type ValueOf<Declared extends Flag> = Declared["type"] extends "boolean"
  ? boolean
  : Declared["type"] extends "list"
    ? string[]
    : (Declared extends { choices: readonly (infer Choice)[] } ? Choice : string) | undefined;

export type FlagValues<Table extends Flags> = { readonly [Name in keyof Table]: ValueOf<Table[Name]> };

export const COMMON_FLAGS = {
  tools: { type: "list", description: "Offer `all` tools, or only those named (`default` is the usual set)." },
  "read-only": { type: "boolean", description: "Offer only what writes and runs nothing." },
  "state-dir": { type: "string", env: "PLUMBLINE_STATE_DIR", description: "Keep state in this folder." },
  "strict-approvals": { type: "boolean", description: "Refuse a person's decision when an agent relays it." },
  "output-schemas": { type: "boolean", description: "Declare an `outputSchema` for each tool that returns data." },
  results: {
    type: "string",
    choices: ["full", "brief"],
    description: "`brief` leaves out what a result repeats, to save a model's tokens. Default: full.",
  },
  mode: { type: "string", short: "m", choices: ["stdio", "http"], description: "How to serve. Default: stdio." },
  host: { type: "string", description: "The address to listen on over HTTP. Default: localhost." },
  port: { type: "string", short: "p", description: "The port to listen on over HTTP. Default: 8080." },
  "allowed-hosts": {
    type: "list",
    env: "PLUMBLINE_ALLOWED_HOSTS",
    description: "Other names under which clients reach the server over HTTP, such as a proxy's.",
  },
  "log-level": {
    type: "string",
    env: "PLUMBLINE_LOG_LEVEL",
    choices: LOG_LEVELS,
    description: "What to log to stderr. Default: info, or debug with `DEBUG=1`.",
  },
  reference: { type: "boolean", description: "Print the full reference as Markdown." },
  version: { type: "boolean", short: "v", description: "Print the version." },
  help: { type: "boolean", short: "h", description: "Print help, for the server or for one tool." },
} as const satisfies Flags;

export const ROOT_FLAG = {
  type: "string",
  description: "The project's folder. Calls may name only it, a folder inside it or one of its worktrees.",
} as const satisfies Flag;

const SWITCH_VALUES: Readonly<Record<string, boolean>> = { true: true, 1: true, false: false, 0: false };

/** The value of each flag: from the command line, or else from the environment. */
export function flagValues<Table extends Flags>(
  table: Table,
  given: ReadonlyMap<string, readonly string[]>,
  env: Environment,
): FlagValues<Table> {
  const values = Object.entries(table).map(([name, flag]) => {
    const inherited = flag.env && env[flag.env];
    const texts = given.get(name) ?? (inherited ? [inherited] : []);
    return [name, readValue(given.has(name) ? `--${name}` : String(flag.env), flag, texts)];
  });
  return Object.fromEntries(values);
}

function readValue(source: string, flag: Flag, texts: readonly string[]): string | string[] | boolean | undefined {
  if (flag.type === "list") return texts.flatMap((text) => text.split(",").map((item) => item.trim())).filter(Boolean);
  const text = texts.at(-1);
  if (text === undefined) return flag.type === "boolean" ? false : undefined;
  if (flag.type === "boolean") return SWITCH_VALUES[text.toLowerCase()] ?? badValue(source, text, "true or false");
  if (!flag.choices) return text || badValue(source, text, "a value, or leave it out");
  const choice = flag.choices.find((candidate) => foldName(candidate) === foldName(text));
  return choice ?? badValue(source, text, `one of ${flag.choices.join(", ")}`);
}

export function badValue(source: string, text: string, wanted: string): never {
  throw new Refusal("bad-flag", `${source} cannot be ${JSON.stringify(text)}.`, `Give ${wanted}.`);
}
