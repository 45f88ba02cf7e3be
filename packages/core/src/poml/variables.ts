import type { AttributeType } from "./components/catalog.js";
import type { Expansion } from "./expand/expansion.js";
import { resolvePath } from "./readers/paths.js";
import type { Session } from "./session.js";
import { type ElementNode, type Interpolation, literalAttribute, type PomlDocument } from "./syntax/nodes.js";
import type { Dictionary } from "./values.js";

/** What the place of an expression calls for. */
export type Slot = "text" | "list" | "condition" | AttributeType;

export interface Variable {
  readonly name: string;
  required: boolean;
  /** Each expression that reads it. */
  readonly uses: Map<Interpolation, Slot>;
}

type Variables = Map<string, Variable>;

/** The names that a caller can give values, in order of first use, whichever branches are taken. */
export function freeVariables(
  document: PomlDocument,
  { session, declared }: Expansion,
  defaults: Readonly<Dictionary>,
): Variable[] {
  return [...variablesOf(document, session, new Map()).values()]
    .filter(({ name }) => !declared.has(name))
    .map((variable) => (Object.hasOwn(defaults, variable.name) ? { ...variable, required: false } : variable));
}

/** The names that a document reads before it sets them. */
function variablesOf({ root, source }: PomlDocument, session: Session, known: Map<string, Variables>): Variables {
  const variables: Variables = new Map();
  // Entered before the walk, so that an include cycle ends.
  known.set(source.file, variables);
  const set = new Set<string>();

  function add({ name, required, uses }: Variable, bound: readonly string[]): void {
    if (set.has(name) || bound.includes(name)) return;
    const variable = variables.get(name) ?? { name, required, uses: new Map() };
    variables.set(name, variable);
    for (const [part, slot] of uses) variable.uses.set(part, slot);
  }

  function read(part: string | Interpolation | undefined, slot: Slot, bound: readonly string[]): void {
    if (typeof part !== "object") return;
    for (const [name, required] of part.expression?.names ?? []) {
      add({ name, required, uses: new Map([[part, slot]]) }, bound);
    }
  }

  function visit(node: ElementNode, outer: readonly string[]): void {
    const { loop, component } = node;
    read(loop?.items, "list", outer);
    const bound = loop ? [...outer, loop.name, "loop"] : outer;
    read(node.condition, "condition", bound);
    for (const { name, value } of node.attributes) {
      const type = name === "records" ? "json" : component.attributes[name];
      const slot = value.length === 1 && type ? type : "text";
      for (const part of value) read(part, slot, bound);
    }
    const isSchema = component.name === "output-schema" || component.name === "tool-definition";
    const inner = isSchema ? [...bound, "z"] : bound;
    for (const child of node.children) {
      if (typeof child === "object" && child.kind === "element") visit(child, inner);
      else read(child, "text", inner);
    }
    const name = component.name === "let" ? literalAttribute(node, "name") : undefined;
    if (name !== undefined) set.add(name);
    const src = component.name === "include" ? literalAttribute(node, "src") : undefined;
    const included = src === undefined ? undefined : session.loadedDocument(resolvePath(source.file, src), node);
    if (!included) return;
    const theirs = known.get(included.source.file) ?? variablesOf(included, session, known);
    for (const variable of [...theirs.values()]) add(variable, bound);
  }

  visit(root, []);
  return variables;
}
