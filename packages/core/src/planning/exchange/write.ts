import { linesOf, MARKS, oneLine, statusWords } from "../views/text.js";
import type { DocumentTask, PlanDocument } from "./document.js";

/** A user's text as Markdown that renders as that text: no emphasis, link, HTML, heading, list or fence. */
function plain(line: string): string {
  return line
    .replace(/[\\`*[\]<~]|&(?=#?\w+;)|(?<![\p{L}\d])_|_(?![\p{L}\d])/gu, "\\$&")
    .replace(/^(\s*)([#>+=|-])/, "$1\\$2")
    .replace(/^(\s*\d+)([.)])(?=\s|$)/, "$1\\$2");
}

function markdownItem({ id, title, description, status, depends_on, checks, note }: DocumentTask): string[] {
  const facts = [
    `\`${id}\``,
    status !== "pending" && status !== "completed" && statusWords(status),
    depends_on.length > 0 && `depends on ${depends_on.map((each) => `\`${each}\``).join(", ")}`,
    checks.length > 0 && `checks: ${plain(oneLine(checks.map(({ name }) => name).join(", ")))}`,
    note && `note: ${plain(oneLine(note))}`,
  ];
  const below = [...linesOf(description).filter(Boolean).map(plain), `(${facts.filter(Boolean).join("; ")})`];
  return [`- [${status === "completed" ? "x" : " "}] ${plain(oneLine(title))}`, ...below.map((line) => `  ${line}`)];
}

function markdown({ goal, tasks }: PlanDocument): string {
  return [
    `# ${goal ? plain(oneLine(goal.title)) : "Tasks"}`,
    goal && linesOf(goal.description).map(plain).join("\n"),
    tasks.flatMap(markdownItem).join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** Mermaid's numeric entities keep a title from closing its label or becoming HTML, Markdown or a directive. */
function label(text: string): string {
  return oneLine(text).replace(/["#%&<>`[\]{}\\$*|;:]/g, (character) => `#${character.charCodeAt(0)};`);
}

function mermaid({ tasks }: PlanDocument): string {
  return [
    "flowchart TD",
    ...tasks.map(({ id, status, title }) => `  t${id}["${MARKS[status]} ${label(title)}"]`),
    ...tasks.flatMap(({ id, depends_on }) => depends_on.map((dependency) => `  t${dependency} --> t${id}`)),
  ].join("\n");
}

export const EXPORT_FORMATS = ["markdown", "json", "mermaid"] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export function formatPlan(document: PlanDocument, format: ExportFormat): string {
  return format === "json" ? JSON.stringify(document, null, 2) : { markdown, mermaid }[format](document);
}
