import { createReadStream } from "node:fs";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { decodeText, LIMITS, messageOf, Refusal } from "@plumbline/core/kernel";
import type { App } from "../app/app.js";
import type { Answer, Peer } from "../app/peer.js";
import { requestTooLarge } from "../app/refusals.js";
import { isRecord } from "../arguments/coerce.js";
import { fullSchema } from "../arguments/schema.js";
import type { Arguments, Tool } from "../define/tool.js";
import type { CommandLine } from "./command-line.js";
import { type Io, print } from "./io.js";

/** Runs one tool, prints its result and gives the exit code. */
export async function runSubcommand<Context>(
  app: App<Context>,
  tool: Tool<Context>,
  { args, approving }: CommandLine<Context>,
  io: Io,
): Promise<number> {
  if (approving && !io.stdin.isTTY) {
    throw new Refusal(
      "needs-terminal",
      "approve takes a person's decision, so it needs a terminal (a TTY), and its input is not one.",
      "Ask the user to run this command in their own terminal.",
    );
  }
  const peer: Peer = {
    via: "cli",
    authenticated: true,
    signal: io.stop,
    progress: (message) => void (io.stderr.isTTY && io.stderr.write(`${message}\n`)),
    ask: async (question) => (approving ? askAtTerminal(question, io) : "unavailable"),
    roots: async () => [],
  };
  const result = await app.run(tool, await toolArguments(tool, args, io), peer);
  const text = tool.cli?.format?.(result) ?? (typeof result === "string" ? result : JSON.stringify(result, null, 2));
  await print(io.stdout, text);
  return tool.cli?.failed?.(result) ? 1 : 0;
}

async function toolArguments<Context>(tool: Tool<Context>, typed: Map<string, string[]>, io: Io): Promise<Arguments> {
  const { properties = {} } = fullSchema(tool.input);
  const entries = [...typed].map(([name, texts]) => {
    if (texts.length === 1) return [name, texts[0]];
    if (properties[name]?.type === "array") return [name, texts];
    throw new Refusal("bad-flag", `${name} takes one value, and got ${texts.length}.`, "Give it once.");
  });
  const { json, ...named } = Object.fromEntries(entries);
  return json === undefined ? named : { ...(await jsonArguments(json, io)), ...named };
}

async function jsonArguments(source: string, io: Io): Promise<Arguments> {
  const fix = `Pass one JSON object: --json '{"name":"value"}', --json @file, or --json - for stdin.`;
  let value: unknown;
  try {
    if (source === "-") value = JSON.parse(await readAll(io.stdin));
    else if (source.startsWith("@"))
      value = JSON.parse(await readAll(createReadStream(resolve(io.cwd, source.slice(1)))));
    else value = JSON.parse(source);
  } catch (error) {
    throw error instanceof Refusal
      ? error
      : new Refusal("bad-json", `--json cannot be read: ${messageOf(error)}.`, fix);
  }
  if (!isRecord(value)) throw new Refusal("bad-json", "--json does not hold an object.", fix);
  return value;
}

async function readAll(stream: AsyncIterable<Buffer>): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > LIMITS.requestBytes) throw requestTooLarge();
    chunks.push(chunk);
  }
  return decodeText(Buffer.concat(chunks)).text;
}

async function askAtTerminal(question: string, io: Io): Promise<Answer> {
  // The question quotes the agent, whose control characters could repaint what the person reads.
  io.stderr.write(`${question.replace(/[^\P{Cc}\n\t]/gu, "?")}\nApprove? [y/N] `);
  for await (const line of createInterface({ input: io.stdin, signal: io.stop })) {
    return /^y(es)?$/i.test(line.trim()) ? "yes" : "no";
  }
  return "no";
}
