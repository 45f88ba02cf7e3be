// After a step's command, "The script will:" lists what that command does. To take those too would run them twice.
import { findCommands } from "./commands.js";
import { type Line, listItemOf, plainText } from "./scan.js";
import type { Step } from "./steps.js";

const SUBJECTS = ["this", "that", "these", "the", "it", "which", "what"];
const VERBS = ["will", "does", "do", "runs", "executes", "performs", "calls", "includes", "equivalent"];
const DESCRIBES = new RegExp(`(?:^|[.,] )\\W*(?:${SUBJECTS.join("|")})\\b[^.]*\\b(?:${VERBS.join("|")})\\b`, "i");
const ORDERS = ["then", "also", "next", "and", "run", "execute", "commands?", "verify", "check"];
const ORDER = new RegExp(`^\\W*(?:${ORDERS.join("|")})\\b`, "i");

export interface Description {
  label: string;
  /** What the label leads into: a list or a code block. */
  lines: Line[];
}

function ledInto(label: Line, below: readonly Line[]): Line[] {
  const start = below.findIndex(({ kind }) => kind !== "blank");
  const first = below[start];
  if (!first || !(first.block || listItemOf(first))) return [];
  const isOutside = (line: Line): boolean => {
    if (first.block) return line.kind !== "code";
    if (line.kind !== "text") return line.kind === "heading";
    return line.indent < first.indent || (line.indent === first.indent && !listItemOf(line));
  };
  if (listItemOf(label) && !first.block && first.indent <= label.indent) return [];
  const end = below.findIndex((line, index) => index > start && isOutside(line));
  return below.slice(start, end === -1 ? undefined : end);
}

/** The parts of a step that hold commands, and may only say what an earlier command of it does. */
export function descriptionsIn({ head, body }: Step): Description[] {
  const all = [head, ...body];
  const firstCommand = findCommands(all)[0]?.line ?? Infinity;
  return all.flatMap((line, index) => {
    const label = plainText(listItemOf(line)?.text ?? line.text);
    if (line.kind !== "text" || line.number < firstCommand || !/[:：]$/.test(label)) return [];
    const lines = ledInto(line, all.slice(index + 1));
    // In any language, an unindented list between two steps is not plainly a part of the first.
    const standsApart = listItemOf(head) && line.indent === 0 && line !== head && !lines[0]?.block;
    const isInDoubt = DESCRIBES.test(label) || (standsApart && !ORDER.test(label));
    return isInDoubt && lines.length > 0 ? [{ label: label.slice(0, -1), lines }] : [];
  });
}
