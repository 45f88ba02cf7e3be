import { describeType, type JsonSchema } from "../arguments/schema.js";
import type { Flag } from "./flags.js";

export interface ArgumentRow {
  name: string;
  type: string;
  notes: string;
}

/** A row for each argument, followed by the rows of the fields inside it. */
export function argumentRows(schema: JsonSchema, prefix = ""): ArgumentRow[] {
  return Object.entries(schema.properties ?? {}).flatMap(([key, field]) => {
    const name = `${prefix}${key}`;
    const inner = argumentRows(field.items ?? field, field.items ? `${name}[].` : `${name}.`);
    const notes = [
      schema.required?.includes(key) && "Required",
      field.description?.replace(/\.$/, ""),
      field.default !== undefined && `Default: \`${JSON.stringify(field.default)}\``,
    ].filter(Boolean);
    const type = inner.length > 0 ? `object${field.items ? "[]" : ""}` : describeType(field);
    return [{ name, type, notes: notes.map((note) => `${note}.`).join(" ") }, ...inner];
  });
}

/** How a flag is written, such as `-m, --mode <stdio|http>`. */
export function flagUsage(name: string, { type, short, aliases = [], choices }: Flag): string {
  const names = [...(short ? [`-${short}`] : []), ...[name, ...aliases].map((long) => `--${long}`)].join(", ");
  if (type === "boolean") return names;
  return `${names} <${choices?.join("|") ?? (type === "list" ? "a,b" : "value")}>`;
}
