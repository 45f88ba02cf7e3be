import type { CheckRun } from "../../evidence/index.js";
import { cutText } from "../../kernel/index.js";
import { CHECK_KINDS } from "../../project/index.js";
import type { Session } from "../session.js";
import { findTask, type Task } from "../specs/load.js";
import { asRunnable, assertAllowed, type GivenCommand, type Runnable, requiredCommands } from "./commands.js";
import { type ShownResult, showResults } from "./results.js";
import { shortfall, standings } from "./standing.js";

export interface Verification {
  specId?: string;
  overall: CheckRun["overall"];
  results: ShownResult[];
  /** The labels of checks that are still running. */
  pending: string[];
  /** Kinds of check that the project lacks, and checks or commands that this call left out. */
  notRun: string[];
  retriesLeft?: number;
  next: string;
}

/** Zero or less once the user must be asked. The first failure uses up no retry. */
export function retriesAfter({ spec, approved }: Task, failures: number): number {
  return Math.min(spec.policy.maxFixRetries, approved.policy.maxFixRetries) + 1 - failures;
}

/** Runs commands and counts the outcome against the spec's retries. Only a run of all that is required resets them. */
export async function runCounted(
  session: Session,
  task: Task | undefined,
  commands: readonly Runnable[],
  { force = false, complete = true },
): Promise<{ run: CheckRun; problems: string[]; failures?: number }> {
  const { caller, waitMs } = session;
  const run = await session.evidence.run(commands, { force, caller, waitMs });
  if (run.overall === "running" || run.overall === "no-checks") return { run, problems: [] };
  const known = run.overall === "failed" ? await standings(session, task?.work, commands) : [];
  const problems = run.results.flatMap((result, index) => {
    const standing = known[index];
    if (result.status === "passed" || !standing || standing.state === "accepted") return [];
    return (
      shortfall({ ...standing, result, state: standing.state === "already-failed" ? standing.state : "failed" }) ?? []
    );
  });
  const passed = problems.length === 0;
  const work =
    task?.work && (complete || !passed)
      ? await session.record({ type: "verified", id: task.work.id, passed })
      : undefined;
  return { run, problems, failures: work?.failures };
}

function adviceAfterFailure(retriesLeft: number | undefined): string {
  if (retriesLeft === undefined) return "Fix the cause, then verify again.";
  if (retriesLeft > 0) return `Fix the cause, not the test, then verify again. Retries left: ${retriesLeft}.`;
  return "Retries left: 0 (maxFixRetries). Stop, show the user what fails, and ask the user how to go on.";
}

export async function verify(
  session: Session,
  request: { specId?: string; commands?: GivenCommand[]; force?: boolean },
): Promise<Verification> {
  const task = await findTask(session, request.specId);
  const { checks, required, refused } = await requiredCommands(session, task);
  const commands = request.commands?.length ? request.commands.map((given) => asRunnable(given, checks)) : required;
  assertAllowed(session, commands);
  const left = required.filter(
    (each) => !commands.some(({ command, cwd }) => command === each.command && cwd === each.cwd),
  );
  const { run, problems, failures } = await runCounted(session, task, commands, {
    force: request.force,
    complete: left.length === 0,
  });

  const retriesLeft = task && failures ? Math.max(retriesAfter(task, failures), 0) : undefined;
  const done = task ? "Call review_implementation." : "Report these results as they are.";
  const next = {
    running: "The checks are still running. Edit nothing, and make the same call again.",
    "no-checks": `This project has no checks, so nothing was verified: say so. The user can set some in plumbline.config.json. ${done}`,
    passed:
      left.length > 0
        ? `This does not stand in for ${left.map(({ label }) => label).join(", ")}. Call verify_implementation without commands.`
        : done,
    failed:
      problems.length > 0
        ? `${cutText(problems.join(" "), 4_000)} ${adviceAfterFailure(retriesLeft)}`
        : `Only what the user accepted fails. ${done}`,
  }[run.overall];
  const absent = CHECK_KINDS.filter((kind) => !checks.some((check) => check.kind === kind));
  const notRun = [...absent, ...[...left, ...refused].map(({ label }) => label)];
  return {
    specId: task?.spec.id,
    overall: run.overall,
    results: showResults(run.results, 20_000),
    pending: run.pending,
    notRun,
    retriesLeft,
    next,
  };
}
