// A service as other processes see it.
import { cutText, type Host, messageOf, type StateArea } from "../../kernel/index.js";
import type { ServiceProfile } from "../agents/profile.js";
import { type StopOutcome, sleep, stopOwner } from "../control.js";
import { readLog } from "../logs.js";
import { isRunning, serviceStream } from "../stream.js";
import { openServiceLog, SERVICE_LOG } from "./keep.js";
import { checkHealth, type Health, postTask, type ServiceTask, serviceMasker } from "./requests.js";

const REPLY_CHARS = 8_000;

export interface ServiceView {
  /** `remote`: it has no command, so somebody else runs it. */
  state: "running" | "stopped" | "remote";
  /** Of the process that keeps it running. */
  pid?: number | undefined;
  restarts: number;
  /** Why it last ended by itself. */
  problem?: string | undefined;
}

export interface Service {
  view(): Promise<ServiceView>;
  health(): Promise<Health>;
  stop(): Promise<StopOutcome>;
  log(lines: number): Promise<string[]>;
  /** Without `reply` if there is none after `waitMs`. It is then logged when it comes, while this process lives. */
  submit(task: Omit<ServiceTask, "id">, waitMs: number): Promise<{ id: string; reply?: string | undefined }>;
}

export function openService(area: StateArea, host: Host, profile: ServiceProfile): Service {
  const stream = serviceStream(area, profile.name);
  return {
    async view() {
      if (!profile.command) return { state: "remote", restarts: 0 };
      const state = await stream.read();
      const pid = isRunning(state, host) ? state.owner?.pid : undefined;
      return {
        state: pid ? "running" : "stopped",
        pid,
        restarts: state.restarts,
        problem: state.problem ?? state.lastExit,
      };
    },
    health: () => checkHealth(host, profile),
    stop: () => stopOwner(stream, host),
    log: (lines) => readLog(stream, SERVICE_LOG, lines),
    async submit(task, waitMs) {
      const id = crypto.randomUUID().slice(0, 8);
      const log = openServiceLog(stream, host, profile);
      const note = (text: string): string => log.write(`[plumbline ${new Date().toISOString()}] Task ${id} ${text}`);
      note(`was submitted: ${task.title}`);
      const answered = new AbortController();
      const reply = postTask(host, profile, { id, ...task })
        .then((text) => {
          const masked = cutText(serviceMasker(host, profile)(text.slice(0, 2 * REPLY_CHARS)), REPLY_CHARS);
          note(`was answered:\n${masked}`);
          return masked;
        })
        .finally(() => answered.abort());
      reply.catch((error: unknown) => note(`failed: ${messageOf(error)}`));
      await sleep(waitMs, answered.signal);
      return { id, reply: answered.signal.aborted ? await reply : undefined };
    },
  };
}
