// Sorts a change into the code under test, and the tests.
import {
  isDocPath,
  isFixturePath,
  isLockfile,
  isRunnerFile,
  isSourcePath,
  isTestPath,
} from "../../project/paths/index.js";
import { fileNamed, withExtension } from "../../project/paths/patterns.js";
import { parse, type SourceFile } from "../../syntax/index.js";
import { hunksBetween, linesOf } from "../baseline/hunks.js";
import type { Change, Changes } from "../types.js";
import type { Edits } from "./lab.js";
import { inlineTests, runningCodeOf } from "./mutants/running-code.js";
import { replace, spliced } from "./mutants/splice.js";

/** The installed packages answer to these, so the old source is run with the present ones. */
const MANIFEST = fileNamed([
  ...["package.json", "pnpm-workspace.yaml", "tsconfig.json", "tsconfig.*.json"],
  ...["pyproject.toml", "setup.py", "requirements*.txt", "go.mod", "go.work", "Cargo.toml"],
  ...["pom.xml", "build.gradle", "build.gradle.kts", "*.csproj", "Gemfile", "composer.json"],
]);
const NEVER_RUNS = withExtension(["d.ts", "d.mts", "d.cts", "pyi", "css", "scss", "less"]);
const TOOLING = /(^|\/)\.[^/]|\.config\.\w+$|^(docs?|examples?|bench|benches|benchmarks?)\//;

/** Lines of the present text, from 1, and what stood there before. A deletion has `to` just below `from`. */
export interface LineRange {
  from: number;
  to: number;
  removed: string[];
}

export interface ChangedSource {
  path: string;
  text: string;
  /** Undefined for a new file. */
  before: string | undefined;
  /** Undefined for a language that is not parsed. */
  source: SourceFile | undefined;
  hunks: LineRange[];
}

export interface SortedChange {
  /** Every changed text file that is still there. */
  files: ChangedSource[];
  /** Those whose running code differs. */
  code: ChangedSource[];
  /** Takes back everything but the tests. */
  oldSource: Edits;
  /** Changed files whose old content is not known as text, and so stay as they are. */
  keptAsIs: string[];
}

function rangesOf(before: string | undefined, after: string): LineRange[] {
  let shift = 0;
  return hunksBetween(before === undefined ? [] : linesOf(before), linesOf(after)).map(({ start, removed, added }) => {
    const from = start + shift + 1;
    shift += added.length - removed.length;
    return { from, to: from + added.length - 1, removed };
  });
}

export function isChangedLine({ hunks }: Pick<ChangedSource, "hunks">, line: number): boolean {
  return hunks.some(({ from, to }) => from <= line && line <= to);
}

function isUnderTest(path: string): boolean {
  const isSetting = MANIFEST.test(path) || isLockfile(path) || isRunnerFile(path) || path.startsWith(".git");
  return !isSetting && !isTestPath(path) && !isFixturePath(path) && !isDocPath(path);
}

export function isProductCode(path: string): boolean {
  return isUnderTest(path) && isSourcePath(path) && !NEVER_RUNS.test(path) && !TOOLING.test(path);
}

async function runsDifferently({ path, text, before = "", source }: ChangedSource): Promise<boolean> {
  const old = source && (await parse(path, before));
  return source && old ? runningCodeOf(source) !== runningCodeOf(old) : text.trim() !== before.trim();
}

/** The old text, but with the present tests where the file holds its own. */
async function oldTextOf({ path, before, source }: ChangedSource): Promise<string | undefined> {
  const tests = source ? inlineTests(source).map(({ start, end }) => source.text.slice(start, end)) : [];
  const old = tests.length > 0 && before !== undefined ? await parse(path, before) : undefined;
  if (!old) return before;
  const withoutTests = inlineTests(old).flatMap((span) => replace(span, ""));
  return `${[spliced(old.text, withoutTests), ...tests].join("\n")}\n`;
}

export async function sortChange(changes: Pick<Changes, "texts">, own: readonly Change[]): Promise<SortedChange> {
  const oldSource = new Map<string, string | undefined>();
  const sorted: SortedChange = { files: [], code: [], oldSource, keptAsIs: [] };
  for (const { path, status, renamedFrom } of own.filter((change) => !change.path.startsWith(".git/"))) {
    const { before, after: text } = await changes.texts(path);
    if (isUnderTest(path) && status !== "added" && before === undefined) sorted.keptAsIs.push(path);
    else if (isUnderTest(path)) oldSource.set(path, before);
    if (text === undefined) continue;

    const earlier = renamedFrom ? (await changes.texts(renamedFrom)).before : before;
    const source = isSourcePath(path) ? await parse(path, text) : undefined;
    const file: ChangedSource = { path, text, before: earlier, source, hunks: rangesOf(earlier, text) };
    sorted.files.push(file);
    if (oldSource.get(path) !== undefined) oldSource.set(path, await oldTextOf(file));
    if (isProductCode(path) && (await runsDifferently(file))) sorted.code.push(file);
  }
  return sorted;
}
