// Keeps a service's command running: it is started again when it exits, or stops answering its health URL.
import type { Host, StateArea } from "../../kernel/index.js";
import type { ServiceProfile } from "../agents/profile.js";
import { sleep } from "../control.js";
import { type OutputLog, openLog } from "../logs.js";
import { type Stream, serviceStream, takeOver } from "../stream.js";
import { checkHealth } from "./requests.js";

export const SERVICE_LOG = "service";

const LOOK_EVERY_MS = 250;

export interface RestartPolicy {
  /** The first pause. It doubles with each exit in a row. */
  firstPauseMs: number;
  longestPauseMs: number;
  /** A service that stayed up this long starts with a clean record. */
  steadyAfterMs: number;
  /** After this many exits in a row it is given up. */
  mostExits: number;
  healthEveryMs: number;
}

const DEFAULT_POLICY: RestartPolicy = {
  firstPauseMs: 1_000,
  longestPauseMs: 60_000,
  steadyAfterMs: 60_000,
  mostExits: 10,
  healthEveryMs: 10_000,
};
const MOST_MISSED_PROBES = 3;

export interface KeepRequest {
  area: StateArea;
  host: Host;
  profile: ServiceProfile & { command: readonly string[] };
  signal: AbortSignal;
  policy?: Partial<RestartPolicy>;
}

export function openServiceLog(stream: Stream, host: Host, { tokenEnv }: ServiceProfile): OutputLog {
  return openLog(stream, SERVICE_LOG, host, tokenEnv ? [tokenEnv] : []);
}

/** Resolves once a service that has been healthy no longer is, or when `signal` aborts. A slow start is no fault. */
async function untilUnhealthy({ host, profile }: KeepRequest, everyMs: number, signal: AbortSignal): Promise<void> {
  let hasBeenHealthy = false;
  for (let missed = 0; missed < MOST_MISSED_PROBES; ) {
    await sleep(everyMs, signal);
    if (signal.aborted) return;
    const { isHealthy } = await checkHealth(host, profile);
    hasBeenHealthy ||= isHealthy;
    missed = isHealthy || !hasBeenHealthy ? 0 : missed + 1;
  }
}

/** Gives why it ended. */
async function runOnce(request: KeepRequest, policy: RestartPolicy, log: OutputLog): Promise<string> {
  const { command, cwd } = request.profile;
  const over = new AbortController();
  const end = (): void => over.abort();
  request.signal.addEventListener("abort", end);
  untilUnhealthy(request, policy.healthEveryMs, over.signal).then(end);
  const { exitCode } = await request.host.run({ command, cwd, signal: over.signal, onLine: log.write });
  end();
  request.signal.removeEventListener("abort", end);
  return exitCode === undefined ? "It stopped answering its health URL." : `It exited with code ${exitCode}.`;
}

/** Runs until `signal` aborts, someone stops the service, or it has failed too often in a row. */
export async function keepService(request: KeepRequest): Promise<void> {
  const { area, host, profile } = request;
  const policy = { ...DEFAULT_POLICY, ...request.policy };
  const stream = serviceStream(area, profile.name);
  const token = await takeOver(stream, host);
  const log = openServiceLog(stream, host, profile);
  const note = (text: string): string => log.write(`[plumbline ${new Date().toISOString()}] ${text}`);

  const stop = new AbortController();
  const watching = (async () => {
    while (!stop.signal.aborted && !request.signal.aborted && !(await stream.read()).isStopRequested) {
      await sleep(LOOK_EVERY_MS, stop.signal);
    }
  })().finally(() => stop.abort());

  let problem: string | undefined;
  for (let exits = 0; !stop.signal.aborted; ) {
    const startedAt = Date.now();
    note("Starting.");
    const reason = await runOnce({ ...request, signal: stop.signal }, policy, log);
    if (stop.signal.aborted) break;
    exits = Date.now() - startedAt >= policy.steadyAfterMs ? 1 : exits + 1;
    if (exits >= policy.mostExits) {
      problem = `${reason} It was given up after ${exits} failures in a row.`;
      break;
    }
    const pauseMs = Math.min(policy.firstPauseMs * 2 ** (exits - 1), policy.longestPauseMs);
    await stream.record({ type: "service-exited", reason }, { token });
    note(`${reason} It starts again in ${pauseMs / 1000} s.`);
    await sleep(pauseMs, stop.signal);
  }
  stop.abort();
  await watching;
  note(problem ?? "Stopped.");
  await stream.record({ type: "ended", problem }, { token });
}
