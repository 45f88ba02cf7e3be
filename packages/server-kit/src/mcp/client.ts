import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { ErrorCode, McpError } from "@modelcontextprotocol/sdk/types.js";
import { messageOf } from "@plumbline/core/kernel";

export interface Launch {
  command: string;
  args: string[];
  env?: Record<string, string>;
  cwd?: string;
}

export type Probe =
  | { ok: true; version: string; tools: number; ms: number }
  | { ok: false; problem: "not-started" | "timed-out" | "failed"; detail: string };

const KEPT_STDERR_CHARS = 1_500;

/** Starts a server as a client would, lists its tools and ends it. */
export async function probeServer(launch: Launch, timeoutMs: number): Promise<Probe> {
  const transport = new StdioClientTransport({ ...launch, stderr: "pipe" });
  const client = new Client({ name: "plumbline-doctor", version: "1.0.0" });
  let stderr = "";
  transport.stderr?.on("data", (chunk) => {
    stderr = `${stderr}${chunk}`.slice(-KEPT_STDERR_CHARS);
  });
  const started = Date.now();
  try {
    await client.connect(transport, { timeout: timeoutMs });
    const { tools } = await client.listTools(undefined, { timeout: timeoutMs });
    return {
      ok: true,
      version: client.getServerVersion()?.version ?? "",
      tools: tools.length,
      ms: Date.now() - started,
    };
  } catch (error) {
    const detail = stderr.trim() || messageOf(error);
    if (error instanceof McpError && error.code === ErrorCode.RequestTimeout)
      return { ok: false, problem: "timed-out", detail };
    return { ok: false, problem: error instanceof Error && "syscall" in error ? "not-started" : "failed", detail };
  } finally {
    await client.close();
  }
}
