import { addAbortSignal } from "node:stream";
import type { Io } from "@plumbline/server-kit/node";
import * as z from "zod";

const lenient = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);

/** The fields of Claude Code's `Stop`, Gemini CLI's `AfterAgent` and Cursor's `stop`. */
const StopInput = z.object({
  hook_event_name: lenient(z.string()),
  cwd: lenient(z.string()),
  workspace_roots: lenient(z.array(z.string())),
  stop_hook_active: lenient(z.boolean()),
  loop_count: lenient(z.number()),
  status: lenient(z.string()),
  last_assistant_message: lenient(z.string()),
  prompt_response: lenient(z.string()),
});

export interface StopEvent {
  isCursor: boolean;
  folders: string[];
  /** The gate has already sent this turn back once, the user stopped it, or the agent is asking them something. */
  mayStop: boolean;
}

/** What a client's hook wrote to stdin. Undefined when nothing of the kind came in time. */
export async function readStopEvent({ stdin }: Io, waitMs: number): Promise<StopEvent | undefined> {
  if (stdin.isTTY) return undefined;
  const patience = new AbortController();
  // One more turn of the loop reads what is already in the pipe, however busy the machine was.
  setTimeout(() => setImmediate(() => patience.abort()), waitMs).unref();
  let text = "";
  try {
    for await (const chunk of addAbortSignal(patience.signal, stdin).setEncoding("utf8")) text += chunk;
  } catch {
    // The pipe was left open; what has arrived is all there is.
  }
  try {
    const input = StopInput.parse(JSON.parse(text.trim()));
    const wasSentBack = input.stop_hook_active === true || (input.loop_count ?? 0) > 0;
    const wasInterrupted = (input.status ?? "completed") !== "completed";
    return {
      isCursor: input.hook_event_name === "stop",
      folders: input.workspace_roots?.length ? input.workspace_roots : input.cwd ? [input.cwd] : [],
      mayStop: wasSentBack || wasInterrupted || asksUser(input.last_assistant_message ?? input.prompt_response ?? ""),
    };
  } catch {
    return undefined;
  }
}

const OPTION_LINE = /^\s*([-*+]|\(?\w[.)])\s/;
const QUESTION = /[?؟][\s*_"'”)]*($|\s)|？/;
const REQUEST =
  /\b(please (confirm|choose|clarify|approve|tell me)|let me know (which|whether)|(wait(ing)? for|need) your (answer|approval|decision|choice|confirmation|input|reply))\b/i;
const COURTESY =
  /(?<!\bor )\b((any|some)thing (else|more|further)|any (other|more|further) (changes|questions|help)|let me know if)\b/i;

/** Whether a message ends on a question or a request for a decision, perhaps with options under it. A closing courtesy is none. */
function asksUser(message: string): boolean {
  const lines = message
    .replace(/```.*?```|`[^`\n]*`/gs, "")
    .split("\n")
    .filter((line) => line.trim());
  const lastProse = Math.max(
    0,
    lines.findLastIndex((line) => !OPTION_LINE.test(line)),
  );
  const sentences = lines.slice(lastProse).flatMap((line) => line.split(/(?<=[.!?])\s+/));
  return sentences.some((sentence) => (QUESTION.test(sentence) || REQUEST.test(sentence)) && !COURTESY.test(sentence));
}
