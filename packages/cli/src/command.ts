import { type Flags, type FlagValues, flagSection, type Io, print, readFlags } from "@plumbline/server-kit/node";
import type { Install } from "./install.js";

export type Command = (io: Io, install: Install) => Promise<number>;

interface CommandDefinition<Table extends Flags> {
  usage: string;
  description: string;
  flags: Table;
  /** Gives the exit code. */
  run(flags: FlagValues<Table>, io: Io, install: Install): Promise<number>;
}

const HELP = { help: { type: "boolean", short: "h", description: "Print this help." } } as const;

export function defineCommand<const Table extends Flags>({
  usage,
  description,
  flags,
  run,
}: CommandDefinition<Table>): Command {
  return async (io, install) => {
    const table = { ...flags, ...HELP };
    const values = readFlags(io.argv, table, io.env);
    if (!values.help) return run(values, io, install);
    await print(io.stdout, [`Usage: plumbline ${usage}`, description, flagSection(table)].join("\n\n"));
    return 0;
  };
}
