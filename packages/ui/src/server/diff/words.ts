// Marks the words that differ between a removed line and the line that replaced it.
import { diffWordsWithSpace } from "diff";
import type { Token } from "./highlight.js";

type Range = [start: number, end: number];

const LONGEST_LINE = 500;
/** Lines that share less than this are different lines, and marks would only be noise. */
const LEAST_SHARED = 0.4;

function marked(tokens: readonly Token[], ranges: readonly Range[]): Token[] {
  let offset = 0;
  return tokens.flatMap(([text, classes]) => {
    const start = offset;
    offset += text.length;
    const cuts = [start, ...ranges.flat().filter((cut) => cut > start && cut < offset), offset];
    return cuts.slice(0, -1).map((cut, at): Token => {
      const piece = text.slice(cut - start, (cuts[at + 1] ?? offset) - start);
      if (ranges.some(([from, to]) => cut >= from && cut < to)) return [piece, `${classes ?? ""} changed`];
      return classes ? [piece, classes] : [piece];
    });
  });
}

export function withChangedWords(before: Token[], after: Token[]): [Token[], Token[]] {
  const [oldText = "", newText = ""] = [before, after].map((tokens) => tokens.map(([text]) => text).join(""));
  if (oldText.length > LONGEST_LINE || newText.length > LONGEST_LINE) return [before, after];
  const removedRanges: Range[] = [];
  const addedRanges: Range[] = [];
  let [oldAt, newAt, shared] = [0, 0, 0];
  for (const { value, added, removed } of diffWordsWithSpace(oldText, newText)) {
    if (removed) removedRanges.push([oldAt, oldAt + value.length]);
    else if (added) addedRanges.push([newAt, newAt + value.length]);
    else shared += value.trim().length;
    if (!added) oldAt += value.length;
    if (!removed) newAt += value.length;
  }
  if (shared < LEAST_SHARED * Math.min(oldText.trim().length, newText.trim().length)) return [before, after];
  return [marked(before, removedRanges), marked(after, addedRanges)];
}
