import { frontMatterOf } from "./scan.js";

/**
 * The top-level keys of a file's front matter, each as one line of text. Not a YAML parser, because Cursor's
 * `globs: *.ts` and many descriptions with a colon in them are not YAML.
 */
export function frontMatterFields(text: string): Map<string, string> {
  const entries = (frontMatterOf(text)?.source ?? "").split(/\r?\n(?=[\w-]+[ \t]*:)/);
  return new Map(
    entries.flatMap((entry) => {
      const [, key, rest = ""] = /^([\w-]+)[ \t]*:([\s\S]*)/.exec(entry) ?? [];
      const parts = rest
        .replace(/^\s*[|>][+-]?(?=\s)/, "")
        .split("\n")
        .map((part) => part.trim())
        .filter(Boolean);
      const isList = parts.every((part) => part.startsWith("- "));
      const value = isList ? parts.map((part) => unquoted(part.slice(2))).join(", ") : unquoted(parts.join(" "));
      return key && value ? [[key, value] as const] : [];
    }),
  );
}

function unquoted(value: string): string {
  if (/^\[.*\]$/.test(value)) return value.slice(1, -1).replace(/["']/g, "");
  return value.replace(/^(["'])(.*)\1$/, "$2");
}
