import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { checkout } from "../../packages/server-kit/test/support/folders.js";
import { elapsedMs, type Figure, interleave, ours, startServer } from "../harness/index.js";
import { largeRepo, modulePath } from "./evidence/large-repo.js";

const CLI = join(checkout, "packages", "cli", "dist", "cli.js");

/** Whole runs of `plumbline hook`, as an agent starts them, in a repository of 20,000 files with an open spec. */
export default async function hooks(): Promise<Figure[]> {
  // With this, every start of Node reads certificates for longer than the hook works, which would flatter the ratios.
  delete process.env.NODE_EXTRA_CA_CERTS;
  const cwd = await largeRepo();
  const server = await startServer(ours("promptpilot"), { cwd });
  await server.call("create_task_spec", { request: "Raise the values in part 0", allowedFiles: ["src/part-0/**"] });
  await server.close();

  /** Throws unless the reply is as expected, so that no fault is timed as an answer. */
  const hook = (moment: string, fields: object, expected: RegExp): Promise<number> =>
    elapsedMs(() => {
      const input = JSON.stringify({ session_id: "bench", cwd, ...fields });
      const { stdout, stderr } = spawnSync(process.execPath, [CLI, "hook", "--at", moment], {
        input,
        encoding: "utf8",
      });
      if (!expected.test(stdout + stderr)) throw new Error(`hook --at ${moment}: ${stdout}${stderr}`);
    });
  const edit = (file_path: string, expected: RegExp) =>
    hook("edit", { tool_name: "Edit", tool_input: { file_path } }, expected);

  const prompt = await hook("prompt", { prompt: "Raise the values" }, /^$/);
  const times = await interleave(
    {
      node: () => elapsedMs(() => spawnSync(process.execPath, ["-e", ""])),
      status: () => elapsedMs(() => execFileSync("git", ["--no-optional-locks", "status"], { cwd })),
      allowed: (round) => edit(modulePath(round), /^$/),
      denied: (round) => edit(modulePath(1_000 + round), /"deny"/),
      stop: () => hook("stop", {}, /^$/),
    },
    { rounds: 21 },
  );
  const ms = (time: number): string => `${Math.round(time)} ms`;
  return [
    {
      name: `before an allowed edit (${ms(times.allowed)}; bare Node ${ms(times.node)})`,
      value: times.allowed / times.node,
      unit: "×",
      atMost: 2,
    },
    {
      name: `before an edit that it denies (${ms(times.denied)})`,
      value: times.denied / times.node,
      unit: "×",
      atMost: 2,
    },
    {
      name: `stop after no change, on 20,000 files (git status ${ms(times.status)})`,
      value: times.stop,
      unit: "ms",
      atMost: 2 * times.node + 3 * times.status,
    },
    { name: "a conversation's first prompt, on 20,000 files", value: prompt, unit: "ms" },
  ];
}
