// Runs an agent or a service. Unlike a check it gets input, and may start programs in groups of their own.
import { resolve } from "node:path";
import spawn from "cross-spawn";
import which from "which";
import type { Host, ProgramOutcome, ProgramRequest } from "../kernel/index.js";
import { INHERITED_LOCATION } from "./git.js";
import { OUTER_RUNNER, supervise } from "./runner.js";

// Agents print whole messages as one line of JSON.
const MAX_LINE_CHARS = 200_000;

/** Prints the descendants of the group `root` that have left it. */
const STRAYS = `
  { parent[$1] = $2; if ($3 == root) member[$1] = 1 }
  END {
    for (pid in parent) {
      for (up = pid; up > 1 && !(up in member); ) up = parent[up]
      if (up in member && !(pid in member)) print pid
    }
  }`;
// The watcher reads a pipe from this process, and ends them all when that closes: also when this process is killed.
const WATCHED = `
  (read _ <&3; kill -KILL $(ps -A -o pid= -o ppid= -o pgid= | awk -v root=$$ '${STRAYS}') 0) >/dev/null 2>&1 &
  exec "$@" 3<&-`;

export async function canRun(program: string, cwd: string | undefined, env: Host["env"]): Promise<boolean> {
  const named = cwd && /[\\/]/.test(program) ? resolve(cwd, program) : program;
  return (await which(named, { nothrow: true, path: env.PATH })) !== null;
}

export async function runProgram(request: ProgramRequest, hostEnv: Host["env"]): Promise<ProgramOutcome> {
  const { command, cwd, stdin, silenceMs, timeoutMs = Number.POSITIVE_INFINITY, onLine } = request;
  if (request.signal.aborted) return { ended: "cancelled", durationMs: 0 };
  const inherited = Object.entries(hostEnv).filter(
    ([name]) => !OUTER_RUNNER.test(name) && !INHERITED_LOCATION.test(name),
  );
  const env = { ...Object.fromEntries(inherited), PWD: cwd, NO_COLOR: "1", ...request.env };
  const [program = "", ...args] = command;
  const child =
    process.platform === "win32"
      ? spawn(program, args, { cwd, env, windowsHide: true })
      : spawn("/bin/sh", ["-c", WATCHED, "sh", ...command], { cwd, env, detached: true, stdio: Array(4).fill("pipe") });
  // It may exit without reading its input; its exit code tells the story.
  child.stdin?.on("error", () => {}).end(stdin);

  const stop = new AbortController();
  const cancel = (): void => stop.abort();
  request.signal.addEventListener("abort", cancel);
  const silence = silenceMs ? setTimeout(cancel, silenceMs) : undefined;
  for (const stream of [child.stdout, child.stderr]) stream?.on("data", () => silence?.refresh());

  const outcome = await supervise(child, cwd, { timeoutMs, signal: stop.signal, onLine }, MAX_LINE_CHARS);
  clearTimeout(silence);
  request.signal.removeEventListener("abort", cancel);
  return outcome.ended === "cancelled" && !request.signal.aborted ? { ...outcome, ended: "silent" } : outcome;
}
