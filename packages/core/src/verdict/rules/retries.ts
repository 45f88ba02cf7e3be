import type { Finder } from "./rule.js";

export const retriesUsedUp: Finder = ({ work, checks }) => {
  if ((work.retriesLeft ?? 1) > 0 || !checks.some(({ state }) => state === "failed")) return [];
  return [
    {
      message: "The checks have failed more often than maxFixRetries allows.",
      fix: "Ask the user how to go on.",
      approvable: false,
    },
  ];
};
