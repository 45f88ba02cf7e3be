// One process of the Vitest host, seen as a runner: each call is one run, and the process outlives it.
import type { Runner, RunOutcome, RunRequest, Workspace } from "../../../kernel/index.js";
import { RUN_ENDED } from "./vitest-host.js";

const STREAMS = 2;

export interface Session extends Runner {
  /** The process has exited, or was stopped. */
  hasEnded(): boolean;
  close(): Promise<void>;
}

/** `command` starts the host, which lies in `folder` of the copy's private files. The first call runs it. */
export function openSession({ runner, local }: Workspace, folder: string, command: string): Session {
  const stop = new AbortController();
  let exit: Promise<RunOutcome> | undefined;
  let hasEnded = false;
  let listener: RunRequest["onLine"] = () => {};

  function start(request: RunRequest): Promise<RunOutcome> {
    const { cwd, isPackageScript } = request;
    const endless = { timeoutMs: Number.POSITIVE_INFINITY, signal: stop.signal };
    return runner.run({ command, cwd, isPackageScript, ...endless, onLine: (line) => listener(line) }).finally(() => {
      hasEnded = true;
    });
  }

  function nextExitCode(onLine: RunRequest["onLine"]): Promise<number> {
    let ends = 0;
    return new Promise((resolve) => {
      listener = (line) => {
        if (!line.startsWith(RUN_ENDED)) onLine(line);
        else if (++ends === STREAMS) resolve(Number(line.slice(RUN_ENDED.length)));
      };
    });
  }

  async function run(request: RunRequest): Promise<RunOutcome> {
    if (request.signal?.aborted) return { ended: "cancelled", durationMs: 0 };
    const startedAt = Date.now();
    const answer = nextExitCode(request.onLine).then((exitCode) => ({ ended: "exited" as const, exitCode }));
    const end = (): void => stop.abort();
    const timer = setTimeout(end, request.timeoutMs);
    request.signal?.addEventListener("abort", end);
    try {
      await local.files.write(`${folder}/request`, request.flags?.NODE_OPTIONS ?? "");
      exit ??= start(request);
      const outcome = await Promise.race([answer, exit]);
      const isLate = outcome.ended === "cancelled" && !request.signal?.aborted;
      return { ...outcome, ...(isLate && { ended: "timed-out" }), durationMs: Date.now() - startedAt };
    } finally {
      clearTimeout(timer);
      request.signal?.removeEventListener("abort", end);
    }
  }

  return {
    run,
    hasEnded: () => hasEnded || stop.signal.aborted,
    async close() {
      stop.abort();
      await exit?.catch(() => {});
    },
  };
}
