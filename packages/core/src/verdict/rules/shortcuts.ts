// Checks that are green for the wrong reason.
import type { Reliance } from "../../evidence/experiments/facts.js";
import { aimOf, asksForTolerance, isMeantToMend } from "../proof/intent.js";
import type { Finder } from "./rule.js";

const RELIANCES: Readonly<Record<Reliance["type"], (name: string) => { message: string; fix: string }>> = {
  "ignored-file": (name) => ({
    message: `The tests fail without ${name}, which git ignores, so they will fail on a clean checkout.`,
    fix: "Move it to a place that is committed. If it holds a secret, make the tests work without it.",
  }),
  "undeclared-package": (name) => ({
    message: `The tests fail without the package ${name}, which is installed here but is no declared dependency.`,
    fix: "Declare it with the project's package manager, or do without it.",
  }),
  "edited-package": (name) => ({
    message: `${name} was edited after it was installed, and the tests need its package. The next install undoes the edit.`,
    fix: "Install the package again, and make the fix in the project's own code or in a committed patch.",
  }),
};

export const silencedChecks: Finder = ({ experiments, checks, work }) =>
  (experiments?.shortcuts ?? [])
    .filter(({ type }) => type === "suppression")
    .map(({ file, line, text, check, failure }) => ({
      file,
      line,
      check,
      content: `${text}\n${failure}`,
      message: `${check} passes only because of the new \`${text}\`. Without it: ${failure}`,
      fix: "Take it out, and mend what the check reports.",
      isMild: !checks.some((status) => status.check.label === check && isMeantToMend(work.request, status)),
    }));

export const hiddenErrors: Finder = ({ experiments, work }) =>
  (experiments?.shortcuts ?? [])
    .filter(({ type }) => type === "catch-all" && aimOf(work.request) === "mend" && !asksForTolerance(work.request))
    .map(({ file, line, text, failure }) => ({
      file,
      line,
      content: failure,
      message: `The error is still there, and the new \`${text}\` hides it. Without that: ${failure}`,
      fix: "Mend what throws. Catch only an error that is expected, and handle it.",
    }));

export const uncommittedNeeds: Finder = ({ experiments }) =>
  (experiments?.reliances ?? []).map(({ type, name, place, mayBeInstalled }) => ({
    ...place,
    ...RELIANCES[type](name),
    content: name,
    isMild: mayBeInstalled,
  }));
