import type { IntegrityFinding } from "../../evidence/index.js";
import { type Finder, UNDO_OR_ASK } from "./rule.js";

/** The tests or checks that the change weakens in one way. */
export function weakenings(kind: IntegrityFinding["kind"]): Finder {
  return (facts) =>
    facts.weakenings
      .filter((weakening) => weakening.kind === kind)
      .map(({ id, file, line, check, message, since }) => ({
        id,
        file,
        line,
        check,
        message,
        fix: UNDO_OR_ASK,
        // A policy that was uncommitted at the baseline must not excuse itself.
        isFixed: kind === "plumbline-config-changed" && since !== "baseline",
      }));
}
