import { execFileSync } from "node:child_process";
import { binaryPath } from "../../packages/server-kit/test/support/launch.js";
import { elapsedMs, type Figure, git, ours, startServer, tempFolder, tempRepo } from "../harness/index.js";

const TASKS = 24;
const JOBS = 4;
const AGENT_SECONDS = 5;
const IDEAL_SECONDS = (TASKS / JOBS) * AGENT_SECONDS;

/** The whole command, from its start to its exit. The agent is a shell line, so that its own start costs nothing. */
export default async function run(): Promise<Figure[]> {
  const cwd = tempRepo({ "plumbline.config.json": JSON.stringify({ checks: { lint: "true" } }) });
  const command = ["sh", "-c", `sleep ${AGENT_SECONDS}; echo done > "$PLUMBLINE_TASK_ID.txt"`];
  const home = tempFolder({ "agents.json": JSON.stringify({ version: 1, agents: { sleeper: { command } } }) });
  const planning = await startServer(ours("planning"), { cwd });
  await planning.call("add_tasks", {
    tasks: Array.from({ length: TASKS }, (_, index) => ({ title: `Task ${index}` })),
  });
  await planning.close();

  const args = [binaryPath("cli"), "run", "--agent", "sleeper", "--jobs", String(JOBS)];
  const env = { ...process.env, PLUMBLINE_HOME: home };
  const seconds = (await elapsedMs(async () => execFileSync(process.execPath, args, { cwd, env }))) / 1000;
  const landed = Number(git(cwd, "rev-list", "--count", "main..plumbline/default"));
  return [
    { name: "Tasks landed", value: landed, unit: "", atLeast: TASKS },
    { name: `${TASKS} tasks of ${AGENT_SECONDS} s on ${JOBS} jobs`, value: seconds, unit: "s" },
    { name: `The same against the ideal ${IDEAL_SECONDS} s`, value: seconds / IDEAL_SECONDS, unit: "×", atMost: 1.4 },
  ];
}
