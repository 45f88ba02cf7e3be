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

function tomlDependencies(text: string): string[] {
  return lines(text)
    .join("\n")
    .split(/^(?=\[[^\]\n]+\]+$)/m)
    .flatMap((table) => {
      const [header = "", ...rest] = table.trim().split("\n");
      if (/dependenc|packages\]$|^\[patch|\.sources/.test(header)) return rest.map((line) => `${line} ${header}`);
      const lists = table.match(/^([\w-]*dependencies|requires) ?= ?\[("[^"]*"|'[^']*'|[^\]"'])*\]/gm) ?? [];
      return lists.flatMap((list) => list.match(/"[^"]*"|'[^']*'/g) ?? []);
    });
}

const matching =
  (pattern: RegExp) =>
  (text: string): string[] =>
    (text.match(pattern) ?? []).map((found) => found.replace(/\s+/g, " ").trim());

const MANIFESTS: readonly (readonly [file: RegExp, dependencies: (text: string) => string[]])[] = [
  [/(^|\/)(package|composer)\.json$/, (text) => jsonSections(text, JSON_SECTIONS)],
  [/(^|\/)(Cargo\.toml|pyproject\.toml|Pipfile)$/, tomlDependencies],
  [
    /(^|\/)(requirements[^/]*\.(txt|in)|requirements\/[^/]+\.(txt|in)|constraints\.txt|go\.mod|Gemfile|libs\.versions\.toml|pnpm-workspace\.yaml|pubspec\.yaml)$/,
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
