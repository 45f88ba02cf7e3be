import { hasWords, isFence, type Line } from "./lines.js";

export interface Item {
  number: number;
  /** The first line's plain text, after the number. */
  head: string;
  /** The first line and those that continue it. */
  lines: Line[];
}

const NAMED =
  /^(?:\| ?)?(?:rec(?:ommendation)?|replacement|fix|item|r|no)\.? ?#?(\d{1,3})(?=$| ?[:)(|–—]|\.(?!\d)| -| (?:APPLIED|DEFERRED|PASS|FAIL))/i;
const BARE =
  /^(?:\| ?)?[#([]?(\d{1,3})(?:[.):\]、](?!\d)| ?\||(?: ?[–—]| -)(?! ?\d)|(?= (?:APPLIED|DEFERRED|PASS|FAIL)))/;

export function numberOf({ plain }: Line): { number: number; head: string } | undefined {
  const found = NAMED.exec(plain) ?? BARE.exec(plain);
  return found ? { number: Number(found[1]), head: plain.slice(found[0].length).trim() } : undefined;
}

/**
 * The lines of code blocks that belong to numbered items: nothing in them is part of the contract. Any other fence
 * only wraps the answer, or a part of it.
 */
export function quotedCode(lines: readonly Line[]): Set<Line> {
  const quoted = new Set<Line>();
  let fencesLeft = lines.filter(isFence).length;
  let [wrapped, inItem, inCode] = [false, false, false];
  for (const line of lines) {
    if (inCode) quoted.add(line);
    if (!isFence(line)) {
      if (!inCode && (numberOf(line) || /^\s*#/.test(line.raw))) inItem = isListItem(line);
      continue;
    }
    fencesLeft--;
    if (inCode) inCode = false;
    else if (inItem && fencesLeft > (wrapped ? 1 : 0)) inCode = true;
    else [wrapped, inItem] = [!wrapped, false];
  }
  return quoted;
}

/** `## 4. Recommendations` is numbered too, but a fence below it wraps the list. */
function isListItem(line: Line): boolean {
  const head = numberOf(line)?.head;
  return head !== undefined && !/^(?:section|overall|verdict|recommendations)\b[\w ]{0,10}:?$/i.test(head);
}

/** The top-level items of a numbered list. Lists nested in an item, or set under a later label, continue it. */
export function numberedItems(lines: readonly Line[]): Item[] {
  const quoted = quotedCode(lines);
  const items: Item[] = [];
  let previous: Line | undefined;
  let nextAside: number | undefined;
  for (const line of lines) {
    const first = items[0]?.lines[0];
    const last = items.at(-1);
    const found = quoted.has(line) || (first && isBelow(first, line)) ? undefined : numberOf(line);
    const startsAside = found?.number === 1 && last && previous && introducesList(previous);
    const resumesList = found?.number === (last?.number ?? 0) + 1 && first && isDressed(first) && isDressed(line);
    if (found && !resumesList && (startsAside || found.number === nextAside)) {
      nextAside = found.number + 1;
      last?.lines.push(line);
    } else if (found) {
      nextAside = undefined;
      items.push({ ...found, lines: [line] });
    } else last?.lines.push(line);
    if (hasWords(line)) previous = line;
  }
  return items;
}

function isHeading({ raw }: Line): boolean {
  return /^\s*#+ /.test(raw);
}

function isDressed(line: Line): boolean {
  return isHeading(line) || /^\s*\*\*/.test(line.raw);
}

function isBelow(first: Line, line: Line): boolean {
  const isQuotation = ({ raw }: Line): boolean => /^\s*>/.test(raw);
  return (
    line.indent > first.indent + 1 ||
    (isHeading(first) && !isHeading(line)) ||
    (isQuotation(line) && !isQuotation(first))
  );
}

function introducesList(line: Line): boolean {
  return line.plain.endsWith(":") || (isDressed(line) && !numberOf(line));
}

/** An item as it was written, without the rules and fences that may follow the list. */
export function itemText({ lines }: Item): string {
  const end = lines.findLastIndex(hasWords) + 1;
  const unclosed = lines.slice(0, end).filter(isFence).length % 2;
  return lines
    .slice(0, end + unclosed)
    .map(({ raw }) => raw)
    .join("\n")
    .trim()
    .replace(/^\d+[.)]\s+/, "");
}
