// Findings as the page shows them: each with its seal, and with what core lets a person do about it.
import {
  type ApprovedFinding,
  type Assessment,
  type Finding,
  openDecisions,
  type PlacedComment,
  rejectableFindings,
  sealOf,
  waitingDecisions,
} from "@plumbline/core/verdict";
import { isHidden } from "./files.js";

export type FindingAction = "approve" | "reject" | "answer" | "withdraw";

export interface ShownFinding extends Finding {
  /** A decision names it, and is refused once it no longer fits. */
  seal: string;
  actions: FindingAction[];
  /** It is a person's to decide. */
  waits: boolean;
  approval?: Pick<ApprovedFinding, "channel" | "by" | "at"> | undefined;
  comment?: Pick<PlacedComment, "text" | "by" | "at" | "side" | "line" | "reply" | "isUnchanged"> | undefined;
  /** `message` is that of the finding which was rejected. */
  rejection?: { message: string; text: string; by?: string | undefined; at: string } | undefined;
}

const idsOf = (findings: readonly Finding[]): Set<string> => new Set(findings.map(({ id }) => id));

/** The open ones, gravest first, and then the approved ones. */
export function shownFindings(assessment: Assessment): ShownFinding[] {
  const { findings, approved, facts, work } = assessment;
  const decisions = openDecisions(assessment);
  const [open, approvable] = [idsOf(findings), idsOf(decisions)];
  const [rejectable, waiting] = [idsOf(rejectableFindings(assessment)), idsOf(waitingDecisions(assessment))];
  const hidden = new Set<string | undefined>(facts.files.filter(isHidden).map(({ path }) => path));

  function shown(finding: Finding): ShownFinding {
    const { id, kind, area, level, file, line, check, message, fix, sourceLine } = finding;
    const comment = facts.feedback?.comments.find((each) => each.id === id);
    const rejection = facts.feedback?.rejections.find((each) => each.id === id);
    const offered: Record<FindingAction, boolean> = {
      approve: approvable.has(id) && !comment,
      reject: rejectable.has(id),
      answer: kind === "question-open" && !!work.answer,
      withdraw: !!(comment ?? rejection),
    };
    return {
      ...{ id, kind, area, level, file, line, check, message, fix, comment, rejection },
      sourceLine: hidden.has(file) ? undefined : sourceLine,
      seal: sealOf(assessment, finding),
      actions: (Object.keys(offered) as FindingAction[]).filter((action) => offered[action]),
      waits: waiting.has(id),
    };
  }

  // A failure at the baseline can be accepted before it is a finding.
  const ahead = decisions.filter(({ id }) => !open.has(id));
  return [
    ...[...findings, ...ahead].map(shown),
    ...approved.map(({ channel, by, at, ...finding }) => ({ ...shown(finding), approval: { channel, by, at } })),
  ];
}
