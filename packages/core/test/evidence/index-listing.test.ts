import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { versionsIn, visitEntries } from "../../src/evidence/tree/index-listing.js";
import { git, tempFolder } from "./support.js";

// Git sorts by bytes: the last two are the other way round in UTF-16.
const PATHS = ["a", "a b", "a.txt", "ab/c", "size: 9", "tab\tand\nline", "z", "é", "\uff21", "\u{1f600}"];
const idOf = (at: number): string => String(at + 1).padStart(40, "0");

function listingOf(lines: string[]) {
  const cwd = tempFolder();
  git(cwd, "init", "-q");
  const settings = ["-c", "core.protectNTFS=false"];
  execFileSync("git", [...settings, "update-index", "-z", "--index-info"], { cwd, input: lines.join("") });
  const listing = execFileSync("git", ["ls-files", "-z", "--stage", "-v", "--debug"], { cwd });
  const starts: number[] = [];
  visitEntries(listing, (start) => starts.push(start));
  return versionsIn(listing, starts);
}

test("a file is found in the listing, whatever its name", () => {
  const versions = listingOf(PATHS.map((path, at) => `100644 ${idOf(at)} 0\t${path}\0`));
  const expected = PATHS.map((path, at) => [path, `100644 ${idOf(at)}`]);
  expect(PATHS.map((path) => [path, versions.get(path)])).toEqual(expected);
  expect(["", "A", "ab", "a.txt2", "\u{1f601}"].filter((path) => versions.get(path))).toEqual([]);
  expect([...versions.entries()]).toEqual(expected);
});

test("a file with a conflict has the same version alone and among all", () => {
  const versions = listingOf([1, 2, 3].map((stage) => `100644 ${idOf(stage)} ${stage}\ta\0`));
  expect(versions.get("a")).toBe(`100644 ${idOf(3)}`);
  expect([...versions.entries()]).toEqual([["a", `100644 ${idOf(3)}`]]);
});
