import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { writeFiles } from "../../../packages/server-kit/test/support/folders.js";
import { ours, peerPath, startServer, tempFolder, tempRepo } from "../../harness/index.js";

export const GOAL = { title: "Ship the export feature", description: "Users can download a CSV." };

const VERBS = ["Add", "Test", "Document", "Refactor", "Review"];
const THINGS = ["CSV writer", "export button", "retry logic", "audit log", "settings page", "rate limiter"];

export function titleOf(index: number): string {
  const title = `${VERBS[index % VERBS.length]} the ${THINGS[index % THINGS.length]}`;
  return index < VERBS.length * THINGS.length ? title : `${title}, part ${index}`;
}

const describe = (index: number): string => `What has to be true when part ${index} is done.`;
const range = (size: number): number[] => Array.from({ length: size }, (_, index) => index);

/** Steps through all the tasks, out of order. */
const pick = (round: number, size: number): number => (round * 37) % size;

/** Our server on a plan of this size, in which each task may wait for the one before. `update` changes a status every time. */
export async function plumblineBoard(size: number, { descriptions = true, chained = false } = {}) {
  const cwd = tempRepo();
  const server = await startServer(ours("planning"), { cwd });
  await server.call("set_goal", GOAL);
  const tasks = range(size).map((index) => ({
    title: titleOf(index),
    description: descriptions ? describe(index) : "",
    depends_on: chained && index > 0 ? [titleOf(index - 1)] : [],
  }));
  await server.call("add_tasks", { tasks });
  const [node = "", ...args] = ours("planning", "export", "json");
  const exported = JSON.parse(execFileSync(node, args, { cwd, encoding: "utf8", maxBuffer: Infinity }));
  const ids: string[] = exported.tasks.map((task: { id: string }) => task.id);
  const update = (round: number) => {
    const status = Math.floor(round / size) % 2 === 0 ? "completed" : "in_progress";
    return server.call("update_task_statuses", {
      tasks: [{ task_id: ids[chained ? round : pick(round, size)], status }],
    });
  };
  return { ...server, cwd, update };
}

export async function memoryBoard(size: number) {
  const command = [process.execPath, peerPath("@modelcontextprotocol/server-memory/dist/index.js")];
  const server = await startServer(command, { env: { MEMORY_FILE_PATH: join(tempFolder(), "memory.jsonl") } });
  const entities = range(size).map((index) => ({
    name: titleOf(index),
    entityType: "task",
    observations: [describe(index)],
  }));
  await server.call("create_entities", { entities });
  const update = (round: number) =>
    server.call("add_observations", {
      observations: [{ entityName: titleOf(pick(round, size)), contents: [`done ${round}`] }],
    });
  return { ...server, update };
}

/** Backlog.md's MCP server, with its looks at other branches and remotes off, which is its quickest setting. */
export async function backlogBoard(size: number) {
  const cwd = tempRepo();
  const cli = peerPath("backlog.md/cli.js");
  const env = { HOME: tempFolder() };
  const settings = ["--integration-mode", "none", "--check-branches", "false", "--include-remote", "false"];
  execFileSync(process.execPath, [cli, "init", "bench", "--defaults", ...settings], {
    cwd,
    env: { ...process.env, ...env },
  });
  // Written directly: creating a thousand tasks through its tools would take minutes.
  const files = range(size).map((index) => [
    `backlog/tasks/task-${index + 1} - Part-${index}.md`,
    `---\nid: TASK-${index + 1}\ntitle: ${titleOf(index)}\nstatus: To Do\nassignee: []\ncreated_date: '2026-01-01 00:00'\nlabels: []\ndependencies: []\n---\n\n## Description\n\n${describe(index)}\n`,
  ]);
  writeFiles(cwd, Object.fromEntries(files));
  const server = await startServer([process.execPath, cli, "mcp", "start"], { cwd, env });
  const update = (round: number) => server.call("task_edit", { id: `TASK-${pick(round, size) + 1}`, status: "Done" });
  return { ...server, update };
}
