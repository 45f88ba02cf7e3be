import fc from "fast-check";
import { expect, test } from "vitest";
import { diffRows } from "../src/server/diff/rows.js";

const PIECES = ["const a = 1;", "/* open", "close */", "`${a}", '"<b>"', "", "\t}", "é😀", "a\rb", "return a + b;"];
const lines = fc.array(
  fc.array(fc.constantFrom(...PIECES), { maxLength: 2 }).map((parts) => parts.join(" ")),
  { maxLength: 30 },
);
const textOf = (items, end = "\n") => items.map((line) => line + end).join("");
const lineOf = ({ tokens }) => tokens.map(([text]) => text).join("");

test("the rows give both texts back, whatever colours them, and a gap hides only unchanged lines", () => {
  const paths = fc.constantFrom("a.tsx", "a.py", "a.md", "a.poml", "Dockerfile", "a.constructor", "a.extend");
  fc.assert(
    fc.property(lines, lines, paths, (before, after, path) => {
      const { rows } = diffRows(textOf(before, "\r\n"), textOf(after), { path, whole: true });
      expect(rows.filter((row) => row.old).map(lineOf)).toEqual(before);
      expect(rows.filter((row) => row.new).map(lineOf)).toEqual(after);

      const short = diffRows(textOf(before), textOf(after), { path, pinned: [after.length] }).rows;
      const isChange = ({ kind }) => kind === "added" || kind === "removed";
      expect(short.filter(isChange)).toEqual(rows.filter(isChange));
      expect(short.reduce((count, row) => count + (row.lines ?? 1), 0)).toBe(rows.length);
      expect(short.some((row) => row.new === after.length)).toBe(after.length > 0);
    }),
    { seed: 18, numRuns: 150 },
  );
});

test("one gap opens, and the others stay", () => {
  const before = Array.from({ length: 60 }, (_, at) => `line ${at + 1}`);
  const gapsOf = (opened) =>
    diffRows(textOf(before), textOf(before.with(29, "edited")), { path: "a.txt", opened })
      .rows.filter(({ kind }) => kind === "gap")
      .map(({ from, lines }) => [from, lines]);
  expect(gapsOf([])).toEqual([
    [1, 26],
    [34, 27],
  ]);
  expect(gapsOf([10])).toEqual([[34, 27]]);
});

test("only the words that differ are marked", () => {
  const { rows } = diffRows("expect(total).toBe(900);\n", "expect(total).toBe(810);\n", { path: "a.js" });
  const marked = rows.map(({ tokens }) =>
    tokens.filter(([, classes]) => classes?.includes("changed")).map(([text]) => text),
  );
  expect(marked).toEqual([["900"], ["810"]]);
});
