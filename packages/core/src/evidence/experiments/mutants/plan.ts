// Chooses the deliberate breaks for a change. Each costs a run of the tests, so they are spread over all of it.
import { parse } from "../../../syntax/index.js";
import type { ChangedSource, LineRange } from "../change.js";
import type { Edits } from "../lab.js";
import { type Mutant, mutantsOf } from "./lines.js";
import { runningCodeOf } from "./running-code.js";
import { broken, replace, spliced } from "./splice.js";

const SMALL_HUNK_LINES = 3;
const MOST_HUNKS_TAKEN_BACK = 12;
const IMPORTS = /^\s*(import|from|use|using|package|#include)\b|\brequire\(/;

export interface Break extends Mutant {
  file: Pick<ChangedSource, "path" | "text" | "source">;
}

/** The first of each list, then the second of each, and so on. */
export function interleaved<Item>(lists: readonly (readonly Item[])[]): Item[] {
  const longest = Math.max(0, ...lists.map(({ length }) => length));
  return Array.from({ length: longest }, (_, at) => lists.flatMap((list) => list.slice(at, at + 1))).flat();
}

export function editsOf(breaks: readonly Break[]): Edits {
  const files = new Map(breaks.map(({ file }) => [file.path, file]));
  return new Map(
    [...files].map(([path, { text, source }]) => {
      const splices = breaks.filter(({ file }) => file.path === path).flatMap((each) => each.splices);
      return [path, source ? broken(source, splices) : spliced(text, splices)];
    }),
  );
}

/** Undefined where that changes nothing that runs, or leaves no sound code. */
async function takenBack({ path, text, source }: ChangedSource, hunk: LineRange): Promise<Mutant | undefined> {
  const { from, to, removed } = hunk;
  const lines = text.split(/(?<=\n)/);
  const added = lines.slice(from - 1, to);
  const isSmall = Math.max(removed.length, added.length) <= SMALL_HUNK_LINES;
  if ((source && (removed.length === 0 || !isSmall)) || [...removed, ...added].some((line) => IMPORTS.test(line))) {
    return undefined;
  }
  const start = lines.slice(0, from - 1).join("").length;
  const splices = replace({ start, end: start + added.join("").length }, removed.map((line) => `${line}\n`).join(""));
  const after = source && (await parse(path, spliced(text, splices)));
  if (source && (!after || after.hasErrors || runningCodeOf(after) === runningCodeOf(source))) return undefined;
  return { line: Math.min(from, lines.length), description: "the edit here was taken back", splices };
}

/** For each line, its breaks. The lines of one hunk take turns with those of the others. */
async function breaksByLine(file: ChangedSource, takesHunksBack: boolean): Promise<Break[][]> {
  const { source, hunks } = file;
  const isIn = ({ from, to }: LineRange, line: number): boolean => from <= line && line <= to;
  const mutants = source ? mutantsOf(source, (line) => hunks.some((hunk) => isIn(hunk, line))) : [];
  const byHunk: Break[][][] = [];
  for (const [at, hunk] of hunks.entries()) {
    const undone = takesHunksBack && at < MOST_HUNKS_TAKEN_BACK ? await takenBack(file, hunk) : undefined;
    const own = [...(undone ? [undone] : []), ...mutants.filter(({ line }) => isIn(hunk, line))];
    const lines = [...new Set(own.map(({ line }) => line))];
    byHunk.push(lines.map((line) => own.filter((each) => each.line === line).map((each) => ({ ...each, file }))));
  }
  return interleaved(byHunk);
}

/** Every break, in the order to try them: one for each changed line before a second for any. */
export async function planBreaks(files: readonly ChangedSource[]): Promise<Break[]> {
  // With one hunk, the run on the old source has taken it back already.
  const takesHunksBack = files.flatMap(({ hunks }) => hunks).length > 1;
  const byFile: Break[][][] = [];
  for (const file of files) byFile.push(await breaksByLine(file, takesHunksBack && file.before !== undefined));
  return interleaved(interleaved(byFile));
}
