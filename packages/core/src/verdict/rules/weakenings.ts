import type { IntegrityFinding } from "../../evidence/index.js";
import {
  ASKED_FOR,
  asksForMarkedTest,
  asksToDelete,
  asksToDeleteTest,
  asksToRemoveSubject,
  trustedRequest,
} from "../asked-for.js";
import { consentIdOf } from "../expectations.js";
import type { Facts, Weakening } from "../facts.js";
import type { Observation } from "../finding.js";
import { isAskedFor } from "../named-expectations.js";
import { type Finder, UNDO_OR_ASK } from "./rule.js";

const MOST_NOTICES = 10;

/** What was said at the start covers neither earlier work nor a red test that is bent to pass. */
function isOfThisWork({ since, sinceCheckpoint }: Weakening): boolean {
  return since === "baseline" && !sinceCheckpoint;
}

function changedExpectation(weakening: Weakening, facts: Facts): Partial<Observation> {
  const fix =
    "If the behaviour is meant to change, ask the user once about all changed expectations. Otherwise undo it.";
  if (!isOfThisWork(weakening)) return { fix };
  if (isAskedFor(trustedRequest(facts), weakening)) {
    return { isMild: true, fix: "The request calls for it. Check that the new value is the one that was asked for." };
  }
  const { start } = facts.work;
  return { fix, consentId: start.type === "baseline" ? consentIdOf(start.id) : undefined };
}

function isAskedDeletion(weakening: Weakening, facts: Facts): boolean {
  const { kind, file = "" } = weakening;
  if (!isOfThisWork(weakening)) return false;
  if (kind === "test-deleted" && asksToDeleteTest(trustedRequest(facts), weakening)) return true;
  if (kind === "test-deleted" && asksToRemoveSubject(facts, weakening)) return true;
  const isGone = facts.files.some(({ path, status }) => path === file && status === "deleted");
  return isGone && (kind === "test-file-deleted" || kind === "test-deleted") && asksToDelete(facts, file);
}

/** A request for one test that is expected to fail covers one such marker. */
function isAskedMarker(weakening: Weakening, facts: Facts): boolean {
  const [only, ...others] = facts.weakenings.filter(({ kind }) => kind === "marker-added");
  const isOnly = weakening === only && others.length === 0 && isOfThisWork(weakening);
  return isOnly && asksForMarkedTest(trustedRequest(facts), weakening);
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
        if (isAskedDeletion(weakening, facts) || isAskedMarker(weakening, facts))
          return { ...usual, isMild: true, fix: ASKED_FOR };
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
