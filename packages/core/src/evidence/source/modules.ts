// Which file an import means, in the languages where no compiler checks that before the code runs.
import { joinPath } from "../../project/folder.js";
import { baseName, folderOf } from "../../project/paths/index.js";
import { languageOf } from "../../syntax/index.js";

const EXTENSION = /(\.d)?\.([cm]?[jt]sx?|pyi?|rb|php)$/;
const FOLDER_ENTRY = /(^|\/)(index|__init__)$/;
const SOURCE_ALIAS = /^[@~]\//;

/** A file's path as imports spell it: with no extension, and a folder's entry file as the folder. */
export function moduleOf(path: string): string {
  return path.replace(EXTENSION, "").replace(FOLDER_ENTRY, "") || ".";
}

/** A word that every import of this file holds, but for one from within its own folder. */
export function moduleWord(path: string): string {
  return baseName(moduleOf(path));
}

/** Whether `from`, as written in the file `importer`, means the file `target`. */
export function refersTo(importer: string, from: string, target: string): boolean {
  const language = languageOf(target);
  if (language !== languageOf(importer) && !/\.(vue|svelte)$/.test(importer)) return false;
  const module = moduleOf(target);
  const folder = folderOf(importer);
  if (language === "python") {
    const dots = /^\.*/.exec(from)?.[0].length ?? 0;
    const path = from.slice(dots).replaceAll(".", "/");
    if (dots > 0) return joinPath(folder, `${"../".repeat(dots - 1)}${path}`) === module;
    // A single name could be another package's, so it counts only from the usual roots.
    const isAtRoot = ["", "src/", "lib/"].some((root) => module === root + path);
    return isAtRoot || (path.includes("/") && module.endsWith(`/${path}`));
  }
  if (language === "ruby" && !from.startsWith(".")) return `/${module}`.endsWith(`/lib/${from}`);
  if (language === "js" && SOURCE_ALIAS.test(from)) return module === moduleOf(from.replace(SOURCE_ALIAS, "src/"));
  const isRelative = from.startsWith(".") || (language === "php" && from.endsWith(".php"));
  return isRelative && moduleOf(joinPath(folder, from)) === module;
}
