import { allCode, type Code, dottedName, keyOf, stringValue } from "./code.js";
import type { Import } from "./language.js";
import { LANGUAGES } from "./languages/table.js";
import type { SourceFile } from "./parse.js";

export interface Export {
  /** `Cart.total` for a member, `default`, and `* from ./cart.js` for a whole module that is passed on. */
  name: string;
  line: number;
  /** The function, class or assignment, when this file holds it. */
  code: Code | undefined;
}

type Declared = [name: string, code: Code];

export function importsIn({ language, root }: SourceFile): Import[] {
  return LANGUAGES[language].imports(root);
}

/** What a block declares at its own level. A variable that holds a function or a class counts as that. */
function declaredIn(code: Code | undefined): Declared[] {
  if (!code) return [];
  const [target, value] = code.parts;
  if (code.kind === "function" || code.kind === "class") return code.name ? [[code.name, code]] : [];
  if (code.kind === "name" && code.node.parent?.type === "enum_body") return [[code.name, code]];
  if (code.kind !== "assign") return code.parts.filter(() => code.kind !== "call").flatMap(declaredIn);
  const isDefinition = value?.kind === "function" || value?.kind === "class";
  const names = target?.kind === "list" ? target.parts.map((item) => item.parts[1] ?? item) : [target];
  return names.flatMap((name): Declared[] => (name?.kind === "name" ? [[name.name, isDefinition ? value : code]] : []));
}

function jsExports(source: SourceFile): [name: string, code: Code | undefined, line: number][] {
  const locals = new Map(declaredIn(source.code));
  const resolved = (code: Code | undefined): Code | undefined => (code?.kind === "name" ? locals.get(code.name) : code);
  const entries = (list: Code | undefined): [string, Code | undefined][] =>
    (list?.kind === "list" ? list.parts : []).map((entry) =>
      entry.kind === "pair" ? [keyOf(entry) ?? "", resolved(entry.parts[1])] : [entry.name, entry],
    );
  const exportsOf = (statement: Code): [string, Code | undefined][] => {
    const { node, parts, kind } = statement;
    if (node.type === "export_statement" && !node.child("source")) {
      if (node.child("default", "=")) return [["default", resolved(parts.at(-1))]];
      const listed = node.descendants("export_specifier").map((item) => item.namedChildren.map(({ text }) => text));
      if (listed.length > 0 && !node.child("declaration")) {
        return listed.map(([name = "", alias = name]) => [alias, locals.get(name)]);
      }
      return declaredIn(statement);
    }
    // In a declaration file, all is public.
    if (/\.d\.[cm]?ts$/.test(source.path)) return declaredIn(statement);
    const [target, value] = kind === "assign" ? parts : [];
    const [isExport, name] = /^(?:module\.)?exports(?:\.(\w+))?$/.exec(dottedName(target)) ?? [];
    const further = value?.kind === "assign" ? exportsOf(value) : [];
    if (!isExport || further.length > 0) return further;
    return name || value?.kind !== "list" ? [[name ?? "default", resolved(value)]] : entries(value);
  };
  return source.code.parts.flatMap((statement) =>
    exportsOf(statement).map(([name, code]): [string, Code | undefined, number] => [name, code, statement.node.line]),
  );
}

/** A package's `__init__.py` offers what it imports from itself, and any module what `__all__` or `__getattr__` names. */
function pythonNames(source: SourceFile): Export[] {
  const declared = declaredIn(source.code);
  const isInFunction = (line: number): boolean =>
    declared.some(([, { kind, node }]) => kind === "function" && node.line <= line && line <= node.endLine);
  const imports = source.path.endsWith("__init__.py") ? importsIn(source) : [];
  const own = imports.filter(({ from, line }) => from.startsWith(".") && !isInFunction(line));
  const within = (wanted: string): Code[] => declared.flatMap(([name, code]) => (name === wanted ? allCode(code) : []));
  const asked = within("__getattr__").filter(({ kind, name }) => kind === "operator" && ["==", "in"].includes(name));
  const lists = [...within("__all__"), ...asked.flatMap((comparison) => allCode(comparison))];
  return [
    ...own.flatMap(({ names, line }) => names.map(({ local }) => ({ name: local, line, code: undefined }))),
    ...lists.map((item) => ({ name: stringValue(item) ?? "_", line: item.node.line, code: undefined })),
  ].filter(({ name }) => !name.startsWith("_"));
}

/** What other code can use, with the public members of types. An overloaded name comes once for each signature. */
export function exportsIn(source: SourceFile): Export[] {
  const { isPublic } = LANGUAGES[source.language];
  const publicIn = (block: Code | undefined, prefix: string): Export[] =>
    declaredIn(block)
      .filter(([name, code]) => isPublic(code, name))
      .flatMap(([name, code]) => withMembers(prefix + name, code, code.node.line));
  const withMembers = (name: string, code: Code | undefined, line: number): Export[] => {
    const isObjectType = code?.node.type === "type_alias_declaration" && code.parts[1]?.kind === "block";
    const body = code?.kind === "class" ? code.parts[0] : isObjectType ? code.parts[1] : undefined;
    return [...(code?.node.type === "impl_item" ? [] : [{ name, line, code }]), ...publicIn(body, `${name}.`)];
  };
  const passedOn = importsIn(source).flatMap(({ from, names, line, isReexport }) =>
    (isReexport ? names : []).map(({ local }) => ({
      name: local === "*" ? `* from ${from}` : local,
      line,
      code: undefined,
    })),
  );
  const own =
    source.language === "js"
      ? jsExports(source).flatMap(([name, code, line]) => withMembers(name, code, line))
      : publicIn(source.code, "");
  return [...own, ...passedOn, ...(source.language === "python" ? pythonNames(source) : [])];
}
