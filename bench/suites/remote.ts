import { execFileSync } from "node:child_process";
import { httpClient, startHttp } from "../../packages/server-kit/test/support/http.js";
import { bundleWorker, credential, startWorker } from "../../packages/server-kit/test/support/worker.js";
import { elapsedMs, type Figure, percentile, residentMegabytes } from "../harness/index.js";

const CLIENTS = 50;
const UPDATES_EACH = 200;
const TOKEN = crypto.randomUUID();

type Client = Awaited<ReturnType<typeof httpClient>>;

async function call(client: Client, name: string, args: object = {}): Promise<string> {
  const { content, isError } = await client.callTool({ name, arguments: { ...args } });
  const [{ text }] = content as [{ text: string }];
  if (isError) throw new Error(`${name}: ${text}`);
  return text;
}

/** Each client flips a task of its own, with a note that no other update has. */
async function update(url: string): Promise<{ acknowledged: string[]; latencies: number[]; ms: number }> {
  const clients = await Promise.all(Array.from({ length: CLIENTS }, () => httpClient(url, TOKEN)));
  await call(clients[0], "set_goal", { title: "Load", description: "Many clients, one plan." });
  const board = await call(clients[0], "add_tasks", { tasks: clients.map((_, index) => ({ title: `Task ${index}` })) });
  const ids = clients.map((_, index) => new RegExp(`Task ${index} \\[(\\w+)\\]`).exec(board)?.[1]);

  const acknowledged: string[] = [];
  const latencies: number[] = [];
  async function work(client: Client, index: number): Promise<void> {
    for (let round = 0; round < UPDATES_EACH; round++) {
      const task = { task_id: ids[index], status: round % 2 ? "pending" : "in_progress", note: `u${index}x${round}` };
      const send = (): Promise<unknown> =>
        call(client, "update_task_statuses", { tasks: [task] }).then(() => acknowledged.push(task.note), console.error);
      latencies.push(await elapsedMs(send));
    }
  }
  const ms = await elapsedMs(() => Promise.all(clients.map(work)));
  await Promise.all(clients.map((client) => client.close()));
  return { acknowledged, latencies, ms };
}

/** Every update is one numbered change, after the two that made the plan, and a task shows its latest note. */
async function countLost(url: string, acknowledged: readonly string[]): Promise<number> {
  const client = await httpClient(url, TOKEN);
  const stored = Number(/^#(\d+)/m.exec(await call(client, "get_history"))?.[1]) - 2;
  const board = await call(client, "get_tasks");
  await client.close();
  const lastNotes = acknowledged.filter((note) => note.endsWith(`x${UPDATES_EACH - 1}`));
  return Math.max(acknowledged.length - stored, lastNotes.filter((note) => !board.includes(note)).length);
}

/** The process that this one started last with that word in its command line. */
function childNamed(word: string): number {
  const rows = execFileSync("ps", ["-A", "-o", "pid=,ppid=,args="], { encoding: "utf8" }).split("\n");
  const children = rows.map((row) => row.trim().split(/\s+/)).filter(([, parent]) => Number(parent) === process.pid);
  return Number(children.findLast((words) => words.join(" ").includes(word))?.[0]);
}

/** `restart` ends the server's process and gives the URL of a new one, which has only the storage to go on. */
async function measure(name: string, url: string, pid: number, restart: () => Promise<string>): Promise<Figure[]> {
  const { acknowledged, latencies, ms } = await update(url);
  const memory = residentMegabytes(pid);
  const lost = await countLost(await restart(), acknowledged);
  return [
    { name: `${name}: updates failed`, value: CLIENTS * UPDATES_EACH - acknowledged.length, unit: "", atMost: 0 },
    { name: `${name}: updates lost`, value: lost, unit: "", atMost: 0 },
    { name: `${name}: throughput`, value: acknowledged.length / (ms / 1000), unit: "updates/s" },
    { name: `${name}: p99`, value: percentile(latencies, 0.99), unit: "ms" },
    { name: `${name}: memory`, value: memory, unit: "MB" },
  ];
}

/** 50 clients make 10,000 updates to one plan over HTTP. */
export default async function remote(): Promise<Figure[]> {
  let node = await startHttp("planning", { token: TOKEN });
  const onNode = await measure("Node", node.url, childNamed("cli.js"), async () => {
    await node.kill("SIGKILL");
    node = await startHttp("planning", { token: TOKEN });
    return node.url;
  }).finally(() => node.kill());

  const worker = await startWorker(await bundleWorker("servers/planning"), [credential("bench", TOKEN)]);
  const restart = (): Promise<string> => worker.restart().then(() => worker.url);
  return [...onNode, ...(await measure("workerd", worker.url, childNamed("workerd"), restart).finally(worker.stop))];
}
