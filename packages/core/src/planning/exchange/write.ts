import { MARKS, oneLine } from "../views/text.js";
import type { PlanDocument } from "./document.js";
import { markdown } from "./markdown.js";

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
