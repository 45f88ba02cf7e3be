import type { Files, Log, Person } from "../kernel/index.js";
import type { Catalog } from "../skills/index.js";
import type { Fix } from "./fixes.js";
import type { TestCase } from "./trials/cases.js";
import type { RunSummary, RunView } from "./view.js";

export interface PipelineOptions {
  /** Holds everything. Each run is the stream `<run id>/log`. */
  log: Log;
  /** Asked when a run starts, which then keeps the text of its skills. */
  catalog(): Catalog | Promise<Catalog>;
  /** Where to keep a readable copy of each run, in a folder named after it. */
  files?: Files | undefined;
  /** Milliseconds since 1970. */
  now?: (() => number) | undefined;
}

export interface StartRequest {
  mode: "full" | "optimize-only";
  input: string;
  priorities?: string | undefined;
  tests?: readonly TestCase[] | undefined;
}

export interface SubmitRequest {
  run_id: string;
  dispatch_id: string;
  execution_id: string;
  fresh_context: boolean;
  output: string;
}

export interface ResumeRequest {
  run_id: string;
  decision: string;
  action?: "continue" | "stop" | undefined;
}

export interface RunList {
  runs: RunSummary[];
  total: number;
  /** Pass as `offset` for older runs. */
  next_offset?: number;
  unreadable?: { run_id: string; problem: string }[];
}

/** The write, judge, rewrite loop. Every method refuses with a `Refusal`. */
export interface Pipeline {
  start(request: StartRequest, person?: Person): Promise<RunView>;
  status(runId: string): Promise<RunView>;
  submit(request: SubmitRequest): Promise<RunView>;
  pause(runId: string, reason: string): Promise<RunView>;
  /** `person` is asked before a text that fails more tests than the first candidate is approved. */
  resume(request: ResumeRequest, person?: Person): Promise<RunView>;
  applyFixes(runId: string, fixes: readonly Fix[]): Promise<RunView>;
  /** Newest first. */
  list(page?: { limit?: number; offset?: number }): Promise<RunList>;
  /** An artifact, `run.json` or the open `dispatch.json`, from the log. Undefined for any other name. */
  readFile(runId: string, file: string): Promise<string | undefined>;
  /** Removes completed and capped runs that last changed before this time, and gives them. */
  prune(request: { before: number; dryRun?: boolean }): Promise<RunSummary[]>;
}

/** The loop's code loads here, on first use, and not when a server starts. Open it once and keep it. */
export async function openPipeline(options: PipelineOptions): Promise<Pipeline> {
  return (await import("./service.js")).createPipeline(options);
}
