import { cutText, foldName, LIMITS, nearest, Refusal } from "@plumbline/core/kernel";
import { describePath, type JsonSchema } from "./schema.js";

type Path = readonly (string | number)[];

const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
const BOOLEANS = new Map([
  ["true", true],
  ["false", false],
]);

/**
 * Reads loosely typed arguments as the schema means them. What cannot be read is left as it is, for validation to
 * name. Unknown keys and oversized values are refused here.
 */
export function coerce(value: unknown, schema: JsonSchema, path: Path = []): unknown {
  if (schema.enum) return coerceChoice(value, schema.enum);
  switch (schema.type) {
    case "string":
      return coerceText(value, schema, path);
    case "number":
    case "integer":
      return typeof value === "string" && NUMBER.test(value.trim()) ? Number(value) : value;
    case "boolean":
      return typeof value === "string" ? (BOOLEANS.get(value.trim().toLowerCase()) ?? value) : value;
    case "array":
      return asList(value, schema.items ?? {}).map((item, index) => coerce(item, schema.items ?? {}, [...path, index]));
    case "object":
      return coerceObject(typeof value === "string" ? (parseJson(value) ?? value) : value, schema, path);
    default:
      return withinDepth(value, path);
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Undefined for what is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function coerceChoice(value: unknown, choices: readonly unknown[]): unknown {
  if (choices.includes(value) || typeof value === "object") return value;
  return choices.find((choice) => foldName(String(choice)) === foldName(String(value))) ?? value;
}

function coerceText(value: unknown, schema: JsonSchema, path: Path): unknown {
  // An id that happens to be all digits often arrives as a number.
  if (typeof value === "number") return String(value);
  const limit = Math.max(LIMITS.textArgumentChars, schema.maxLength ?? 0);
  if (typeof value !== "string" || value.length <= limit) return value;
  const characters = value.replace(/[\uD800-\uDBFF][\uDC00-\uDFFF]/g, "_").length;
  if (characters <= limit) return value;
  throw new Refusal(
    "argument-too-long",
    `${describePath(path)} has ${characters} characters; the limit is ${limit}.`,
    "Shorten it, or put the long part in a file and refer to that.",
  );
}

function asList(value: unknown, items: JsonSchema): unknown[] {
  const parsed = typeof value === "string" ? parseJson(value) : value;
  if (Array.isArray(parsed)) return items.type ? parsed.filter((item) => item !== null) : parsed;
  return [value];
}

/** Clients fill the arguments that they mean to leave out with null or a blank. */
function isOmitted(value: unknown, schema: JsonSchema, isRequired: boolean): boolean {
  if (value === null || value === undefined) return true;
  const takesText = !schema.enum && (schema.type === "string" || !schema.type);
  if (!takesText) return value === "" || value === "null";
  return value === "" && !isRequired && !schema.keepsBlank;
}

function coerceObject(value: unknown, schema: JsonSchema, path: Path): unknown {
  if (!isRecord(value)) return value;
  const { properties = {}, required = [], additionalProperties: others } = schema;
  const entries = Object.entries(value).flatMap(([key, field]) => {
    const declared = Object.hasOwn(properties, key) ? properties[key] : undefined;
    if (declared && isOmitted(field, declared, required.includes(key))) return [];
    if (declared) return [[key, coerce(field, declared, [...path, key])]];
    if (!others) throw unknownArgument(key, Object.keys(properties), path);
    return [[key, coerce(field, others === true ? {} : others, [...path, key])]];
  });
  return Object.fromEntries(entries);
}

function unknownArgument(key: string, known: readonly string[], path: Path): Refusal {
  const name = describePath([...path, cutText(key, 100)]);
  const likely = nearest(key, known);
  const fix = likely ? `Did you mean "${likely}"? Valid names: ${known.join(", ")}.` : "Pass no arguments there.";
  return new Refusal("unknown-argument", `There is no argument "${name}".`, fix);
}

/** Level by level, so that the check itself cannot overflow the stack. */
function withinDepth(value: unknown, path: Path): unknown {
  let level = [value];
  for (let depth = path.length; level.length > 0; depth++) {
    if (depth > LIMITS.nestingDepth) {
      const message = `${describePath(path)} is nested more than ${LIMITS.nestingDepth} levels deep.`;
      throw new Refusal("argument-too-deep", message, "Flatten it.");
    }
    level = level.flatMap((item) => (typeof item === "object" && item !== null ? Object.values(item) : []));
  }
  return value;
}
