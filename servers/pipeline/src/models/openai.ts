import { toOpenAiChat } from "@plumbline/core/poml";
import OpenAI from "openai";
import { notAnApiReply, toCallError } from "./api-errors.js";
import { type ApiSettings, type Backend, CUT_OFF, REFUSED } from "./backend.js";

type Request = OpenAI.ChatCompletionCreateParamsNonStreaming;

function problemOf({ finish_reason, message }: OpenAI.ChatCompletion.Choice): string | undefined {
  if (message.refusal || finish_reason === "content_filter") return REFUSED;
  return finish_reason === "length" ? CUT_OFF : undefined;
}

export function connect({ model, apiKey, baseUrl, maxTokens, temperature, timeoutMs }: ApiSettings): Backend {
  const client = new OpenAI({ apiKey, baseURL: baseUrl, timeout: timeoutMs, maxRetries: 0, logLevel: "off" });
  const settings = {
    model,
    ...(maxTokens !== undefined && { max_completion_tokens: maxTokens }),
    ...(temperature !== undefined && { temperature }),
  };
  return {
    name: `openai:${model}`,
    advice: "Check the model's name, OPENAI_API_KEY and the address, which usually ends in /v1.",
    identity: ["openai", client.baseURL, settings],
    async complete(prompt, signal) {
      const { stream: _, ...body } = toOpenAiChat(prompt) as Record<string, unknown>;
      const reply = await client.chat.completions
        .create({ ...body, ...settings } as Request, { signal })
        .catch((error) => {
          throw toCallError(error);
        });
      const choice = reply?.choices?.[0];
      if (!choice?.message) throw notAnApiReply();
      const { content, refusal, tool_calls } = choice.message;
      return {
        text: content || refusal || (tool_calls?.length ? JSON.stringify(tool_calls) : ""),
        problem: problemOf(choice),
        tokens: reply.usage && { input: reply.usage.prompt_tokens, output: reply.usage.completion_tokens },
      };
    },
  };
}
