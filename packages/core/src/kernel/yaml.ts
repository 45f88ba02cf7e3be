// Import this with `await import()`: no server needs YAML to start.
import { CORE_SCHEMA, type Schema, Type } from "js-yaml";
import { LIMITS } from "./limits.js";

const MAX_VALUES = 1_000_000;

/** YAML 1.2's core schema, in which a date stays text, with merge keys. */
export const YAML_SCHEMA: Schema = CORE_SCHEMA.extend({
  implicit: [new Type("tag:yaml.org,2002:merge", { kind: "scalar", resolve: (text) => text === "<<" })],
});

/** A copy in which no two places hold the same object. Throws on aliases that loop, or multiply beyond reason. */
export function withAliasesExpanded(value: unknown): unknown {
  let values = 0;
  const copy = (part: unknown, depth: number): unknown => {
    if (++values > MAX_VALUES || depth > LIMITS.nestingDepth) throw new RangeError("its aliases expand too far");
    if (typeof part !== "object" || part === null) return part;
    if (Array.isArray(part)) return part.map((item) => copy(item, depth + 1));
    return Object.fromEntries(Object.entries(part).map(([key, item]) => [key, copy(item, depth + 1)]));
  };
  return copy(value, 0);
}
