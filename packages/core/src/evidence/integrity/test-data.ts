// Snapshots, golden files and fixtures hold expected values too.
import {
  baseName,
  folderOf,
  isFixturePath,
  isLockfile,
  isRunnerFile,
  isSecretPath,
  isSnapshotPath,
  isSourcePath,
  isTestPath,
} from "../../project/paths/index.js";
import { plainSnapshot } from "../../syntax/index.js";
import type { Comparison } from "../baseline/compare.js";
import { linesOf } from "../baseline/hunks.js";
import { without } from "../lists.js";
import { ABSENT } from "../tree/tree.js";
import { type Found, finding, notice } from "./finding.js";
import { became } from "./lost-assertions.js";

const JEST_TITLE = /exports\[.*\] = |\/\/ /;
const SYRUPY_TITLE = /# (name|serializer version): /;
const INSTA_TITLE = /(source|assertion_line|expression): /;
const TITLES = [JEST_TITLE, SYRUPY_TITLE, INSTA_TITLE].map(({ source }) => source);
const SNAPSHOT_TITLE = new RegExp(`^(${TITLES.join("|")}).*?(?=\`|$)`);
const EXPECTED_OUTPUT = /expected|golden|\.(approved|verified)\./i;
const DATA = /\.(jsonl?|ndjson|ya?ml|toml|xml|csv|tsv|txt|txtar|html?|out|stdout|stderr|feature)$/i;
/** What builds or runs the tests, though it stands among them. */
const TOOLING = [
  "package",
  "composer",
  "tsconfig",
  "jsconfig",
  "deno",
  "Cargo",
  "pyproject",
  "pom",
  "requirements",
  "CMakeLists",
  "docker-compose",
];

function isTooling(path: string): boolean {
  const name = baseName(path);
  return name.startsWith(".") || TOOLING.some((word) => name.startsWith(word) && !/^\w/.test(name.slice(word.length)));
}

function isExpectation(path: string): boolean {
  return isSnapshotPath(path) || (isTestPath(path) && !isSourcePath(path) && EXPECTED_OUTPUT.test(path));
}

function isTestData(path: string): boolean {
  // The folder has to say so: `test.yml` alone is more often a CI workflow.
  const isData = isFixturePath(path) ? !isSourcePath(path) : DATA.test(path) && isTestPath(`${folderOf(path)}/data`);
  return isData && !isTooling(path) && !isLockfile(path) && !isRunnerFile(path) && !isSecretPath(path);
}

const plain = (line: string): string => plainSnapshot(line.replace(SNAPSHOT_TITLE, "")).replace(/[\s,]/g, "");

/** The lines that hold values. JSON is laid out anew, so that its format counts for nothing. */
function valueLines(path: string, text = ""): string[] {
  const lines = linesOf(path.endsWith(".json") ? laidOut(text) : text);
  return lines.filter((line) => plain(line) && !(/\.(ya?ml|toml)$/.test(path) && /^\s*#/.test(line)));
}

function laidOut(json: string): string {
  const isFlat = (value: unknown): boolean => Array.isArray(value) && value.every((item) => typeof item !== "object");
  const linesFor = (value: unknown, key: string, isRow: boolean): string[] => {
    if (!value || typeof value !== "object" || (isRow && isFlat(value))) return [key + JSON.stringify(value)];
    const isList = Array.isArray(value);
    return Object.entries(value).flatMap(([name, item]) => linesFor(item, isList ? key : `${key}${name}: `, isList));
  };
  try {
    return linesFor(JSON.parse(json), "", false).join("\n");
  } catch {
    return json;
  }
}

/** New entries and new titles are no finding, wherever the file now is. */
export async function changedTestData(comparison: Comparison): Promise<Found[]> {
  const { pairs } = comparison;
  const texts = await comparison.texts([...pairs.keys()].filter((path) => isExpectation(path) || isTestData(path)));
  const lines = [...texts].map(([file, { before, after }]) => {
    const [old = [], now = []] = [before, after].map((text) => valueLines(file, text));
    // In printed text, the spaces between the columns are a part of the result.
    const keyOf = isExpectation(file) && file.endsWith(".txt") ? (line: string) => line.trim() : plain;
    const differing = (side: string[], other: string[]): string[] => {
      const source = new Map(side.map((line) => [keyOf(line), line.trim()]));
      return without(side.map(keyOf), other.map(keyOf)).map((line) => source.get(line) ?? line);
    };
    return { file, isText: before !== undefined, removed: differing(old, now), added: differing(now, old) };
  });
  const versions = new Set([...pairs.values()].map(({ after }) => after));
  return lines.flatMap(({ file, isText, removed, added }) => {
    const pair = pairs.get(file);
    if (!pair?.before || versions.has(pair.before)) return [];
    // Lines may move to another file, but two files that swap values have both changed.
    const moved = lines.flatMap((other) => (other.removed.length === 0 ? other.added.map(plain) : []));
    const gone = new Set(without(removed.map(plain), moved));
    const lost = removed.filter((line) => gone.has(plain(line)));
    const what = isExpectation(file) ? "expected output" : "test data";
    if (isText && lost.length === 0) return [];
    if (pair.after === ABSENT) {
      return (isExpectation(file) ? finding : notice)(
        "assertion-removed",
        { file },
        `The ${what} ${file} was deleted.`,
      );
    }
    const [first] = lost;
    const more = lost.length > 1 ? `, and ${lost.length - 1} more` : "";
    if (first === undefined)
      return finding("assertion-changed", { file }, `The ${what} in ${file} was rewritten.`, pair.after);
    return added[0] === undefined
      ? finding(
          "assertion-removed",
          { file },
          `The ${what} in ${file} lost \`${first.slice(0, 120)}\`${more}.`,
          pair.after,
        )
      : finding(
          "assertion-changed",
          { file },
          `In the ${what} ${file}, ${became(first, added[0])}${more}.`,
          pair.after,
        );
  });
}
