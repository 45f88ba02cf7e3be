import { setMaxListeners } from "node:events";
import { messageOf, Refusal } from "@plumbline/core/kernel";
import type { ModelCall, Models } from "@plumbline/core/pipeline";
import type { Terminal } from "../commands/context.js";
import type { ModelOptions } from "../commands/options.js";
import { counted } from "../commands/terminal-text.js";
import type { Completion } from "./backend.js";
import { cacheKey, openCache } from "./cache.js";
import { chooseBackends } from "./choose.js";
import { createProgress } from "./progress.js";
import { createSender, howToResume } from "./sender.js";

const CHARS_PER_TOKEN = 4;

export interface Usage {
  /** Retries count too. */
  calls: number;
  cached: number;
  input_tokens: number;
  output_tokens: number;
  /** A worker reports no tokens, so its are worked out from the characters. */
  estimated: boolean;
}

function describeUsage({ calls, cached, input_tokens, output_tokens, estimated }: Usage): string {
  const [input, output] = [input_tokens, output_tokens].map((count) => count.toLocaleString("en-US"));
  const tokens = input_tokens > 0 ? `, ${estimated ? "about " : ""}${input} tokens in and ${output} out` : "";
  return `${counted(calls, "call")}${tokens}${cached > 0 ? `; ${cached} from the cache` : ""}`;
}

function addTokens(usage: Usage, { prompt }: ModelCall, { tokens, text }: Completion): void {
  const sentChars = prompt.messages.reduce((sum, { content }) => sum + JSON.stringify(content).length, 0);
  usage.input_tokens += tokens?.input ?? Math.ceil(sentChars / CHARS_PER_TOKEN);
  usage.output_tokens += tokens?.output ?? Math.ceil(text.length / CHARS_PER_TOKEN);
  usage.estimated ||= !tokens;
}

/** Does `work` with the models that the flags choose. `cost` is the usage as a sentence. */
export async function withModels<Result>(
  options: ModelOptions,
  terminal: Terminal,
  work: (models: Models) => Promise<Result>,
): Promise<{ result: Result; usage: Usage; cost: string }> {
  const { stderr, signal } = terminal;
  const backends = await chooseBackends(options, terminal);
  const usage: Usage = { calls: 0, cached: 0, input_tokens: 0, output_tokens: 0, estimated: false };
  const progress = createProgress(stderr, () => describeUsage(usage));
  const send = createSender(options, terminal, {
    sent() {
      usage.calls++;
      progress.redraw();
    },
    waiting: (reason, ms) => progress.note(`${reason}, trying again in ${Math.ceil(ms / 1000)} s`),
  });
  const cache = openCache(terminal.cacheFolder);
  let cacheProblem: string | undefined;

  async function answer(call: ModelCall, key: string): Promise<Completion> {
    const cached = options["no-cache"] ? undefined : cache.get(key);
    if (cached) {
      usage.cached++;
      return cached;
    }
    const completion = await send(backends[call.role], call.prompt);
    addTokens(usage, call, completion);
    try {
      cache.set(key, completion);
    } catch (error) {
      // The reply is paid for, so the run goes on with it.
      cacheProblem = messageOf(error);
    }
    return completion;
  }

  // Equal calls share one reply, as they will when the run is repeated from the cache.
  const replies = new Map<string, Promise<Completion>>();
  const keyOf = ({ role, prompt, sample }: ModelCall): string => cacheKey(backends[role].identity, prompt, sample);
  const models: Models = {
    begin: progress.begin,
    ask(call) {
      const key = keyOf(call);
      const reply = replies.get(key) ?? answer(call, key);
      replies.set(key, reply);
      return reply.finally(progress.advance);
    },
    forget: (call) => cache.delete(keyOf(call)),
  };

  const interrupted = (): void => {
    progress.clear();
    stderr.write(`Interrupted after ${describeUsage(usage)}. ${howToResume(options)}\n`);
  };
  setMaxListeners(0, signal);
  signal.addEventListener("abort", interrupted);
  try {
    const result = await work(models);
    return { result, usage, cost: `${describeUsage(usage)}${usage.cached > 0 ? " (--no-cache asks again)" : ""}.` };
  } catch (error) {
    if (!(error instanceof Refusal) || usage.calls === 0) throw error;
    throw new Refusal(error.code, `${error.message}\nUsed: ${describeUsage(usage)}.`, error.fix);
  } finally {
    signal.removeEventListener("abort", interrupted);
    progress.clear();
    if (cacheProblem)
      stderr.write(`Warning: replies could not be cached, so another run pays again: ${cacheProblem}\n`);
  }
}
