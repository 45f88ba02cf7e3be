import { distance } from "fastest-levenshtein";

// Names are short; the cap keeps a huge wrong one from costing time.
const COMPARED_CHARS = 200;

/** A name without its case and separators: `task_id`, `taskId` and `Task ID` fold to the same text. */
export function foldName(name: string): string {
  return name.toLowerCase().replace(/[-_\s]/g, "");
}

/** The candidate that `name` was most likely meant to be; undefined only when there are none. */
export function nearest(name: string, candidates: Iterable<string>): string | undefined {
  const wanted = foldName(name.slice(0, COMPARED_CHARS));
  let best: string | undefined;
  let bestCost = Number.POSITIVE_INFINITY;
  for (const candidate of candidates) {
    const folded = foldName(candidate);
    const edits = distance(wanted, folded) / Math.max(wanted.length, folded.length, 1);
    // `request` for `user_request` is a likelier slip than its edit distance says.
    const isWord = candidate.split(/[-_\s]|(?=[A-Z])/).some((word) => word.toLowerCase() === wanted);
    const cost = edits / (isWord ? 3 : folded.includes(wanted) || wanted.includes(folded) ? 2 : 1);
    if (cost < bestCost) [best, bestCost] = [candidate, cost];
  }
  return best;
}
