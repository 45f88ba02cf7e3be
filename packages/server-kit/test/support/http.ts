import { setTimeout as delay } from "node:timers/promises";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { type LaunchOptions, launch, type Running, type Target } from "./launch.js";

export const bearer = (token?: string): Record<string, string> => (token ? { authorization: `Bearer ${token}` } : {});

/** The SDK's client on a URL. */
export async function httpClient(url: string | URL, token?: string) {
  const client = new Client({ name: "test", version: "1.0.0" });
  await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers: bearer(token) } }));
  return client;
}

/** Waits until a server logs where it listens. */
export async function urlOf(running: Running) {
  let hasExited = false;
  running.exitCode.then(() => {
    hasExited = true;
  });
  while (!hasExited) {
    const url = /serving on (http:[^\s"]+)/.exec(running.stderr())?.[1];
    if (url) return url;
    await delay(10);
  }
  throw new Error(`The server did not start: ${running.stderr()}`);
}

/** A server with `--mode http` on a free loopback port. The caller ends it with `kill`. */
export async function startHttp(target: Target, options: LaunchOptions & { args?: string[]; token?: string } = {}) {
  const env = { PLUMBLINE_TOKEN: options.token, ...options.env };
  const running = launch(target, ["--mode", "http", "--port", "0", ...(options.args ?? [])], { ...options, env });
  return { ...running, url: await urlOf(running) };
}

/** One JSON-RPC message, or any other body, with no client in between. */
export function post(url: string | URL, body: object | string, init: RequestInit = {}) {
  const isMessage = body.constructor === Object;
  return fetch(url, {
    method: "POST",
    body: isMessage ? JSON.stringify({ jsonrpc: "2.0", id: 1, ...body }) : body,
    duplex: "half",
    ...init,
    headers: { "content-type": "application/json", accept: "application/json, text/event-stream", ...init.headers },
  });
}

/** The status of a refused request, and its refusal's code. */
export async function refusalOf(response: Response | Promise<Response>) {
  return [(await response).status, (await (await response).json()).error?.data?.code];
}
