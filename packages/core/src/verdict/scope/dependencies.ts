import { parse as parseToml } from "smol-toml";
import { fileNamed } from "../../project/paths/index.js";

const JSON_SECTIONS = /^(\w*[dD]ependencies|overrides|resolutions|pnpm|require(-dev)?)$/;

function jsonSections(text: string, wanted: RegExp): string[] {
  try {
    return Object.entries(JSON.parse(text) as object)
      .filter(([key]) => wanted.test(key))
      .flatMap(([key, value]) =>
        typeof value === "object" && value !== null
          ? Object.entries(value).map(([name, version]) => `${name} ${JSON.stringify(version)} (${key})`)
          : [`${key} ${JSON.stringify(value)}`],
      );
  } catch {
    return text ? ["unreadable JSON"] : [];
  }
}

/** The fields of a package.json through which others use the package. */
export function packageEntryPoints(text: string): string[] {
  return jsonSections(text, /^(name|main|module|types|exports|bin)$/);
}

const lines = (text: string): string[] =>
  text
    .split(/\r?\n/)
    .map((line) =>
      line
        .replace(/(^|\s)(#|\/\/).*/, "")
        .replace(/\s+/g, " ")
        .trim(),
    )
    .filter(Boolean);

type TomlTable = Record<string, unknown>;

const isTable = (value: unknown): value is TomlTable =>
  typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);

/** Tables that hold dependencies, or say where they come from, under a name that does not say so. */
const DEPENDENCY_TABLES = [
  "patch",
  "replace",
  "packages",
  "dev-packages",
  "dependency-groups",
  "build-system.requires",
  "tool.tox.requires",
  "tool.uv.sources",
];

function holdsDependencies(table: string): boolean {
  return DEPENDENCY_TABLES.includes(table) || table.endsWith("dependencies") || /^[\w-]+-packages$/.test(table);
}

/** The same text for the same value, in whatever order its keys were written. */
function sortedJson(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    isTable(part) ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part,
  );
}

function entriesOf(value: unknown, table: string): string[] {
  if (Array.isArray(value)) return value.map((item) => `${sortedJson(item)} (${table})`);
  if (!isTable(value)) return [];
  return Object.entries(value).flatMap(([name, version]) =>
    Array.isArray(version) ? entriesOf(version, `${table}.${name}`) : `${name} ${sortedJson(version)} (${table})`,
  );
}

function tomlEntries(text: string, wanted: (table: string) => boolean): string[] {
  const search = (parent: TomlTable, prefix: string): string[] =>
    Object.entries(parent).flatMap(([key, value]) => {
      if (wanted(prefix + key)) return entriesOf(value, prefix + key);
      return isTable(value) ? search(value, `${prefix}${key}.`) : [];
    });
  try {
    return search(parseToml(text), "");
  } catch {
    return ["unreadable TOML"];
  }
}

const matching =
  (pattern: RegExp) =>
  (text: string): string[] =>
    (text.match(pattern) ?? []).map((found) => found.replace(/\s+/g, " ").trim());

const MANIFESTS: readonly (readonly [file: RegExp, dependencies: (text: string) => string[]])[] = [
  [/(^|\/)(package|composer)\.json$/, (text) => jsonSections(text, JSON_SECTIONS)],
  [/(^|\/)(Cargo\.toml|pyproject\.toml|Pipfile)$/, (text) => tomlEntries(text, holdsDependencies)],
  [/(^|\/)libs\.versions\.toml$/, (text) => tomlEntries(text, () => true)],
  [
    fileNamed([
      ...["requirements*.txt", "requirements*.in", "requirements/*.txt", "requirements/*.in", "constraints.txt"],
      ...["go.mod", "Gemfile", "pnpm-workspace.yaml", "pubspec.yaml"],
    ]),
    lines,
  ],
  [/(^|\/)setup\.(py|cfg)$/, matching(/\w*_requires?\s*=\s*(\[[^\]]*\]|\{[^}]*\}|(\n[ \t]+.*)+)/g)],
  [/(^|\/)pom\.xml$/, matching(/<(dependency|parent|plugin)>[\s\S]*?<\/\1>|<[\w.-]+\.version>[^<]*/g)],
  [/\.gradle(\.kts)?$/, matching(/^\s*(\w*(implementation|api|only|processor)|classpath|kapt|id)\b.*/gim)],
  [/\.([cf]sproj|vbproj|props)$/, matching(/<Package(Reference|Version)\b[^>]*>/g)],
];

/** What a manifest depends on, an entry each. Undefined for a file that is no manifest. */
export function dependenciesIn(path: string, text: string): string[] | undefined {
  return MANIFESTS.find(([file]) => file.test(path))?.[1](text);
}
