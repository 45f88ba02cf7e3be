import { createInterface } from "node:readline";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import { ElicitRequestSchema, ListRootsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { afterAll } from "vitest";
import { type LaunchOptions, launch, type Running, type Target } from "./launch.js";

export interface ConnectOptions extends LaunchOptions {
  args?: readonly string[];
  /** Makes the client one that has elicitation. It answers yes, no, or (undefined) dismisses the question. */
  answer?: (question: string) => boolean | undefined;
  /** Makes the client one that has roots, as URIs. */
  roots?: readonly string[];
}

const REFUSAL = /^Error \((?<code>[a-z0-9-]+)\): (?<message>.+)\nFix: (?<fix>.+)$/s;
const started: Running[] = [];
afterAll(() => Promise.all(started.map((running) => running.kill("SIGTERM"))));

export function transportTo({ stdin, stdout, exitCode }: Running): Transport {
  const transport: Transport = {
    async start() {
      createInterface({ input: stdout }).on("line", (line) => transport.onmessage?.(JSON.parse(line)));
      exitCode.then(() => transport.onclose?.());
    },
    send: async (message) => void stdin.write(`${JSON.stringify(message)}\n`),
    async close() {
      stdin.end();
      await exitCode;
    },
  };
  return transport;
}

function createClient({ answer, roots }: ConnectOptions) {
  const capabilities = { ...(answer && { elicitation: {} }), ...(roots && { roots: {} }) };
  const client = new Client({ name: "test", version: "1.0.0" }, { capabilities });
  if (roots) client.setRequestHandler(ListRootsRequestSchema, () => ({ roots: roots.map((uri) => ({ uri })) }));
  if (answer) {
    client.setRequestHandler(ElicitRequestSchema, ({ params }) => {
      const approve = answer(params.message);
      return approve === undefined ? { action: "cancel" } : { action: "accept", content: { approve } };
    });
  }
  return client;
}

/** Tool calls over any connected client. */
export function toolCaller(client: Client) {
  async function raw(name: string, args: object = {}) {
    const result = await client.callTool({ name, arguments: { ...args } }, undefined, { timeout: 110_000 });
    return { ...result, text: result.content.map((part) => part.text).join("\n") };
  }
  return {
    client,
    /** The whole MCP result, and its `text`. */
    raw,
    /** A data tool's data or a prose tool's text. Throws on a refusal. */
    async call(name: string, args?: object) {
      const result = await raw(name, args);
      if (result.isError) throw new Error(`${name} refused. ${result.text}`);
      return result.structuredContent ?? result.text;
    },
    /** `{ code, message, fix, text, data }`. Throws unless the call is refused. */
    async refusal(name: string, args?: object) {
      const { isError, text, structuredContent } = await raw(name, args);
      const fields = isError ? REFUSAL.exec(text)?.groups : undefined;
      if (!fields) throw new Error(`${name} gave no refusal: ${text}`);
      return { ...fields, text, data: structuredContent };
    },
  };
}

/** The SDK's client on a server. What a test leaves running ends with its file. */
export async function connect(target: Target, options: ConnectOptions = {}) {
  const running = launch(target, options.args, options);
  started.push(running);
  const client = createClient(options);
  await client.connect(transportTo(running)).catch((error) => {
    throw new Error(`The server did not start: ${running.stderr()}`, { cause: error });
  });
  return { ...toolCaller(client), stderr: running.stderr, kill: running.kill, close: () => client.close() };
}

export type Session = Awaited<ReturnType<typeof connect>>;
