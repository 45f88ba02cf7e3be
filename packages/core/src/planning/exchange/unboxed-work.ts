// A task list may also hold work that has no box. Whether it is work only its author knows, so it is named, not imported.
import type { ChecklistItem } from "../../markdown/checklist.js";
import { ASIDE } from "../../markdown/headings.js";
import { type Line, listItemOf, plainText } from "../../markdown/scan.js";
import { naming } from "./foreign.js";

const TASK_HEADING = /^\W*(?:task|story|issue|任务|T)[ #_-]*\d/i;
const TASK_COLUMN = /^\s*\|.*\b(?:tasks?|status|to-?do)\b.*\|/i;
/** Such a section speaks of the tasks, and adds none. */
const ABOUT_TASKS = /dependenc|format|convention|parallel|strategy|legend/i;

/** `read` has the numbers of the lines that the import has used. */
export function unboxedWork(lines: readonly Line[], items: readonly ChecklistItem[], read: Set<number>): string[] {
  const boxes = new Set(items.map(({ line }) => line));
  const shown = lines.filter(({ kind }) => kind === "text" || kind === "heading");
  const headings: string[] = [];
  const sections: string[] = [];
  let enclosing: Line[] = [];
  for (const [index, line] of shown.entries()) {
    const { heading } = line;
    if (heading) enclosing = [...enclosing.filter((outer) => (outer.heading?.level ?? 0) < heading.level), line];
    if (read.has(line.number) || enclosing.some(({ number }) => boxes.has(number))) continue;
    const titles = enclosing.map((outer) => plainText(outer.heading?.title ?? ""));
    const title = titles.at(-1) ?? "the start";
    if (heading && TASK_HEADING.test(title)) headings.push(title);

    const next = shown[index + 1];
    const groupsBoxes = next !== undefined && boxes.has(next.number) && next.indent > line.indent;
    const isListed = line.indent === 0 && (listItemOf(line) ? !groupsBoxes : TASK_COLUMN.test(line.text));
    const isAside = ASIDE.test(title) && !/next steps/i.test(title);
    if (isListed && !isAside && !titles.some((each) => ABOUT_TASKS.test(each))) sections.push(title);
  }
  const withTasks = new Set(items.map(({ section }) => plainText(section ?? "")));
  const bare = headings.filter((title) => !withTasks.has(title));
  return [
    ...naming("Headings with no box, which may be tasks", bare),
    ...naming(
      "Lists and tables with no boxes, under",
      sections.filter((title) => !bare.includes(title)),
    ),
  ];
}
