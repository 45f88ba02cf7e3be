import { createReadStream } from "node:fs";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { decodeText, LIMITS, messageOf, Refusal } from "@plumbline/core/kernel";
import type { App } from "../app/app.js";
import type { Answer, Peer } from "../app/peer.js";
import { requestTooLarge } from "../app/refusals.js";
import { createWatcher } from "../app/watch.js";
import { isRecord } from "../arguments/coerce.js";
import { fullSchema } from "../arguments/schema.js";
import type { Arguments, Tool, ToolResult } from "../define/tool.js";
import type { CommandLine } from "./command-line.js";
import { exitCodeOf, type Io, print } from "./io.js";

/** Runs one tool, prints its result and gives the exit code. */
export async function runSubcommand<Context>(
  app: App<Context>,
  tool: Tool<Context>,
  { args, approving, switches }: CommandLine<Context>,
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
  const isOn = (name: string): boolean => switches.get(name)?.at(-1)?.toLowerCase() === "true";
  const bare = isOn("bare") ? tool.cli?.bare : undefined;
  const given = { ...bare?.defaults, ...(await toolArguments(tool, args, io)) };

  async function runOnce(observe?: Peer["observe"]): Promise<number> {
    const result = await app.run(tool, given, { ...peer, observe });
    const { stdout, stderr } = bare?.split(result) ?? { stdout: formatted(tool, result), stderr: [] };
    for (const line of stderr) await print(io.stderr, line);
    if (stdout || !bare) await print(io.stdout, stdout);
    return tool.cli?.failed?.(result) ? 1 : 0;
  }

  return isOn("watch") ? runOnEachChange(runOnce, io) : runOnce();
}

function formatted<Context>(tool: Tool<Context>, result: ToolResult): string {
  return tool.cli?.format?.(result) ?? (typeof result === "string" ? result : JSON.stringify(result, null, 2));
}

/** A refusal about the files is printed and waited out, since the next save may mend it. */
async function runOnEachChange(run: (observe: Peer["observe"]) => Promise<number>, io: Io): Promise<number> {
  for (;;) {
    const watcher = createWatcher();
    const exitCode = await exitCodeOf(io, () => run(watcher.observe));
    if (watcher.isEmpty()) return exitCode;
    await print(io.stderr, "Watching for changes. Ctrl+C ends it.");
    if (!(await watcher.untilChanged(io.stop))) return exitCode;
    await print(io.stdout, `\n[${new Date().toLocaleTimeString()}] Changed.`);
  }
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
