import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { PassThrough, type Readable, type Writable } from "node:stream";
import type { Program } from "../../src/node/index.js";
import { checkout, tempFolder } from "./folders.js";

/** A server's name, or `cli`, runs its built binary. A program runs in the test's process, where coverage is counted. */
export type Target = string | Pick<Program, "run">;

export interface LaunchOptions {
  /** By default an empty folder that is in no project. */
  cwd?: string;
  env?: Record<string, string | undefined>;
  /** In process only: make stdin look like a terminal. */
  tty?: boolean;
}

export interface Running {
  stdin: Writable;
  stdout: Readable;
  stderr(): string;
  exitCode: Promise<number | null>;
  kill(signal?: NodeJS.Signals): Promise<void>;
}

export function binaryPath(server: string) {
  return join(checkout, server === "cli" ? "packages" : "servers", server, "dist", "cli.js");
}

function collect(stream: Readable) {
  const chunks: Buffer[] = [];
  stream.on("data", (chunk) => chunks.push(chunk));
  return () => Buffer.concat(chunks).toString();
}

export function launch(target: Target, argv: readonly string[] = [], options: LaunchOptions = {}): Running {
  const cwd = options.cwd ?? tempFolder();
  const env = { ...process.env, ...options.env };
  if (typeof target === "string") {
    const child = spawn(process.execPath, [binaryPath(target), ...argv], { cwd, env });
    const exitCode = once(child, "close").then(([code]) => code);
    child.stdin.on("error", () => {});
    const kill = async (signal: NodeJS.Signals = "SIGKILL") => void (child.kill(signal) && (await exitCode));
    return { stdin: child.stdin, stdout: child.stdout, stderr: collect(child.stderr), exitCode, kill };
  }
  const [stdin, stdout, stderr] = [new PassThrough(), new PassThrough(), new PassThrough()];
  const stop = new AbortController();
  const io = { argv, env, cwd, stdout, stderr, command: ["plumbline-test"], stop: stop.signal };
  const exitCode = target.run({ ...io, stdin: Object.assign(stdin, { isTTY: options.tty }) });
  async function kill() {
    stop.abort();
    stdin.end();
    await exitCode;
  }
  return { stdin, stdout, stderr: collect(stderr), exitCode, kill };
}

/** Runs a command line to its end. */
export async function runCli(
  target: Target,
  argv: readonly string[],
  options: LaunchOptions & { stdin?: string } = {},
) {
  const running = launch(target, argv, options);
  const stdout = collect(running.stdout);
  running.stdin.end(options.stdin);
  const exitCode = await running.exitCode;
  await new Promise((resolve) => setImmediate(resolve));
  return { exitCode, stdout: stdout(), stderr: running.stderr() };
}
