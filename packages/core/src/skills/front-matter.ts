import { FAILSAFE_SCHEMA, load } from "js-yaml";

const FRONT_MATTER = /^\s*---[ \t]*\n([\s\S]*?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)/;

export interface FrontMatter {
  name: string | undefined;
  description: string | undefined;
  body: string;
}

/** Undefined when the text does not open with a front matter block. */
export function readFrontMatter(text: string): FrontMatter | undefined {
  const source = text.replace(/\r\n?/g, "\n");
  const block = FRONT_MATTER.exec(source);
  if (!block) return undefined;
  const header = block[1] ?? "";
  const fields = yamlFields(header);

  function field(key: string): string | undefined {
    const value = fields ? fields[key] : plainLine(header, key);
    return (typeof value === "string" && value.trim()) || undefined;
  }
  return { name: field("name"), description: field("description"), body: source.slice(block[0].length) };
}

function yamlFields(header: string): Record<string, unknown> | undefined {
  try {
    return Object(load(header, { schema: FAILSAFE_SCHEMA }));
  } catch {
    return undefined;
  }
}

/** Clients take `description: Use when: …`, which is not YAML, so published skills have it. */
function plainLine(header: string, key: string): string | undefined {
  const found = [...header.matchAll(new RegExp(`^${key}:(.*(?:\\n[ \\t].*)*)`, "gm"))];
  const value = found.length === 1 ? found[0]?.[1]?.replace(/\s+/g, " ").trim() : undefined;
  if (value === undefined || /^[[{]/.test(value)) return undefined;
  return value.replace(/^[|>][+-]? /, "").replace(/^(["'])(.*)\1$/, "$2");
}
