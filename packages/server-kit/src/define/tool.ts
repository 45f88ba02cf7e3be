import type { z } from "zod";

/** What a tool may do. It sets the MCP annotations, and whether `--read-only` keeps the tool. */
export const EFFECTS = {
  read: { readOnlyHint: true, openWorldHint: false },
  /** Adds to state or makes files; nothing is lost. */
  write: { readOnlyHint: false, destructiveHint: false, openWorldHint: false },
  /** Can delete or replace something. */
  destructive: { readOnlyHint: false, destructiveHint: true, openWorldHint: false },
  /** Runs the checks that the project defines and no other command. Those may use the network. */
  check: { readOnlyHint: false, destructiveHint: false, openWorldHint: true },
  /** Can run commands that the agent supplied, which may do anything. */
  run: { readOnlyHint: false, destructiveHint: true, openWorldHint: true },
  /** Changes something on another service. */
  remote: { readOnlyHint: false, destructiveHint: true, openWorldHint: true },
} as const;

export type Effect = keyof typeof EFFECTS;
export type Arguments = Record<string, unknown>;
/** An object is data; a string is prose. */
export type ToolResult = object | string;

export type FieldType = `${"string" | "number" | "boolean" | "object"}${"" | "[]"}`;

type FieldOf<Result> = Result extends string ? never : keyof Result;

interface ToolShape<Context, Args, Result> {
  readonly name: string;
  readonly description: string;
  readonly effect: Effect;
  /** Listed only when `--tools` asks for it. */
  readonly extra?: boolean;
  /** For a tool that does not always write: `--read-only` keeps it, for the calls where this holds. */
  readsOnlyWhen?(args: Args): boolean;
  run(args: Args, context: Context): Result | Promise<Result>;
  /** The result under `--results brief`: without what it repeats, and with all that the caller needs to go on. */
  brief?(result: Result, args: Args): ToolResult;
  readonly cli?: {
    /** The argument that takes bare words. */
    readonly positional?: string;
    /** Replaces the JSON that is printed by default. */
    format?(result: Result): string;
    /** Whether an ordinary result exits with 1. */
    failed?(result: Result): boolean;
    /** Adds `--bare`, which prints only the product, for a pipe. */
    readonly bare?: {
      readonly description: string;
      /** Arguments that `--bare` implies, unless they are given. */
      readonly defaults?: Arguments;
      split(result: Result): { stdout: string; stderr: readonly string[] };
    };
    /** Adds `--watch`, which runs the tool again when something that it read through `call.observe` changes. */
    readonly watch?: boolean;
  };
}

export interface Tool<Context> extends ToolShape<Context, Arguments, ToolResult> {
  readonly input: z.ZodObject;
  readonly output?: Readonly<Record<string, string>>;
  readonly outputTypes?: Readonly<Record<string, FieldType>>;
}

export interface ToolDefinition<Context, Input extends z.ZodObject, Result>
  extends ToolShape<Context, z.output<Input>, Result> {
  readonly input: Input;
  /** A data tool's top-level result fields, each with its line in the reference. A prose tool has none. */
  readonly output?: NoInfer<Readonly<Record<FieldOf<Result>, string>>>;
  /** Their types, for `--output-schemas`. A field that is not listed is declared without one. */
  readonly outputTypes?: NoInfer<Readonly<Partial<Record<FieldOf<Result>, FieldType>>>>;
}

/** The switches that a tool has on the command line alone, each with its description. */
export function cliSwitches<Context>({ cli }: Tool<Context>): Record<string, string> {
  return {
    ...(cli?.bare && { bare: cli.bare.description }),
    ...(cli?.watch && { watch: "Run again whenever a file that was read changes, until Ctrl+C." }),
  };
}

/** One definition gives the MCP tool, the subcommand and the reference entry. */
export function defineTool<Context, Input extends z.ZodObject, Result extends ToolResult>(
  definition: ToolDefinition<Context, Input, Result>,
): Tool<Context> {
  return definition as unknown as Tool<Context>;
}
