import * as z from "zod";

/** The part of JSON Schema that the kit reads. */
export interface JsonSchema {
  type?: string;
  description?: string;
  default?: unknown;
  enum?: unknown[];
  const?: unknown;
  items?: JsonSchema;
  properties?: Record<string, JsonSchema>;
  required?: string[];
  additionalProperties?: JsonSchema | boolean;
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  keepsBlank?: boolean;
}

/** For optional text in which "" means something, such as "clear it". Elsewhere a blank counts as left out. */
export function keepBlank<Schema extends z.ZodType>(schema: Schema): Schema {
  return schema.meta({ ...schema.meta(), keepsBlank: true });
}

const converted = new WeakMap<z.ZodType, JsonSchema>();

/** Everything that zod says about an input. */
export function fullSchema(input: z.ZodType): JsonSchema {
  const schema = converted.get(input) ?? (z.toJSONSchema(input, { io: "input", reused: "inline" }) as JsonSchema);
  converted.set(input, schema);
  return schema;
}

// Some clients reject these, and the rest cost tokens in every conversation. Calls are still held to them.
const UNADVERTISED = new Set([
  "$schema",
  "format",
  "pattern",
  "propertyNames",
  "minLength",
  "maxLength",
  "const",
  "keepsBlank",
]);

/** The schema as clients see it. */
export function portableSchema(schema: JsonSchema): JsonSchema {
  const kept = Object.entries(schema).filter(([key, value]) => !UNADVERTISED.has(key) && !isImplied(key, value));
  const portable: JsonSchema = Object.fromEntries(kept);
  if ("const" in schema) portable.enum = [schema.const];
  if (schema.items) portable.items = portableSchema(schema.items);
  if (schema.properties) {
    const properties = Object.entries(schema.properties).map(([name, value]) => [name, portableSchema(value)]);
    portable.properties = Object.fromEntries(properties);
  }
  if (typeof schema.additionalProperties === "object") {
    portable.additionalProperties = schema.additionalProperties.type
      ? portableSchema(schema.additionalProperties)
      : true;
  }
  return portable;
}

function isImplied(key: string, value: unknown): boolean {
  if (key === "minimum" || key === "maximum") return Math.abs(Number(value)) === Number.MAX_SAFE_INTEGER;
  if (key === "default") return value === "" || (typeof value === "object" && Object.keys(value ?? {}).length === 0);
  return key === "additionalProperties" && value === false;
}

/** A type in a few words, such as `{ title, checks? }[]`. */
export function describeType(schema: JsonSchema): string {
  if (schema.enum) return schema.enum.join(" | ");
  if (schema.type === "array") {
    const item = describeType(schema.items ?? {});
    return schema.items?.enum ? `(${item})[]` : `${item}[]`;
  }
  const names = Object.keys(schema.properties ?? {});
  if (names.length === 0) return schema.type ?? "any";
  return `{ ${names.map((name) => (schema.required?.includes(name) ? name : `${name}?`)).join(", ")} }`;
}

/** A place in the arguments, such as `tasks[0].title`. */
export function describePath(path: readonly PropertyKey[]): string {
  return path
    .map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step)}`))
    .join("")
    .replace(/^\./, "");
}
