// What the claimant of a task has to know about the tasks before it.
import { cutText, takeWithin } from "../../kernel/index.js";
import type { Task } from "../change.js";
import type { CompletionRecord } from "../completion.js";
import { escapeMarks, excerpt, MARKS, mention, oneLine, some } from "./text.js";

const NOTE_CHARS = 1_500;
const SECTION_CHARS = 12_000;

/** The branch and the commit, as in "feature at 3fa85f6". */
function placeWords({ branch, commit }: CompletionRecord): string {
  return [branch && excerpt(branch, 100), commit?.slice(0, 7)].filter(Boolean).join(" at ");
}

export function completionWords(record: CompletionRecord): string {
  const { files = [], fileCount = 0 } = record;
  const names = files.slice(0, 10).map(({ path }) => excerpt(path, 100));
  const more = fileCount > names.length ? ` and ${fileCount - names.length} more` : "";
  const state = files.some(({ isUncommitted }) => isUncommitted) ? " (uncommitted then)" : "";
  return `on ${placeWords(record)}${names.length > 0 ? `; changed ${names.join(", ")}${more}${state}` : ""}`;
}

function dependencyRow(task: Task): string {
  const facts = [
    task.completion?.commit && `completed ${completionWords(task.completion)}`,
    task.note && `note: ${cutText(escapeMarks(oneLine(task.note)), NOTE_CHARS)}`,
  ].filter(Boolean);
  return `${MARKS[task.status]} ${mention(task, 200)}${facts.length > 0 ? `\n  ↳ ${facts.join("; ")}` : ""}`;
}

export function dependencySection(dependencies: readonly Task[]): string | undefined {
  if (dependencies.length === 0) return undefined;
  const rows = takeWithin(dependencies.map(dependencyRow), SECTION_CHARS, (row) => row.length);
  const more = dependencies.length - rows.length;
  return ["It builds on:", ...rows, ...(more > 0 ? [`and ${more} more`] : [])].join("\n");
}

export function missingWorkWarning(missing: readonly Task[]): string | undefined {
  if (missing.length === 0) return undefined;
  const tasks = some(missing, 5, (task) => `${mention(task)} (${placeWords(task.completion ?? {})})`);
  const wasUncommitted = missing.some(({ completion }) =>
    completion?.files?.some(({ isUncommitted }) => isUncommitted),
  );
  const fix = wasUncommitted ? "Some of it was not committed: have it committed, and merge it" : "Merge it";
  return `Warning: this worktree lacks the work of ${tasks}. ${fix} before you start.`;
}
