// Both APIs enforce an output schema only if it keeps to a part of JSON Schema.

import { quote } from "../diagnostics.js";
import type { ToolDefinition } from "../types.js";
import { type Dictionary, isDictionary } from "../values.js";
import type { Report } from "./report.js";

const SCHEMA_MAPS = ["properties", "$defs", "definitions"];
const SCHEMA_LISTS = ["anyOf", "oneOf", "allOf"];
const STRUCTURE = [
  ...SCHEMA_MAPS,
  "$ref",
  "additionalProperties",
  "anyOf",
  "const",
  "description",
  "enum",
  "items",
  "required",
  "title",
  "type",
];
const OPENAI_KEYWORDS = new Set([
  ...STRUCTURE,
  "$comment",
  "$schema",
  "default",
  "examples",
  "exclusiveMaximum",
  "exclusiveMinimum",
  "format",
  "maxItems",
  "maxLength",
  "maximum",
  "minItems",
  "minLength",
  "minimum",
  "multipleOf",
  "pattern",
]);
const ANTHROPIC_KEYWORDS = new Set([...STRUCTURE, "allOf"]);
const OPENAI_FORMATS = ["date-time", "time", "date", "duration", "email", "hostname", "ipv4", "ipv6", "uuid"];
const ANTHROPIC_FORMATS = [...OPENAI_FORMATS, "uri"];
const TOOL_NAME = /^[\w-]{1,64}$/;

/** A copy in which `change` has been applied to the schema and to each one inside it. */
function mapSchemas(schema: Dictionary, change: (schema: Dictionary) => Dictionary): Dictionary {
  const inner = (value: unknown): unknown => (isDictionary(value) ? mapSchemas(value, change) : value);
  const entries = Object.entries(schema).map(([keyword, value]) => {
    if (keyword === "items") return [keyword, inner(value)];
    if (SCHEMA_LISTS.includes(keyword) && Array.isArray(value)) return [keyword, value.map(inner)];
    if (!SCHEMA_MAPS.includes(keyword) || !isDictionary(value)) return [keyword, value];
    return [keyword, Object.fromEntries(Object.entries(value).map(([name, each]) => [name, inner(each)]))];
  });
  return change(Object.fromEntries(entries));
}

function hasType(schema: Dictionary, type: string): boolean {
  return [schema.type].flat().includes(type);
}

/** An object that lists its fields and says nothing of others is taken to have no others. */
function closed(schema: Dictionary): Dictionary {
  const isUndecided = isDictionary(schema.properties) && schema.additionalProperties === undefined;
  return isUndecided ? { ...schema, additionalProperties: false } : schema;
}

/** What neither API can enforce, and how to mend it. */
function opennessOf(schema: Dictionary): string | undefined {
  if (hasType(schema, "object") && schema.additionalProperties !== false) {
    return 'an object may have any keys. List its properties, and set "additionalProperties": false';
  }
  const hasKind = ["type", "$ref", "enum", "const", ...SCHEMA_LISTS].some((keyword) => keyword in schema);
  return hasKind ? undefined : 'a value has no "type". Give it one';
}

function obstacleToStrict(schema: Dictionary): string | undefined {
  const keyword = Object.keys(schema).find((each) => !OPENAI_KEYWORDS.has(each));
  if (keyword) return `it uses ${quote(keyword)}. Do without that`;
  if (typeof schema.format === "string" && !OPENAI_FORMATS.includes(schema.format)) {
    return `it uses the format ${quote(schema.format)}. Do without that`;
  }
  if (hasType(schema, "array") && !isDictionary(schema.items)) return 'an array has no "items" schema. Give it one';
  const fields = Object.keys(isDictionary(schema.properties) ? schema.properties : {});
  const required: unknown[] = Array.isArray(schema.required) ? schema.required : [];
  const optional = fields.find((field) => !required.includes(field));
  if (optional !== undefined) return `${quote(optional)} is optional. Require it, and let it be null`;
  const undeclared = required.find((field) => !fields.includes(String(field)));
  if (undeclared !== undefined) return `${quote(String(undeclared))} is required but is no property. Declare it`;
  return opennessOf(schema);
}

/** Strict where OpenAI allows it. Otherwise the schema goes as it is, and only guides the model. */
export function openAiSchema(schema: Dictionary, report: Report): { schema: Dictionary; strict: boolean } {
  const isObject = schema.type === "object" && schema.anyOf === undefined;
  let obstacle = isObject ? undefined : "its top level is no plain object. Wrap it in one";
  const strictSchema = mapSchemas(schema, (each) => {
    obstacle ??= obstacleToStrict(closed(each));
    return closed(each);
  });
  if (obstacle === undefined) return { schema: strictSchema, strict: true };
  report("unsupported-schema", `OpenAI cannot enforce the schema, so strict is off: ${obstacle}.`, schema);
  return { schema, strict: false };
}

function isEnforcedByAnthropic(keyword: string, value: unknown): boolean {
  if (keyword === "format") return ANTHROPIC_FORMATS.includes(String(value));
  return keyword === "minItems" ? value === 0 || value === 1 : ANTHROPIC_KEYWORDS.has(keyword);
}

/** Anthropic refuses a constraint that it cannot enforce, so each of those moves into the description. */
export function anthropicSchema(schema: Dictionary, report: Report): Dictionary {
  const moved = new Set<string>();
  let openness: string | undefined;
  const fitted = mapSchemas(schema, ({ $schema: _dialect, oneOf, ...rest }) => {
    const each = closed(oneOf === undefined ? rest : { anyOf: oneOf, ...rest });
    openness ??= opennessOf(each);
    const entries = Object.entries(each);
    const others = entries.filter(([keyword, value]) => !isEnforcedByAnthropic(keyword, value));
    if (others.length === 0) return each;
    for (const [keyword] of others) moved.add(keyword);
    const described = others.map(([keyword, value]) => `${keyword}: ${JSON.stringify(value)}`).join(", ");
    return {
      ...Object.fromEntries(entries.filter((entry) => !others.includes(entry))),
      description: each.description === undefined ? described : `${each.description} (${described})`,
    };
  });
  if (openness) report("unsupported-schema", `Anthropic refuses this schema: ${openness}.`, schema);
  else if (moved.size > 0) {
    const cause = `Anthropic does not enforce ${[...moved].join(", ")}, so the model only reads that in a description.`;
    report("unsupported-schema", `${cause} Check the answer against your schema.`, schema);
  }
  return fitted;
}

/** A tool as both APIs need it: a plain name, and parameters that are an object. */
export function checkedTool(tool: ToolDefinition, api: string, report: Report): ToolDefinition {
  if (!TOOL_NAME.test(tool.name)) {
    const fix = "Use at most 64 letters, digits, _ and -.";
    report("unsupported-schema", `${api} refuses the tool name ${quote(tool.name)}. ${fix}`, tool);
  } else if ((tool.parameters.type ?? "object") !== "object") {
    report("unsupported-schema", `${api} refuses parameters that are no object. Wrap them in one.`, tool);
  }
  return { ...tool, parameters: { type: "object", ...tool.parameters } };
}
