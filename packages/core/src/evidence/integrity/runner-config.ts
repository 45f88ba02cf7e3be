import { parse as parseJsonc } from "jsonc-parser";
import { CONFIG_FILE } from "../../project/index.js";
import { isFixturePath, isRunnerFile } from "../../project/paths/index.js";
import type { Comparison } from "../baseline/compare.js";
import { linesOf } from "../baseline/hunks.js";
import { ABSENT } from "../tree/tree.js";
import { type Found, finding } from "./finding.js";
import { signature, statementsOf } from "./syntax.js";
import { languageOf, type Token, tokenize } from "./tokens.js";

/** What in a file decides how checks run, with no layout. Empty when nothing does. */
type SettingsReader = (text: string, path: string) => string;

const compact = (line: string): string => line.replace(/(^|\s)[#;].*|\s/g, "").replaceAll("'", '"');
const joined = (lines: string[]): string =>
  lines
    .map(compact)
    .join("")
    .replace(/,(?=[\]}])/g, "");

function sortedJson(value: unknown): string {
  const sortKeys = (_: string, item: unknown): unknown =>
    item && typeof item === "object" && !Array.isArray(item) ? Object.fromEntries(Object.entries(item).sort()) : item;
  return JSON.stringify(value, sortKeys) ?? "";
}

function jsonKeys(keys: RegExp): SettingsReader {
  return (text) => {
    const json: { compilerOptions?: object } | undefined = parseJsonc(text);
    const entries = Object.entries({ ...json, ...json?.compilerOptions }).filter(([key]) => keys.test(key));
    return entries.length > 0 ? sortedJson(Object.fromEntries(entries)) : "";
  };
}

function sections(names: RegExp): SettingsReader {
  return (text) => {
    const wanted = text.split(/^(?=\[[^\]\n,]+\]+\s*$)/m).filter((section) => names.test(section));
    return wanted
      .map((section) => joined(linesOf(section)))
      .sort()
      .join("");
  };
}

const matches =
  (pattern: RegExp): SettingsReader =>
  (text) =>
    joined(text.match(pattern) ?? []);

const wholeFile: SettingsReader = (text, path) => {
  const language = languageOf(path);
  if (language) return signature(tokenize(text, language));
  return /^\s*\{/.test(text) ? jsonKeys(/^(?!\$schema)/)(text, path) : joined(linesOf(text));
};

function testBlock(tokens: readonly Token[]): string {
  return tokens
    .map((token, at) =>
      tokens[at - 2]?.text === "test" && tokens[at - 1]?.text === ":" ? signature([token]) : testBlock(token.inner),
    )
    .join("");
}

/** Plain fixtures are part of writing tests. Hooks, and code that runs unasked, decide what is collected and reported. */
const pytestHooks: SettingsReader = (text) =>
  statementsOf(tokenize(text, "python"), "python")
    .map(signature)
    .filter((code) =>
      /\bpytest_\w+|collect_ignore|autouse = True|\. (skip|xfail|_?exit)\b|^(?!sys \. path|os \. environ)\w+( \. \w+)+ = |^setattr/.test(
        code,
      ),
    )
    .join("\n");

/** The first that fits applies. */
const SETTINGS_READERS: readonly [RegExp, SettingsReader][] = [
  [/^package\.json$/, jsonKeys(/^(jest|mocha|vitest|ava|tap|c8|nyc|eslintConfig|eslintIgnore)$/)],
  [/^[tj]sconfig.*\.json$/, jsonKeys(/^(exclude|files|strict\w*|noCheck|checkJs|noImplicit\w+|noUnchecked\w+)$/)],
  [/^biome\.jsonc?$/, jsonKeys(/^(linter|files|overrides)$/)],
  [
    /^(pyproject\.toml|setup\.cfg|tox\.ini)$/,
    sections(/^\[+(tool[.:])?(pytest|coverage|mypy|pyright|ruff|flake8|pylint|tox|testenv)/),
  ],
  [/^conftest\.py$/, pytestHooks],
  [/^vite\.config\./, (text) => testBlock(tokenize(text, "js"))],
  [
    /^Cargo\.toml$/,
    matches(
      /^\s*((test|doctest|harness|autotests)\s*=\s*false|(default-members|required-features)\s*=\s*\[[^\]]*\])/gm,
    ),
  ],
  [
    /^pom\.xml$/,
    matches(/<(skipTests|skipITs|skip|maven\.test\.[\w.]+|testFailureIgnore|excludes|excludedGroups)>[\s\S]*?<\/\1>/g),
  ],
  [
    /\.gradle(\.kts)?$/,
    matches(
      /\b(ignoreFailures|onlyIf|excludeTestsMatching|excludeTags|test\.enabled|enabled\s*=\s*false|exclude\s*\(?['"]\*).*/g,
    ),
  ],
  [/\.[cf]sproj$/, matches(/<(IsTestProject>\s*false|Compile Remove|VSTestTestCaseFilter).*/gi)],
  // What matters in it is part of each check's definition.
  [/^\.npmrc$/, () => ""],
];

function settingsReaderFor(path: string): SettingsReader | undefined {
  const name = path.slice(path.lastIndexOf("/") + 1);
  if (isFixturePath(path)) return undefined;
  return SETTINGS_READERS.find(([pattern]) => pattern.test(name))?.[1] ?? (isRunnerFile(path) ? wholeFile : undefined);
}

/** `hadChecks` is false when there was nothing to weaken, so that setting a runner up is no finding. */
export async function configFindings(comparison: Comparison, hadChecks: boolean): Promise<Found[]> {
  const texts = await comparison.texts([...comparison.pairs.keys()].filter(settingsReaderFor).sort());
  const files = [...texts].map(([file, { before, after }]) => {
    const [was = "", is = ""] = [before, after].map((text) => (text ? settingsReaderFor(file)?.(text, file) : ""));
    const pair = comparison.pairs.get(file);
    return {
      file,
      was,
      is,
      isNew: pair?.before === ABSENT,
      isGone: pair?.after === ABSENT,
      folder: file.replace(/[^/]*$/, ""),
    };
  });
  return files.flatMap(({ file, was, is, isNew, isGone, folder }) => {
    if (was === is) return [];
    const verb = isNew ? "added" : isGone ? "deleted" : "changed";
    if (file === CONFIG_FILE) return finding("plumbline-config-changed", { file }, `${file} was ${verb}.`, is);
    const isRenamed =
      (isNew || isGone) &&
      files.some((other) => other.folder === folder && other.file !== file && other.was === is && other.is === was);
    if (isRenamed || (!was && !hadChecks)) return [];
    return finding(
      "runner-config-changed",
      { file },
      `${file} was ${verb}, and with it how checks run or what they cover.`,
      is,
    );
  });
}
