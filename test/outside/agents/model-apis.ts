// The least that each model API must answer for a coding agent to run.

/** Words, or a call of one tool. `input` is for a tool that takes free text, as Codex's `apply_patch` does. */
export type Answer = { say: string } | { tool: string; args?: object; input?: string; namespace?: string };

interface Reply {
  type: string;
  body: string;
}

interface Api {
  path: RegExp;
  reply(answer: Answer, id: string, request: { url: string; body: { model?: string; stream?: boolean } }): Reply;
}

const whole = (value: object): Reply => ({ type: "application/json", body: JSON.stringify(value) });

function streamed(events: object[], ending = ""): Reply {
  const frames = events.map((event) => {
    const name = "type" in event ? `event: ${event.type}\n` : "";
    return `${name}data: ${JSON.stringify(event)}\n\n`;
  });
  return { type: "text/event-stream", body: frames.join("") + ending };
}

const messages: Api = {
  path: /\/messages(\?|$)/,
  reply(answer, id, { body }) {
    const usage = { input_tokens: 10, output_tokens: 1 };
    const message = { id, type: "message", role: "assistant", model: body.model, content: [], usage };
    const stop_reason = "say" in answer ? "end_turn" : "tool_use";
    const block =
      "say" in answer
        ? { type: "text", text: answer.say }
        : { type: "tool_use", id, name: answer.tool, input: answer.args };
    if (!body.stream) return whole({ ...message, content: [block], stop_reason });

    const empty = "say" in answer ? { text: "" } : { input: {} };
    const delta =
      "say" in answer
        ? { type: "text_delta", text: answer.say }
        : { type: "input_json_delta", partial_json: JSON.stringify(answer.args ?? {}) };
    return streamed([
      { type: "message_start", message },
      { type: "content_block_start", index: 0, content_block: { ...block, ...empty } },
      { type: "content_block_delta", index: 0, delta },
      { type: "content_block_stop", index: 0 },
      { type: "message_delta", delta: { stop_reason }, usage },
      { type: "message_stop" },
    ]);
  },
};

function responseItem(answer: Answer, id: string): object {
  if ("say" in answer) {
    return { type: "message", role: "assistant", id, content: [{ type: "output_text", text: answer.say }] };
  }
  const { tool: name, args = {}, input, namespace } = answer;
  if (input !== undefined) return { type: "custom_tool_call", call_id: id, name, input };
  return { type: "function_call", call_id: id, name, namespace, arguments: JSON.stringify(args) };
}

const responses: Api = {
  path: /\/responses(\?|$)/,
  reply: (answer, id) =>
    streamed([
      { type: "response.created", response: { id } },
      { type: "response.output_item.done", item: responseItem(answer, id) },
      { type: "response.completed", response: { id, usage: { input_tokens: 10, output_tokens: 1, total_tokens: 11 } } },
    ]),
};

function chatMessage(answer: Answer, id: string): object {
  if ("say" in answer) return { role: "assistant", content: answer.say };
  const call = { name: answer.tool, arguments: JSON.stringify(answer.args ?? {}) };
  return { role: "assistant", tool_calls: [{ index: 0, id, type: "function", function: call }] };
}

const chat: Api = {
  path: /\/chat\/completions(\?|$)/,
  reply(answer, id, { body }) {
    const message = chatMessage(answer, id);
    const finish_reason = "say" in answer ? "stop" : "tool_calls";
    const usage = { prompt_tokens: 10, completion_tokens: 1, total_tokens: 11 };
    const head = { id, model: body.model, created: 1 };
    if (!body.stream) {
      return whole({ ...head, object: "chat.completion", choices: [{ index: 0, message, finish_reason }], usage });
    }
    const chunk = { ...head, object: "chat.completion.chunk" };
    const chunks = [
      { ...chunk, choices: [{ index: 0, delta: message }] },
      { ...chunk, choices: [{ index: 0, delta: {}, finish_reason }], usage },
    ];
    return streamed(chunks, "data: [DONE]\n\n");
  },
};

const gemini: Api = {
  path: /:(streamG|g)enerateContent/,
  reply(answer, _id, { url }) {
    const part = "say" in answer ? { text: answer.say } : { functionCall: { name: answer.tool, args: answer.args } };
    const reply = {
      candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }],
      usageMetadata: { promptTokenCount: 10, candidatesTokenCount: 1, totalTokenCount: 11 },
    };
    return url.includes(":stream") ? streamed([reply]) : whole(reply);
  },
};

export const APIS: readonly Api[] = [messages, responses, chat, gemini];
