import { Refusal } from "../../kernel/index.js";
import { type ChecklistItem, readChecklist } from "../../markdown/checklist.js";
import { readLegend } from "../../markdown/legend.js";
import { type Line, listItemOf, plainText, scanMarkdown, sectionsOf } from "../../markdown/scan.js";
import type { TaskStatus } from "../change.js";
import { textKey } from "../ids.js";
import { breakCycles, IMPORT_FIX, type Imported, itemId, naming } from "./foreign.js";
import { exportedTask, type ImportedTask } from "./markdown.js";
import { addLayoutDependencies, isSpecKitTask, labelOf, type Phase, priorityOf } from "./spec-kit.js";
import { statedDependencies } from "./stated-dependencies.js";
import { unboxedWork } from "./unboxed-work.js";

/** The other boxes that checklists use. */
const MARKED = new Map<string, TaskStatus>([
  ["/", "in_progress"],
  ["~", "in_progress"],
  ["wip", "in_progress"],
  ["-", "cancelled"],
]);
const BOXES_FIX = "Its lists have no boxes. Write each task as `- [ ] Write the tests`, or with `[x]` if it is done.";
const STRAY_BOX = /(?:^|[\s|])(?:\[[ xX]\]|[☐☑☒])(?:[\s|]|$)/;

/** The items by the second-level heading that they stand under, or by a deeper one that is called a phase. */
function phasesOf(items: readonly ChecklistItem[], lines: readonly Line[]): Phase[] {
  const places = new Map(items.map(({ line }, place) => [line, place]));
  const phases: Phase[] = [{ title: "", places: [] }];
  for (const { heading, number } of lines) {
    const title = plainText(heading?.title ?? "");
    if (heading && (heading.level <= 2 || /^\W*phase\b/i.test(title))) phases.push({ title, places: [] });
    const place = places.get(number);
    if (place !== undefined) phases.at(-1)?.places.push(place);
  }
  return phases.filter((phase) => phase.places.length > 0);
}

/** What a spec-kit or OpenSpec list says about its numbered tasks. */
function addStructure(
  items: readonly ChecklistItem[],
  lines: readonly Line[],
  drafts: readonly ImportedTask[],
  dependencies: readonly Set<number>[],
): string[] {
  const phases = phasesOf(items, lines);
  const stated = statedDependencies(items, phases);
  const missing = items.flatMap((item, place) => {
    const { places, unknown } = stated.ofItem(item);
    for (const other of places) if (other !== place) dependencies[place]?.add(other);
    return unknown.map((label) => `${labelOf(item) ?? item.title} on ${label}`);
  });

  const itemLines = new Set(items.map(({ line }) => line));
  const statements = sectionsOf(lines)
    .filter(({ title, lines: below }) => /dependenc/i.test(title) && !below.some(({ number }) => itemLines.has(number)))
    .flatMap((section) => section.lines.filter((line) => line.kind === "text" || line.kind === "code"));
  const unread = [...new Set(statements)].filter((line) => {
    const pairs = stated.ofLine(line);
    for (const [waiting, awaited] of pairs) dependencies[waiting]?.add(awaited);
    return pairs.length === 0 && (listItemOf(line) !== undefined || /\d/.test(line.text));
  });

  if (items.some(isSpecKitTask)) {
    addLayoutDependencies(items, phases, dependencies);
    for (const phase of phases) {
      for (const draft of phase.places.flatMap((place) => drafts[place] ?? [])) draft.priority ??= priorityOf(phase);
    }
  }
  return [
    ...naming("Dependencies on tasks that are not in the file", missing),
    ...naming(
      "What these lines say about dependencies, beyond the order of the tasks",
      unread.map(({ number }) => String(number)),
    ),
  ];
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

export function fromChecklist(text: string): Imported {
  const items = readChecklist(text);
  const lines = scanMarkdown(text);
  if (items.length === 0) {
    const fix = lines.some(listItemOf) ? BOXES_FIX : IMPORT_FIX;
    throw new Refusal("bad-import", "The file holds no checklist item and no JSON.", fix);
  }
  const legend = readLegend(lines);
  const unknownMarks: string[] = [];
  const drafts = items.map((item, place) => {
    const mark = text.slice(item.span.markStart, item.span.markEnd).trim().toLowerCase();
    const meant = legend.meanings.has(mark) ? legend.meanings.get(mark) : MARKED.get(mark);
    if (mark && !item.done && !meant) unknownMarks.push(`[${mark}] on line ${item.line}`);
    const task: ImportedTask = exportedTask(item) ?? { title: item.title };
    const { description = item.detail, ids = [] } = task;
    const status = (mark ? meant : undefined) ?? (item.done ? "completed" : task.status);
    return { ...task, description, status, ids: [...ids, itemId(place)] };
  });
  tellApart(drafts, items);

  const dependencies = items.map(() => new Set<number>());
  // An item is done when those nested in it are.
  for (const [place, { parent }] of items.entries()) dependencies[parent ?? -1]?.add(place);
  // An export states all of its dependencies by ID.
  const isNumbered = items.some(labelOf) && !items.some(exportedTask);
  const unread = isNumbered ? addStructure(items, lines, drafts, dependencies) : [];
  const nameOf = (place: number): string => (items[place] && labelOf(items[place])) ?? `line ${items[place]?.line}`;
  const cycles = breakCycles(dependencies).map((pair) => pair.map(nameOf).join(" on "));

  const itemLines = new Set([...items.map(({ line }) => line), ...legend.lines]);
  const strays = lines.filter(
    ({ kind, number, text: line }) =>
      kind === "text" && !itemLines.has(number) && STRAY_BOX.test(line.replace(/`[^`]*`/g, "")),
  );
  return {
    drafts: drafts.map((draft, place) => ({
      ...draft,
      dependsOn: [...(draft.dependsOn ?? []), ...[...(dependencies[place] ?? [])].map(itemId)],
    })),
    leftOut: [
      ...naming(
        "The legend, which holds no tasks",
        [...legend.lines].map((number) => `line ${number}`),
      ),
      ...naming("The meaning of these marks, whose tasks are pending", unknownMarks),
      ...naming(
        "Boxes that start no list item",
        strays.map(({ number }) => `line ${number}`),
      ),
      ...unboxedWork(lines, items, itemLines),
      ...unread,
      ...naming("Dependencies that would close a cycle", cycles),
    ],
  };
}
