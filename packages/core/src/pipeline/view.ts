import { cutText } from "../kernel/index.js";
import { type Dispatch, dispatchOf } from "./dispatch.js";
import { placeholders } from "./fidelity/marks.js";
import { availableFixes, type Fix } from "./fixes.js";
import {
  type Candidate,
  candidateAt,
  fixable,
  fixesIn,
  latest,
  type Run,
  type Status,
  type Step,
  scorecards,
  testsPassed,
} from "./machine/run.js";

const LISTED_PLACEHOLDERS = 100;

export interface PassRate {
  passed: number;
  total: number;
  /** Of the tests that Judge and Brian never saw, when there are any. */
  hidden?: { passed: number; total: number };
}

export interface RunView {
  run_id: string;
  status: Status;
  /** Why the run is paused, blocked or capped, or what was waived to complete it. */
  reason?: string;
  rejected?: readonly string[];
  /** Stored files that were changed, or could not be rebuilt. */
  warnings?: string[];
  next: string;
  dispatch?: Dispatch;
  final?: { text: string; approved: boolean; file: string };
  score_history?: number[];
  deferred?: { pass: number; recommendation: string; reason: string }[];
  unresolved_placeholders?: string[];
  pass_rates?: { before: PassRate; after: PassRate };
  available_fixes?: Fix[];
  history: readonly Step[];
  artifacts: string[];
  /** Where the artifacts are, when they are kept as files. */
  folder?: string;
}

export interface RunSummary {
  run_id: string;
  status: Status;
  mode: Run["start"]["mode"];
  /** The start of the input. */
  input: string;
  score_history: number[];
  created_at: string;
  updated_at: string;
}

const NEXT: Readonly<Record<Status | "regression" | "retry", string>> = {
  active:
    "Give dispatch.instructions and dispatch.input, and nothing else, to a fresh worker. Pass its unedited reply to pipeline_submit.",
  retry:
    "The output was rejected, and another rejection blocks the run. Do not mend it yourself: give this new dispatch to a fresh worker, and pass its reply to pipeline_submit.",
  paused: "Show the user the reason, and pass their answer to pipeline_resume (action continue or stop).",
  regression:
    "Show the user the reason, then call pipeline_resume. Action continue approves this text in spite of the tests, with no further rewrite; action stop ends the run unapproved.",
  blocked: "Tell the user why. They can reopen the run or stop it, through pipeline_resume.",
  capped: "Give the user final.text, if there is one, and say that it was not approved.",
  completed: "Give the user final.text, with the scores, deferred items and unresolved placeholders.",
};

export function viewOf(run: Run, stored: Pick<RunView, "warnings" | "folder"> = {}): RunView {
  const dispatch = dispatchOf(run);
  const final = finalOf(run);
  const fixes = fixesLeft(run);
  const isRetry = run.status === "active" && run.strikes > 0;
  const next = NEXT[isRetry ? "retry" : run.hold === "regression" ? run.hold : run.status];
  return {
    run_id: run.start.id,
    status: run.status,
    ...(run.reason && { reason: run.reason }),
    ...(run.history.at(-1)?.outcome === "rejected" && { rejected: run.rejected }),
    ...(stored.warnings?.length && { warnings: stored.warnings }),
    next: fixes.length > 0 ? `${next} pipeline_apply_fixes can make any of available_fixes.` : next,
    ...(dispatch && { dispatch }),
    ...(final && { final }),
    ...(run.status !== "active" && resultsOf(run)),
    ...(fixes.length > 0 && { available_fixes: fixes }),
    history: run.history,
    artifacts: [...run.artifacts.keys()],
    ...(stored.folder && { folder: stored.folder }),
  };
}

export function summaryOf(run: Run): RunSummary {
  return {
    run_id: run.start.id,
    status: run.status,
    mode: run.start.mode,
    input: cutText(run.start.input, 100),
    score_history: scorecards(run).map(({ overall }) => overall),
    created_at: run.start.at,
    updated_at: run.updatedAt,
  };
}

function finalOf(run: Run): RunView["final"] {
  if (run.final) {
    return { text: candidateAt(run, run.final.candidate).text, approved: run.final.approved, file: run.final.file };
  }
  const fixedFile = run.history.findLast(({ stage }) => stage === "fixes")?.file;
  return fixedFile ? { text: latest(run).text, approved: false, file: fixedFile } : undefined;
}

function resultsOf(run: Run): Partial<RunView> {
  const result = run.candidates[run.final?.candidate ?? run.candidates.length - 1];
  const isTried = result && result.trials.length > 0 && result.trials.length === run.start.tests.length;
  return {
    score_history: summaryOf(run).score_history,
    // Candidate n is the rewrite that answers pass n.
    deferred: run.candidates.flatMap(({ deferred }, pass) => deferred.map((item) => ({ pass, ...item }))),
    unresolved_placeholders: [...placeholders(result?.text ?? "").values()].slice(0, LISTED_PLACEHOLDERS),
    ...(isTried && { pass_rates: { before: passRate(run, candidateAt(run, 0)), after: passRate(run, result) } }),
  };
}

function passRate({ start }: Run, candidate: Candidate): PassRate {
  const trials = candidate.trials.filter((_, index) => start.tests[index]?.hidden);
  return {
    passed: testsPassed(candidate),
    total: start.tests.length,
    ...(trials.length > 0 && { hidden: { passed: testsPassed({ ...candidate, trials }), total: trials.length } }),
  };
}

function fixesLeft(run: Run): Fix[] {
  const base = fixable(run);
  if (base === undefined) return [];
  const made = fixesIn(run, base);
  return availableFixes(scorecards(run).at(-1)?.recommendations ?? [], candidateAt(run, base).text).filter(
    (fix) => !made.some(({ old }) => old === fix.old),
  );
}
