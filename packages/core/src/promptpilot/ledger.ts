import * as z from "zod";
import { Baseline } from "../evidence/index.js";
import { APPROVAL_CHANNELS, type Machine, Refusal } from "../kernel/index.js";
import { TaskSpec } from "./specs/schema.js";

const Channel = z.enum(APPROVAL_CHANNELS);
/** An open finding of earlier work. It stands for as long as the file differs from that work's baseline. */
const Carried = z.object({
  file: z.string(),
  baselineId: z.string(),
  from: z.string(),
  findingId: z.string().optional(),
  problem: z.enum(["out-of-scope", "protected", "lost", "flagged"]),
});

/** A decision about the spec itself. The first release kept the approvals of findings here too, each under its `key`. */
const Approval = z.object({ key: z.string(), what: z.string(), channel: Channel, at: z.string() });

const Amendments = z.object({
  answers: z.array(z.object({ question: z.string(), answer: z.string(), isFirstHand: z.boolean().optional() })),
  ties: z.array(z.object({ id: z.string(), test: z.string() })),
  allowedFiles: z.array(z.string()),
});
export type Amendments = z.infer<typeof Amendments>;

const Start = z.object({ id: z.string(), baseline: Baseline, carried: z.array(Carried) });
const LedgerEvent = z.discriminatedUnion("type", [
  Start.extend({
    type: z.literal("opened"),
    spec: TaskSpec.optional(),
    strict: z.boolean(),
    checkCommands: z.array(z.string()),
  }),
  Start.extend({ type: z.literal("rebased"), approval: Approval }),
  z.object({
    type: z.literal("amended"),
    id: z.string(),
    amendments: Amendments,
    approvals: z.array(Approval),
    spec: TaskSpec.optional(),
  }),
  z.object({ type: z.literal("verified"), id: z.string(), passed: z.boolean() }),
  z.object({ type: z.literal("reviewed"), id: z.string(), ready: z.boolean(), at: z.string() }),
  z.object({ type: z.literal("closed"), id: z.string(), settled: z.boolean(), at: z.string() }),
  z.object({ type: z.literal("pruned"), id: z.string() }),
]);
export type LedgerEvent = z.infer<typeof LedgerEvent>;

/** What the server knows of one spec, or of a standalone baseline. The spec's file cannot change any of it. */
export interface WorkRecord {
  id: string;
  /** The spec as it was created or last approved. Absent for a standalone baseline. */
  spec?: TaskSpec;
  baseline: Baseline;
  replacedBaselines: string[];
  strict: boolean;
  /** The project's checks at the start, which tells them from the agent's commands in the spec. */
  checkCommands: string[];
  carried: z.infer<typeof Carried>[];
  amendments: Amendments;
  approvals: z.infer<typeof Approval>[];
  /** Failed verifications since the last pass. */
  failures: number;
  /** When it was found ready, or the user closed it first-hand. Later work takes over nothing from settled work. */
  settledAt?: string;
  closedAt?: string;
}

function changed(work: WorkRecord, event: LedgerEvent): WorkRecord[] {
  switch (event.type) {
    case "amended": {
      const [had, more] = [work.amendments, event.amendments];
      const amendments = {
        answers: [...had.answers, ...more.answers],
        ties: [...had.ties, ...more.ties],
        allowedFiles: [...had.allowedFiles, ...more.allowedFiles],
      };
      return [
        { ...work, amendments, spec: event.spec ?? work.spec, approvals: [...work.approvals, ...event.approvals] },
      ];
    }
    case "rebased": {
      const { baseline, carried, approval } = event;
      const replacedBaselines = [...work.replacedBaselines, work.baseline.id];
      return [
        {
          ...work,
          baseline,
          replacedBaselines,
          carried,
          approvals: [...work.approvals, approval],
          settledAt: undefined,
        },
      ];
    }
    case "verified":
      return [{ ...work, failures: event.passed ? 0 : work.failures + 1 }];
    case "reviewed":
      return [{ ...work, settledAt: event.ready ? event.at : undefined }];
    case "closed":
      return [{ ...work, closedAt: event.at, settledAt: work.settledAt ?? (event.settled ? event.at : undefined) }];
    default:
      return [];
  }
}

/** A worktree's work, oldest first. Every command is the event that it asks for. */
export const ledger: Machine<readonly WorkRecord[], LedgerEvent, LedgerEvent> = {
  name: "promptpilot",
  version: 1,
  initial: [],
  event: LedgerEvent,
  decide(works, event) {
    const work = works.find(({ id }) => id === event.id);
    // Of two calls that race to take a spec's baseline, the first one stands.
    if (event.type === "opened") return work ? [] : [event];
    if (!work)
      return new Refusal("unknown-spec", `There is no work ${event.id} in this worktree.`, "Call create_task_spec.");
    if (event.type === "verified" && event.passed && work.failures === 0) return [];
    if (event.type === "reviewed" && (work.closedAt || event.ready === (work.settledAt !== undefined))) return [];
    return [event];
  },
  evolve(works, event) {
    if (event.type !== "opened") return works.flatMap((work) => (work.id === event.id ? changed(work, event) : [work]));
    const { type: _, ...start } = event;
    return [
      ...works,
      {
        ...start,
        amendments: { answers: [], ties: [], allowedFiles: [] },
        replacedBaselines: [],
        approvals: [],
        failures: 0,
      },
    ];
  },
  snapshot: { version: 1, save: (works) => works, load: (saved) => saved as WorkRecord[] },
};
