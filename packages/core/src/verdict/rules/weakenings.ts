import type { IntegrityFinding } from "../../evidence/index.js";
import { consentIdOf, isAskedFor } from "../expectations.js";
import type { Facts, Weakening } from "../facts.js";
import type { Observation } from "../finding.js";
import { type Finder, UNDO_OR_ASK } from "./rule.js";

const MOST_NOTICES = 10;

function changedExpectation(weakening: Weakening, { work, policy }: Facts): Partial<Observation> {
  const fix =
    "If the behaviour is meant to change, ask the user once about all changed expectations. Otherwise undo it.";
  // What was said at the start covers neither earlier work nor a red test that is bent to pass.
  if (weakening.since !== "baseline" || weakening.sinceCheckpoint) return { fix };
  // The agent passes the request on, so in strict work it is only the agent's word.
  if (!work.strict && !policy.strictApprovals && isAskedFor(work.request ?? "", weakening)) {
    return { isMild: true, fix: "The request names it. Check that the new value is the one that was asked for." };
  }
  return { fix, consentId: work.start.type === "baseline" ? consentIdOf(work.start.id) : undefined };
}

/** The tests or checks that the change weakens in one way. */
export function weakenings(kind: IntegrityFinding["kind"]): Finder {
  return (facts) =>
    facts.weakenings
      .filter((weakening) => weakening.kind === kind)
      .map((weakening) => {
        const { id, file, line, check, message, since } = weakening;
        // A policy that was uncommitted at the baseline must not excuse itself.
        const isFixed = kind === "plumbline-config-changed" && since !== "baseline";
        const usual = { id, file, line, check, message, fix: UNDO_OR_ASK, isFixed };
        return kind === "assertion-changed" ? { ...usual, ...changedExpectation(weakening, facts) } : usual;
      });
}

/** Edits that keep a test's claims. A large rework gives its first few, and a count. */
export const editedTests: Finder = ({ testNotices = [] }) => {
  const fix = "Nothing, if that is meant.";
  const shown = testNotices
    .slice(0, MOST_NOTICES)
    .map(({ id, file, line, message }) => ({ id, file, line, message, fix }));
  const more = testNotices.length - shown.length;
  return more > 0 ? [...shown, { message: `${more} more edits to tests keep their claims.`, fix }] : shown;
};
