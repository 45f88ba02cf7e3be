import { protectedMatcher } from "../../project/paths/index.js";
import { carriedWith } from "./carried.js";
import { type Finder, UNDO_OR_ASK } from "./rule.js";

const IF_THE_USERS =
  "Undo the change. If the user made it, they can run `plumbline-promptpilot approve record_baseline --replace` in a terminal.";

/** Under an agreed scope nobody can approve these. A pull request has no baseline to replace, so there a person can. */
export const protectedFiles: Finder = (facts) => {
  const byPolicy = protectedMatcher(facts.policy.protectedPaths);
  const own = facts.files
    .filter(({ protection, unclearOrigin }) => protection && !unclearOrigin)
    .map(({ path, hash, protection, ignored }) => {
      const seen = { file: path, content: hash, message: `${path}: Protected (${protection}).`, fix: UNDO_OR_ASK };
      // An ignored `.env` reaches nobody else, and many tasks need a line in it.
      if (!facts.work.scope) return { ...seen, isMild: ignored && !byPolicy(path) };
      return { ...seen, fix: `It can never be approved. ${IF_THE_USERS}`, approvable: false as const };
    });
  return [...own, ...carriedWith(facts, "protected", IF_THE_USERS)];
};
