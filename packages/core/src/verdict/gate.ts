// The one stop gate: the verdict, read without running a check.
import { takeWithin, type Workspace } from "../kernel/index.js";
import { type Assessment, assess } from "./assess.js";
import { type Finding, isFeedback, isObstacle } from "./finding.js";
import { nameOf, type Work } from "./work.js";

const REASON_CHARS = 3_000;

/** Why an agent should not stop yet. */
export interface Hold {
  reason: string;
  next: string;
  findings: Finding[];
}

function hasChanges({ changedFiles, facts }: Assessment): boolean {
  return changedFiles.length + facts.carried.length + facts.weakenings.length > 0;
}

/** Undefined when the work is ready, has changed nothing, or has stopped for the user. Runs no check. */
export async function holdOf(workspace: Workspace, work: Work): Promise<Hold | undefined> {
  if (work.pause) return undefined;
  const assessment = await assess(workspace, work);
  const findings = assessment.findings.filter(isObstacle);
  const isOutOfRetries = findings.some(({ kind }) => kind === "retries-used-up");
  const isAsked = findings.some(isFeedback);
  if (findings.length === 0 || (!isAsked && (isOutOfRetries || !hasChanges(assessment)))) return undefined;

  const lines = findings.map(({ message, fix }) => `- ${message} ${fix}`);
  const shown = takeWithin(lines, REASON_CHARS);
  const more = shown.length < lines.length ? [`- and ${lines.length - shown.length} more`] : [];
  const reason = [`Not done (${assessment.verdict}): ${nameOf(work)}.`, ...shown, ...more].join("\n");
  return { reason, next: work.next, findings };
}
