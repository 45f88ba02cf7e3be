import { type Evidence, openEvidence } from "../evidence/index.js";
import { type Caller, type Files, openStore, type Person, Refusal, type Workspace } from "../kernel/index.js";
import type { WorkSource } from "../verdict/index.js";
import { type LedgerEvent, ledger, type WorkRecord } from "./ledger.js";

const STREAM = "promptpilot/work";
const NOBODY: Person = {
  strict: false,
  confirm: async (question) => {
    throw new Refusal("approval-needs-user", `There is nobody to ask: ${question}`, "Pass a person to openPilot.");
  },
};

export interface PilotOptions {
  /** Without one, whatever takes a person's decision is refused. */
  person?: Person;
  caller?: Caller;
  /** How long checks may run before the answer is `running`. */
  waitMs?: number;
  /** Why commands that the agent supplies are refused, when they are. */
  agentCommandsRefused?: string;
  now?: () => Date;
  /** The other machines' work, such as `workflowWork`, so that a spec and the work under it get one verdict. */
  sources?: readonly WorkSource[];
}

/** One call's view of a project. */
export interface Session extends Omit<PilotOptions, "now"> {
  person: Person;
  workspace: Workspace;
  files: Files;
  evidence: Evidence;
  now(): string;
  works(): Promise<readonly WorkRecord[]>;
  /** Gives the event's work as it is afterwards. */
  record(event: LedgerEvent): Promise<WorkRecord | undefined>;
}

export function openSession(workspace: Workspace, { now = () => new Date(), ...options }: PilotOptions): Session {
  const store = openStore(workspace.local.log, ledger);
  return {
    ...options,
    person: options.person ?? NOBODY,
    workspace,
    files: workspace.files,
    evidence: openEvidence(workspace),
    now: () => now().toISOString(),
    works: () => store.read(STREAM),
    record: async (event) => (await store.execute(STREAM, event)).state.find(({ id }) => id === event.id),
  };
}
