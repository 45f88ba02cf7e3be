// The files that a test exercises: those that it imports, and those that they use in turn.
import { groupBy } from "../../evidence/lists.js";
import type { Files } from "../../kernel/index.js";
import { type Modules, openModules } from "../../project/modules.js";
import { baseName, folderOf, testHomeOf } from "../../project/paths/index.js";
import type { Document } from "../../project/request/documents.js";
import { importsIn, type Language, languageOf, parse } from "../../syntax/index.js";

const MOST_FILES_FOLLOWED = 400;
/** Here a class can be used with no import of its file, which is named after it. */
const USES_BY_NAME: readonly (Language | undefined)[] = ["java", "kotlin", "csharp", "ruby", "php"];

/** The same for `CartItem` and `cart_item`. */
const folded = (name: string): string => name.replaceAll("_", "").toLowerCase();

async function importedBy(modules: Modules, { path, text }: Document): Promise<string[]> {
  const source = await parse(path, text);
  return (source ? importsIn(source) : []).flatMap(({ from, names }) => {
    // In `from shop import cart` and `import shop.Cart`, the name may be a module too.
    const members = source?.language === "js" ? [] : names.map(({ name }) => `${from.replace(/\.$/, "")}.${name}`);
    return [from, ...members].flatMap((specifier) => modules.resolve(path, specifier));
  });
}

/** What a test is given without asking: pytest's fixtures from above it, and the crate of a Rust integration test. */
function givenTo(test: string, paths: readonly string[]): string[] {
  if (test.endsWith(".rs")) return paths.filter((path) => path.startsWith(`${testHomeOf(test)}src/`));
  const conftests = test.endsWith(".py") ? paths.filter((path) => baseName(path) === "conftest.py") : [];
  return conftests.filter((path) => test.startsWith(folderOf(path)));
}

/** Gives a search for the first file that a test exercises and that `wanted` accepts. */
export async function testedFileFinder(
  files: Files,
  paths: readonly string[],
): Promise<(test: Document, wanted: (path: string) => boolean) => Promise<string | undefined>> {
  const modules = await openModules(files, paths);
  const byClass = groupBy(
    paths.filter((path) => USES_BY_NAME.includes(languageOf(path))),
    (path) => folded(baseName(path).replace(/\.\w+$/, "")),
  );
  async function usedBy(document: Document): Promise<string[]> {
    const classes = new Set(USES_BY_NAME.includes(languageOf(document.path)) ? document.text.match(/\b[A-Z]\w+/g) : []);
    return [
      ...(await importedBy(modules, document)),
      ...[...classes].flatMap((name) => byClass.get(folded(name)) ?? []),
    ];
  }
  const known = new Map<string, string[]>();
  async function usedByFile(path: string): Promise<string[]> {
    const used = known.get(path) ?? (await usedBy({ path, text: await files.readText(path).catch(() => "") }));
    known.set(path, used);
    return used;
  }

  return async (test, wanted) => {
    const reached = new Set([...(await usedBy(test)), ...givenTo(test.path, paths)]);
    let followed = 0;
    for (const path of reached) {
      if (wanted(path)) return path;
      // The test's own file now holds the imports that the change added.
      if (path === test.path || followed++ >= MOST_FILES_FOLLOWED) continue;
      for (const next of await usedByFile(path)) reached.add(next);
    }
    return undefined;
  };
}
