/** How a decision reached the server. `relayed` is the agent's word, and every report says so. */
export const APPROVAL_CHANNELS = ["elicited", "terminal", "relayed"] as const;
export type ApprovalChannel = (typeof APPROVAL_CHANNELS)[number];

/** The user, for decisions that are not the agent's to take. */
export interface Person {
  /** Whether relayed decisions are refused. Store it with new work, and pass it back to `confirm`. */
  readonly strict: boolean;
  /**
   * Asks a yes-or-no question that states everything being approved. Resolves on a yes. Refuses with
   * `approval-declined` on a no, and with `approval-needs-user` when strict and only the agent's word is to be had.
   * The whole call may be repeated to bring the answer, so store nothing before asking. A yes then counts only if
   * the question and `findingIds` are still the same.
   */
  confirm(question: string, work?: { strict: boolean; findingIds?: readonly string[] }): Promise<ApprovalChannel>;
}
