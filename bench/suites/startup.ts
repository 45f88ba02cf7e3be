import { modernClient, overStdio } from "../../packages/server-kit/test/support/modern.js";
import { TOKEN_BUDGETS, toolListTokens } from "../../packages/server-kit/test/support/tokens.js";
import {
  type Figure,
  interleave,
  median,
  ours,
  peerPath,
  residentMegabytes,
  startServer,
  tempFolder,
} from "../harness/index.js";

const PEER = "sequential-thinking";

async function modernStart(server: string, cwd: string): Promise<number> {
  const start = performance.now();
  const client = await modernClient(overStdio(ours(server), cwd));
  await client.listTools();
  const elapsed = performance.now() - start;
  await client.close();
  return elapsed;
}

/** Spawn to the answer to `tools/list`, the memory held then, and what the list costs a model. */
export default async function startup(): Promise<Figure[]> {
  const cwd = tempFolder();
  const commands = {
    [PEER]: [process.execPath, peerPath(`@modelcontextprotocol/server-${PEER}/dist/index.js`)],
    ...Object.fromEntries(Object.keys(TOKEN_BUDGETS).map((server) => [server, ours(server)])),
    uncached: ["env", "NODE_DISABLE_COMPILE_CACHE=1", ...ours("promptpilot")],
  };
  const memory: Record<string, number[]> = {};
  const tokens: Record<string, number> = {};

  const contenders = Object.entries(commands).map(([name, command]) => [
    name,
    async () => {
      const start = performance.now();
      const server = await startServer(command, { cwd });
      const { tools } = await server.client.listTools();
      const elapsed = performance.now() - start;
      memory[name] = [...(memory[name] ?? []), residentMegabytes(server.pid)];
      tokens[name] ??= toolListTokens(tools);
      await server.close();
      return elapsed;
    },
  ]);
  const modern = Object.keys(TOKEN_BUDGETS).map((server) => [`${server}, new`, () => modernStart(server, cwd)]);
  const times = await interleave(Object.fromEntries([...contenders, ...modern]), { rounds: 21 });
  const peerMemory = median(memory[PEER]);

  return [
    { name: `server-${PEER}: spawn to tools/list`, value: times[PEER], unit: "ms" },
    { name: `server-${PEER}: memory`, value: peerMemory, unit: "MB" },
    ...Object.entries(TOKEN_BUDGETS).flatMap(([server, budget]) => [
      {
        name: `${server}: spawn to tools/list (${Math.round(times[server])} ms)`,
        value: times[server] / times[PEER],
        unit: "×",
        atMost: 0.55,
      },
      {
        name: `${server}: the same under 2026-07-28 (${Math.round(times[`${server}, new`])} ms)`,
        value: times[`${server}, new`] / times[PEER],
        unit: "×",
        atMost: 0.55,
      },
      { name: `${server}: memory`, value: median(memory[server]), unit: "MB", atMost: peerMemory },
      { name: `${server}: tool list`, value: tokens[server], unit: "tokens", atMost: budget },
    ]),
    {
      name: `promptpilot without cached code, as in a read-only install (${Math.round(times.uncached)} ms)`,
      value: times.uncached / times[PEER],
      unit: "×",
    },
  ];
}
