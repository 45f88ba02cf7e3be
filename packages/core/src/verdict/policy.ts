import { nearest } from "../kernel/index.js";
import { invalidConfig } from "../project/config.js";
import { type Policy, type ProjectReader, readPolicy } from "../project/index.js";
import { FINDING_KINDS } from "./rules/table.js";

/** The team's policy. A misspelt kind is refused, since it would otherwise change nothing and say nothing. */
export async function policyOf(project: ProjectReader): Promise<Policy> {
  const policy = await readPolicy(project);
  const unknown = Object.keys(policy.levels).find((kind) => !FINDING_KINDS.some((known) => known === kind));
  if (unknown === undefined) return policy;
  const meant = nearest(unknown, FINDING_KINDS);
  throw invalidConfig(`policy.levels has no kind of finding "${unknown}" (did you mean "${meant}"?)`);
}
