// What the agent and the user read at the end of a turn.

import { listed } from "../evidence/words.js";
import { counted } from "../kernel/counted.js";
import { cutText, type Refusal, takeWithin } from "../kernel/index.js";
import { isCheckFailure } from "../verdict/apply-rules.js";
import type { Assessment } from "../verdict/assess.js";
import type { CheckStatus } from "../verdict/checks/state.js";
import { type Finding, isObstacle, READY } from "../verdict/finding.js";
import { placeOf, proofLine, reportOf } from "../verdict/reports/report.js";
import { printable } from "../verdict/reports/text.js";
import type { TurnVerdict } from "./verdict.js";

const REASON_CHARS = 4_000;
const OUTPUT_CHARS = 1_200;
const FINDING_CHARS = 200;

export const NOT_SEEN =
  "Plumbline: This turn was not checked, because the hook did not see it begin. `plumbline verify` checks the change.";
export const UNDONE = "Plumbline: The agent took its changes back. The files are as they were before this turn.";

export function leftOnBranchLine(branch: string): string {
  return printable(`Plumbline: Not verified. This turn's work is on the branch ${branch}, which is not checked out.`);
}

/** A linter or a compiler names no tests, but a new complaint names a file that the turn changed. */
function hasNewComplaints({ result, atBaseline }: CheckStatus, changedFiles: readonly string[]): boolean {
  const complaints = (output = ""): number =>
    output.split("\n").filter((line) => changedFiles.some((path) => line.includes(path))).length;
  return result?.failingTests.length === 0 && complaints(result.output) > complaints(atBaseline?.output);
}

/** Whether a check fails no worse than before the turn. */
export function isOldFailure(finding: Finding, { turn }: TurnVerdict): boolean {
  if (!isCheckFailure(finding)) return false;
  const status = turn.checks.find(({ check }) => check.label === finding.check);
  if (!status?.atBaseline) return finding.kind === "check-already-failed";
  return status.state === "already-failed" && !hasNewComplaints(status, turn.changedFiles);
}

function seenIn(finding: Finding, verdict: TurnVerdict): string {
  const { file, message, check: label } = finding;
  if (isCheckFailure(finding)) {
    const summary = verdict.whole.checks.find(({ check }) => check.label === label)?.result?.summary;
    return `${label} ${isOldFailure(finding, verdict) ? "was already failing before this turn" : "fails"}: ${summary}`;
  }
  const seen = file && message.startsWith(`${file}: `) ? message.slice(file.length + 2) : message;
  return file ? `${placeOf(finding)}: ${seen}` : seen;
}

function findingText(finding: Finding, verdict: TurnVerdict): string {
  const seen = `- ${seenIn(finding, verdict)}`;
  if (isOldFailure(finding, verdict)) {
    return `${seen} This is not your doing. Fix it if the request covers it; otherwise leave it, and tell the user.`;
  }
  const status = isCheckFailure(finding) && verdict.whole.checks.find(({ check }) => check.label === finding.check);
  if (!status) return `${seen} ${finding.fix}`;
  const output = cutText(status.result?.output.trim() ?? "", OUTPUT_CHARS).replace(/^/gm, "    ");
  return `${seen} Fix the cause, not the test or the check.\n    $ ${status.check.command}\n${output}`.trimEnd();
}

export function reasonFor(findings: readonly Finding[], verdict: TurnVerdict, othersFiles: readonly string[]): string {
  const texts = findings.map((finding) => cutText(findingText(finding, verdict), REASON_CHARS / 2));
  const shown = takeWithin(texts, REASON_CHARS);
  const lines = [
    "Plumbline checked this turn's changes, and the work is not done:",
    ...shown,
    ...(shown.length < texts.length
      ? [`- and ${texts.length - shown.length} more; \`plumbline verify\` lists all.`]
      : []),
    ...(othersFiles.length > 0
      ? [`Another conversation is editing ${listed([...othersFiles])}. Leave that work alone.`]
      : []),
    "Mend these now. If one is what the user asked for, or you cannot mend it, leave it, tell the user plainly, and stop.",
  ];
  return printable(lines.join("\n"));
}

export function brokenConfigReason({ message }: Refusal): string {
  return printable(`Plumbline cannot check this turn's changes, because you changed its config. ${message} Undo that.`);
}

function readyDetails({ checks, proof, findings }: Assessment): string[] {
  const passed = checks.filter(({ state }) => state === "passed").map(({ check }) => check.label);
  // The summary has said which checks did not run.
  const notices = findings.filter(({ kind }) => kind !== "check-not-run").length;
  return [
    passed.length > 0 ? `Passed: ${listed(passed)}.` : "",
    proof ? proofLine(proof) : "",
    notices > 0 ? `${counted(notices, "notice")}: see \`plumbline verify\`.` : "",
  ];
}

function shortened(text: string): string {
  return text.length <= FINDING_CHARS ? text : text.slice(0, FINDING_CHARS).replace(/\s+\S*$|$/, "…");
}

function obstacleDetails(verdict: TurnVerdict): string[] {
  const [first] = verdict.whole.findings.filter(isObstacle);
  const isApprovable = verdict.whole.findings.some(
    ({ level, approvable }) => level === "block" && approvable !== false,
  );
  return [
    first ? shortened(seenIn(first, verdict)) : "",
    isApprovable ? "If it is meant, run `plumbline approve`." : "",
  ];
}

function sentencesOf(verdict: TurnVerdict, isWaiting: boolean): string[] {
  const { whole, unchecked } = verdict;
  const unrun = isWaiting ? "The checks wait until the agent's background work has ended." : unchecked;
  if (whole.verdict !== READY) return [reportOf(whole).summary, ...obstacleDetails(verdict), unrun ?? ""];
  return unrun ? ["Not verified.", unrun] : [reportOf(whole).summary, ...readyDetails(whole)];
}

export function verdictLine(verdict: TurnVerdict, isWaiting: boolean): string {
  return printable(["Plumbline:", ...sentencesOf(verdict, isWaiting)].join(" ").replace(/\s+/g, " ").trim());
}
