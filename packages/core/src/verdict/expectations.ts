// A change of behaviour changes what tests expect. A person decides that once.
import { cutText, type Person, sha256, type Workspace } from "../kernel/index.js";
import { type Approval, recordApprovals } from "./approvals.js";

/** The approval that covers every changed expectation of the work that starts from this baseline. */
export function consentIdOf(baselineId: string): string {
  return sha256(JSON.stringify(["changed expectations", baselineId])).slice(0, 12);
}

export type Consent = Omit<Approval, "id">;

/** Asks before anything is stored, as the call may be repeated to bring the answer. */
export async function askToChangeExpectations(
  person: Person,
  change: string | undefined,
  { strict, at }: { strict: boolean; at: string },
): Promise<Consent | undefined> {
  if (!change?.trim()) return undefined;
  const note = cutText(change.trim(), 1_000);
  const question = `This work changes behaviour: ${note}\nMay it change the values that tests expect? The report will list each, before and after.`;
  return { channel: await person.confirm(question, { strict }), at, note };
}

export async function recordConsent(
  workspace: Workspace,
  baselineId: string,
  consent: Consent | undefined,
): Promise<void> {
  if (consent) await recordApprovals(workspace, [{ id: consentIdOf(baselineId), ...consent }]);
}
