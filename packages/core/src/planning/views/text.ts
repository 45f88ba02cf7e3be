import type { Task, TaskStatus } from "../change.js";

export const MARKS: Readonly<Record<TaskStatus, string>> = {
  pending: "☐",
  in_progress: "⟳",
  completed: "☑",
  failed: "☒",
  cancelled: "⊗",
};

const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;
// Controls can repaint a terminal, and direction overrides can reorder a row.
const UNPRINTABLE = /[^\P{Cc}\t]|[\u202a-\u202e\u2066-\u2069]/gu;

export function linesOf(text: string): string[] {
  return text.split(LINE_BREAK).map((line) => line.replace(UNPRINTABLE, " ").trimEnd());
}

export function oneLine(text: string): string {
  return linesOf(text)
    .map((line) => line.trim())
    .filter(Boolean)
    .join(" ");
}

/** A user's line that cannot pass for the board's own: it holds no bracketed ID and starts with no mark. */
export function escapeMarks(line: string): string {
  return line.replace(/\[([0-9a-f]{8})\]/gi, "($1)").replace(/^(\s*)([☐⟳☑☒⊗↳])/, "$1\\$2");
}

/** The start of a user's text, on one line. */
export function excerpt(text: string, maxChars: number): string {
  const line = escapeMarks(oneLine(text));
  if (line.length <= maxChars) return line;
  return `${line
    .slice(0, maxChars)
    .replace(/[\uD800-\uDBFF]$/, "")
    .trimEnd()}…`;
}

export function mention(task: Pick<Task, "id" | "title">, maxChars = 60): string {
  return `${excerpt(task.title, maxChars)} [${task.id}]`;
}

/** The first few items, and how many are left out. */
export function some<Item>(items: readonly Item[], most: number, show: (item: Item) => string): string {
  const shown = items.slice(0, most).map((item) => show(item));
  return `${shown.join(", ")}${items.length > most ? ` and ${items.length - most} more` : ""}`;
}

export function statusWords(status: string): string {
  return status.replace("_", " ");
}

export function duration(ms: number): string {
  return ms < 60_000 ? `${Math.ceil(ms / 1000)} s` : `${Math.round(ms / 60_000)} min`;
}

/** The parts that are there, with a blank line between them. */
export function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}
