import { cutText, messageOf } from "../../kernel/index.js";
import { frontMatterFields } from "../../markdown/front-matter.js";
import { firstParagraph, type Section, scanMarkdown, sectionsOf } from "../../markdown/scan.js";
import { code } from "../blocks.js";
import { maskCredentials } from "../mask.js";
import { isProse, type SourceKind } from "./kinds.js";

/** What a prompt can say of its source before the model reads it. */
export interface SourceFacts {
  title?: string | undefined;
  lines: string[];
  warnings: string[];
}

const MAX_LISTED = 15;
const MAX_INNER_KEYS = 5;
const OUTLINED_CHARS = 200_000;
// A reference such as `${{ secrets.TOKEN }}`, a permission, a version, a path or a nested block is not a credential.
const PLACEHOLDER =
  /\$\{[^\n]*|\$[A-Z_]+|<[^<>\n]*>|[:=][ \t]*["']?(?:(?:read|write|none|true|false|null)\b|[\^~]?\d+\.\d|\.\/|[{[]).*/g;

function listed(label: string, items: readonly string[], separator = "; "): string[] {
  const more = items.length > MAX_LISTED ? ` and ${items.length - MAX_LISTED} more` : "";
  return items.length > 0
    ? [
        `${label}: ${items
          .slice(0, MAX_LISTED)
          .map((item) => cutText(item, 200))
          .join(separator)}${more}`,
      ]
    : [];
}

function statusOf(text: string, sections: readonly Section[]): string | undefined {
  const own = sections.find(({ title }) => /^status$/i.test(title));
  return (own && firstParagraph(own.lines)) ?? /^[^\w\n]*status[*_ ]*:[*_ ]*(\S.*)/im.exec(text)?.[1];
}

function scopeOf(fields: ReadonlyMap<string, string>): string | undefined {
  if (fields.get("alwaysApply") === "true" || fields.get("trigger") === "always_on") return "every file";
  const globs = fields.get("globs") ?? fields.get("applyTo") ?? fields.get("paths");
  return globs && `files that match ${code(globs)}`;
}

function proseFacts(kind: SourceKind, text: string): SourceFacts {
  const lines = scanMarkdown(text);
  const fields = frontMatterFields(text);
  const sections = sectionsOf(lines);
  const heading = sections[0]?.level === 1 ? sections[0] : undefined;
  const below = sections.filter((section) => section !== heading);
  const top = below.reduce((least, { level }) => Math.min(least, level), Infinity);
  const outline = below.filter(({ level }) => level === top).map(({ title }) => title);
  const opening = heading?.lines ?? lines;
  const firstSection = opening.findIndex((line) => line.heading);
  const fact = (label: string, value: string | undefined): string[] =>
    value ? [`${label}: ${cutText(value, 400)}`] : [];
  const about =
    fields.get("description") ??
    (kind === "adr" ? undefined : firstParagraph(firstSection === -1 ? opening : opening.slice(0, firstSection)));
  return {
    title: fields.get("title") ?? heading?.title,
    lines: [
      ...fact("About", about && maskCredentials(about)),
      ...fact("Status", kind === "adr" ? statusOf(text, sections) : undefined),
      ...fact("Applies to", kind === "agent-rules" ? scopeOf(fields) : undefined),
      ...listed(kind === "changelog" ? "Releases" : "Sections", outline),
    ],
    warnings: [],
  };
}

async function parsedData(path: string, text: string): Promise<unknown> {
  if (/\.ya?ml$/i.test(path)) {
    const { DEFAULT_SCHEMA, loadAll, Type } = await import("js-yaml");
    // CloudFormation's `!Ref` and the like mean nothing here, where only the keys are wanted.
    const anyTag = (["scalar", "sequence", "mapping"] as const).map((kind) => new Type("", { kind, multi: true }));
    return loadAll(text, undefined, { schema: DEFAULT_SCHEMA.extend(anyTag) })[0];
  }
  if (/\.toml$/i.test(path)) return (await import("smol-toml")).parse(text);
  if (/\.jsonc?$/i.test(path)) return (await import("jsonc-parser")).parse(text);
  const names = /\.(ini|cfg|conf|properties|editorconfig)$/i.test(path)
    ? text.matchAll(/^(\[.+\]|[\w.-]+(?= *=))/gm)
    : [];
  return Object.fromEntries([...names].map(([name]) => [name, true]));
}

function entriesOf(value: unknown): [string, unknown][] {
  return typeof value === "object" && value !== null && !Array.isArray(value) ? Object.entries(value) : [];
}

function withInnerKeys([key, value]: [string, unknown]): string {
  const inner = entriesOf(value).map(([name]) => name);
  const shown = inner.length > MAX_INNER_KEYS ? [...inner.slice(0, MAX_INNER_KEYS), "…"] : inner;
  return `${code(key)}${shown.length > 0 ? ` (${shown.join(", ")})` : ""}`;
}

/** Names only: a value may be a credential, and the rendered document shows it anyway. */
async function dataFacts(kind: SourceKind, path: string, text: string): Promise<SourceFacts> {
  const bare = text.slice(0, OUTLINED_CHARS).replace(PLACEHOLDER, "\n");
  const warnings =
    maskCredentials(bare) === bare ? [] : ["It may hold a credential, which its prompt would show to the model."];
  try {
    const entries = entriesOf(await parsedData(path, text));
    const paths = entriesOf(Object.fromEntries(entries).paths).map(([name]) => name);
    const lines =
      kind === "api-reference"
        ? listed("Paths", paths.map(code), ", ")
        : listed("Parameters", entries.map(withInnerKeys), ", ");
    return { lines, warnings };
  } catch (error) {
    return {
      lines: [],
      warnings: [
        ...warnings,
        `It does not parse, so its keys are not listed: ${cutText(messageOf(error).split("\n")[0] ?? "", 150)}`,
      ],
    };
  }
}

export async function sourceFacts(kind: SourceKind, path: string, text: string): Promise<SourceFacts> {
  if (kind === "text") return { lines: [], warnings: [] };
  return isProse(path) ? proseFacts(kind, text.slice(0, OUTLINED_CHARS)) : dataFacts(kind, path, text);
}
