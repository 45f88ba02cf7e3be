import * as z from "zod";
import { cutText, Refusal } from "../../kernel/index.js";
import { TASK_STATUSES } from "../change.js";
import { PRIORITIES } from "../priority.js";
import { fromBeads, isBeads } from "./beads.js";
import { fromChecklist } from "./checklist.js";
import { DOCUMENT_FORMAT, DOCUMENT_VERSION } from "./document.js";
import { type Imported, parsedAs, parseJson } from "./foreign.js";
import { fromTaskMaster, isTaskMaster } from "./task-master.js";

const Checks = z.array(z.object({ name: z.string(), definition: z.string() })).optional();
const Document = z.object({
  format: z.literal(DOCUMENT_FORMAT).optional(),
  version: z.literal(DOCUMENT_VERSION).optional(),
  goal: z.object({ title: z.string(), description: z.string().default("") }).optional(),
  tasks: z.array(
    z.strictObject({
      id: z.string().optional(),
      title: z.string(),
      description: z.string().optional(),
      status: z.enum(TASK_STATUSES).optional(),
      priority: z.enum(PRIORITIES).optional(),
      depends_on: z.array(z.string()).optional(),
      checks: Checks,
      note: z.string().optional(),
      // It speaks of another repository's commits, so it stays behind.
      completion: z.unknown().optional(),
      former_ids: z.array(z.string()).default([]),
      former_checks: Checks,
    }),
  ),
});

function fromExport(value: Record<string, unknown>): Imported {
  if (Number(value.version) > DOCUMENT_VERSION) {
    const message = `The file has version ${value.version}, and this release reads up to ${DOCUMENT_VERSION}.`;
    throw new Refusal("newer-format", message, "Upgrade this server to the latest release.");
  }
  const data = parsedAs(Document, value, "The file is no exported plan");
  const seen = new Set<string>();
  const drafts = data.tasks.map(({ id, depends_on, former_ids, former_checks, completion: _, ...fields }) => {
    if (id !== undefined && seen.size === seen.add(id).size) {
      throw new Refusal("bad-import", `Two tasks in the file have the ID ${cutText(id, 60)}.`, "Give each its own.");
    }
    const ids = id === undefined ? former_ids : [id, ...former_ids];
    return { ...fields, ids, dependsOn: depends_on, formerChecks: former_checks };
  });
  return { goal: data.goal, drafts, leftOut: [] };
}

/** The formats are told apart by content. `tag` is for Task Master's, and `maxChars` is what a description may hold. */
export function readImport(text: string, maxChars: number, tag?: string): Imported {
  const body = text.replace(/^\uFEFF/, "");
  if (!/^\s*\{/.test(body)) return fromChecklist(body);
  if (isBeads(body)) return fromBeads(body, maxChars);
  const file = parseJson(body);
  return file.format === undefined && isTaskMaster(file) ? fromTaskMaster(file, maxChars, tag) : fromExport(file);
}
