// The public names that a change takes away or makes harder to call. Adding one, or taking more, breaks nobody.
import { groupBy } from "../../evidence/lists.js";
import { type Code, type Export, exportsIn, importsIn, type Parameter, type SourceFile } from "../../syntax/index.js";
import { type Aliases, isWidened } from "./type-widening.js";

interface Versions {
  aliases: [Aliases, Aliases];
  /** Callers may pass arguments by name. */
  hasNamedArguments: boolean;
  isDeclarationFile: boolean;
}

function aliasesIn({ root }: SourceFile): Aliases {
  const declarations = root.descendants("type_alias_declaration");
  return new Map(declarations.map((node) => [node.child("name")?.text ?? "", node.child("value")?.text ?? ""]));
}

function stillCallable(before: readonly Parameter[], after: readonly Parameter[], versions: Versions): boolean {
  const starAt = (parameters: readonly Parameter[]): number => parameters.findIndex(({ isRest }) => isRest);
  const successorOf = ({ name }: Parameter, at: number): Parameter | undefined => {
    // Several parameters may be called `_`, or go by their type alone.
    if (after[at]?.name === name) return after[at];
    const namesake = after.findIndex((other) => other.name === name);
    const isNamedOnly = versions.hasNamedArguments && starAt(before) !== -1 && at >= starAt(before);
    if (namesake !== -1) return namesake === at || isNamedOnly ? after[namesake] : undefined;
    const other = after[at] ?? after.find(({ isRest }) => isRest);
    const isNew = other && !before.some((earlier) => earlier.name === other.name);
    return isNew && (!versions.hasNamedArguments || name === "*" || before[at]?.isRest) ? other : undefined;
  };
  const successors = before.map(successorOf);
  const isKept = (parameter: Parameter, at: number): boolean => {
    const now = successors[at];
    if (!now || (parameter.isOptional && !now.isOptional)) return false;
    return now.isRest !== parameter.isRest || isWidened(parameter.type, now.type, versions.aliases);
  };
  return before.every(isKept) && after.every((parameter) => parameter.isOptional || successors.includes(parameter));
}

function stillServes(old: Code | undefined, now: Code | undefined, versions: Versions): boolean {
  if (!old || !now || old.kind !== now.kind) return true;
  const [before, after] = versions.aliases;
  if (old.kind === "function") {
    const returnsMore = versions.isDeclarationFile && !isWidened(now.type, old.type, [after, before]);
    return !returnsMore && stillCallable(old.parameters ?? [], now.parameters ?? [], versions);
  }
  if (old.node.child("?") && !now.node.child("?")) return false;
  const isAlias = old.node.type === "type_alias_declaration" && old.parts[1]?.kind !== "block";
  const [was, is] = [old, now].map(({ type, node }) => (isAlias ? node.child("value")?.text : type));
  return isWidened(was, is, versions.aliases);
}

/** In Python every variable of a module can be reached, but only constants are meant to be. */
function isOffered({ name, code }: Export, { language }: SourceFile): boolean {
  return language !== "python" || code?.kind !== "assign" || /(^|\.)[A-Z][A-Z\d_]+$/.test(name);
}

export function brokenExports(before: SourceFile, after: SourceFile): string[] {
  const old = exportsIn(before).filter((one) => isOffered(one, before));
  const now = groupBy(exportsIn(after), ({ name }) => name);
  const versions: Versions = {
    aliases: [aliasesIn(before), aliasesIn(after)],
    hasNamedArguments: before.language === "python",
    isDeclarationFile: /\.d\.[cm]?ts$/.test(before.path),
  };
  const known = new Set(old.map(({ name }) => name));
  const passesOnMore = [...now.keys()].some((name) => name.startsWith("*") && !known.has(name));
  const imported = importsIn(after).flatMap(({ names }) => names.map(({ local }) => local));

  const hasMoved = (name: string): boolean => {
    const [owner = "", ...members] = name.split(".");
    if (name.startsWith("*")) return false;
    if (
      passesOnMore ||
      (after.language === "python" && !after.path.endsWith("__init__.py") && imported.includes(owner))
    ) {
      return true;
    }
    const [holder] = members.length > 0 ? (now.get(owner) ?? []) : [];
    const [was] = old.filter((one) => one.name === owner);
    // A member goes with its type, which may now be defined elsewhere, or have a new base type.
    return (
      members.length > 0 &&
      known.has(owner) &&
      (!holder?.code || holder.code.parts.length > (was?.code?.parts.length ?? 0))
    );
  };
  const broken = old.filter(({ name, code }) => {
    const overloads = now.get(name);
    return overloads ? !overloads.some((other) => stillServes(code, other.code, versions)) : !hasMoved(name);
  });
  return [...new Set(broken.map(({ name }) => name))];
}
