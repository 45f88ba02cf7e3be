import { type Line, plainText } from "./scan.js";

export type Meaning = "pending" | "cancelled" | "in_progress" | "completed";

/** What a task list says about its own boxes. */
export interface Legend {
  /** By the mark in lower case; undefined where the words name no known status. */
  meanings: Map<string, Meaning | undefined>;
  /** The numbers of the lines that explain a mark. */
  lines: Set<number>;
}

const NAMES = ["legend[ae]?", "légende", "leyenda", "key", "statuses", "markers", "symbols", "图例", "凡例", "легенда"];
const LABEL = new RegExp(`^[^\\p{L}[]*(?:(?:task|status|progress) ){0,2}(?:${NAMES.join("|")})\\W*(?:[:：]|$)`, "iu");
const ENTRY = /\[([^[\]]?)\]([^[]*)/gu;
// The first that fits counts: "not done" is not "done".
const WORDS: readonly (readonly [Meaning, string[]])[] = [
  [
    "cancelled",
    ["out.of.scope", "cancell?ed", "dropped", "skipped", "abandoned", "won.?t (?:do|fix)", "not applicable"],
  ],
  ["pending", ["pending", "to.?do", "open", "not (?:yet )?(?:started|done|completed?)"]],
  ["in_progress", ["in.progress", "wip", "doing", "started", "partial(?:ly)?", "ongoing"]],
  ["completed", ["done", "completed?", "finished"]],
];

function meaningOf(text: string): Meaning | undefined {
  return WORDS.find(([, words]) => new RegExp(`\\b(?:${words.join("|")})\\b`, "i").test(text))?.[0];
}

/** The label's own line if that has boxes, or else the paragraph, list or table below it. */
function explanation(lines: readonly Line[], label: Line): Line[] {
  if (label.text.match(ENTRY)) return [label];
  const block: Line[] = [];
  for (let index = label.number; lines[index]?.kind === "text" || block.length === 0; index++) {
    const line = lines[index];
    if (!line || (line.kind !== "text" && line.kind !== "blank")) break;
    if (line.kind === "text") block.push(line);
    if (LABEL.test(plainText(line.text))) break;
  }
  return block;
}

/** A legend names each mark once, and not much else. Tasks about a chart's legend do not. */
export function readLegend(lines: readonly Line[]): Legend {
  const legend: Legend = { meanings: new Map(), lines: new Set() };
  for (const label of lines) {
    if (!(label.heading || label.kind === "text") || !LABEL.test(plainText(label.text))) continue;
    const entries = explanation(lines, label).flatMap(({ text, number }) =>
      [...text.matchAll(ENTRY)].map(([, mark = "", words = ""]) => ({
        mark: mark.trim().toLowerCase(),
        meaning: meaningOf(words),
        number,
      })),
    );
    const marks = new Set(entries.map(({ mark }) => mark));
    const explains = entries.filter(({ meaning }) => meaning).length * 2 > entries.length;
    const hasOwnMark = marks.size > 1 && entries.some(({ mark }) => mark !== "" && mark !== "x");
    if (marks.size < entries.length || !(explains || hasOwnMark)) continue;
    for (const { mark, meaning, number } of entries) {
      legend.meanings.set(mark, meaning);
      legend.lines.add(number);
    }
  }
  return legend;
}
