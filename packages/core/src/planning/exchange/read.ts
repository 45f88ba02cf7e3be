import * as z from "zod";
import { cutText, messageOf, Refusal } from "../../kernel/index.js";
// Not through the index, which would put the POML engine and its document readers in this server's bundle.
import { type ChecklistItem, readChecklist } from "../../markdown/checklist.js";
import { TASK_STATUSES, type TaskStatus } from "../change.js";
import { textKey } from "../ids.js";
import type { GoalText } from "../rules/goals.js";
import { DOCUMENT_FORMAT, DOCUMENT_VERSION } from "./document.js";
import { exportedTask, type ImportedTask } from "./markdown.js";

export interface Imported {
  goal?: GoalText | undefined;
  drafts: ImportedTask[];
}

const FIX =
  "Give the JSON that `export --format json` prints, or a Markdown checklist with lines such as `- [ ] Write the tests`.";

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
      depends_on: z.array(z.string()).optional(),
      checks: Checks,
      note: z.string().optional(),
      former_ids: z.array(z.string()).default([]),
      former_checks: Checks,
    }),
  ),
});

function parseJson(text: string): { version?: unknown } {
  try {
    // Other programs write null for a field that they leave out.
    return JSON.parse(text, (_, value) => value ?? undefined);
  } catch (error) {
    throw new Refusal("bad-import", `The file is not valid JSON: ${cutText(messageOf(error), 300)}.`, FIX);
  }
}

function fromJson(text: string): Imported {
  const value = parseJson(text);
  if (Number(value.version) > DOCUMENT_VERSION) {
    const message = `The file has version ${value.version}, and this release reads up to ${DOCUMENT_VERSION}.`;
    throw new Refusal("newer-format", message, "Upgrade this server to the latest release.");
  }
  const { data, error } = Document.safeParse(value);
  if (!data) {
    const [issue] = error.issues;
    throw new Refusal("bad-import", `The file is no exported plan: ${issue?.path.join(".")}: ${issue?.message}.`, FIX);
  }
  const seen = new Set<string>();
  const drafts = data.tasks.map(({ id, depends_on, former_ids, former_checks, ...fields }) => {
    if (id !== undefined && seen.size === seen.add(id).size) {
      throw new Refusal("bad-import", `Two tasks in the file have the ID ${cutText(id, 60)}.`, "Give each its own.");
    }
    const ids = id === undefined ? former_ids : [id, ...former_ids];
    return { ...fields, ids, dependsOn: depends_on, formerChecks: former_checks };
  });
  return { goal: data.goal, drafts };
}

/** The other boxes that checklists use. */
const MARKED: Readonly<Record<string, TaskStatus>> = { "/": "in_progress", "~": "in_progress", "-": "cancelled" };

function fromChecklist(text: string): Imported {
  const items = readChecklist(text);
  if (items.length === 0) throw new Refusal("bad-import", "The file holds no checklist item and no JSON.", FIX);
  const drafts = items.map((item, place) => {
    const mark = text.slice(item.span.markStart, item.span.markEnd).trim();
    const task: ImportedTask = exportedTask(item) ?? { title: item.title };
    const { description = item.detail, ids = [], dependsOn = [] } = task;
    const status = item.done ? "completed" : (MARKED[mark] ?? task.status);
    return { ...task, description, status, ids: [...ids, `item ${place}`], dependsOn: [...dependsOn] };
  });
  // An item is done when those nested in it are.
  for (const [place, { parent }] of items.entries()) drafts[parent ?? -1]?.dependsOn.push(`item ${place}`);
  tellApart(drafts, items);
  return { drafts };
}

/** "Write tests" under two headings is two tasks, so repeated items get their place added to the description. */
function tellApart(drafts: { title: string; description: string }[], items: readonly ChecklistItem[]): void {
  const counts = new Map<string, number>();
  const count = (key: string): number => counts.set(key, (counts.get(key) ?? 0) + 1).get(key) ?? 0;
  for (const draft of drafts) count(textKey(draft));
  for (const [place, draft] of drafts.entries()) {
    if (counts.get(textKey(draft)) === 1) continue;
    const item = items[place];
    const under = items[item?.parent ?? -1]?.title ?? item?.section ?? "the list";
    const nth = count(`${under}\n${textKey(draft)}`);
    draft.description = `${draft.description}\nUnder: ${under}${nth > 1 ? ` (${nth})` : ""}`.trim();
  }
}

/** An exported plan or a Markdown checklist, told apart by content. */
export function readImport(text: string): Imported {
  const body = text.replace(/^\uFEFF/, "");
  return /^\s*\{/.test(body) ? fromJson(body) : fromChecklist(body);
}
