import type { CheckRun } from "../../evidence/index.js";
import { cutText, takeWithin } from "../../kernel/index.js";
import { CHECK_KINDS, detectChecks } from "../../project/index.js";
import { findingOf, isCheckFailure } from "../../verdict/apply-rules.js";
import { asRequired, requiredChecks } from "../../verdict/checks/required.js";
import {
  assess,
  type Finding,
  type GivenCommand,
  isObstacle,
  type RequiredCheck,
  type Work,
} from "../../verdict/index.js";
import { policyOf } from "../../verdict/policy.js";
import { describeFailure } from "../../verdict/rules/failing-checks.js";
import type { Session } from "../session.js";
import { assertAllowed } from "../specs/commands.js";
import { findTask } from "../specs/load.js";
import { joinedPiece, retriesAfter } from "../work.js";
import { reasonOf } from "./present.js";
import { type ShownResult, showResults } from "./results.js";

export interface VerifyRequest {
  specId?: string;
  commands?: GivenCommand[];
  force?: boolean;
}

export interface Verification {
  specId?: string;
  overall: CheckRun["overall"];
  results: ShownResult[];
  /** One for each failure that nobody has accepted. */
  findings: Finding[];
  /** The labels of checks that are still running. */
  pending: string[];
  /** Kinds of check that the project lacks, and checks or commands that this call left out. */
  notRun: string[];
  retriesLeft?: number;
  next: string;
}

const isFailure = (finding: Finding): boolean => isCheckFailure(finding) && isObstacle(finding);

/** Counts a run against a spec's retries, and gives the failures so far. Only a pass of all that is required resets them. */
export async function countRun(
  session: Session,
  work: Work,
  run: CheckRun,
  findings: readonly Finding[],
  isComplete: boolean,
): Promise<number | undefined> {
  const hasEnded = run.overall === "passed" || run.overall === "failed";
  const passed = !findings.some(isFailure);
  if (work.kind !== "spec" || work.start.type !== "baseline" || !hasEnded || (passed && !isComplete)) return undefined;
  return (await session.record({ type: "verified", id: work.id, passed }))?.failures;
}

async function failuresOf(session: Session, work: Work | undefined, checks: RequiredCheck[], run: CheckRun) {
  if (run.overall !== "failed") return [];
  if (work) return (await assess(session.workspace, work, { checks, run })).findings.filter(isFailure);
  // Without a spec there may be nothing to compare the tree with, and no failure is an old one.
  const policy = await policyOf(session.files);
  const failed = run.results.filter(({ status }) => status !== "passed");
  return failed
    .flatMap((result) => findingOf("check-failed", describeFailure(result, false), policy) ?? [])
    .filter(isFailure);
}

function adviceAfterFailure(retriesLeft: number | undefined): string {
  if (retriesLeft === undefined) return "Then verify again.";
  if (retriesLeft > 0) return `Then verify again. Retries left: ${retriesLeft}.`;
  return "Retries left: 0 (maxFixRetries). Stop, show the user what fails, and ask the user how to go on.";
}

export async function verify(session: Session, request: VerifyRequest): Promise<Verification> {
  const { caller, waitMs, agentCommandsRefused } = session;
  const task = await findTask(session, request.specId);
  const work = task && (await joinedPiece(session, task));
  const project = await detectChecks(session.files);
  const { required, refused } = requiredChecks(project, work, agentCommandsRefused !== undefined);
  const commands = request.commands?.length ? request.commands.map((given) => asRequired(given, project)) : required;
  assertAllowed(session, commands);
  const leftOut = required.filter(
    (each) => !commands.some(({ command, cwd }) => command === each.command && cwd === each.cwd),
  );

  const run = await session.evidence.run(commands, { force: request.force, caller, waitMs });
  const findings = await failuresOf(session, work, commands, run);
  const failures = work && (await countRun(session, work, run, findings, leftOut.length === 0));
  const retriesLeft = task && failures ? Math.max(retriesAfter(task, failures), 0) : undefined;

  const done = task ? "Call review_implementation." : "Report these results as they are.";
  const next = {
    running: "The checks are still running. Edit nothing, and make the same call again.",
    "no-checks": `This project has no checks, so nothing was verified: say so. The user can set some in plumbline.config.json. ${done}`,
    passed:
      leftOut.length > 0
        ? `This does not stand in for ${leftOut.map(({ label }) => label).join(", ")}. Call verify_implementation without commands.`
        : done,
    failed:
      findings.length > 0
        ? `${cutText(findings.map(reasonOf).join(" "), 4_000)} ${adviceAfterFailure(retriesLeft)}`
        : `Only what the user accepted fails. ${done}`,
  }[run.overall];

  const absent = CHECK_KINDS.filter((kind) => !project.some((check) => check.kind === kind));
  return {
    specId: task?.spec.id,
    overall: run.overall,
    results: showResults(run.results, 18_000),
    findings: takeWithin(findings, 4_000),
    pending: run.pending,
    notRun: [...absent, ...[...leftOut, ...refused].map(({ label }) => label)],
    retriesLeft,
    next,
  };
}
