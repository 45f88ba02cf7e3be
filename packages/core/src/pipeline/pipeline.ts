import type { ApprovalChannel, Files, Log, Person } from "../kernel/index.js";
import type { Catalog } from "../skills/index.js";
import type { Dispatch } from "./dispatch.js";
import type { Fix } from "./fixes.js";
import type { PomlLoader } from "./prompts/source.js";
import type { PromptTest } from "./trials/cases.js";
import type { RunSummary, RunView } from "./view.js";

export interface PipelineOptions {
  /** Holds everything. Each run is the stream `<run id>/log`. */
  log: Log;
  /** Asked when a run starts, which then keeps the text of its skills. */
  catalog(): Catalog | Promise<Catalog>;
  /** Where to keep a readable copy of each run, in a folder named after it. */
  files?: Files | undefined;
  /** Gives `@plumbline/core/poml`. Without it, POML that is passed as text is treated as plain text. */
  poml?: PomlLoader | undefined;
  /** Milliseconds since 1970. */
  now?: (() => number) | undefined;
}

export interface StartRequest {
  mode: "full" | "optimize-only";
  input: string;
  priorities?: string | undefined;
  tests?: readonly PromptTest[] | undefined;
  /** The folder that a POML prompt may read from. The run keeps a copy of what it reads. */
  project?: Files | undefined;
  /** The file in `project` that `input` was read from. */
  path?: string | undefined;
  /** How often each test is tried. Default 1. */
  repeats?: number | undefined;
  /** Check every output without the white space around it. */
  trim?: boolean | undefined;
  /** The most Judge passes. Default 4. */
  passes?: number | undefined;
  /** Never pause: go on rewriting while passes are left and a visible test fails, then end with the best text. */
  unattended?: boolean | undefined;
}

export interface Reply {
  dispatch_id: string;
  execution_id: string;
  output: string;
  /** For a trial: why the output is no answer, such as that it was cut off. The trial fails with this reason. */
  problem?: string | undefined;
}

export interface SubmitAllRequest {
  run_id: string;
  fresh_context: boolean;
  replies: readonly Reply[];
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
  action?: "continue" | "rewrite" | "stop" | undefined;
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
  /** Every dispatch that can be served now. */
  dispatches(runId: string): Promise<Dispatch[]>;
  submit(request: SubmitRequest): Promise<RunView>;
  /** Takes all of the replies or none. */
  submitAll(request: SubmitAllRequest): Promise<RunView>;
  pause(runId: string, reason: string): Promise<RunView>;
  /** `person` is asked before a text is approved against its tests' results. `channel` is how the decision came. */
  resume(request: ResumeRequest, person?: Person, channel?: ApprovalChannel): Promise<RunView>;
  applyFixes(runId: string, fixes: readonly Fix[]): Promise<RunView>;
  /** Newest first. */
  list(page?: { limit?: number; offset?: number }): Promise<RunList>;
  /** An artifact, `run.json` or the open `dispatch.json` or `dispatches.json`, from the log. Undefined for any other name. */
  readFile(runId: string, file: string): Promise<string | undefined>;
  /** Removes completed and capped runs that last changed before this time, and gives them. */
  prune(request: { before: number; dryRun?: boolean }): Promise<RunSummary[]>;
}

/** The loop's code loads here, on first use, and not when a server starts. Open it once and keep it. */
export async function openPipeline(options: PipelineOptions): Promise<Pipeline> {
  return (await import("./service.js")).createPipeline(options);
}
