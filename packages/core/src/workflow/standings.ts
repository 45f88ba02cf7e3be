import { openEvidence } from "../evidence/index.js";
import type { Workspace } from "../kernel/index.js";
import type { Check } from "../project/index.js";
import { factOf } from "./observe.js";
import type { CheckFact } from "./rules/events.js";
import { describeCheck } from "./rules/obstacles.js";

export interface Standing {
  label: string;
  state: "fresh" | "stale" | "not-run";
  fact: CheckFact | undefined;
}

/** What is known of each check, without running any. */
export async function standings(
  workspace: Workspace,
  checks: readonly Check[],
  atBaseline: readonly CheckFact[] = [],
): Promise<Standing[]> {
  return (await openEvidence(workspace).lookUp(checks)).map(({ check, state, result }) => {
    const earlier = atBaseline.find(({ label }) => label === check.label);
    return { label: check.label, state, fact: result && factOf(check, result, earlier) };
  });
}

export function describeStanding({ label, state, fact }: Standing): string {
  if (!fact) return `${label}: no result yet`;
  return state === "fresh" ? describeCheck(fact) : `${label}: stale, files have changed since it ${fact.status}`;
}
