import { cutText, type Files } from "../kernel/index.js";
import type { Check } from "./check.js";
import { checksUnder, partsOf } from "./checks/detect.js";
import { readMakefile } from "./checks/make.js";
import { pythonManagerOf } from "./checks/python-tools.js";
import { readConfig } from "./config.js";
import { type Folder, openRoot } from "./folder.js";
import { manifestsIn } from "./manifests.js";
import { packageManagerOf, packageWarnings, readPackage, workspaceMembers } from "./package-json.js";
import { sourceFiles } from "./source-files.js";
import { outline } from "./structure.js";
import { technologiesAmong } from "./technologies.js";

const MAX_WARNINGS = 5;
const MAX_LISTED = 50;
const MAX_SCRIPT_CHARS = 120;
/** A language is part of the stack from this share of the source files. */
const MIN_LANGUAGE_SHARE = 0.1;
const LANGUAGES: Readonly<Record<string, RegExp>> = {
  TypeScript: /\.[cm]?tsx?$/,
  JavaScript: /\.[cm]?jsx?$/,
  Python: /\.py$/,
  Go: /\.go$/,
  Rust: /\.rs$/,
  Java: /\.java$/,
  Kotlin: /\.kt$/,
  "C#": /\.cs$/,
  C: /\.c$/,
  "C++": /\.(cc|cpp|cxx)$/,
  Ruby: /\.rb$/,
  PHP: /\.php$/,
  Swift: /\.swift$/,
};
const INSTRUCTION_FILES = [
  /(^|\/)(AGENTS|CLAUDE|GEMINI)(\.local)?\.md$/i,
  /^(README|CONTRIBUTING)(\.\w+)?$/i,
  /^(AI_RULES|CONVENTIONS)\.md$/i,
  /^\.(cursor|windsurf|cline|roo)?rules($|\/)/i,
  /^\.(cursor|windsurf|roo|claude|continue)\/rules[^/]*\//i,
  /^\.github\/(copilot-instructions\.md|instructions\/|CONTRIBUTING\.md)/i,
];

export interface ProjectFacts {
  name: string;
  description?: string;
  /** `node`, `python`, `go`, `rust`, `java`, `dotnet` and so on, or `unknown`. */
  projectType: string;
  manifests: string[];
  /** Languages and runtimes. */
  stack: string[];
  frameworks: string[];
  packageManager?: string;
  /** Those of the root package.json. */
  dependencies: string[];
  /** Files that tell an agent or a contributor how to work here. */
  instructionFiles: string[];
  /** Package scripts by name, and make targets as `make <target>`. */
  scripts: Record<string, string>;
  checks: Check[];
  /** Paths, with a count for each folder; about 120 lines at most. */
  structure: string[];
  fileCount: number;
  /** Present when a manifest could not be read. */
  warnings?: string[];
}

function languagesOf(paths: readonly string[]): string[] {
  const counts = Object.entries(LANGUAGES).map(([name, ending]) => ({
    name,
    count: paths.filter((path) => ending.test(path)).length,
  }));
  const total = counts.reduce((sum, { count }) => sum + count, 0);
  return counts
    .filter(({ count }) => count > 0 && count >= total * MIN_LANGUAGE_SHARE)
    .sort((a, b) => b.count - a.count)
    .map(({ name }) => name);
}

async function scriptsOf(root: Folder): Promise<Record<string, string>> {
  const targets = [...((await readMakefile(root))?.rules ?? [])]
    .filter(([target]) => /^[a-z][\w-]*$/i.test(target))
    .map(([target, rule]) => [`make ${target}`, rule.trim().replace(/\n\t/g, "; ")] as const);
  const all = [...Object.entries((await readPackage(root)).scripts), ...targets];
  return Object.fromEntries(all.slice(0, MAX_LISTED).map(([name, text]) => [name, cutText(text, MAX_SCRIPT_CHARS)]));
}

/** What a repository is. It lists every file, so keep it off hot paths; `detectChecks` alone is cheap. */
export async function inspectProject(files: Files): Promise<ProjectFacts> {
  return projectFacts(files, await sourceFiles(files));
}

/** `inspectProject` for a caller that has listed the source files already. */
export async function projectFacts(files: Files, paths: readonly string[]): Promise<ProjectFacts> {
  const [root, config] = await Promise.all([openRoot(files), readConfig(files)]);
  const checks = await checksUnder(root, config);
  const rootPackage = await readPackage(root);
  const members = (await workspaceMembers(rootPackage)).map(({ folder }) => folder);
  const folders = new Set([root, ...members, ...(await partsOf(root, true))]);
  const manifests = (await Promise.all([...folders].map(manifestsIn))).flat();
  const own = manifests.filter(({ path }) => !path.includes("/"));
  const languages = languagesOf(paths);
  const warnings = (await Promise.all([...folders].map(packageWarnings))).flat().slice(0, MAX_WARNINGS);
  // A package.json that only holds tooling does not make a Python or Rust project a Node one.
  const main = own.find(({ language }) => language === languages[0]) ?? manifests[0];

  return {
    name: main?.name ?? own.find(({ name }) => name)?.name ?? files.root.split(/[\\/]/).at(-1) ?? "",
    description: own.find(({ description }) => description)?.description,
    projectType: main?.type ?? "unknown",
    manifests: manifests.map(({ path }) => path).slice(0, MAX_LISTED),
    stack: [
      ...new Set([
        ...languages,
        ...(root.has("tsconfig.json") ? ["TypeScript"] : []),
        ...manifests.map(({ language }) => language),
      ]),
    ],
    frameworks: technologiesAmong([...manifests.flatMap(({ dependencyWords }) => dependencyWords), ...root.files]),
    packageManager: root.has("package.json") ? packageManagerOf(rootPackage) : pythonManagerOf(root),
    dependencies: rootPackage.dependencies.slice(0, MAX_LISTED * 2),
    // An instruction file counts even when git ignores it.
    instructionFiles: [...new Set([...root.files, ...paths])]
      .filter((path) => INSTRUCTION_FILES.some((sign) => sign.test(path)))
      .slice(0, MAX_LISTED),
    scripts: await scriptsOf(root),
    checks,
    structure: outline(paths),
    fileCount: paths.length,
    ...(warnings.length > 0 && { warnings }),
  };
}
