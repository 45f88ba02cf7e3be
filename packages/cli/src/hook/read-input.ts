import { addAbortSignal } from "node:stream";
import type { Io } from "@plumbline/server-kit/node";
import { type Fields, objectIn } from "./input.js";

/** The object that a client wrote to a hook's stdin. Undefined when nothing of the kind came in time. */
export async function readInput({ stdin }: Pick<Io, "stdin">, waitMs: number): Promise<Fields | undefined> {
  if (stdin.isTTY) return undefined;
  const patience = new AbortController();
  // One more turn of the loop reads what is already in the pipe, however busy the machine was.
  setTimeout(() => setImmediate(() => patience.abort()), waitMs).unref();
  let text = "";
  await new Promise((resolve) => {
    const stream = addAbortSignal(patience.signal, stdin).setEncoding("utf8");
    // After an error, or with the pipe left open, what has arrived is all there is.
    stream
      .on("data", (chunk) => (text += chunk))
      .on("end", resolve)
      .on("error", resolve);
  });
  return objectIn(text);
}
