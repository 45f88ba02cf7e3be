import type { CheckResult } from "../../evidence/index.js";
import type { Observation } from "../finding.js";
import type { Finder } from "./rule.js";

/** What a check's failure says. It is bound to the tree; a waiver is what carries it over to later ones. */
export function describeFailure(result: CheckResult, wasAlreadyFailing: boolean): Observation {
  const { label, command, summary, fingerprint, status } = result;
  const about = { check: label, content: [label, command, status, fingerprint].join("\n") };
  if (!wasAlreadyFailing) {
    return { ...about, message: `${label} failed: ${summary}`, fix: "Fix the cause, not the test or the check." };
  }
  return {
    ...about,
    message: `${label} fails, as it already did at the baseline: ${summary}`,
    fix: "Fix it, or ask the user to accept the failure.",
  };
}

function failuresIn(state: "failed" | "already-failed"): Finder {
  return ({ checks }) =>
    checks.flatMap((status) =>
      status.state === state && status.result && !status.isRunning
        ? describeFailure(status.result, state === "already-failed")
        : [],
    );
}

export const newFailures: Finder = failuresIn("failed");
export const oldFailures: Finder = failuresIn("already-failed");
