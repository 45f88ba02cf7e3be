import { CONFIG_FILE } from "../../project/index.js";
import type { FileFacts } from "../scope/files.js";
import { carriedWith } from "./carried.js";
import { type Finder, UNDO_OR_ASK } from "./rule.js";

/** A file gets only its gravest finding, and the config has one of its own. */
export function hasNoGraverFinding({ path, protection, isLost }: FileFacts): boolean {
  return !protection && !isLost && path !== CONFIG_FILE;
}

export const outOfScope: Finder = (facts) => [
  ...facts.files
    .filter((file) => hasNoGraverFinding(file) && !file.matchedBy && !file.owner && !file.unclearOrigin)
    .map(({ path, hash }) => ({
      file: path,
      content: `${facts.work.id} ${hash}`,
      message: `${path}: Outside the allowed files.`,
      fix: "Undo the change, or ask the user to allow this file.",
    })),
  ...carriedWith(facts, "out-of-scope", UNDO_OR_ASK),
];

export const othersFiles: Finder = ({ files }) =>
  files
    .filter(({ owner }) => owner)
    .map(({ path, owner }) => ({
      file: path,
      message: `${path} belongs to ${owner}, which is other work in this folder.`,
      fix: "Leave it as it is.",
    }));
