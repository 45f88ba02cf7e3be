import * as z from "zod";
import { parseObject } from "../../kernel/entry.js";
import type { TaskStatus } from "../change.js";
import { PRIORITIES } from "../priority.js";
import { type ForeignTask, fromForeign, type Imported, naming, parsedAs, parseJson, unreadFields } from "./foreign.js";

const STATUSES = new Map<string, TaskStatus>([
  ["open", "pending"],
  ["in_progress", "in_progress"],
  ["hooked", "in_progress"],
  ["closed", "completed"],
]);
const PARENT = "parent-child";
const BLOCKING = ["blocks", "waits-for"];

const Issue = z.looseObject({
  id: z.string(),
  title: z.string(),
  description: z.string().optional(),
  design: z.string().optional(),
  acceptance_criteria: z.string().optional(),
  notes: z.string().optional(),
  close_reason: z.string().optional(),
  status: z.string().default("open"),
  priority: z.number().optional(),
  dependencies: z.array(z.object({ depends_on_id: z.string(), type: z.string().default("blocks") })).default([]),
});
type Issue = z.infer<typeof Issue>;

/** One issue a line, and so the first line is JSON by itself. */
export function isBeads(text: string): boolean {
  const first = parseObject(/^.*/.exec(text.trimStart())?.[0] ?? "");
  return first !== undefined && first.tasks === undefined && (typeof first.title === "string" || "_type" in first);
}

function foreignTask(issue: Issue): ForeignTask {
  const { id, title, description, design, acceptance_criteria, notes, status, dependencies } = issue;
  const linked = (types: readonly string[]): string[] =>
    dependencies.filter(({ type }) => types.includes(type)).map(({ depends_on_id }) => depends_on_id);
  return {
    id,
    title,
    texts: [
      description,
      acceptance_criteria && `Acceptance criteria: ${acceptance_criteria}`,
      design && `Design: ${design}`,
    ],
    status: STATUSES.get(status) ?? "pending",
    // Notes change as the work goes on. In the description they would make a second import add the task again.
    note: [!STATUSES.has(status) && `Its status in Beads was ${status}`, issue.close_reason, notes]
      .filter(Boolean)
      .join("\n"),
    priority: status === "deferred" ? "backlog" : PRIORITIES[issue.priority ?? -1],
    dependsOn: linked(BLOCKING),
    parent: linked([PARENT])[0],
  };
}

export function fromBeads(text: string, maxChars: number): Imported {
  const others: string[] = [];
  // After a merge an issue can stand on several lines, of which the last is the latest.
  const byId = new Map<string, Issue>();
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (!line.trim()) continue;
    const record = parseJson(line, `Line ${index + 1}`);
    if ((record._type ?? "issue") !== "issue") others.push(`line ${index + 1}`);
    else {
      const issue = parsedAs(Issue, record, `Line ${index + 1} is no Beads issue`);
      byId.set(issue.id, issue);
    }
  }
  const deleted = [...byId.values()].filter(({ status }) => status === "tombstone").map(({ id }) => id);
  const issues = [...byId.values()].filter(({ status }) => status !== "tombstone");
  const links = issues.flatMap(({ id, dependencies }) =>
    dependencies
      .filter(({ type }) => type !== PARENT && !BLOCKING.includes(type))
      .map(({ type, depends_on_id }) => `${id} ${type} ${depends_on_id}`),
  );
  const { drafts, leftOut } = fromForeign("Beads", issues.map(foreignTask), maxChars);
  return {
    drafts,
    leftOut: [
      ...naming("Deleted issues", deleted),
      ...naming("Records that are no issues", others),
      ...naming("Links that are no plain dependency", links),
      ...leftOut,
      ...unreadFields(issues, [...Object.keys(Issue.shape), "_type"]),
    ],
  };
}
