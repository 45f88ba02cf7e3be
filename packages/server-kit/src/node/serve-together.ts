import { runTogether } from "./http/together.js";
import { exitCodeOf, type Io } from "./io.js";
import type { Program } from "./program.js";

/**
 * Serves the programs that `io.argv` chooses on one port, and gives the exit code. Each may come from a bundle of its
 * own.
 */
export function serveTogether(programs: readonly Program[], io: Io): Promise<number> {
  return exitCodeOf(io, () => runTogether(programs, io));
}
