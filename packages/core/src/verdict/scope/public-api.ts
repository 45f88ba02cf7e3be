// Whether a change breaks what other people's code relies on. Comments, additions and widened types do not.
import { without } from "../../evidence/lists.js";
import { cutText, type Files } from "../../kernel/index.js";
import { baseName, folderOf, isSourcePath, isTestPath } from "../../project/paths/index.js";
import { exportsIn, importsIn, parse, type SourceFile } from "../../syntax/index.js";
import { brokenExports } from "./broken-exports.js";
import { packageEntryPoints } from "./dependencies.js";
import { routesIn } from "./routes.js";

/** Files that are nothing but a contract with others. */
const CONTRACT_FILE = /(^|\/)(openapi|swagger|asyncapi)[^/]*\.(json|ya?ml)$|\.(proto|graphqls?|thrift|wsdl)$/i;
const DECLARATION_FILE = /(^|\/)(index|api)\.d\.[cm]?ts$/i;
const API_FOLDER = /(^|\/)(api|routes|controllers|endpoints|public-api)(\/|\.\w+$)/;
/** Where a package says what it offers. */
const ENTRY_FILES = [
  /^((packages|crates|libs)\/[^/]+\/)?((src|lib)\/)?(index\.[cm]?[jt]sx?|mod\.ts|lib\.rs)$/,
  /^((packages|libs)\/[^/]+\/)?((src|lib)\/)?[^/]+\/__init__\.py$/,
  /^(pkg\/.*|[^/]+)\.go$/,
];
const CONTRACT_PROSE = /^\s*(#|\/\/|\/?\*|"?(description|summary|example|title|version)"?:)/;
const SIGN_OF_ROUTE = /["'`](?:[A-Z]+ )?\/|\b(GET|POST|PUT|PATCH|DELETE)\b/;

/** More new lines than this are taken for a new operation, which may require what it likes. */
const MOST_LINES_OF_A_FIELD = 5;

const isEntry = (path: string): boolean => ENTRY_FILES.some((entry) => entry.test(path));
const isPublicByPath = (path: string): boolean => isEntry(path) || API_FOLDER.test(path) || DECLARATION_FILE.test(path);
const listed = (items: readonly string[]): string => cutText(items.join(", "), 240);
const textOf = (files: Files, path: string): Promise<string> => files.readText(path).catch(() => "");

function breaksContract(before: string, after: string): boolean {
  const [was = [], is = []] = [before, after].map((text) =>
    text
      .split("\n")
      .filter((line) => !CONTRACT_PROSE.test(line))
      .map((line) => line.replace(/\s\/\/.*|[\s,]/g, ""))
      .filter(Boolean),
  );
  // A field that becomes required binds callers as much as a line that goes.
  const requiresMore = without(is, was).some((line) => /^"?required\b/.test(line));
  return without(was, is).length > 0 || (requiresMore && is.length - was.length <= MOST_LINES_OF_A_FIELD);
}

async function entriesBeside(files: Files, path: string): Promise<{ path: string; text: string }[]> {
  const folder = folderOf(path);
  const paths = (await files.list(folder || ".").catch(() => []))
    .map(({ name }) => (folder ? `${folder}/${name}` : name))
    .filter((sibling) => sibling !== path && isEntry(sibling) && !isTestPath(sibling));
  return Promise.all(paths.map(async (sibling) => ({ path: sibling, text: await textOf(files, sibling) })));
}

async function siblingsOf(files: Files, path: string, counts: (text: string) => boolean): Promise<SourceFile[]> {
  const sources: SourceFile[] = [];
  for (const entry of await entriesBeside(files, path)) {
    const source = entry.text && counts(entry.text) ? await parse(entry.path, entry.text) : undefined;
    if (source) sources.push(source);
  }
  return sources;
}

/** Whether the package's entry point is this file, or passes one of these names on. */
async function reachesEntry(files: Files, path: string, names: readonly string[]): Promise<boolean> {
  if (packageEntryPoints(await textOf(files, "package.json")).some((entry) => entry.includes(path))) return true;
  const module = baseName(path).replace(/\.\w+$/, "");
  const owners = names.map((name) => name.replace(/\..*/, ""));
  const passesOn = (entry: SourceFile): boolean =>
    (entry.language === "rust" && exportsIn(entry).some(({ name }) => name === module)) ||
    importsIn(entry).some(
      (item) =>
        (item.isReexport || entry.language === "python") &&
        item.from.split(/[^\w-]+/).includes(module) &&
        item.names.some(({ name }) => name === "*" || owners.includes(name)),
    );
  return (await siblingsOf(files, path, (text) => text.includes(module))).some(passesOn);
}

/** A Go package is its folder, so a name may move between its files. */
async function stillInPackage(files: Files, before: SourceFile, after: SourceFile, names: string[]): Promise<string[]> {
  const gone = without(
    names,
    exportsIn(after).map(({ name }) => name),
  );
  const mayHold = (text: string): boolean => gone.some((name) => text.includes(name.replace(/.*\./, "")));
  const siblings = before.language === "go" && gone.length > 0 ? await siblingsOf(files, before.path, mayHold) : [];
  return gone.filter((name) => siblings.some((sibling) => !brokenExports(before, sibling).includes(name)));
}

async function brokenIn(files: Files, before: SourceFile, after: SourceFile): Promise<string[]> {
  const { path } = before;
  const broken = brokenExports(before, after);
  const names = without(broken, await stillInPackage(files, before, after, broken));
  const isPublic = names.length > 0 && (isPublicByPath(path) || (await reachesEntry(files, path, names)));
  const served = new Set(routesIn(after));
  return [...(isPublic ? names : []), ...routesIn(before).filter((route) => !served.has(route))];
}

/** Parsing is the dear part of a large change, and most files can be ruled out without it. */
async function mayBePublic(files: Files, path: string, text: string): Promise<boolean> {
  if (isPublicByPath(path) || SIGN_OF_ROUTE.test(text)) return true;
  if (packageEntryPoints(await textOf(files, "package.json")).some((entry) => entry.includes(path))) return true;
  const module = baseName(path).replace(/\.\w+$/, "");
  const entries = await entriesBeside(files, path);
  return entries.some(({ text: entry }) => entry.includes(module));
}

/** What the change breaks, if anything. A change that is only thought of has no texts, and is judged by its path. */
export async function publicApiFlag(
  files: Files,
  path: string,
  texts: { before: string; after: string } | undefined,
): Promise<string | undefined> {
  const isContract = CONTRACT_FILE.test(path);
  if (!texts && (isContract || DECLARATION_FILE.test(path))) return "an API contract";
  if (!texts) return API_FOLDER.test(path) && isSourcePath(path) ? "API code" : undefined;
  if (isContract) return breaksContract(texts.before, texts.after) ? "an API contract" : undefined;
  if (baseName(path) === "package.json") {
    const gone = without(packageEntryPoints(texts.before), packageEntryPoints(texts.after));
    return gone.length > 0 ? `changes ${listed(gone)}` : undefined;
  }
  if (!texts.before || !(await mayBePublic(files, path, texts.before))) return undefined;
  const before = await parse(path, texts.before);
  const after = before && (await parse(path, texts.after));
  const broken = before && after ? await brokenIn(files, before, after) : [];
  return broken.length > 0 ? `removes or changes ${listed(broken)}` : undefined;
}
