// What a request names in the project. Names from code are the same in every language, so this needs no English.

import type { Files } from "../../kernel/index.js";
import {
  type Document,
  isUnreadable,
  mentionedIdentifiers,
  mentionedPaths,
  proseOf,
  readDocuments,
  sourceFiles,
  symbolsOf,
  wordsOf,
} from "../../project/internal.js";
import { isExamplePath, isSourcePath, isTestPath } from "../../project/paths/index.js";

const MAX_MENTIONS = 30;
const OTHER_SCRIPT = String.raw`(?!\p{Script=Latin})[\p{L}\p{M}]`;
const SCRIPT_CHANGE = new RegExp(`(?<=[\\w)])(?=${OTHER_SCRIPT})|(?<=${OTHER_SCRIPT})(?=[A-Za-z_])`, "gu");
const WIDE_PUNCTUATION = /[，。：；！？、（）「」『』【】《》«»¿¡„،؟]/g;

/** A name in the request that the project's own code defines. */
export interface ProjectName {
  name: string;
  definedIn: string[];
  /** Every other file that holds it, tests and docs too. */
  alsoIn: string[];
}

export interface Grounding {
  names: ProjectName[];
  /** The project's files and folders that the request names. */
  namedPaths: string[];
  /** Paths that it names and the project lacks. */
  missingPaths: string[];
  /** Every file of the project. */
  paths: string[];
}

export async function groundRequest(files: Files, request: string): Promise<Grounding> {
  // Many scripts put no space around a name. In pasted code and stack traces, most names are there by chance.
  const prose = proseOf(request).join("\n").replace(WIDE_PUNCTUATION, " ").replace(SCRIPT_CHANGE, " ");
  const paths = await sourceFiles(files);

  const namedPaths: string[] = [];
  const missingPaths: string[] = [];
  for (const written of mentionedPaths(prose).slice(0, MAX_MENTIONS)) {
    const meant = pathMeant(written, paths);
    if (meant) namedPaths.push(meant);
    else if (!(await files.stat(written).catch(() => true))) missingPaths.push(written);
  }

  // A single word, such as `timeout`, may mean an option, a function or just itself.
  const spelled = mentionedIdentifiers(prose).filter((name) => wordsOf(name).length > 1);
  const readable = spelled.length > 0 ? paths.filter((path) => !isUnreadable(path)) : [];
  const documents = await readDocuments(files, readable);
  const names = spelled
    .slice(0, MAX_MENTIONS)
    .map((name) => findName(name, documents))
    .filter(({ definedIn }) => definedIn.length > 0);
  return { names, namedPaths, missingPaths, paths };
}

export function namesSomething(grounding: Grounding | undefined): boolean {
  return grounding !== undefined && grounding.names.length + grounding.namedPaths.length > 0;
}

/** A path as it is written, or the only one that ends so. */
function pathMeant(written: string, paths: readonly string[]): string | undefined {
  const folder = `${written.replace(/\/\**$/, "")}/`;
  if (paths.some((path) => path === written || path.startsWith(folder))) return written;
  const endingSo = paths.filter((path) => path.endsWith(`/${written}`));
  return endingSo.length === 1 ? endingSo[0] : undefined;
}

function findName(name: string, documents: readonly Document[]): ProjectName {
  const whole = new RegExp(`(?<![\\w$])${name.replaceAll("$", "\\$")}(?![\\w$])`);
  const holders = documents.filter(({ text }) => text.includes(name) && whole.test(text));
  const definedIn = holders
    .filter((holder) => isProductCode(holder.path) && symbolsOf(holder).includes(name))
    .map(({ path }) => path);
  return { name, definedIn, alsoIn: holders.map(({ path }) => path).filter((path) => !definedIn.includes(path)) };
}

function isProductCode(path: string): boolean {
  return isSourcePath(path) && !isTestPath(path) && !isExamplePath(path);
}
