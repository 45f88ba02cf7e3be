import { parseDocument } from "yaml";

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
  const document = parseDocument(header, { schema: "failsafe" });

  function field(key: string): string | undefined {
    const value = document.errors.length === 0 ? document.get(key) : plainLine(header, key);
    return (typeof value === "string" && value.trim()) || undefined;
  }
  return { name: field("name"), description: field("description"), body: source.slice(block[0].length) };
}

/** Clients take `description: Use when: …`, which is not YAML, so published skills have it. */
function plainLine(header: string, key: string): string | undefined {
  const found = [...header.matchAll(new RegExp(`^${key}:(.*(?:\\n[ \\t].*)*)`, "gm"))];
  const value = found.length === 1 ? found[0]?.[1]?.replace(/\s+/g, " ").trim() : undefined;
  if (value === undefined || /^[[{]/.test(value)) return undefined;
  return value.replace(/^[|>][+-]? /, "").replace(/^(["'])(.*)\1$/, "$2");
}
