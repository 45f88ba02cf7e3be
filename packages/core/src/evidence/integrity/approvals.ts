import * as z from "zod";
import {
  APPROVAL_CHANNELS,
  type ApprovalChannel,
  type Machine,
  openStore,
  type Workspace,
} from "../../kernel/index.js";

const STREAM = "evidence/approvals";
const Approved = z.object({ findings: z.array(z.string()), channel: z.enum(APPROVAL_CHANNELS), at: z.string() });
type Approved = z.infer<typeof Approved>;
type Approvals = ReadonlyMap<string, ApprovalChannel>;

const machine: Machine<Approvals, Approved, Approved> = {
  name: "integrity-approvals",
  version: 1,
  initial: new Map(),
  event: Approved,
  decide(approvals, command) {
    // A person's own word may follow a relayed one, but not the reverse.
    const findings = command.findings.filter(
      (id) => !approvals.has(id) || (approvals.get(id) === "relayed" && command.channel !== "relayed"),
    );
    return findings.length > 0 ? [{ ...command, findings }] : [];
  },
  evolve: (approvals, { findings, channel }) =>
    new Map([...approvals, ...findings.map((id) => [id, channel] as const)]),
};

export async function approve({ local }: Workspace, ids: readonly string[], channel: ApprovalChannel): Promise<void> {
  await openStore(local.log, machine).execute(STREAM, { findings: [...ids], channel, at: new Date().toISOString() });
}

export function readApprovals({ local }: Workspace): Promise<Approvals> {
  return openStore(local.log, machine).read(STREAM);
}
