import { constants } from "node:os";
import type { Io } from "./io.js";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Runs a program as this process, and exits with its code. Exit handlers end whatever it started. */
export async function runAsProcess(program: { run(io: Io): Promise<number> }): Promise<never> {
  // Stdout belongs to the protocol or the result, whatever a dependency prints.
  for (const method of ["log", "info", "debug"] as const) console[method] = console.error;
  // A reader that has gone, as after `| head`, is no failure of ours.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

  const stop = new AbortController();
  for (const signal of STOP_SIGNALS) {
    process.on(signal, () => (stop.signal.aborted ? process.exit(128 + constants.signals[signal]) : stop.abort()));
  }
  const code = await program.run({
    argv: process.argv.slice(2),
    env: process.env,
    cwd: process.cwd(),
    stdin: process.stdin,
    stdout: process.stdout,
    stderr: process.stderr,
    command: [process.execPath, process.argv[1] ?? ""],
    stop: stop.signal,
  });
  process.exit(code);
}
