import { DOTNET_FILE, GRADLE_FILE } from "./checks/compiled.js";
import { PYTHON_MANIFEST } from "./checks/python.js";
import type { Folder } from "./folder.js";
import { readPackage } from "./package-json.js";

/** By precedence: the first one at the root gives the project's type. */
const ECOSYSTEMS: readonly (readonly [type: string, language: string, file: RegExp])[] = [
  ["node", "Node.js", /^package\.json$/],
  ["python", "Python", PYTHON_MANIFEST],
  ["go", "Go", /^go\.(mod|work)$/],
  ["rust", "Rust", /^Cargo\.toml$/],
  ["java", "Java", /^pom\.xml$/],
  ["java", "Java", GRADLE_FILE],
  ["dotnet", ".NET", DOTNET_FILE],
  ["ruby", "Ruby", /^Gemfile$/],
  ["php", "PHP", /^composer\.json$/],
  ["deno", "Deno", /^deno\.jsonc?$/],
  ["swift", "Swift", /^Package\.swift$/],
  ["dart", "Dart", /^pubspec\.yaml$/],
  ["elixir", "Elixir", /^mix\.exs$/],
  ["cmake", "CMake", /^CMakeLists\.txt$/],
  ["make", "Make", /^(GNUm|[Mm])akefile$/],
];
/** Where manifests other than package.json name a dependency. */
const DEPENDENCY_NAMES: Readonly<Record<string, RegExp>> = {
  python: /(?:^\s*|[[,]\s*)["']?([a-z][\w.-]*)(?=\s*(?:[<>=~!;[]|["']|$))/gim,
  go: /^\s*(?:require )?[\w.-]+\.\w+\/(\S+) v/gm,
  rust: /^(?:\[[\w.-]*dependencies\.)?([\w-]+)(?=(?:\.workspace)?\s*=|\]$)/gm,
  java: /<(?:artifactId|groupId)>([^<]+)|["']([\w.-]+(?::[\w.-]+)?)/g,
  dotnet: /(?:Include|Sdk)="([^"]+)"/g,
  ruby: /^\s*gem ["']([^"']+)/gm,
  php: /"([\w-]+\/[\w-]+)"\s*:/g,
};

export interface Manifest {
  path: string;
  type: string;
  language: string;
  name?: string;
  description?: string;
  /** Exact for package.json; for the rest, every word that stands where a dependency would. */
  dependencyWords: string[];
}

async function readManifest(folder: Folder, file: string, type: string, language: string): Promise<Manifest> {
  const known = { path: folder.pathOf(file), type, language };
  if (type === "node") {
    const { name, description, dependencies } = await readPackage(folder);
    return { ...known, name, description, dependencyWords: dependencies };
  }
  const text = await folder.read(file);
  const own = file.endsWith(".toml")
    ? (text.match(/^\[(project|package|tool\.poetry)\](\n(?!\[).*)*/m)?.[0] ?? "")
    : "";
  const field = (key: string): string | undefined => own.match(new RegExp(`^${key}\\s*=\\s*(["'])(.+)\\1`, "m"))?.[2];
  const pattern = DEPENDENCY_NAMES[type];
  return {
    ...known,
    name: field("name") ?? (file === "go.mod" ? text.match(/^module\s+(\S+)/m)?.[1] : undefined),
    description: field("description"),
    dependencyWords: (pattern ? [...text.matchAll(pattern)] : []).flatMap((match) =>
      (match[1] ?? match[2] ?? "").split(/[/:]/),
    ),
  };
}

export function manifestsIn(folder: Folder): Promise<Manifest[]> {
  return Promise.all(
    ECOSYSTEMS.flatMap(([type, language, pattern]) =>
      folder.files.filter((file) => pattern.test(file)).map((file) => readManifest(folder, file, type, language)),
    ),
  );
}
