// Findings that a spec took over from unfinished work before it.

import type { Facts } from "../facts.js";
import type { Observation } from "../finding.js";
import type { CarriedFinding } from "../work.js";
import { type Finder, UNDO_OR_ASK } from "./rule.js";

const PROBLEMS: Record<CarriedFinding["problem"], string> = {
  "out-of-scope": "was changed outside the allowed files",
  protected: "is protected and was changed",
  lost: "lost the user's uncommitted work",
  flagged: "has a change that was never approved",
};

export function carriedWith(facts: Facts, problem: CarriedFinding["problem"], fix: string): Observation[] {
  const isFinal = problem === "protected" || problem === "lost";
  return facts.carried
    .filter((carried) => carried.problem === problem)
    .map(({ file, from, baselineId, findingId }) => ({
      id: findingId,
      file,
      content: baselineId,
      formerId: `carried ${baselineId} ${file}`,
      message: `${file} ${PROBLEMS[problem]} under ${from}, before the present baseline.`,
      fix,
      ...(isFinal && { approvable: false }),
    }));
}

export const leftUnapproved: Finder = (facts) => carriedWith(facts, "flagged", UNDO_OR_ASK);
