import { Refusal } from "../../kernel/index.js";
import { listed } from "../words.js";
import type { WorkflowEvent } from "./events.js";
import { changedBetween, type Facts, type NamedFile } from "./facts.js";
import { ASK_FOR_WAIVER } from "./obstacles.js";
import { firstWrite, phaseOf, stepOf, type Workflow } from "./state.js";
import type { Fields } from "./submission.js";

// A refusal names enough files to act on; the next one names the rest.
const FILES_IN_A_FIX = 100;

interface PlannedChange {
  action: string;
  file: string;
}

const texts = (value: unknown): string[] =>
  Array.isArray(value) ? value.filter((item) => typeof item === "string") : [];

/** `filesMentioned` comes from the prose of notes, where a word may only look like a path. */
function namedInAudit(fields: Fields): string[] {
  return [...texts(fields.filesAnalyzed), ...texts(fields.filesMentioned)];
}

/** The paths that the server must look at before it can judge these fields. */
export function pathsIn(workflow: Workflow, fields: Fields): string[] {
  const { name } = phaseOf(workflow);
  if (name === "WRITE_OR_REFACTOR") return texts(fields.filesModified);
  if (name !== "AUDIT_INVENTORY") return [];
  const planned: (PlannedChange | null)[] = Array.isArray(fields.changesList) ? fields.changesList : [];
  return [...namedInAudit(fields), ...texts(planned.map((change) => change?.file))];
}

function lookUp({ named }: Facts, spelling: string): NamedFile {
  return named.get(spelling) ?? { path: spelling, is: "absent" };
}

/** Holds what the agent says about files against the disk. */
export function assertFileRules(workflow: Workflow, fields: Fields, facts: Facts): void {
  const { name } = phaseOf(workflow);
  if (name === "AUDIT_INVENTORY") assertAudit(fields, facts);
  if (name === "WRITE_OR_REFACTOR") assertWrite(workflow, fields, facts);
}

function assertAudit(fields: Fields, facts: Facts): void {
  const analyzed = texts(fields.filesAnalyzed);
  const planned = fields.changesList as PlannedChange[];
  const isNew = ({ action }: PlannedChange): boolean => action.toUpperCase() === "CREATE";
  const faults = [
    ...analyzed.flatMap((file) => {
      const { is } = lookUp(facts, file);
      return is === "file" ? [] : [`${file} ${is === "folder" ? "is a folder, not a file" : "does not exist"}`];
    }),
    ...planned.flatMap((change) => {
      const exists = lookUp(facts, change.file).is !== "absent";
      if (exists !== isNew(change)) return [];
      return [`${change.file} ${exists ? "is to be created but exists" : `does not exist to ${change.action}`}`];
    }),
  ];
  const namesFiles = analyzed.length > 0 || namedInAudit(fields).some((file) => lookUp(facts, file).is === "file");
  if (!namesFiles && !(planned.length > 0 && planned.every(isNew))) faults.push("filesAnalyzed is empty");
  if (faults.length === 0) return;
  throw new Refusal(
    "audit-mismatch",
    `The audit does not match the project: ${listed([...new Set(faults)])}.`,
    "List the files that you read by their paths from the root. Use CREATE for a new file, and MODIFY for one that exists.",
  );
}

function assertWrite(workflow: Workflow, fields: Fields, facts: Facts): void {
  const previous = workflow.completed.findLast(({ phase, step }) => step || phase === "WRITE_OR_REFACTOR");
  const fresh = changedBetween(previous?.changes ?? [], facts.changes);
  // Finding nothing to tidy is an honest end to TDD's optional step.
  if (fresh.length === 0 && stepOf(workflow) !== "refactor") {
    throw new Refusal(
      "nothing-changed",
      `No file has changed since ${previous ? `the last ${previous.phase}` : "the workflow began"}.`,
      `Make and save the changes, then submit again. Files that git ignores do not count. If the task needs no change, ${ASK_FOR_WAIVER}.`,
    );
  }
  const changed = new Set([...facts.changes.map(({ path }) => path), ...fresh]);
  const untouched = texts(fields.filesModified).filter((file) => !changed.has(lookUp(facts, file).path));
  if (untouched.length > 0) {
    const fix = `Change them, or take them out of filesModified. What really changed: ${listed([...changed])}.`;
    throw new Refusal("file-not-changed", `filesModified names files that did not change: ${listed(untouched)}.`, fix);
  }
  const unread = unreadChanges(workflow, facts);
  if (unread.length > 0) {
    throw new Refusal(
      "unread-files",
      `Safety rule: read before modifying. These files were changed and never read: ${listed(unread)}.`,
      `${howToReadLate(unread)} Then submit again.`,
    );
  }
}

export function howToReadLate(paths: readonly string[]): string {
  const call = JSON.stringify({ action: "read", targetFiles: paths.slice(0, FILES_IN_A_FIX) });
  return `Call validate_action ${call}, and check in the diffs it returns that nothing was lost.`;
}

export function unreadChanges({ read }: Workflow, { changes }: Pick<Facts, "changes">): string[] {
  return changes
    .filter(({ path, status, exempt }) => status !== "added" && !exempt && !read.has(path))
    .map(({ path }) => path);
}

/** The existing files that an audit names as read. */
export function auditedPaths(workflow: Workflow, fields: Fields, facts: Facts): string[] {
  if (phaseOf(workflow).name !== "AUDIT_INVENTORY") return [];
  const files = namedInAudit(fields).map((spelling) => lookUp(facts, spelling));
  return files.filter(({ is }) => is === "file").map(({ path }) => path);
}

/** Code that has changed although WRITE_OR_REFACTOR is still to come, and has not been flagged yet. */
export function newEarlyChanges(workflow: Workflow, { changes }: Pick<Facts, "changes">): string[] {
  if (workflow.position >= firstWrite(workflow)) return [];
  const flagged = new Set(workflow.changedEarly);
  return changes.filter(({ path, role }) => role !== "doc" && !flagged.has(path)).map(({ path }) => path);
}

/** Records newly read files, and early changes seen on the way. */
export function noticeFiles(
  workflow: Workflow,
  readNow: readonly string[],
  facts: Pick<Facts, "changes">,
): Extract<WorkflowEvent, { type: "read" | "changed-early" }>[] {
  const paths = [...new Set(readNow)].filter((path) => !workflow.read.has(path));
  const unread = new Set(unreadChanges(workflow, facts));
  const early = newEarlyChanges(workflow, facts);
  return [
    ...(paths.length > 0 ? [{ type: "read" as const, paths, late: paths.filter((path) => unread.has(path)) }] : []),
    ...(early.length > 0 ? [{ type: "changed-early" as const, paths: early }] : []),
  ];
}
