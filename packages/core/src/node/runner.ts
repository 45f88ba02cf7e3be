import { type ChildProcess, spawn } from "node:child_process";
import { constants } from "node:os";
import { delimiter, join } from "node:path";
import type { Readable } from "node:stream";
import type { ProgramRequest, RunOutcome, RunRequest } from "../kernel/index.js";
import { INHERITED_LOCATION } from "./git.js";
import { confine, foldersUpFrom } from "./paths.js";
import { killTree } from "./process-tree.js";
import { TURN_VARIABLE } from "./turns.js";

const MAX_LINE_CHARS = 2_000;
const MAX_TIMER_MS = 2 ** 31 - 1;
// A daemon that the command left behind may hold the pipes open for ever.
const DRAIN_MS = 500;
const COULD_NOT_START = 127;
// With these, a test runner takes itself for the child of another and reports nothing.
export const OUTER_RUNNER = /^(NODE_TEST_CONTEXT|VITEST(_.*)?|JEST_WORKER_ID|PYTEST_CURRENT_TEST|FORCE_COLOR)$/;
// The watcher reads a pipe from this process, and ends the group when that closes: also when this process is killed.
const WATCHED = '(read _ <&3; kill -KILL 0) >/dev/null 2>&1 & exec /bin/sh -c "$0" 3<&-';

/** Has the last word on a command's environment. */
type Adapter = (env: NodeJS.ProcessEnv) => NodeJS.ProcessEnv;

function environment({ command, flags }: RunRequest): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !OUTER_RUNNER.test(name) && !INHERITED_LOCATION.test(name),
  );
  // Go names and counts its tests only when verbose.
  const go = /\bgo test\b/.test(command) ? { GOFLAGS: "-v" } : {};
  const extended = Object.entries({ ...go, ...flags }).map(([name, added]) => [
    name,
    `${added} ${process.env[name] ?? ""}`.trim(),
  ]);
  // Python would trust its cached bytecode after an edit of the same size within the same second.
  return {
    ...Object.fromEntries([...inherited, ...extended]),
    CI: "true",
    NO_COLOR: "1",
    PYTHONDONTWRITEBYTECODE: "1",
  };
}

function withPackageBinaries(env: NodeJS.ProcessEnv, cwd: string): NodeJS.ProcessEnv {
  const name = Object.keys(env).find((each) => each.toUpperCase() === "PATH") ?? "PATH";
  const folders = foldersUpFrom(cwd).map((folder) => join(folder, "node_modules", ".bin"));
  return { ...env, [name]: [...folders, env[name]].join(delimiter) };
}

function start(request: RunRequest, cwd: string, turns: string, adapt: Adapter): ChildProcess {
  const { command, isPackageScript } = request;
  const plain = adapt({ ...environment(request), [TURN_VARIABLE]: turns });
  const env = isPackageScript ? withPackageBinaries(plain, cwd) : plain;
  return process.platform === "win32"
    ? spawn(command, { cwd, env, shell: true, stdio: ["ignore", "pipe", "pipe"], windowsHide: true })
    : spawn("/bin/sh", ["-c", WATCHED, command], {
        cwd,
        env,
        detached: true,
        stdio: ["ignore", "pipe", "pipe", "pipe"],
      });
}

/** Resolves when the stream has closed and its last line is out. */
function readLines(stream: Readable | null, maxChars: number, onLine: RunRequest["onLine"]): Promise<void> {
  let partial = "";
  return new Promise((resolve) => {
    if (!stream) return resolve();
    stream.setEncoding("utf8").on("data", (chunk: string) => {
      const lines = (partial + chunk).split("\n");
      partial = (lines.pop() ?? "").slice(0, maxChars);
      for (const line of lines) onLine(line.slice(0, maxChars));
    });
    stream.on("close", () => resolve(partial ? onLine(partial) : undefined));
  });
}

/** `Runner.run` for the project in `root`, whose turns are kept in the folder `turns`. */
export async function runCommand(
  root: string,
  turns: string,
  request: RunRequest,
  adapt: Adapter = (env) => env,
): Promise<RunOutcome> {
  if (request.signal?.aborted) return { ended: "cancelled", durationMs: 0 };
  const cwd = confine(root, request.cwd);
  return supervise(start(request, cwd, turns, adapt), cwd, request, MAX_LINE_CHARS);
}

/** Follows a child that has just been started to its end, and ends it when its time is up or the signal aborts. */
export async function supervise(
  child: ChildProcess,
  cwd: string,
  { timeoutMs, signal, onLine }: Pick<RunRequest, "timeoutMs" | "signal"> & Pick<ProgramRequest, "onLine">,
  maxLineChars: number,
): Promise<RunOutcome> {
  const startedAt = performance.now();
  const drained = Promise.all(
    (["stdout", "stderr"] as const).map((name) => readLines(child[name], maxLineChars, (line) => onLine(line, name))),
  );

  let ended: RunOutcome["ended"] = "exited";
  const stop = (reason: RunOutcome["ended"]): void => {
    ended = reason;
    if (child.pid) killTree(child.pid);
  };
  const cancel = (): void => stop("cancelled");
  const timer = setTimeout(stop, Math.min(timeoutMs, MAX_TIMER_MS), "timed-out");
  signal?.addEventListener("abort", cancel);
  process.on("exit", cancel);

  const exitCode = await new Promise<number>((resolve) => {
    child.on("exit", (code, killedBy) => resolve(code ?? 128 + (killedBy ? constants.signals[killedBy] : 0)));
    child.on("error", (error) => {
      onLine(`Cannot start the command in ${cwd}: ${error.message}`, "stderr");
      resolve(COULD_NOT_START);
    });
  });
  const durationMs = Math.round(performance.now() - startedAt);
  clearTimeout(timer);
  signal?.removeEventListener("abort", cancel);
  process.off("exit", cancel);

  child.stdio[3]?.destroy();
  const giveUp = setTimeout(() => {
    for (const stream of child.stdio) stream?.destroy();
  }, DRAIN_MS);
  await drained;
  clearTimeout(giveUp);
  return ended === "exited" ? { ended, exitCode, durationMs } : { ended, durationMs };
}
