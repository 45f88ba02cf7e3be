import { type ApprovalChannel, cutText, type Machine, Refusal } from "../../kernel/index.js";
import { applyFixes, type Fix } from "../fixes.js";
import { assess, type Submission } from "./assess.js";
import { type EventOf, RunEvent } from "./events.js";
import { advance, begin } from "./evolve.js";
import { promptfooFile, resultFile } from "./file-names.js";
import { afterAnswer, approve, cap, dispatch, pause, type Stamp } from "./outcomes.js";
import { adviceOn, candidateAt, canRewrite, fixable, fixesIn, isHeldByTests, type Run } from "./run.js";
import { workOf } from "./trials.js";

export type Request =
  | { type: "start"; start: Omit<EventOf<"started">, "type" | "at" | "file"> }
  | { type: "submit"; submissions: readonly Submission[]; freshContext: boolean }
  | { type: "pause"; reason: string }
  | { type: "resume"; decision: string; action: "continue" | "rewrite" | "stop"; channel: ApprovalChannel }
  /** `violations` are the ways in which the fixed text fails to render. */
  | { type: "fix"; fixes: readonly Fix[]; violations: readonly string[] }
  | { type: "export"; candidate: number; text: string };

type Command = Request & Stamp & { runId: string };
type CommandOf<Type extends Request["type"]> = Extract<Command, { type: Type }>;

const WAY_ON: Readonly<Record<Run["status"], string>> = {
  active: "Call pipeline_status and serve its dispatch.",
  paused: "Ask the user, then call pipeline_resume with their decision.",
  blocked: "Ask the user, then call pipeline_resume to reopen or stop the run.",
  completed: "Call pipeline_status for its result, or start another run with prompt_pipeline.",
  capped: "Call pipeline_status for its result, or start another run with prompt_pipeline.",
};

export function unknownRun(id: string): Refusal {
  const message = `There is no run ${JSON.stringify(cutText(id, 100))}.`;
  return new Refusal("unknown-run", message, "Call list_runs for the ids of the stored runs.");
}

function wrongStatus(run: Run, rule: string): Refusal {
  return new Refusal("wrong-status", `The run is ${run.status}, and ${rule}.`, WAY_ON[run.status]);
}

function start({ start: settings, ...stamp }: CommandOf<"start">): RunEvent[] {
  const file = settings.mode === "full" ? "00-request.md" : "00-original.md";
  const started = { type: "started", at: stamp.at, file, ...settings } as const;
  return [started, ...dispatch(begin(started), stamp)];
}

function submit(started: Run, { submissions, freshContext, ...stamp }: CommandOf<"submit">): RunEvent[] {
  const isBatch = submissions.length > 1;
  const unspent = isBatch ? "None of the replies was taken, and no retry was used." : "No retry was used.";
  const executions = new Set(started.executions);
  const events: RunEvent[] = [];
  let run = started;

  for (const submission of submissions) {
    const work = workOf(run, submission.dispatchId);
    const which = (id: string): string => (isBatch ? ` (${cutText(id, 100)})` : "");
    if (!work) {
      const now = run.dispatch ? "it was answered or replaced, or it never existed" : `the run is ${run.status}`;
      const message = `That dispatch${which(submission.dispatchId)} is stale: ${now}. ${unspent}`;
      throw new Refusal("stale-dispatch", message, WAY_ON[started.status]);
    }
    if (!freshContext) {
      throw new Refusal(
        "context-not-fresh",
        `Only the output of a worker with a fresh context is taken. ${unspent}`,
        "Give the same dispatch to a fresh worker. If you cannot start one, call pipeline_pause and tell the user.",
      );
    }
    if (executions.has(submission.executionId)) {
      throw new Refusal(
        "execution-reused",
        `That execution_id${which(submission.executionId)} was already used in this run, and a worker serves one dispatch. ${unspent}`,
        "Give the same dispatch to a fresh worker, and submit under that worker's own id.",
      );
    }
    executions.add(submission.executionId);

    const answer = assess(run, work, submission, stamp.at);
    run = advance(run, answer);
    const consequences = afterAnswer(run, answer, stamp);
    run = consequences.reduce(advance, run);
    events.push(answer, ...consequences);
  }
  return events;
}

function resume(run: Run, { decision, action, channel, ...stamp }: CommandOf<"resume">): RunEvent[] {
  const isHeld = run.status === "paused" || run.status === "blocked";
  if (!isHeld && !(run.status === "active" && action === "stop")) {
    throw wrongStatus(run, "only a paused or blocked run can be resumed");
  }
  const decided: RunEvent = { type: "decided", at: stamp.at, decision, channel };
  if (action === "stop") return [decided, ...cap(run, `Stopped by the user (${channel}).`)];
  if (!isHeldByTests(run)) return [decided, ...dispatch(run, stamp)];
  if (action === "continue") return [decided, ...approve(run, `${run.reason} The user accepted that (${channel}).`)];
  if (canRewrite(run)) return [decided, ...dispatch(run, stamp)];
  const fix = "Ask the user whether to approve this text (action continue) or to end the run (action stop).";
  throw new Refusal("wrong-status", "No Judge pass is left for another rewrite.", fix);
}

function fix(run: Run, { fixes, violations, ...stamp }: CommandOf<"fix">): RunEvent[] {
  const base = fixable(run);
  if (base === undefined) throw wrongStatus(run, "fixes are made only in a text that a STOP has approved");
  const made = fixesIn(run, base);
  if (fixes.some((each) => made.some((other) => other.old === each.old && other.new === each.new))) {
    throw new Refusal("fix-repeated", "One of these fixes is already made. No fix was applied.", "Leave it out.");
  }
  const text = applyFixes(candidateAt(run, base).text, fixes, adviceOn(run, base));
  if (violations.length > 0) {
    const message = `The fixed text would not work. ${violations.join(" ")} No fix was applied.`;
    throw new Refusal("invalid-prompt", message, "Leave out the fix that causes it.");
  }
  const file = resultFile(run, "final-fixed", text);
  const fixed: RunEvent = { type: "fixed", at: stamp.at, file, text, fixes: [...fixes], base };
  return [fixed, ...dispatch(advance(run, fixed), stamp)];
}

function exportConfig(run: Run, { candidate, text }: CommandOf<"export">): RunEvent[] {
  if (run.exported || run.final?.candidate !== candidate) return [];
  return [{ type: "exported", file: promptfooFile(run, text), text }];
}

export const runMachine: Machine<Run | undefined, Command, RunEvent> = {
  name: "pipeline",
  version: 2,
  initial: undefined,
  event: RunEvent,
  evolve: (run, event) => (run ? advance(run, event) : event.type === "started" ? begin(event) : undefined),
  decide(run, command) {
    if (command.type === "start") {
      return run ? new Refusal("run-exists", "That run id is taken.", "Call again.") : start(command);
    }
    if (!run) return unknownRun(command.runId);
    switch (command.type) {
      case "submit":
        return submit(run, command);
      case "pause":
        if (run.status !== "active") return wrongStatus(run, "only an active run can be paused");
        return pause("user", command.reason, command);
      case "resume":
        return resume(run, command);
      case "fix":
        return fix(run, command);
      case "export":
        return exportConfig(run, command);
    }
  },
};
