import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import { asRefusal, refusalText } from "../app/refusals.js";
import type { Environment } from "./flags.js";

/** A process's surroundings. Tests pass their own, to run a program inside the test's process. */
export interface Io {
  argv: readonly string[];
  env: Environment;
  cwd: string;
  stdin: Readable & { isTTY?: boolean };
  stdout: Writable & { isTTY?: boolean };
  stderr: Writable & { isTTY?: boolean };
  /** The words that start this program again. */
  command: readonly string[];
  /** Aborts when the process is told to end. */
  stop: AbortSignal;
}

/** Resolves once the text has left the process, so that exiting cannot cut it short. */
export function print(stream: Writable, text: string): Promise<void> {
  return new Promise((resolve) => stream.write(text.endsWith("\n") ? text : `${text}\n`, () => resolve()));
}

export async function stopped({ stop }: Pick<Io, "stop">): Promise<void> {
  if (!stop.aborted) await once(stop, "abort");
}

/** The exit code of `work`, or `onError` after printing what it threw. */
export function exitCodeOf(io: Io, work: () => Promise<number>, onError = 1): Promise<number> {
  return work().catch((error) => print(io.stderr, refusalText(asRefusal(error))).then(() => onError));
}
