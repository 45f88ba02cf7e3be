import { NAMED_STEP, OPTION } from "./headings.js";
import { type Line, listItemOf, plainText } from "./scan.js";

/** One of "Option 1", "Option 2" and so on, of which the reader takes only one. */
export interface Alternative {
  title: string;
  /** From the line that names it. */
  lines: Line[];
}

function titleOf(line: Line): string {
  return plainText(line.heading?.title ?? listItemOf(line)?.text ?? line.text);
}

function nameOf(line: Line): string | undefined {
  const [, number, letter] = ((line.heading || line.kind === "text") && OPTION.exec(titleOf(line))) || [];
  return number ?? letter;
}

function isSibling(line: Line, head: Line): boolean {
  return line.heading?.level === head.heading?.level && line.indent === head.indent && nameOf(line) !== undefined;
}

function ends(line: Line, head: Line): boolean {
  if (head.heading) return line.heading !== undefined && line.heading.level <= head.heading.level;
  if (line.heading) return true;
  if (line.kind !== "text") return false;
  return listItemOf(head) ? line.indent <= head.indent : line.indent < head.indent || NAMED_STEP.test(titleOf(line));
}

/** Each run of two or more options that stand side by side, as headings, list items or labels. */
export function findChoices(lines: readonly Line[]): Alternative[][] {
  const choices: Alternative[][] = [];
  for (let start = 0; start < lines.length; start++) {
    const first = lines[start];
    if (!first || nameOf(first) === undefined) continue;
    const choice: Alternative[] = [];
    const names = new Set<string | undefined>();
    let lastNumber = 0;
    let end = start;
    for (let line = lines[end]; line; line = lines[++end]) {
      // Under a label, a list from 1 is the option's own, and one that counts on is the steps around it.
      const number = !first.heading && line.indent <= first.indent ? Number.parseInt(line.text, 10) : Number.NaN;
      if (isSibling(line, first)) {
        if (names.has(nameOf(line))) break;
        names.add(nameOf(line));
        choice.push({ title: titleOf(line), lines: [] });
        lastNumber = 0;
      } else if (ends(line, first) || (listItemOf(line)?.ordered && number > 0 && number !== ++lastNumber)) break;
      choice.at(-1)?.lines.push(line);
    }
    if (choice.length > 1) choices.push(choice);
    start = Math.max(start, end - 1);
  }
  return choices;
}
