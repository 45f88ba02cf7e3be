import { linesOf } from "../evidence/baseline/hunks.js";
import type { Changes } from "../evidence/index.js";
import { cutText } from "../kernel/index.js";
import type { Finding } from "./finding.js";

const LINE_CHARS = 200;
// Past this many files nobody reads line by line, and each costs a read.
const MOST_FILES = 200;

function firstDifference(before: readonly string[], after: readonly string[]): number | undefined {
  const at = after.findIndex((line, index) => line !== before[index]);
  return at === -1 ? undefined : at + 1;
}

/** Gives each finding the text of its line. One that is about a whole file points to the first line that changed. */
export async function withSourceLines(changes: Pick<Changes, "texts">, findings: Finding[]): Promise<Finding[]> {
  const paths = [...new Set(findings.flatMap(({ file }) => file ?? []))].slice(0, MOST_FILES);
  const sides = new Map<string | undefined, { before: string[]; after: string[] }>();
  for (const path of paths) {
    const { before = "", after } = await changes.texts(path);
    if (after !== undefined) sides.set(path, { before: linesOf(before), after: linesOf(after) });
  }
  return findings.map((finding) => {
    const side = sides.get(finding.file);
    const line = side && (finding.line ?? firstDifference(side.before, side.after));
    if (!side || !line) return finding;
    const text = side.after[line - 1]?.trim();
    return { ...finding, line, ...(text && { sourceLine: cutText(text, LINE_CHARS) }) };
  });
}
