import { hasRun } from "../checks/state.js";
import type { Finder } from "./rule.js";

export const unrunChecks: Finder = ({ checks, work }) =>
  checks
    .filter((status) => !hasRun(status) || status.isRunning)
    .map(({ check: { label }, state, isRunning }) => {
      const about = { check: label, content: label, approvable: false } as const;
      if (isRunning) return { ...about, message: `${label} is still running.`, fix: "Make the same call again." };
      const message =
        state === "stale" ? `${label} is stale: the tree changed after it ran.` : `${label} has not been run.`;
      return { ...about, message, fix: "Run the checks.", isMild: !work.needsChecks };
    });
