import { readCommandLine } from "./command-line.js";
import { type Environment, type Flags, type FlagValues, flagValues } from "./flags.js";

/** The flags of a command that takes nothing else, read by the same rules as a server's. */
export function readFlags<Table extends Flags>(
  argv: readonly string[],
  table: Table,
  env: Environment,
): FlagValues<Table> {
  return flagValues(table, readCommandLine(argv, { flags: table, tools: [] }).flags, env);
}
