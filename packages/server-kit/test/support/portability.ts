const FORBIDDEN = ["$ref", "$defs", "$schema", "anyOf", "oneOf", "allOf", "not", "const", "format", "prefixItems"];

function schemaFaults(schema, place: string): string[] {
  const faults = FORBIDDEN.filter((keyword) => keyword in schema).map((keyword) => `${place} uses ${keyword}`);
  if (typeof schema.type !== "string") faults.push(`${place} has no single type`);
  if (schema.type === "array") faults.push(...schemaFaults(schema.items ?? {}, `${place}[]`));
  if (Math.abs(schema.maximum ?? 0) > 2 ** 31) faults.push(`${place} has a huge bound`);
  if (typeof schema.additionalProperties === "object")
    faults.push(...schemaFaults(schema.additionalProperties, `${place}.*`));
  for (const [name, field] of Object.entries(schema.properties ?? {}))
    faults.push(...schemaFaults(field, `${place}.${name}`));
  return faults;
}

/** What some client would reject or cut in a listed tool. */
export function portabilityFaults(server: string, { name, description, inputSchema, annotations }) {
  const faults = schemaFaults(inputSchema, name);
  if (!/^[\w-]+$/.test(name) || `plumbline-${server}${name}`.length >= 60) faults.push(`${name} is no portable name`);
  if (description.length < 20 || Buffer.byteLength(description) > 2_000) faults.push(`${name} has a bad description`);
  if (typeof annotations?.readOnlyHint !== "boolean") faults.push(`${name} has no annotations`);
  return faults;
}
