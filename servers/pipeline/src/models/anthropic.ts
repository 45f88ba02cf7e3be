import Anthropic from "@anthropic-ai/sdk";
import { toAnthropic } from "@plumbline/core/poml";
import { notAnApiReply, toCallError } from "./api-errors.js";
import { type ApiSettings, type Backend, CUT_OFF, REFUSED } from "./backend.js";

type Request = Anthropic.MessageCreateParamsNonStreaming;

/** The API has no default. */
const DEFAULT_MAX_TOKENS = 8_192;

const PROBLEMS: Partial<Record<Anthropic.StopReason, string>> = {
  max_tokens: CUT_OFF,
  model_context_window_exceeded: CUT_OFF,
  refusal: REFUSED,
};

export function connect({ model, apiKey, baseUrl, maxTokens, temperature, timeoutMs }: ApiSettings): Backend {
  const client = new Anthropic({
    apiKey,
    authToken: null,
    // The SDK adds /v1 itself, and local servers give their address with it.
    baseURL: baseUrl?.replace(/\/v1\/?$/, ""),
    timeout: timeoutMs,
    maxRetries: 0,
    logLevel: "off",
  });
  const settings = {
    model,
    ...(maxTokens !== undefined && { max_tokens: maxTokens }),
    ...(temperature !== undefined && { temperature }),
  };
  return {
    name: `anthropic:${model}`,
    advice: "Check the model's name, ANTHROPIC_API_KEY and the address.",
    identity: ["anthropic", client.baseURL, settings],
    async complete(prompt, signal) {
      const runtime = { maxTokens: DEFAULT_MAX_TOKENS, ...prompt.runtime };
      const { stream: _, ...body } = toAnthropic({ ...prompt, runtime }) as Record<string, unknown>;
      const reply = await client.messages.create({ ...body, ...settings } as Request, { signal }).catch((error) => {
        throw toCallError(error);
      });
      if (!Array.isArray(reply?.content)) throw notAnApiReply();
      const text = reply.content.map((block) => (block.type === "text" ? block.text : "")).join("");
      const calls = reply.content.filter(({ type }) => type === "tool_use");
      return {
        text: text || (calls.length > 0 ? JSON.stringify(calls) : ""),
        problem: reply.stop_reason ? PROBLEMS[reply.stop_reason] : undefined,
        tokens: reply.usage && { input: reply.usage.input_tokens, output: reply.usage.output_tokens },
      };
    },
  };
}
