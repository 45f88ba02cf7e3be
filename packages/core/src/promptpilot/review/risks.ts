import { allowsEverything, isDocPath, isTestPath } from "../../project/paths/index.js";
import type { ApprovedFinding, Assessment } from "../../verdict/index.js";
import type { WorkRecord } from "../ledger.js";
import type { Task } from "../specs/load.js";

export function approvalRisk(channel: ApprovedFinding["channel"], what: string): string {
  return `Approved (${channel === "relayed" ? "relayed by the agent, not confirmed by the user" : channel}): ${what}`;
}

function lacksTest({ spec }: Task, changedFiles: readonly string[]): boolean {
  // Rust keeps tests in its source files.
  const hasTest = changedFiles.some((path) => isTestPath(path) || path.endsWith(".rs"));
  return ["feature", "fix"].includes(spec.taskCategory) && !hasTest && !changedFiles.every(isDocPath);
}

/** What a reviewer should know about the spec itself: its bounds, its decisions and what came before it. */
export function specRisks(task: Task, assessment: Assessment, records: readonly WorkRecord[]): string[] {
  const { approvals = [], amendments, id } = task.work ?? {};
  const previous = records[records.findIndex((record) => record.id === id) - 1];
  const previousScope = previous?.settledAt ? undefined : previous?.spec?.changeScope.allowedFiles.join(", ");
  return [
    assessment.work.scope?.allowed.every(allowsEverything) &&
      "The scope allows every file, so staying within it shows nothing.",
    ...approvals.map(({ channel, what }) => approvalRisk(channel, what)),
    ...(amendments?.answers ?? []).map(
      ({ question, answer, isFirstHand }) =>
        `Answer (${isFirstHand ? "terminal" : "relayed by the agent"}): ${question} ${answer}`,
    ),
    previousScope !== undefined &&
      `This spec follows the unfinished spec ${previous?.id}, whose scope was ${previousScope}.`,
    lacksTest(task, assessment.changedFiles) && "No test was added or changed.",
  ].filter((risk) => typeof risk === "string");
}
