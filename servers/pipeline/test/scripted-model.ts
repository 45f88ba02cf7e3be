import { once } from "node:events";
import http from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";

const FINISH = {
  openai: { done: "stop", length: "length", refusal: "stop" },
  anthropic: { done: "end_turn", length: "max_tokens", refusal: "refusal" },
};

function replyBody(provider, { text = "", ending = "done" }) {
  if (provider === "anthropic") {
    const content = ending === "refusal" ? [] : [{ type: "text", text }];
    const usage = { input_tokens: 10, output_tokens: 2 };
    return { id: "msg", type: "message", role: "assistant", content, stop_reason: FINISH.anthropic[ending], usage };
  }
  const message = {
    role: "assistant",
    ...(ending === "refusal" ? { content: null, refusal: text } : { content: text }),
  };
  const usage = { prompt_tokens: 10, completion_tokens: 2, total_tokens: 12 };
  return {
    id: "chat",
    object: "chat.completion",
    choices: [{ index: 0, message, finish_reason: FINISH.openai[ending] }],
    usage,
  };
}

/**
 * Both providers' APIs on loopback. `script` gets each request, with `text` (all that was said) and `last` (the last
 * message), and gives a text or one of: `{ text, ending }`, `{ status, headers?, error? }`, `{ drop }` and `{ hang }`.
 */
export async function scriptedModel(script, { delayMs = 0 } = {}) {
  const model = { url: "", requests: [], mostAtOnce: 0, close };
  let underWay = 0;

  const server = http.createServer(async (incoming, response) => {
    const provider = { "/v1/messages": "anthropic", "/v1/chat/completions": "openai" }[incoming.url];
    if (!provider) return response.writeHead(404).end("Not found");
    model.mostAtOnce = Math.max(model.mostAtOnce, ++underWay);
    const body = await json(incoming);
    const said = [body.system ?? [], ...body.messages.map(({ content }) => content)].flat();
    const request = {
      provider,
      body,
      headers: incoming.headers,
      at: Date.now(),
      text: said.join("\n"),
      last: said.at(-1),
    };
    const [scripted] = await Promise.all([script(request, model.requests.push(request) - 1), setTimeout(delayMs)]);
    const reply = typeof scripted === "string" ? { text: scripted } : scripted;
    underWay--;

    response.writeHead(reply.status ?? 200, { "content-type": "application/json", ...reply.headers });
    const text = JSON.stringify(
      reply.status ? { error: { message: "Scripted", ...reply.error } } : replyBody(provider, reply),
    );
    if (reply.drop) response.write(text.slice(0, 20), () => response.destroy());
    else if (reply.hang === "body") response.write(text.slice(0, 20));
    else if (!reply.hang) response.end(text);
  });

  function close() {
    server.closeAllConnections();
    server.close();
  }
  await once(server.listen(0, "127.0.0.1"), "listening");
  model.url = `http://127.0.0.1:${server.address().port}/v1`;
  return model;
}
