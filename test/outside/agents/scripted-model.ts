// A model on loopback that follows a script, so that real coding agents run with no network and no key.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { type Answer, APIS } from "./model-apis.js";

export interface ModelRequest {
  /** The request's JSON: the system prompt, the tools and the whole conversation so far. */
  text: string;
}

/** Answers in order, and then "Done." for ever. A function can serve several agents at once. */
export type Script = readonly Answer[] | ((request: ModelRequest) => Answer | Promise<Answer>);

export interface ScriptedModel {
  url: string;
  /** Those that took a step of the script. */
  requests: ModelRequest[];
  close(): Promise<void>;
}

export async function startModel(script: Script): Promise<ScriptedModel> {
  const requests: ModelRequest[] = [];
  let replies = 0;

  async function nextAnswer(request: ModelRequest): Promise<Answer> {
    const step = requests.push(request) - 1;
    return typeof script === "function" ? script(request) : (script[step] ?? { say: "Done." });
  }

  const server = createServer(async (request, response) => {
    const { url = "" } = request;
    const sent = await text(request);
    // An absolute URL is a request for another host, which came here because this is also the agent's proxy.
    const api = url.startsWith("/") ? APIS.find(({ path }) => path.test(url)) : undefined;
    if (!api) return void response.writeHead(404, { "content-type": "application/json" }).end("{}");

    const body = JSON.parse(sent);
    // Agents also ask for titles and summaries. Those requests offer no tools.
    const answer = body.tools?.length ? await nextAnswer({ text: sent }) : { say: "A title" };
    const reply = api.reply(answer, `call_${server.address().port}_${++replies}`, { url, body });
    response.writeHead(200, { "content-type": reply.type }).end(reply.body);
  });
  server.on("connect", (_request, socket) => socket.on("error", () => {}).end("HTTP/1.1 403 Forbidden\r\n\r\n"));
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
