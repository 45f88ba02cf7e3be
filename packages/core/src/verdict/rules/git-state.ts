// Changes that may be someone else's, and a merge or rebase that has not finished. No advice here undoes anything.
import { listed } from "../../evidence/words.js";
import type { Facts } from "../facts.js";
import type { Finding, Observation } from "../finding.js";
import type { Finder } from "./rule.js";

const LEAVE_AND_ASK = "Leave it as it is, as it may be someone else's work, and ask the user whether it belongs here.";

/** Takes the place of a finding about scope, which would blame the agent. */
export const unclearOrigins: Finder = ({ work, files }) =>
  files
    .filter(({ unclearOrigin, matchedBy, owner, protection }) => unclearOrigin && (protection || !(matchedBy || owner)))
    .map(({ path, hash, unclearOrigin, protection }) => {
      const problem = protection ? `Protected (${protection})` : "Outside the allowed files";
      return {
        file: path,
        content: `${work.id} ${hash}`,
        message: `${path}: ${problem}, and it is not clear whose change this is. ${unclearOrigin}`,
        fix: LEAVE_AND_ASK,
        needsPerson: protection !== undefined,
      };
    });

export function unclearFilesOf({ files, carried }: Facts): Set<string> {
  return new Set([
    ...files.filter(({ unclearOrigin }) => unclearOrigin).map(({ path }) => path),
    ...carried.filter(({ unclearOrigin }) => unclearOrigin).map(({ file }) => file),
  ]);
}

/** Whichever rule saw it, a finding that a person must decide is not to be undone in a file that may be another's. */
export function withSafeAdvice(finding: Finding, unclearFiles: ReadonlySet<string | undefined>): Finding {
  const isUnclear = finding.level === "block" && unclearFiles.has(finding.file);
  return isUnclear ? { ...finding, fix: LEAVE_AND_ASK, undoable: false } : finding;
}

/** Whether advice on these findings as a whole may say "undo". */
export function isSafeToUndo(findings: readonly Finding[]): boolean {
  return findings.every(({ undoable }) => undoable !== false);
}

function unfinished({ operation, conflicts = [] }: Facts): Observation | undefined {
  const goOn = operation && `run \`git ${operation.command} --continue\``;
  if (conflicts.length > 0) {
    return {
      message: `Conflict markers are left in ${listed(conflicts)}.`,
      fix: `Resolve them so that the work of both sides is kept${goOn ? `, then ${goOn}` : ""}.`,
    };
  }
  if (!operation?.replaying && !operation?.autostash) return undefined;
  const waiting = operation.replaying ? "commits that it has yet to replay" : "uncommitted edits that it has set aside";
  return {
    message: `Git is in the middle of a ${operation.command}, and the tree lacks the ${waiting}. Nothing is lost.`,
    fix: `To judge all of the work, ${goOn}.`,
  };
}

export const unfinishedMerge: Finder = (facts) => {
  const seen = unfinished(facts);
  return seen ? [{ ...seen, approvable: false }] : [];
};
