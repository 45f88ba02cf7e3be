// The one record of what people approved in a worktree. An approval holds for one finding's id, in every server.
import * as z from "zod";
import { CheckResult } from "../evidence/schemas.js";
import { APPROVAL_CHANNELS, type ApprovalChannel, type Machine, openStore, type Workspace } from "../kernel/index.js";
import { type Failure, failsNoWorse } from "./checks/failure.js";

// The stream and the machine keep the names that they were released with, so older servers still share it.
const STREAM = "evidence/approvals";

/** Lets one check go on failing in one piece of work, for as long as it fails no worse. */
export interface Waiver {
  check: string;
  startKey: string;
  /** Default: how it failed at the baseline. */
  failure?: Failure | undefined;
}

export interface Approval {
  id: string;
  channel: ApprovalChannel;
  at: string;
  by?: string | undefined;
  note?: string | undefined;
  waiver?: Waiver | undefined;
  /** What the person was shown. Only the first release kept it. */
  shown?: string | undefined;
}

const Approved = z.object({
  findings: z.array(z.string()),
  channel: z.enum(APPROVAL_CHANNELS),
  at: z.string(),
  by: z.string().optional(),
  note: z.string().optional(),
  waiver: z
    .object({
      check: z.string(),
      startKey: z.string(),
      failure: CheckResult.pick({ status: true, problem: true, failingTests: true, totals: true }).optional(),
    })
    .optional(),
});
type Approved = z.infer<typeof Approved>;

const isFirstHand = ({ channel }: Approval): boolean => channel !== "relayed";

const machine: Machine<readonly Approval[], readonly Approval[], Approved> = {
  name: "integrity-approvals",
  version: 1,
  initial: [],
  event: Approved,
  decide(known, approvals) {
    // A person's own word may follow a relayed one, but not the reverse.
    const repeats = (approval: Approval, earlier: Approval): boolean =>
      earlier.id === approval.id &&
      earlier.waiver?.startKey === approval.waiver?.startKey &&
      (isFirstHand(earlier) || !isFirstHand(approval));
    return approvals
      .filter((approval) => !known.some((earlier) => repeats(approval, earlier)))
      .map(({ id, ...rest }) => ({ findings: [id], ...rest }));
  },
  evolve: (known, { findings, ...rest }) => [...known, ...findings.map((id) => ({ id, ...rest }))],
  snapshot: { version: 1, save: (known) => known, load: (saved) => saved as Approval[] },
};

export async function recordApprovals({ local }: Workspace, approvals: readonly Approval[]): Promise<void> {
  await openStore(local.log, machine).execute(STREAM, approvals);
}

export function readApprovals({ local }: Workspace): Promise<readonly Approval[]> {
  return openStore(local.log, machine).read(STREAM);
}

/** For strict work, what an agent relayed counts for nothing, wherever it was recorded. */
export function approvalsThatCount(approvals: readonly Approval[], strict: boolean): Approval[] {
  return approvals.filter((approval) => !strict || isFirstHand(approval));
}

function strongest(approvals: readonly Approval[]): Approval | undefined {
  return approvals.find(isFirstHand) ?? approvals[0];
}

export function approvalOf(approvals: readonly Approval[], ids: readonly (string | undefined)[]): Approval | undefined {
  return strongest(approvals.filter(({ id }) => ids.includes(id)));
}

/** The waiver that covers this failure of a check. */
export function waiverOf(
  approvals: readonly Approval[],
  startKey: string,
  now: Failure & { label: string },
  atBaseline?: Failure,
): Approval | undefined {
  const covers = ({ waiver }: Approval): boolean => {
    const waived = waiver?.failure ?? atBaseline;
    return waiver?.startKey === startKey && waiver.check === now.label && !!waived && failsNoWorse(now, waived);
  };
  return strongest(approvals.filter(covers));
}
