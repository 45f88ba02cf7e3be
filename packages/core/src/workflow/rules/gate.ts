import { Refusal } from "../../kernel/index.js";
import { capped, shownFindings } from "../words.js";
import { absentKinds } from "./checks.js";
import type { CheckFact, Completed, Paused, WorkflowEvent } from "./events.js";
import type { Facts } from "./facts.js";
import { assertFileRules, auditedPaths, noticeFiles, unreadChanges } from "./file-rules.js";
import { ASK_FOR_WAIVER, failuresAtGate, findingsAtGate, isPhaseWaived, lacksTestCheck } from "./obstacles.js";
import {
  advance,
  attemptsLeft,
  firstWrite,
  isLastPhase,
  isRedTest,
  limitOf,
  phaseOf,
  stepOf,
  type Workflow,
} from "./state.js";
import { type Fields, fieldsOf, type Submission } from "./submission.js";
import { assertGreen, assertRed, nextStep } from "./tdd.js";

export interface Attempt {
  at: string;
  submission: Submission;
  facts: Facts;
  /** For a red TEST: a baseline of the tree that the facts speak of. */
  redBaseline?: string | undefined;
}

/** Judges an attempt at the current phase: it completes, it fails and uses up an attempt, or it is refused. */
export function judge(workflow: Workflow, attempt: Attempt): WorkflowEvent[] {
  const { at, submission, facts } = attempt;
  const fields = fieldsOf(workflow, submission);
  if (!isPhaseWaived(workflow)) assertFileRules(workflow, fields, facts);
  if (lacksTestCheck(workflow, facts)) throw noTestCheck();

  const phase = phaseOf(workflow).name;
  const failures = failuresAtGate(workflow, facts);
  if (failures.length > 0 && !carriesFailures(workflow)) {
    const failed = { type: "failed" as const, at, phase, checks: facts.checks };
    return [...noticeFiles(workflow, [], facts), failed, ...pauseAfterFailure(advance(workflow, failed))];
  }
  assertNoFindings(workflow, facts);

  const completed: Completed = {
    type: "completed",
    at,
    phase,
    step: stepOf(workflow),
    fields,
    artifacts: [...(submission.outputArtifacts ?? [])],
    checks: facts.checks,
    carried: failures.map(({ label }) => label),
    changes: facts.changes.map(({ path, status, hash }) => ({ path, status, hash })),
    ...cycleResult(workflow, fields, attempt),
  };
  const noticed = noticeFiles(workflow, auditedPaths(workflow, fields, facts), facts);
  const after = [...noticed, completed].reduce(advance, workflow);
  if (!isLastPhase(workflow)) return [...noticed, completed, ...checkpointOnEntry(after, failures)];

  const notRun = absentKinds(facts.kinds);
  const finished = { type: "finished" as const, at, notRun, ...facts.ending, unread: unreadChanges(after, facts) };
  return [...noticed, completed, finished];
}

function noTestCheck(): Refusal {
  return new Refusal(
    "no-test-check",
    "TEST cannot pass: the project has no test check, or only a new one that shows no test running.",
    `Add tests and a command that runs them (a test script, or checks.test in plumbline.config.json), or ${ASK_FOR_WAIVER}.`,
  );
}

/** Inside the TDD cycle nothing is carried: green must be green. */
export function carriesFailures(workflow: Workflow): boolean {
  const later = workflow.plan.phases.slice(workflow.position + 1);
  return limitOf(workflow) !== "ITERATE" && !stepOf(workflow) && later.some(({ name }) => name === "ITERATE");
}

function assertNoFindings(workflow: Workflow, facts: Facts): void {
  const open = findingsAtGate(workflow, facts);
  if (open.length === 0) return;
  const details = { findings: shownFindings(open) };
  if (open.every(({ area }) => area === "tests")) {
    const message = `Tests or checks have been weakened or changed. ${capped(open.map((each) => each.message)).join(" ")}`;
    throw new Refusal(
      "integrity-findings",
      message,
      `Undo that and submit again. If it is meant, ${ASK_FOR_WAIVER}.`,
      details,
    );
  }
  const message = `The change is not ready. ${capped(open.map((each) => `${each.message} ${each.fix}`)).join(" ")}`;
  const waiver = open.some(({ approvable }) => approvable !== false) ? ` If it is meant, ${ASK_FOR_WAIVER}.` : "";
  const code = open.some(({ area }) => area === "tests") ? "integrity-findings" : "not-ready";
  throw new Refusal(code, message, `Deal with that and submit again.${waiver}`, details);
}

function cycleResult(workflow: Workflow, fields: Fields, attempt: Attempt): Pick<Completed, "next" | "redBaseline"> {
  const step = stepOf(workflow);
  if (!step || phaseOf(workflow).name !== "TEST") return {};
  const isEnforced = !isPhaseWaived(workflow) && attempt.facts.kinds.includes("test");
  if (isRedTest(workflow)) {
    if (!isEnforced) return {};
    assertRed(workflow, attempt.facts);
    return { redBaseline: attempt.redBaseline };
  }
  if (isEnforced && step === "green") assertGreen(workflow, attempt.facts);
  return { next: nextStep(fields) };
}

function pause(cause: Paused["cause"], reason: string): Paused[] {
  return [{ type: "paused", cause, reason }];
}

function pauseAfterFailure(workflow: Workflow): Paused[] {
  const { name } = phaseOf(workflow);
  const count = workflow.failures[limitOf(workflow)];
  if (attemptsLeft(workflow) === 0) {
    return pause("limit", `${name} has used up its attempts: ${count} failed.`);
  }
  const isWanted = workflow.plan.checkpoints.includes("afterFailedIterations");
  return isWanted ? pause("checkpoint", `Checkpoint afterFailedIterations: ${name} failed.`) : [];
}

/** The pause that the user asked for before the phase that has just become current. */
export function checkpointOnEntry(workflow: Workflow, carried: readonly CheckFact[] = []): Paused[] {
  const isDue = {
    beforeMajorChanges: workflow.position === firstWrite(workflow) && !workflow.completed.some(({ step }) => step),
    afterFailedIterations: carried.length > 0,
    beforeFinalPresentation: isLastPhase(workflow),
  };
  const due = workflow.plan.checkpoints.filter((name) => isDue[name]);
  return due.length > 0
    ? pause("checkpoint", `Checkpoint ${due.join(" and ")}: ${phaseOf(workflow).name} is next.`)
    : [];
}
