// Whether two files compute the same, once helpers and variables that only name an expression are written out.
import { type Code, functionsIn, type SourceFile, type SyntaxNode } from "../../syntax/index.js";
import { stepsOf } from "./tree.js";

const MOST_DEPTH = 60;
/** Writing out can double a text at every step. */
const MOST_CHARS = 200_000;
const OPPOSITES: Readonly<Record<string, string>> = { "<": ">=", ">=": "<", ">": "<=", "<=": ">" };
const UNSEEN = [
  ...["await", "async", "yield", "?.", "optional_chain", "decorator"],
  ...["export", "import_statement", "import_from_statement"],
];

type Bindings = ReadonlyMap<string, string>;

class TooLarge extends Error {}

/** A file as text, with each of `helpers` written out where it is used. */
function spelledOut({ code: root }: SourceFile, helpers: ReadonlyMap<string, Code>): string {
  /** Where a body does nothing but name values and return one, that value. */
  function resultOf(body: Code | undefined, given: Bindings, depth: number): string {
    if (body?.kind !== "block") return visit(body, given, depth);
    const steps = stepsOf(body);
    const last = steps.pop();
    const namesValue = ({ kind, name, parts }: Code): boolean =>
      kind === "assign" && ["", "="].includes(name) && parts.length === 2 && parts[0]?.kind === "name";
    if (last?.kind !== "return" || !steps.every(namesValue)) return visit(body, given, depth);
    const bindings = new Map(given);
    for (const { parts } of steps) {
      const name = parts[0]?.name ?? "";
      // A value that is used twice, or never, may be there for when it is worked out.
      const uses = body.node
        .descendants("identifier", "shorthand_property_identifier")
        .filter(({ field, text }) => field !== "attribute" && text === name);
      if (uses.length !== 2) return visit(body, given, depth);
      bindings.set(name, visit(parts[1], bindings, depth));
    }
    return visit(last.parts[0], bindings, depth);
  }

  function applied({ parameters = [], parts }: Code, values: (at: number) => string, outer: Bindings, depth: number) {
    const bindings = new Map([...outer, ...parameters.map(({ name }, at) => [name, values(at)] as const)]);
    return resultOf(parts[0], bindings, depth);
  }

  function visit(code: Code | undefined, bindings: Bindings, outerDepth: number): string {
    if (!code) return "";
    const depth = outerDepth + 1;
    if (depth > MOST_DEPTH) throw new TooLarge();
    const { kind, name, parts, parameters = [] } = code;
    const helperOf = (one: Code | undefined): Code | undefined =>
      one?.kind === "name" && !bindings.has(one.name) ? helpers.get(one.name) : undefined;
    if (kind === "name") {
      const helper = helperOf(code);
      return helper ? visit({ ...helper, name: "" }, bindings, depth) : (bindings.get(name) ?? name);
    }
    if (kind === "function") {
      const level = bindings.size;
      return `${name}(${parameters.length}) => ${applied(code, (at) => `#${level}.${at}`, bindings, depth)}`;
    }
    const callee = kind === "call" ? helperOf(parts[0]) : undefined;
    if (callee) return applied(callee, (at) => visit(parts[at + 1], bindings, depth), bindings, depth);
    const declaresHelper = (part: Code): boolean =>
      [part, ...stepsOf(part).flatMap((step) => step.parts.slice(1))].some((one) =>
        [...helpers.values()].includes(one),
      );
    const kept = code === root ? parts.filter((part) => !declaresHelper(part)) : parts;
    const inner = kept.map((part, at) => (kind === "pair" && at === 0 ? part.name : visit(part, bindings, depth)));
    const opposite =
      name === "!" && inner[0]?.replace(/^operator:([<>]=?)\(/, (_, sign) => `operator:${OPPOSITES[sign]}(`);
    if (opposite && opposite !== inner[0]) return opposite;
    const text = `${kind}:${name}(${inner.join(" ")})`;
    if (text.length > MOST_CHARS) throw new TooLarge();
    return text;
  }

  return visit(root, new Map(), 0);
}

/** What the tree of `Code` leaves out, and must therefore be the same word for word. */
function unseenIn({ root }: SourceFile): string {
  const hasDefault = ({ type, text }: SyntaxNode): boolean => type.endsWith("parameters") && text.includes("=");
  const nodes = root.descendants().filter((node) => UNSEEN.includes(node.type) || hasDefault(node));
  return nodes
    .map(({ text }) => text)
    .sort()
    .join("\n");
}

/** True only where the change moved code into new helpers, and did nothing else. */
export function onlyExtractsHelpers(old: SourceFile, now: SourceFile): boolean {
  const known = new Set(functionsIn(old).map(({ name }) => name));
  const added = functionsIn(now).filter(({ name, fullName }) => name === fullName && !known.has(name));
  const isUsed = ({ name }: { name: string }): boolean =>
    now.root.descendants("identifier").filter(({ text }) => text === name).length > 1;
  const isScript = ["js", "python"].includes(now.language);
  if (!isScript || added.length === 0 || !added.every(isUsed) || unseenIn(old) !== unseenIn(now)) return false;
  try {
    return spelledOut(old, new Map()) === spelledOut(now, new Map(added.map(({ name, code }) => [name, code])));
  } catch (error) {
    if (error instanceof TooLarge) return false;
    throw error;
  }
}
