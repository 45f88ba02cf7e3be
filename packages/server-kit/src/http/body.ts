import { LIMITS, Refusal } from "@plumbline/core/kernel";
import { requestTooLarge } from "../app/refusals.js";

const STRIDE_BYTES = 64 * 1024;
const SECONDS_A_STRIDE = 5;

/** The text of a POST. Refuses as soon as it is known to be too large, or stops arriving. */
export async function readPost(request: Request): Promise<string> {
  if (request.method !== "POST") {
    const cause = `This server is stateless: it has no session or stream for a ${request.method} to reach.`;
    throw new Refusal("method-not-allowed", cause, "POST each JSON-RPC message.");
  }
  if (Number(request.headers.get("content-length")) > LIMITS.requestBytes) throw requestTooLarge();
  if (!request.body) return "";

  const reader = request.body.getReader();
  const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: false });
  let size = 0;
  async function readAll(): Promise<string> {
    let text = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      size += chunk.value.length;
      if (size > LIMITS.requestBytes) throw requestTooLarge();
      text += decoder.decode(chunk.value, { stream: true });
    }
    return text + decoder.decode();
  }

  const pace = watchPace(() => size);
  try {
    return await Promise.race([readAll(), pace.tooSlow]);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal("bad-json", "The body was cut short, or is not UTF-8.", "Send it again, as UTF-8 JSON.");
  } finally {
    pace.stop();
  }
}

/** Counts ticks and not the clock, so that a spell in which this process was busy is not held against the client. */
function watchPace(bytesRead: () => number): { tooSlow: Promise<never>; stop(): void } {
  let refuse: (refusal: Refusal) => void;
  let [mark, seconds] = [0, 0];
  const timer = setInterval(() => {
    if (bytesRead() - mark >= STRIDE_BYTES) [mark, seconds] = [bytesRead(), 0];
    else if (++seconds >= SECONDS_A_STRIDE) {
      const cause = `Less than ${STRIDE_BYTES / 1024} KB of the body arrived in ${SECONDS_A_STRIDE} seconds.`;
      refuse(new Refusal("request-too-slow", cause, "Send the request again, with its whole body at once."));
    }
  }, 1_000);
  const tooSlow = new Promise<never>((_, reject) => {
    refuse = reject;
  });
  return { tooSlow, stop: () => clearInterval(timer) };
}
