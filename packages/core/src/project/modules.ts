// Which of the project's files an import means. No language's rules are followed in full: a module's path is compared
// with the ends of the files' paths, which holds for source roots and aliases without any config being read.
import { parseObject } from "../kernel/entry.js";
import type { Files } from "../kernel/index.js";
import { baseName, folderOf, isSourcePath } from "./paths/index.js";

const ENTRY_NAMES = ["index", "__init__", "mod", "lib", "main"];
const SOURCE_FOLDERS = ["", "src/", "source/", "lib/"];
const BUILD_FOLDER = /(^|\/)(dist|build|distribution|out|esm|cjs)(\/|$)/;
const ALIAS = /^([@~#]\/|#|\$lib\/)/;
const SCRIPT = /\.([cm]?[jt]sx?|vue|svelte|astro)$/;
const MOST_PACKAGES = 500;

export interface Modules {
  /** The files that `specifier` can mean when `importer` imports it. */
  resolve(importer: string, specifier: string): string[];
}

function withoutExtension(path: string): string {
  return path.replace(/(?<=[^/.])(\.d)?\.\w+$/, "");
}

function joined(folder: string, relative: string): string {
  const parts: string[] = [];
  for (const part of `${folder}/${relative}`.split("/")) {
    if (part === "..") parts.pop();
    else if (part && part !== ".") parts.push(part);
  }
  return parts.join("/");
}

/** The paths by which a file is imported: its own, and its folder's if it stands for that. */
function modulePathsOf(path: string): string[] {
  const bare = withoutExtension(path);
  const standsForFolder = ENTRY_NAMES.includes(baseName(bare)) || path.endsWith(".go");
  return standsForFolder ? [bare, folderOf(path)] : [bare];
}

function endingsOf(path: string): string[] {
  return path.split("/").map((_, at, parts) => parts.slice(at).join("/"));
}

function indexBy(paths: readonly string[], keysOf: (path: string) => string[]): (key: string) => string[] {
  const index = new Map<string, string[]>();
  for (const path of paths) {
    for (const key of keysOf(path)) if (!index.get(key)?.push(path)) index.set(key, [path]);
  }
  return (key) => index.get(key) ?? [];
}

/** The folder and the `main` of each npm package and Go module in the project, by its name. */
async function readPackages(files: Files, paths: readonly string[]) {
  const manifests = paths.filter((path) => ["package.json", "go.mod"].includes(baseName(path)));
  const packages = new Map<string, { folder: string; main?: unknown }>();
  for (const path of manifests.slice(0, MOST_PACKAGES)) {
    const text = await files.readText(path).catch(() => "");
    const { name = /^module\s+(\S+)/m.exec(text)?.[1] ?? path, main } = parseObject(text) ?? {};
    packages.set(String(name), { folder: folderOf(path), main });
  }
  return packages;
}

/** `..cart` in Python, `shop.Cart` in Java and `crate::cart` in Rust, as paths. */
function asPath(importer: string, specifier: string): string {
  if (SCRIPT.test(importer) || importer.endsWith(".go") || specifier.includes("/")) return specifier;
  const dots = /^\.*/.exec(specifier)?.[0].length ?? 0;
  const parts = specifier.slice(dots).split(/\.|::|\\/);
  const path = parts.filter((part) => !["crate", "self", "super"].includes(part)).join("/");
  return dots > 0 ? `./${"../".repeat(dots - 1)}${path}` : path;
}

export async function openModules(files: Files, paths: readonly string[]): Promise<Modules> {
  const sources = paths.filter((path) => isSourcePath(path) && !path.endsWith("_test.go"));
  const at = indexBy(sources, modulePathsOf);
  const endingIn = indexBy(sources, (path) => modulePathsOf(path).flatMap(endingsOf));
  const packages = await readPackages(files, paths);

  /** A module of a package, wherever the package keeps its sources. */
  const within = (folder: string, module: string): string[] => {
    const bare = withoutExtension(module).replace(BUILD_FOLDER, "$1");
    return SOURCE_FOLDERS.flatMap((sourceFolder) => at(joined(folder, sourceFolder + bare)));
  };
  const entriesOf = (folder: string): string[] => {
    const mains = [...packages.values()].filter((each) => each.folder === folder).map(({ main }) => main);
    return mains.flatMap((main) => [...within(folder, ""), ...(typeof main === "string" ? within(folder, main) : [])]);
  };

  function resolve(importer: string, specifier: string): string[] {
    const path = asPath(importer, specifier);
    if (/^\.\.?(\/|$)/.test(path)) {
      const target = joined(folderOf(importer), path);
      const found = [...at(target), ...at(withoutExtension(target)), ...entriesOf(target)];
      const [folder = "", ...built] = target.split(BUILD_FOLDER);
      return found.length > 0 || built.length === 0 ? found : within(folder, built.at(-1) ?? "");
    }
    const parts = path.split("/");
    for (let length = parts.length; length > 0; length--) {
      const owner = packages.get(parts.slice(0, length).join("/"));
      const module = parts.slice(length).join("/");
      if (owner && (SCRIPT.test(importer) || importer.endsWith(".go"))) {
        return module ? within(owner.folder, module) : entriesOf(owner.folder);
      }
    }
    // In JavaScript and Go, a name of one part is somebody else's package.
    const isForeign = parts.length === 1 && (SCRIPT.test(importer) || importer.endsWith(".go")) && !ALIAS.test(path);
    return isForeign ? [] : endingIn(withoutExtension(path.replace(ALIAS, "")));
  }
  return { resolve };
}
