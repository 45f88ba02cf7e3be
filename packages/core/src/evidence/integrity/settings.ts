// Reads the settings that decide how checks run, from any format, as one flat list.
import { load as parseYaml } from "js-yaml";
import { parse as parseJsonc } from "jsonc-parser";
import { parse as parseToml } from "smol-toml";
import { baseName, isFixturePath, isRunnerFile } from "../../project/paths/index.js";
import {
  allCode,
  type Code,
  dottedName,
  isRecord,
  keyOf,
  languageOf,
  parse,
  signatureOf,
  stringValue,
  written,
} from "../../syntax/index.js";
import { linesOf } from "../baseline/hunks.js";
import { steersPytest } from "./pytest-hooks.js";
import { statementsIn } from "./test-scripts.js";

/** Each setting by its path, such as `tool ruff lint select`, with its value or the items of its list. */
export type Settings = Map<string, string[]>;
type Reader = (text: string, path: string) => Promise<Settings> | Settings;

/** Stands for code and lines that have no name of their own. */
export const CONTENT = "content";

function flattened(value: unknown, path = "", into: Settings = new Map()): Settings {
  if (Array.isArray(value)) {
    if (!into.has(path)) into.set(path, []);
    for (const item of value) flattened(item, path, into);
  } else if (value && typeof value === "object") {
    for (const [key, item] of Object.entries(value))
      flattened(item, key === "ini_options" ? path : `${path} ${key}`.trim(), into);
  } else if (value !== undefined) into.set(path, [...(into.get(path) ?? []), String(value)]);
  return into;
}

function asContent(lines: readonly string[]): Settings {
  return new Map(lines.length > 0 ? [[CONTENT, [...lines]]] : []);
}

const plainLines = (text: string): string[] =>
  linesOf(text)
    .map((line) => line.replace(/(^|\s)[#;].*/, "").trim())
    .filter(Boolean);

function readIni(text: string): Settings {
  const settings: Settings = new Map();
  let [section, key] = ["", CONTENT];
  for (const line of linesOf(text)) {
    const [plain = ""] = plainLines(line);
    const [, name, value = plain] = (/^\s/.test(line) ? undefined : /^([\w.-]+)\s*[=:]\s*(.*)/.exec(plain)) ?? [];
    if (/^\[.*\]$/.test(plain)) section = plain.slice(1, -1).replace(/[.:]/g, " ");
    else if (plain) {
      if (name) key = `${section} ${name}`.trim();
      const items = value.split(",").map((item) => item.trim());
      settings.set(key, [...(settings.get(key) ?? []), ...items.filter(Boolean)]);
    }
  }
  return settings;
}

/** A file that does not parse is compared by its lines. */
function readData(text: string, path: string): Settings {
  try {
    if (path.endsWith(".toml")) return flattened(parseToml(text));
    if (/\.ya?ml$/.test(path)) return flattened(parseYaml(text));
    return /\.jsonc?$/.test(path) || /^\s*\{/.test(text) ? flattened(parseJsonc(text)) : readIni(text);
  } catch {
    return asContent(plainLines(text));
  }
}

/** Object literals are data, wherever they are handed to. Other code is a value as it is written. */
function dataOf(code: Code | undefined): unknown {
  if (!code) return undefined;
  if (code.kind === "literal") return stringValue(code) ?? code.name;
  if (code.kind === "list" && code.node.type === "object") {
    const entries = code.parts.map((part) =>
      isRecord({ ...code, parts: [part] }) ? [keyOf(part), dataOf(part.parts[1])] : [written(part), true],
    );
    return Object.fromEntries(entries);
  }
  if (code.kind === "list") return code.parts.map(dataOf);
  const isExport = code.node.type === "export_statement" || dottedName(code.parts[0]) === "module.exports";
  if (isExport) return dataOf(code.parts.at(-1));
  if (code.kind === "assign" && code.parts[1]?.kind === "list")
    return { [written(code.parts[0] ?? code)]: dataOf(code.parts[1]) };
  const isWrapper = code.kind === "call" && code.parts.some(({ kind }) => kind === "list");
  return isWrapper ? code.parts.slice(1).map(dataOf) : signatureOf(code);
}

async function readCode(text: string, path: string, counts: (code: Code) => boolean = () => true): Promise<Settings> {
  const source = await parse(path, text);
  const statements = [...(source ? statementsIn(source).values() : [])].filter(counts);
  const data = statements.map((code) => (source?.language === "js" ? dataOf(code) : signatureOf(code)));
  const settings = flattened(data);
  const loose = settings.get("") ?? [];
  settings.delete("");
  return new Map([...settings, ...asContent(loose)]);
}

const only =
  (keys: RegExp, read: Reader = readData): Reader =>
  async (text, path) =>
    new Map([...(await read(text, path))].filter(([key]) => keys.test(key)));

const matches =
  (pattern: RegExp): Reader =>
  (text) =>
    asContent((text.match(pattern) ?? []).map((found) => found.replace(/\s+/g, " ").trim()));

const PYTHON_TOOLS = /^(tool )?(pytest|coverage|mypy|pyright|ruff|flake8|pylint|tox|testenv)/;
const COMPILER_OPTIONS = /^(compilerOptions )?(exclude|files|strict\w*|noCheck|checkJs|noImplicit\w+|noUnchecked\w+)$/;
const CARGO_SETTINGS = /^(?!bench|example).* (test|doctest|harness|autotests|default-members|required-features)$/;
/** Elements of a POM that leave tests out, or let them fail. */
const MAVEN_ELEMENTS = [
  "skip",
  "skipTests",
  "skipITs",
  "maven.test.skip",
  "maven.test.skip.exec",
  "maven.test.failure.ignore",
  "testFailureIgnore",
  "excludes",
  "excludedGroups",
];
const MAVEN_SETTINGS = new RegExp(`<(${MAVEN_ELEMENTS.join("|")})>.*?</\\1>`, "gs");
const GRADLE_EXCLUSION = /exclude(TestsMatching|Tags|\s*\(?['"]\*)/;
const GRADLE_SWITCH = /ignoreFailures|onlyIf|test\.enabled|enabled *= *false/;
const GRADLE_SETTINGS = new RegExp(`\\b(${GRADLE_EXCLUSION.source}|${GRADLE_SWITCH.source}).*`, "g");

/** The first that fits applies. */
const READERS: readonly [RegExp, Reader][] = [
  [/^package\.json$/, only(/^(jest|mocha|vitest|ava|tap|c8|nyc|eslintConfig|eslintIgnore)\b/)],
  [/^[tj]sconfig.*\.json$/, only(COMPILER_OPTIONS)],
  [/^biome\.jsonc?$/, only(/^(linter|files|overrides)\b/)],
  [/^(pyproject\.toml|setup\.cfg|tox\.ini)$/, only(PYTHON_TOOLS)],
  [/^conftest\.py$/, (text, path) => readCode(text, path, steersPytest)],
  [/^vite\.config\./, only(/\btest\b/, readViteConfig)],
  [/^Cargo\.toml$/, only(CARGO_SETTINGS)],
  [/^pom\.xml$/, matches(MAVEN_SETTINGS)],
  [/\.gradle(\.kts)?$/, matches(GRADLE_SETTINGS)],
  [/\.[cf]sproj$/, matches(/<(IsTestProject>\s*false|Compile Remove|VSTestTestCaseFilter).*/gi)],
  [/^phpunit\.xml/, matches(/<(exclude|directory|file|group)\b[^>]*>[^<]*/g)],
  [/^\.rubocop(_todo)?\.yml$/, readData],
  [/^phpstan\.neon/, matches(/^\s*(level:|ignoreErrors:|excludePaths:|- *['"]?#).*/gm)],
  [/^\.?phpcs\.xml/, matches(/<exclude(-pattern)?\b[^>]*>[^<]*/g)],
  [/^\.rspec$/, matches(/--(tag|pattern|exclude-pattern|example|dry-run|failure-exit-code).*/g)],
  // What matters in it is part of each check's definition.
  [/^\.npmrc$/, () => new Map()],
];

async function readViteConfig(text: string, path: string): Promise<Settings> {
  const source = await parse(path, text);
  const blocks = source ? allCode(source.code).filter((code) => keyOf(code) === "test") : [];
  return flattened(blocks.map(({ parts }) => ({ test: dataOf(parts[1]) })));
}

const wholeFile: Reader = (text, path) => (languageOf(path) ? readCode(text, path) : readData(text, path));

export function settingsReaderFor(path: string): Reader | undefined {
  if (isFixturePath(path)) return undefined;
  const name = baseName(path);
  return READERS.find(([pattern]) => pattern.test(name))?.[1] ?? (isRunnerFile(path) ? wholeFile : undefined);
}
