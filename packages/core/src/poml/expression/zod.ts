import * as z from "zod";
import { type Budget, checkDepth, limitExceeded } from "../budget.js";
import { type Dictionary, isDictionary, own, toData } from "../values.js";
import { Facade } from "./members.js";

const MAX_SCHEMA_PARTS = 20_000;
const SCHEMA_STEPS = 400;

// Named one by one, which keeps the rest of Zod out of a bundle as well as out of a template's reach.
const BUILDERS: Readonly<Dictionary> = {
  any: z.any,
  array: z.array,
  boolean: z.boolean,
  discriminatedUnion: z.discriminatedUnion,
  email: z.email,
  enum: z.enum,
  int: z.int,
  intersection: z.intersection,
  literal: z.literal,
  looseObject: z.looseObject,
  never: z.never,
  null: z.null,
  nullable: z.nullable,
  nullish: z.nullish,
  number: z.number,
  object: z.object,
  optional: z.optional,
  record: z.record,
  strictObject: z.strictObject,
  string: z.string,
  tuple: z.tuple,
  union: z.union,
  unknown: z.unknown,
  url: z.url,
  uuid: z.uuid,
};
const ISO: Readonly<Dictionary> = {
  date: z.iso.date,
  datetime: z.iso.datetime,
  duration: z.iso.duration,
  time: z.iso.time,
};

// Nothing that parses a value: that would run patterns on the native engine.
const METHODS = new Set(
  `and array base64 catchall date datetime default describe duration email endsWith exclude extend extract finite gt gte
  includes int ipv4 ipv6 keyof length loose lowercase lt lte max merge meta min multipleOf negative nonempty nonnegative
  nonpositive nullable nullish omit optional or partial passthrough pick positive readonly refine regex required rest
  startsWith step strict strip time toLowerCase toUpperCase trim uppercase url uuid`.split(/\s+/),
);

/** The schema behind each facade, with its size when every shared part is written out. */
const schemas = new WeakMap<Facade, { schema: z.ZodType; parts: number }>();

function builder(target: object, build: unknown, budget: Budget, partsBefore = 0): unknown {
  if (typeof build !== "function") return undefined;
  return (...args: unknown[]) => {
    budget.spend(SCHEMA_STEPS);
    let parts = partsBefore + 1;
    const unwrap = (value: unknown, depth: number): unknown => {
      checkDepth(depth, "a schema is");
      const wrapped = value instanceof Facade ? schemas.get(value) : undefined;
      parts += wrapped?.parts ?? 1 + (typeof value === "string" ? value.length / 256 : 0);
      if (parts > MAX_SCHEMA_PARTS) throw limitExceeded(`a schema has more than ${MAX_SCHEMA_PARTS} parts`);
      if (wrapped) return wrapped.schema;
      // Zod hands its internals to callbacks, and no callback shows in a JSON Schema.
      if (typeof value === "function") return () => undefined;
      if (Array.isArray(value)) return value.map((item) => unwrap(item, depth + 1));
      if (value instanceof RegExp) return value;
      if (!isDictionary(value)) return toData(value, budget);
      return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, unwrap(item, depth + 1)]));
    };
    const schema: z.ZodType = Reflect.apply(build, target, unwrap(args, 0) as unknown[]);
    const facade = new Facade((name) => builder(schema, methodOf(schema, name), budget, parts));
    schemas.set(facade, { schema, parts });
    return facade;
  };
}

function methodOf(schema: z.ZodType, name: string): unknown {
  // Zod keeps a schema that has an id in a registry for the whole process.
  if (name === "meta") return (meta: Dictionary) => schema.meta({ ...meta, id: undefined });
  return METHODS.has(name) ? Reflect.get(schema, name) : undefined;
}

/** The `z` that schema expressions see. */
export function zodFacade(budget: Budget): Facade {
  const iso = new Facade((name) => builder(ISO, own(ISO, name), budget));
  return new Facade((name) => (name === "iso" ? iso : builder(BUILDERS, own(BUILDERS, name), budget)));
}

/** JSON Schema for a Zod schema; any other value is returned as it is. */
export function toJsonSchema(value: unknown): unknown {
  const wrapped = value instanceof Facade ? schemas.get(value) : undefined;
  if (!wrapped) return value;
  const { $schema: _dialect, ...schema } = z.toJSONSchema(wrapped.schema);
  return withoutTypeLists(schema);
}

/** `anyOf` says the same as a list of types, and more model APIs accept it. */
function withoutTypeLists(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutTypeLists);
  if (!isDictionary(value)) return value;
  const entries = Object.entries(value).map(([key, item]) => {
    if (key === "type" && Array.isArray(item)) return ["anyOf", item.map((type) => ({ type }))];
    return [key, key === "default" || key === "examples" ? item : withoutTypeLists(item)];
  });
  return Object.fromEntries(entries);
}
