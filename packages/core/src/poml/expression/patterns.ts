import type * as Syntax from "acorn";
import { compile, compileKey } from "./compile.js";
import { getMember } from "./members.js";
import { entriesOf, itemsOf } from "./methods.js";
import { bind, type Scope } from "./scope.js";
import { type Unit, unsupported } from "./unit.js";

/** Takes a value apart, and gives the scope with the pattern's names added. */
type Bind = (value: unknown, scope: Scope) => Scope;

export function withLocals(unit: Unit, patterns: readonly Syntax.Pattern[]): Unit {
  return { ...unit, locals: new Set([...unit.locals, ...patterns.flatMap(namesIn)]) };
}

function namesIn(pattern: Syntax.Pattern | Syntax.AssignmentProperty | null): string[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "AssignmentPattern":
      return namesIn(pattern.left);
    case "RestElement":
      return namesIn(pattern.argument);
    case "Property":
      return namesIn(pattern.value);
    case "ArrayPattern":
      return pattern.elements.flatMap(namesIn);
    case "ObjectPattern":
      return pattern.properties.flatMap(namesIn);
    default:
      return [];
  }
}

export function compilePattern(pattern: Syntax.Pattern, unit: Unit): Bind {
  unit.size.nodes++;
  switch (pattern.type) {
    case "Identifier":
      return (value, scope) => bind(scope, pattern.name, value);
    case "RestElement":
      return compilePattern(pattern.argument, unit);
    case "AssignmentPattern": {
      const [inner, fallback] = [compilePattern(pattern.left, unit), compile(pattern.right, unit)];
      return (value, scope) => inner(value === undefined ? fallback(scope) : value, scope);
    }
    case "ArrayPattern":
      return compileArrayPattern(pattern, unit);
    case "ObjectPattern":
      return compileObjectPattern(pattern, unit);
    default:
      throw unsupported(pattern, unit);
  }
}

function compileArrayPattern({ elements }: Syntax.ArrayPattern, unit: Unit): Bind {
  const binds = elements.map((element) => element && compilePattern(element, unit));
  const restAt = elements.findIndex((element) => element?.type === "RestElement");
  return (value, scope) => {
    const items = Array.isArray(value) && restAt === -1 ? value : itemsOf(value, scope.sandbox);
    return binds.reduce(
      (inner, each, at) => each?.(at === restAt ? items.slice(at) : items[at], inner) ?? inner,
      scope,
    );
  };
}

function compileObjectPattern({ properties }: Syntax.ObjectPattern, unit: Unit): Bind {
  const parts = properties.map((property) =>
    property.type === "RestElement"
      ? { bindPart: compilePattern(property, unit) }
      : { bindPart: compilePattern(property.value, unit), key: compileKey(property.key, property.computed, unit) },
  );
  return (value, scope) => {
    if (value === null || value === undefined) throw new TypeError(`${value} cannot be taken apart`);
    const taken = new Set<string>();
    return parts.reduce((inner, { bindPart, key }) => {
      if (!key) {
        return bindPart(
          Object.fromEntries(entriesOf(value, scope.sandbox).filter(([name]) => !taken.has(name))),
          inner,
        );
      }
      const name = key(inner);
      taken.add(String(name));
      return bindPart(getMember(value, name, scope.sandbox), inner);
    }, scope);
  };
}
