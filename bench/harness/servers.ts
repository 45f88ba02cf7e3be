import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { checkout } from "../../packages/server-kit/test/support/folders.js";

/** A path below the peers' `node_modules`. */
export function peerPath(path: string): string {
  return join(checkout, "bench", "peers", "node_modules", path);
}

export const requirePeer = createRequire(peerPath("index.js"));

/** The command line of one of our servers. */
export function ours(server: string, ...args: string[]): string[] {
  return [process.execPath, join(checkout, "servers", server, "dist", "cli.js"), ...args];
}

export function residentMegabytes(pid: number): number {
  return Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)], { encoding: "utf8" })) / 1024;
}

/** The SDK's client on a stdio server. `call` throws on a refusal, so that no failure is timed as a success. */
export async function startServer([command = "", ...args]: string[], options: { cwd?: string; env?: object } = {}) {
  const env = { ...process.env, ...options.env } as Record<string, string>;
  const transport = new StdioClientTransport({ command, args, cwd: options.cwd, env, stderr: "ignore" });
  const client = new Client({ name: "bench", version: "1.0.0" });
  await client.connect(transport);
  return {
    client,
    pid: Number(transport.pid),
    close: () => client.close(),
    /** A data tool's data, or a prose tool's text. */
    async call(name: string, input: object = {}) {
      const result = await client.callTool({ name, arguments: { ...input } }, undefined, { timeout: 600_000 });
      const text = (result.content as { text: string }[]).map((part) => part.text).join("\n");
      if (result.isError) throw new Error(`${name}: ${text}`);
      return result.structuredContent ?? text;
    },
  };
}
