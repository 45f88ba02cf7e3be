import { cutText } from "../kernel/index.js";
import type { Dispatch } from "./dispatch.js";
import { placeholders } from "./fidelity/marks.js";
import { availableFixes, type Fix } from "./fixes.js";
import { isMeasured } from "./machine/results.js";
import {
  adviceOn,
  candidateAt,
  canRewrite,
  fixable,
  fixesIn,
  isHeldByTests,
  latest,
  type Run,
  type Status,
  type Step,
  scorecards,
} from "./machine/run.js";
import { openTrials } from "./machine/trials.js";
import { type PassRates, passRatesOf } from "./pass-rates.js";

const LISTED_PLACEHOLDERS = 100;

export interface RunView {
  run_id: string;
  status: Status;
  /** Why the run is paused, blocked or capped, or what was waived to complete it. */
  reason?: string;
  rejected?: readonly string[];
  /** Stored files that were changed or could not be rebuilt, and what the result leaves unproven. */
  warnings?: string[];
  next: string;
  dispatch?: Dispatch;
  /** Trials or grades that can be served at the same time, `dispatch` among them. */
  dispatches?: Dispatch[];
  /** How many can be served now, when that is more than one. */
  open_dispatches?: number;
  final?: { text: string; approved: boolean; file: string };
  score_history?: number[];
  deferred?: { pass: number; recommendation: string; reason: string }[];
  unresolved_placeholders?: string[];
  pass_rates?: PassRates;
  findings?: readonly string[];
  /** The prompt's file, which the run never changes. */
  path?: string;
  available_fixes?: Fix[];
  history: readonly Step[];
  artifacts: string[];
  /** Where the artifacts are, when they are kept as files. */
  folder?: string;
}

export interface RunSummary {
  run_id: string;
  status: Status;
  mode: "full" | "optimize-only";
  /** The start of the input. */
  input: string;
  score_history: number[];
  created_at: string;
  updated_at: string;
}

const NEXT: Readonly<Record<Status | "retry", string>> = {
  active:
    "Give dispatch.instructions and dispatch.input, and nothing else, to a fresh worker. Pass its unedited reply to pipeline_submit.",
  retry:
    "The output was rejected, and another rejection blocks the run. Do not mend it yourself: give this new dispatch to a fresh worker, and pass its reply to pipeline_submit.",
  paused: "Show the user the reason, and pass their answer to pipeline_resume (action continue or stop).",
  blocked: "Tell the user why. They can reopen the run or stop it, through pipeline_resume.",
  capped: "Give the user final.text, if there is one, and say that it was not approved.",
  completed: "Give the user final.text, with the scores, deferred items and unresolved placeholders.",
};

function nextAfterTests(run: Run): string {
  const rewrite = canRewrite(run) ? " action rewrite has it rewritten once more;" : "";
  return `Show the user the reason, then call pipeline_resume. Action continue approves this text in spite of the tests;${rewrite} action stop ends the run with the best text, unapproved.`;
}

function nextInParallel(run: Run, listed: number, open: number): string {
  const all = `promptzilla://runs/${run.start.id}/dispatches.json`;
  if (listed < 2)
    return `${NEXT.active} Any of the ${open} open dispatches may be submitted; pipeline_status lists them.`;
  const rest = listed < open ? ` ${open - listed} more follow as you submit, and ${all} holds all.` : "";
  return `Give each of dispatches that has no worker yet to a fresh one of its own, all at once if you can: its instructions and input, and nothing else. Pass the unedited replies to pipeline_submit: together as replies, or one by one in any order.${rest}`;
}

function nextOf(run: Run, listed: number, open: number): string {
  if (isHeldByTests(run)) return nextAfterTests(run);
  if (open > 1) return nextInParallel(run, listed, open);
  const next = NEXT[run.status === "active" && run.strikes > 0 ? "retry" : run.status];
  const path = run.start.mode === "optimize-only" && run.final && run.start.source?.path;
  return path ? `${next} ${path} is unchanged: write the text there if the user wants it.` : next;
}

/** What a view needs beside the run itself. */
export interface ViewParts extends Pick<RunView, "warnings" | "folder"> {
  dispatches?: Dispatch[];
}

export function viewOf(run: Run, { dispatches = [], warnings = [], folder }: ViewParts = {}): RunView {
  const [dispatch] = dispatches;
  const open = run.dispatch ? openTrials(run, run.dispatch.stage).length : 0;
  const final = finalOf(run);
  const fixes = fixesLeft(run);
  const results = run.status === "active" ? {} : resultsOf(run);
  const allWarnings = [...warnings, ...failureWarnings(run, results.pass_rates)];
  const next = nextOf(run, dispatches.length, open);
  return {
    run_id: run.start.id,
    status: run.status,
    ...(run.reason && { reason: run.reason }),
    ...(run.history.at(-1)?.outcome === "rejected" && run.rejected && { rejected: run.rejected }),
    ...(allWarnings.length > 0 && { warnings: allWarnings }),
    next: fixes.length > 0 ? `${next} pipeline_apply_fixes can make any of available_fixes.` : next,
    ...(dispatch && { dispatch }),
    ...(dispatches.length > 1 && { dispatches }),
    ...(open > 1 && { open_dispatches: open }),
    ...(final && { final }),
    ...results,
    ...(fixes.length > 0 && { available_fixes: fixes }),
    ...(run.start.source?.path && { path: run.start.source.path }),
    history: run.history,
    artifacts: [...run.artifacts.keys()],
    ...(folder && { folder }),
  };
}

function failureWarnings({ final }: Run, rates: PassRates | undefined): string[] {
  if (!final?.approved || !rates || rates.after.passed === rates.after.total) return [];
  const { passed, total } = rates.after;
  return [`The approved text still fails ${total - passed} of its ${total} trials. Tell the user.`];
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
  return {
    score_history: summaryOf(run).score_history,
    // Candidate n is the rewrite that answers pass n.
    deferred: run.candidates.flatMap(({ deferred }, pass) => deferred.map((item) => ({ pass, ...item }))),
    unresolved_placeholders: [...placeholders(result?.text ?? "").values()].slice(0, LISTED_PLACEHOLDERS),
    ...(result && isMeasured(result) && { pass_rates: passRatesOf(run, result) }),
    ...(result?.findings.length && { findings: result.findings }),
  };
}

function fixesLeft(run: Run): Fix[] {
  const base = fixable(run);
  if (base === undefined) return [];
  const made = fixesIn(run, base);
  return availableFixes(adviceOn(run, base), candidateAt(run, base).text).filter(
    (fix) => !made.some(({ old }) => old === fix.old),
  );
}
