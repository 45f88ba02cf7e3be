// A name or a file that the change took away, while other code still imports it. Compiled languages have their
// compiler for this.
import { baseName, isFixturePath } from "../../project/paths/index.js";
import { allCode, exportsIn, type Import, importsIn, languageOf, type SourceFile } from "../../syntax/index.js";
import { type ChangedText, parseText, type SourceChange } from "./change.js";
import { quote, type SourceFault } from "./fault.js";
import { moduleOf, moduleWord, refersTo } from "./modules.js";
import { hasWord } from "./request.js";

const MOST_IMPORTERS = 200;
// With any of these, a module can offer names that it does not spell out.
const OPEN_ENDED = [
  /^\s*export \*(?! as)|^\s*export =|^from \S+ import \*|^def __getattr__|\bglobals\(\)/m,
  /Object\.(assign|definePropert\w+)\((module\.)?exports|exports\[/,
  /module\.exports = (?!\{)|module\.exports = \{[^}]*\.\.\./,
];

interface Loss {
  path: string;
  /** Undefined when the whole file is gone. */
  names: string[] | undefined;
  renamedTo?: string | undefined;
}

function offeredBy(source: SourceFile): string[] {
  const exported = exportsIn(source).map(({ name }) => name);
  if (source.language !== "python") return exported.filter((name) => !name.includes("."));
  // Python lets others import any name that is bound at the top, however private.
  const top = allCode(source.code, ({ kind }) => kind !== "function" && kind !== "class");
  const bound = top.flatMap(({ kind, name, parts: [target] }) => {
    if (kind === "function" || kind === "class") return name;
    return kind === "assign" && target ? allCode(target).map((part) => part.name) : [];
  });
  return [...bound, ...importsIn(source).flatMap(({ names }) => names.map(({ local }) => local))].filter(Boolean);
}

async function lossIn({ path, status, before, after, renamedTo }: ChangedText): Promise<Loss | undefined> {
  const language = languageOf(path) ?? "";
  if (status === "added" || /\.pyi$|\.d\.ts$/.test(path)) return undefined;
  if (status === "deleted")
    return ["js", "python", "ruby", "php"].includes(language) ? { path, names: undefined, renamedTo } : undefined;
  if (!["js", "python"].includes(language) || OPEN_ENDED.some((sign) => sign.test(after ?? ""))) return undefined;
  const [old, now] = [await parseText(path, before), await parseText(path, after)];
  if (!old || !now || now.hasErrors) return undefined;
  const left = new Set(offeredBy(now));
  // Whatever CommonJS exports is also its default export.
  if (/\bmodule\.exports\b|^exports\./m.test(now.text)) left.add("default");
  const names = offeredBy(old).filter((name) => !left.has(name) && !name.startsWith("*"));
  return names.length > 0 ? { path, names } : undefined;
}

/** What an import takes from the lost file, and the line where it does. */
function takenBy(source: SourceFile, { from, names, line }: Import, loss: Loss): { name: string; line: number }[] {
  const asSubmodule = source.language === "python" ? names : [];
  const submodule = asSubmodule.find(({ name }) =>
    refersTo(source.path, from.replace(/\.?$/, (dot) => dot || ".") + name, loss.path),
  );
  const isDirect = refersTo(source.path, from, loss.path);
  if (!isDirect && !submodule) return [];
  const lost = loss.names;
  if (!lost) return [{ name: "", line }];
  const whole = submodule ?? names.find(({ name }) => name === "*");
  const named = isDirect ? names.filter(({ name }) => lost.includes(name)).map(({ name }) => ({ name, line })) : [];
  const prefixes = whole ? [whole.local, from] : [];
  const members = allCode(source.code).filter(
    ({ kind, name, parts }) => kind === "member" && lost.includes(name) && prefixes.includes(parts[0]?.node.text ?? ""),
  );
  // `import shop.cart` binds `shop`, whose members are not the cart's.
  const isPackageOnly = !submodule && source.language === "python" && from.startsWith(`${whole?.local}.`);
  const used = members.filter(({ parts }) => !isPackageOnly || parts[0]?.node.text === from);
  return [...named, ...used.map(({ name, node }) => ({ name, line: node.line }))];
}

function isTried({ root }: SourceFile, line: number): boolean {
  return root.descendants("try_statement", "begin").some((node) => node.line <= line && line <= node.endLine);
}

async function importersOf({ project }: SourceChange, loss: Loss): Promise<SourceFault[]> {
  const paths = await project.paths();
  // `cart.js` may have become `cart.ts` or `cart/index.js`, and a package's name may now be a module of it.
  const exists = (module: string): boolean =>
    paths.some((path) => moduleOf(path) === module || path.startsWith(`${module}/`));
  const isPackage = baseName(loss.path) === "__init__.py";
  if (
    !loss.names &&
    (isPackage ? exists(moduleOf(loss.path)) : paths.some((path) => moduleOf(path) === moduleOf(loss.path)))
  )
    return [];
  const words = loss.names?.map((name) => (name === "default" ? moduleWord(loss.path) : name)) ?? [
    moduleWord(loss.path),
  ];
  const isEntry = moduleWord(loss.path) !== baseName(loss.path).replace(/\..*/, "");
  const found = (await project.search(words)).filter((path) => languageOf(path) === languageOf(loss.path));
  const faults: SourceFault[] = [];
  for (const path of found.filter((one) => one !== loss.path && !isFixturePath(one)).slice(0, MOST_IMPORTERS)) {
    const text = await project.read(path);
    const source = isEntry || hasWord(text, moduleWord(loss.path)) ? await parseText(path, text) : undefined;
    if (!source) continue;
    const [first] = importsIn(source)
      .flatMap((one) => takenBy(source, one, loss))
      .filter(
        ({ name, line }) => !isTried(source, line) && !(name && isPackage && exists(`${moduleOf(loss.path)}/${name}`)),
      );
    if (!first) continue;
    const fate = loss.renamedTo ? `was moved to ${loss.renamedTo}` : "was deleted";
    faults.push({
      kind: "import-broken",
      file: path,
      line: first.line,
      content: `${loss.path} ${first.name}`,
      isClear: true,
      message: first.name
        ? `It still uses ${quote(first.name)}, which ${loss.path} no longer exports.`
        : `It still imports ${loss.path}, which ${fate}.`,
      fix: "Update this file too, or keep what it imports.",
    });
  }
  return faults;
}

export async function brokenImports(change: SourceChange): Promise<SourceFault[]> {
  const faults: SourceFault[] = [];
  for (const file of change.files) {
    const loss = await lossIn(file);
    if (loss) faults.push(...(await importersOf(change, loss)));
  }
  return faults;
}
