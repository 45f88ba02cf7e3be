// Which top-level list items of a procedure are its steps. Markdown says little here, so the numbers decide: a list
// that stands between "1." and "2." belongs to step 1.
import { ASIDE } from "./headings.js";
import { type Line, listItemOf, plainText } from "./scan.js";

interface Item {
  line: Line;
  number: number;
  afterBlank: boolean;
}

/** Items that follow one another. */
interface List {
  items: Item[];
  heading: Line | undefined;
  /** The unindented paragraph that leads into it. */
  label: Line | undefined;
}

/** A paragraph such as "Troubleshooting:" that leads into a list of its own. */
export function opensAside(line: Line): boolean {
  const label = plainText(line.text);
  return line.kind === "text" && line.indent === 0 && !listItemOf(line) && ASIDE.test(label) && /[:：]$/.test(label);
}

const lastNumber = (list: List): number => list.items.at(-1)?.number ?? 0;

function listsIn(lines: readonly Line[], ordered: boolean): List[] {
  const lists: List[] = [];
  let heading: Line | undefined;
  let label: Line | undefined;
  let outerIndent = Infinity;
  for (const [index, line] of lines.entries()) {
    const item = listItemOf(line);
    if (line.heading) [heading, label, outerIndent] = [line, undefined, Infinity];
    else if (!item && line.kind === "text" && line.indent === 0 && !(label && opensAside(label))) label = line;
    if (!item || line.indent > outerIndent + 1) continue;
    outerIndent = line.indent;
    if (item.ordered !== ordered) continue;

    const entry = { line, number: Number.parseInt(line.text, 10), afterBlank: lines[index - 1]?.kind === "blank" };
    const list = lists.at(-1);
    const isUnbroken = list?.heading === heading && (ordered ? !label : !label || !opensAside(label));
    // Some write "1." on every line.
    const repeats = list?.items.every(({ number }) => number === 1) && entry.number === 1;
    if (list && ordered && entry.number === lastNumber(list) + 1) list.items.push(entry);
    else if (list && isUnbroken && (!ordered || repeats)) list.items.push(entry);
    else lists.push({ items: [entry], heading, label });
    label = undefined;
  }
  return lists;
}

/** Rules 1 and 2 between steps 2 and 3 count on into the steps. Only a blank line shows where they end. */
function resumesWithin(list: List, outer: List): number {
  const at = list.items.findIndex(({ number }) => number === lastNumber(outer) + 1);
  if (!list.label || list.heading !== outer.heading || !list.items[at]?.afterBlank) return -1;
  const isTight = at > 1 && !list.items[at - 1]?.afterBlank;
  return isTight || opensAside(list.label) ? at : -1;
}

/** The lists of steps, each as its items. Lists inside a step, and those under "Rules:" and the like, are left out. */
export function stepLists(lines: readonly Line[], ordered: boolean): Line[][] {
  const kept: List[] = [];
  const lists = listsIn(lines, ordered);
  for (const [index, list] of lists.entries()) {
    const first = list.items[0]?.number ?? 0;
    const resumed = kept.findLastIndex((outer) => lastNumber(outer) + 1 === first);
    const previous = kept.at(-1);
    const isResumedLater = previous && lists[index + 1]?.items[0]?.number === lastNumber(previous) + 1;
    const within = previous && !isResumedLater ? resumesWithin(list, previous) : -1;
    if (resumed !== -1) {
      kept.length = resumed + 1;
      kept.at(-1)?.items.push(...list.items);
    } else if (within !== -1) previous?.items.push(...list.items.slice(within));
    else if (!list.label || !opensAside(list.label) || (ordered && lists.length === 1)) kept.push(list);
  }
  return kept.map(({ items }) => items.map(({ line }) => line));
}
