import { carriedWith } from "./carried.js";
import { type Finder, UNDO_OR_ASK } from "./rule.js";

const RESTORE = "Put it back with restore_baseline.";

/** Without an agreed scope, reworking what was uncommitted may well be the task. */
export const lostWork: Finder = (facts) => [
  ...facts.files
    .filter(({ isLost, protection }) => isLost && !protection)
    .map(({ path, hash, unclearOrigin }) => {
      const seen = {
        file: path,
        content: hash,
        message: `${path}: The user's uncommitted work in this file was lost.`,
      };
      // A restore would drop what else has come into the file, so a person has to be able to settle this one.
      if (facts.work.scope && unclearOrigin) return { ...seen, fix: UNDO_OR_ASK, needsPerson: true };
      if (facts.work.scope) return { ...seen, fix: RESTORE, approvable: false as const };
      return { ...seen, fix: "Unless that was the task, put the user's edits back.", isMild: true };
    }),
  ...carriedWith(facts, "lost", RESTORE),
];
