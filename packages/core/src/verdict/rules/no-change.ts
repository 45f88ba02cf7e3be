import { nameOf } from "../work.js";
import type { Finder } from "./rule.js";

export const nothingChanged: Finder = ({ work, files, otherBranch, operation }) => {
  if (otherBranch || operation?.replaying || operation?.autostash || files.some(({ owner }) => !owner)) return [];
  const since = work.start.type === "commit" ? work.start.ref : "the baseline";
  return [
    {
      content: work.id,
      message: `Nothing has changed since ${since}.`,
      fix: work.kind === "change" ? "To judge commits, name their base with --base." : "Make the change, and save it.",
      isMild: !work.needsChange,
    },
  ];
};

export const onOtherBranch: Finder = ({ work, otherBranch }) => {
  if (!otherBranch) return [];
  const message = `The work of ${nameOf(work)} is on the branch ${otherBranch}, which is not checked out. Nothing is lost.`;
  return [{ message, fix: `To judge it, check out ${otherBranch}.`, approvable: false }];
};
