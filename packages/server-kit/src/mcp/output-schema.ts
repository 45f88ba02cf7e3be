import type { JsonSchema } from "../arguments/schema.js";
import type { FieldType, Tool } from "../define/tool.js";

const REFUSAL: JsonSchema = {
  type: "object",
  description: "Only in a refusal.",
  properties: { code: { type: "string" }, message: { type: "string" }, fix: { type: "string" } },
  required: ["code", "message", "fix"],
};

/** Clients hold a refusal's data to the schema too, so no field is required and others are allowed. */
export function outputSchemaOf<Context>({ output, outputTypes = {} }: Tool<Context>): JsonSchema | undefined {
  if (!output) return undefined;
  const fields = Object.entries(output).map(([name, description]) => [
    name,
    { ...typeSchema(outputTypes[name]), description },
  ]);
  return { type: "object", properties: { error: REFUSAL, ...Object.fromEntries(fields) } };
}

function typeSchema(type: FieldType | undefined): JsonSchema {
  if (type === undefined) return {};
  return type.endsWith("[]") ? { type: "array", items: { type: type.slice(0, -2) } } : { type };
}
