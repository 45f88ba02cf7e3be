import { allCode, type Code, chainOf, keyOf, type Link, lastName, stringValue } from "../code.js";
import { respelled } from "./respell.js";
import { functionValue, literal, makeValue, numberOf, pick, type Value } from "./values.js";

const UPDATES = /update|augmented|compound|operator_assignment|^(inc|dec)_statement|postfix/;
const MUTATORS = ["push", "unshift", "append", "extend", "insert", "add", "update", "pop", "shift", "splice"];

export interface Helper {
  code: Code;
  /** Where it was defined. Absent for one from another file. */
  scope: Scope | undefined;
}

function isImportCall(link: Link | undefined): boolean {
  return !!link?.args && (link.name === "require" || link.name === "import");
}

/** The `0` of `for (i = 0; …)` is only the first of the counter's values. */
function isLoopCounter({ kind, node }: Code): boolean {
  let holder = kind === "literal" ? node.parent : undefined;
  while (holder && /declarat|^expression_list$/.test(holder.type)) holder = holder.parent;
  return holder?.type === "for_statement" || holder?.type === "for_clause";
}

const changedNames = new WeakMap<Code, Set<string>>();

/** The variables that do not keep their first value, such as counters. */
function changedIn(owner: Code): Set<string> {
  const known = changedNames.get(owner);
  if (known) return known;
  const changed = new Set<string>();
  const visit = (code: Code, isNested: boolean): void => {
    const { kind, name, parts, node } = code;
    const [target] = parts;
    const isDeclaration = /declarat|_spec$/.test(node.type);
    const isAssigned = kind === "assign" && !isDeclaration && (isNested || target?.kind !== "name");
    const isUpdated = (kind === "other" && UPDATES.test(name)) || (kind === "assign" && !!node.child("+=", "-="));
    const isMutated =
      kind === "call" ? MUTATORS.includes(lastName(code)) : kind === "operator" && /^(&|<<)$/.test(name);
    if (target && (isAssigned || isUpdated || isMutated)) {
      changed.add((target.name === "[]" ? target.parts[0]?.name : chainOf(target)[0]?.name) ?? "");
    }
    for (const part of parts) visit(part, isNested || (kind !== "block" && code !== owner));
  };
  visit(owner, false);
  changedNames.set(owner, changed);
  return changed;
}

/** The variables and functions that code can see. Each function has a scope, and so has each row of a table. */
export class Scope {
  readonly #values = new Map<string, Value | undefined>();
  readonly #helpers = new Map<string, Helper>();
  readonly #owner: Code;
  readonly #parent: Scope | undefined;

  constructor(owner: Code, parent?: Scope) {
    this.#owner = owner;
    this.#parent = parent;
  }

  isOf(code: Code | undefined): boolean {
    return this.#owner === code;
  }

  lookUp(name: string): Value | undefined {
    return this.#values.has(name) ? this.#values.get(name) : this.#parent?.lookUp(name);
  }

  helper(name: string): Helper | undefined {
    return this.#helpers.get(name) ?? (this.#values.has(name) ? undefined : this.#parent?.helper(name));
  }

  /** A name that is overloaded stands for no one function. */
  define(name: string, code: Code): void {
    const isOverloaded = this.#values.has(name) && this.#helpers.get(name)?.code !== code;
    if (isOverloaded) this.#helpers.delete(name);
    else this.#helpers.set(name, { code, scope: this });
    this.#values.set(name, undefined);
  }

  /** Without a value, the names only hide those further out. */
  bind(target: Code | undefined, value: Value | undefined): void {
    if (target?.kind === "name") this.#values.set(target.name, value);
    if (target?.kind !== "list") return;
    for (const [at, item] of target.parts.entries()) {
      const key = keyOf(item) ?? at;
      const part = value && (pick(value, key) ?? makeValue("member", value.node, [value], String(key)));
      this.bind(item.kind === "pair" ? item.parts[1] : item, part);
    }
  }

  assign(target: Code | undefined, source: Code | undefined): void {
    const isImport = source && isImportCall(chainOf(source)[0]);
    if (source?.kind === "function") return;
    if (!source || isImport || isLoopCounter(source)) {
      if (!isImport) this.bind(target, undefined);
      return;
    }
    let value = this.resolve(source);
    // Values that build on each other would grow without end.
    if (
      source.kind !== "name" &&
      value.size > (value.kind === "list" ? 3000 : 300) &&
      value.size > 20 * allCode(source).length
    ) {
      value = makeValue("other", value.node, [], value.key);
    }
    const isFilledLater =
      value.kind === "list" && value.parts.length === 0 && !/^(want|expect)/.test(target?.name ?? "");
    const mayChange = isFilledLater || (value.isConstant && changedIn(this.#owner).has(target?.name ?? ""));
    this.bind(target, mayChange ? { ...value, isConstant: false } : value);
  }

  resolve(code: Code): Value {
    const { kind, name, node } = code;
    if (kind === "function") return functionValue(code);
    if (kind === "name") {
      const value = this.lookUp(name);
      return value ? { ...value, alias: name } : makeValue(kind, node, [], name);
    }
    const parts = code.parts.map((part, at) => {
      if (at > 0) return this.resolve(part);
      if (kind === "pair" && part.kind === "name") return literal(part.node, `"${part.name}"`);
      if (kind !== "call" || part.kind !== "member") return this.resolve(part);
      const objects = part.parts.map((object) => this.resolve(object));
      return makeValue("member", part.node, objects, part.name);
    });
    const [object, index] = parts;
    const key = kind === "member" ? name : name === "[]" ? (numberOf(index) ?? stringValue(index)) : undefined;
    const field = object?.isRow && key !== undefined ? pick(object, key) : undefined;
    if (field) return { ...field, alias: `${object?.alias}.${key}` };
    // A constructor and a factory of the same name make the same value.
    return respelled(makeValue(kind, node, parts, kind === "call" ? "" : name));
  }

  /** What a block or a lambda does last, which is what a test expects to throw. */
  action(code: Code): Value {
    const last = code.parts.at(-1);
    if (!last || !["function", "block", "return", "assign"].includes(code.kind)) return this.resolve(code);
    if (code.kind !== "block") return this.action(last);
    const inner = new Scope(code, this);
    for (const { kind, parts } of code.parts.slice(0, -1)) if (kind === "assign") inner.assign(parts[0], parts[1]);
    return inner.action(last);
  }
}
