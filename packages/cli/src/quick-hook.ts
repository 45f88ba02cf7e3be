// The entry of the hook's own small bundle. It uses the descriptors directly: Node's streams take a quarter as long
// to load as Node takes to start.
import fs from "node:fs";
import { type Fields, objectIn } from "./hook/input.js";
import { type HookIo, type Judge, runHook } from "./hook/run.js";

const [STDIN, STDOUT, STDERR] = [0, 1, 2];
const CHUNK_BYTES = 64 * 1024;
const PAUSE_MS = 2;
const PATIENCE_MS = 5_000;

/** A client may hand over a pipe that does not wait by itself. One that has gone reads and takes nothing. */
function whenReady(transfer: () => number): number {
  for (let waited = 0; waited < PATIENCE_MS; waited += PAUSE_MS) {
    try {
      return transfer();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") break;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS);
    }
  }
  return 0;
}

/** Ends with the object, so a pipe that is left open holds nothing up. */
function readEvent(): Fields | undefined {
  if (fs.fstatSync(STDIN).isCharacterDevice()) return undefined;
  const chunks: Buffer[] = [];
  for (;;) {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    const length = whenReady(() => fs.readSync(STDIN, chunk));
    chunks.push(chunk.subarray(0, length));
    const mayBeWhole = length === 0 || chunk.toString("latin1", Math.max(0, length - 4), length).includes("}");
    const event = mayBeWhole ? objectIn(Buffer.concat(chunks).toString()) : undefined;
    if (event || length === 0) return event;
  }
}

function write(descriptor: number, text: string | undefined): void {
  let rest = Buffer.from(text ? `${text}\n` : "");
  while (rest.length > 0) rest = rest.subarray(whenReady(() => fs.writeSync(descriptor, rest)) || rest.length);
}

/** Only a stop that runs checks asks for it, and then has their processes to end. */
function stopSignal(): AbortSignal {
  const stop = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => stop.abort());
  return stop.signal;
}

export async function runAlone(argv: string[], judge: Judge): Promise<never> {
  const io: HookIo = {
    argv,
    env: process.env,
    cwd: process.cwd(),
    get stop() {
      return stopSignal();
    },
  };
  const { exitCode, stdout, stderr } = await runHook(io, readEvent(), judge);
  write(STDERR, stderr);
  write(STDOUT, stdout);
  process.exit(exitCode);
}
