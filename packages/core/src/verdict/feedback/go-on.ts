import type { ApprovalChannel } from "../../kernel/index.js";
import type { Assessment } from "../assess.js";
import { waitingDecisions } from "../decisions.js";

/** Work that stopped over its findings goes on once a person has decided the last of them. */
export async function goOnIfDecided(after: Assessment, channel: ApprovalChannel): Promise<void> {
  const { pause } = after.work;
  if (pause?.isOverFindings && waitingDecisions(after).length === 0) await pause.resume?.(channel);
}
