import { execFile } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { checkout } from "../../packages/server-kit/test/support/folders.js";
import { elapsedMs, type Figure, git, interleave, ours, startServer, tempRepo, writeFiles } from "../harness/index.js";

const FILES = 20_000;
const CLI = join(checkout, "packages", "cli", "dist", "cli.js");

const modules = (count: number, value: string): Record<string, string> =>
  Object.fromEntries(
    Array.from({ length: count }, (_, at) => [
      `src/part-${Math.floor(at / 50)}/module-${at}.ts`,
      `export const value${at} = ${value};\n`,
    ]),
  );

/** Throws unless the program exits with 0, so that no failure is timed. */
function timed(cwd: string, program: string, ...args: string[]): () => Promise<number> {
  return () => elapsedMs(() => promisify(execFile)(program, args, { cwd }));
}

async function verifyOnManyFiles(): Promise<Figure[]> {
  const root = tempRepo({
    ...modules(FILES, "1"),
    "package.json": JSON.stringify({ name: "large", scripts: { test: "vitest run" } }),
  });
  // Git rereads files that are as new as its index, which would make `git status` look slow.
  await sleep(2_000);
  git(root, "status");
  writeFiles(root, modules(10, "2"));
  const times = await interleave(
    {
      node: timed(root, process.execPath, "-e", ""),
      status: timed(root, "git", "--no-optional-locks", "status"),
      verify: timed(root, process.execPath, CLI, "verify", "--depth", "read"),
      uncached: timed(root, "env", "NODE_DISABLE_COMPILE_CACHE=1", process.execPath, CLI, "verify", "--depth", "read"),
    },
    { rounds: 15 },
  );
  const name = `verify --depth read on 20,000 files (Node starts in ${Math.round(times.node)} ms; git status ${Math.round(times.status)} ms)`;
  return [
    { name, value: times.verify, unit: "ms", atMost: times.node + 6 * times.status },
    { name: "the same without cached code, as in a read-only install", value: times.uncached, unit: "ms" },
  ];
}

/** Half of the finished pieces are specs and half are workflows. One spec stays open. */
async function projectWithFinished(count: number): Promise<string> {
  const cwd = tempRepo({ ...modules(5, "1"), "plumbline.config.json": "{}" });
  const [pilot, workflow] = await Promise.all(
    ["promptpilot", "workflow"].map((name) => startServer(ours(name), { cwd })),
  );
  for (let at = 0; at < count; at++) {
    if (at % 2 === 0) {
      await pilot.call("create_task_spec", { request: `Raise value ${at}` });
      await pilot.call("update_task_spec", { close: true });
      continue;
    }
    await workflow.call("build_custom_workflow", { task: `Look at value ${at}`, selectedPhases: ["PRESENT"] });
    const outputArtifacts = [{ content: "Nothing to change." }];
    await workflow.call("phase_output", { phase: "PRESENT", output: { summary: "Done" }, outputArtifacts });
  }
  await pilot.call("create_task_spec", { request: "Raise the values" });
  await Promise.all([pilot.close(), workflow.close()]);
  return cwd;
}

async function statusAfterMuchWork(): Promise<Figure> {
  const [few, many] = [await projectWithFinished(5), await projectWithFinished(500)];
  const times = await interleave(
    { few: timed(few, process.execPath, CLI, "status"), many: timed(many, process.execPath, CLI, "status") },
    { rounds: 15 },
  );
  const name = `status after 500 finished pieces of work, against 5 (${Math.round(times.many)} ms; ${Math.round(times.few)} ms)`;
  return { name, value: times.many / times.few, unit: "×", atMost: 1.5 };
}

export default async function verdict(): Promise<Figure[]> {
  return [...(await verifyOnManyFiles()), await statusAfterMuchWork()];
}
