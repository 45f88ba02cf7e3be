import type { Answer } from "../app/peer.js";
import { isRecord } from "../arguments/coerce.js";

export const ANSWER_WITHIN_MS: number = 10 * 60_000;

type ApprovalForm = {
  message: string;
  requestedSchema: { type: "object"; properties: { approve: { type: "boolean"; title: string } }; required: string[] };
};

/** The elicitation that puts a yes-or-no question to the user. */
export function approvalForm(message: string): ApprovalForm {
  const approve = { type: "boolean", title: "Approve" } as const;
  return { message, requestedSchema: { type: "object", properties: { approve }, required: ["approve"] } };
}

export function answerIn(response: unknown): Answer {
  if (!isRecord(response)) return "unanswered";
  const { action, content } = response;
  if (action === "decline") return "declined";
  // A client that accepts every form by itself leaves it empty.
  if (action !== "accept" || !isRecord(content) || content.approve === undefined) return "unanswered";
  return String(content.approve) === "true" ? "yes" : "no";
}
