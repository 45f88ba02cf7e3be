import type { TestTotals } from "../../evidence/index.js";
import { cutText, takeWithin } from "../../kernel/index.js";
import type { Finding } from "../../verdict/index.js";
import { isSafeToUndo } from "../../verdict/rules/git-state.js";
import type { CheckFact } from "../rules/events.js";
import type { Facts } from "../rules/facts.js";
import { howToReadLate, newEarlyChanges, unreadChanges } from "../rules/file-rules.js";
import { describeCheck, isOldFailure } from "../rules/obstacles.js";
import { isOpen, phaseOf, statusOf, stepOf, type TddStep, type Workflow, type WorkflowStatus } from "../rules/state.js";
import { capped, listed } from "../words.js";
import { guidanceOf } from "./guidance.js";
import { waiverLines } from "./report.js";

const CHECKS_CHARS = 10_000;
const OUTPUT_CHARS = 6_000;
const MOST_NAMES = 10;
const COMMAND_CHARS = 600;

/** What every reply says. */
export interface WorkflowReply {
  workflowId: string;
  status: WorkflowStatus;
  /** Null once the workflow has ended. */
  currentPhase: string | null;
  /** In order; a TDD cycle's phases stand once for each time. */
  completedPhases: string[];
  tddStep?: TddStep;
  guidance: string;
  waivers?: string[];
  warnings?: string[];
}

export interface CheckView {
  label: string;
  command: string;
  source: CheckFact["source"];
  status: CheckFact["status"];
  summary: string;
  exitCode?: number | undefined;
  totals?: TestTotals | undefined;
  failingTests?: string[];
  failedAtBaseline?: true;
  /** Of a check that did not pass. */
  output?: string;
  reused?: true;
}

export function replyOf(workflow: Workflow, warnings: readonly string[] = []): WorkflowReply {
  const open = isOpen(workflow);
  const tddStep = open && stepOf(workflow);
  const waivers = capped(waiverLines(workflow));
  return {
    workflowId: workflow.plan.id,
    status: statusOf(workflow),
    currentPhase: open ? phaseOf(workflow).name : null,
    completedPhases: workflow.completed.map(({ phase }) => phase),
    ...(tddStep && { tddStep }),
    guidance: guidanceOf(workflow),
    ...(waivers.length > 0 && { waivers }),
    ...(warnings.length > 0 && { warnings: capped(warnings) }),
  };
}

/** Failures first, so that a cut list loses passes. */
export function checkViews(checks: readonly CheckFact[]): CheckView[] {
  const failed = checks.filter(({ status }) => status !== "passed");
  const views = [...failed, ...checks.filter((check) => !failed.includes(check))].map((check): CheckView => {
    const { label, command, source, status, summary, exitCode, totals, failingTests } = check;
    return {
      label,
      command: cutText(command, COMMAND_CHARS),
      source,
      status,
      summary,
      exitCode,
      totals,
      ...(failingTests.length > 0 && { failingTests: capped(failingTests, MOST_NAMES) }),
      ...(isOldFailure(check) && { failedAtBaseline: true }),
      ...(status !== "passed" && { output: cutText(check.output, Math.floor(OUTPUT_CHARS / failed.length)) }),
      ...(check.reused && { reused: true }),
    };
  });
  return takeWithin(views, CHECKS_CHARS);
}

export function changeLines(changes: readonly { status: string; path: string }[]): string[] {
  return capped(changes.map(({ status, path }) => `${status} ${path}`));
}

export function earlyWarning(workflow: Workflow, facts: Pick<Facts, "changes">): string[] {
  const paths = newEarlyChanges(workflow, facts);
  return paths.length > 0
    ? [`Code was changed before WRITE_OR_REFACTOR, and the report will say so: ${listed(paths)}.`]
    : [];
}

export function unreadWarning(workflow: Workflow, facts: Pick<Facts, "changes">): string[] {
  const paths = isOpen(workflow) ? unreadChanges(workflow, facts) : [];
  return paths.length > 0 ? [`Changed and never read, against the safety rule. ${howToReadLate(paths)}`] : [];
}

/** What will stop the last gate, and is not merely work that is still to do. */
export function findingWarnings(findings: readonly Finding[]): string[] {
  const blocks = findings.filter(({ level, area }) => level === "block" || (level === "fix" && area === "tests"));
  const changed = blocks.filter(({ kind }) => kind === "assertion-changed");
  const others = blocks
    .filter(({ kind }) => kind !== "assertion-changed")
    .map((finding) => {
      const { area, message, fix } = finding;
      const mayUndo = area === "tests" && isSafeToUndo([finding]);
      return mayUndo ? `Undo this, or ask the user to waive it: ${message}` : `${message} ${fix}`;
    });
  if (changed.length === 0) return others;
  const question = `Tests now expect other behaviour. Ask the user once whether that is meant, and record a yes with workflow_decide {"decision":"waive","note":"their reason"}.`;
  return [[question, ...changed.map(({ message }) => message)].join(" "), ...others];
}

/** Nobody should spend attempts on a failure that was there before them. */
export function waiverOffers(unwaived: readonly CheckFact[]): string[] {
  const offer = `Unless the task is to fix that, ask the user now whether to waive it: workflow_decide {"decision":"waive","note":"their reason"}.`;
  return unwaived.filter(isOldFailure).map((check) => `${describeCheck(check)} ${offer}`);
}
