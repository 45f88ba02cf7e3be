export type SourceKind =
  "workflow" | "agent-rules" | "changelog" | "adr" | "api-reference" | "guide" | "markdown" | "config" | "text";

export const WORKFLOW_GLOBS = ["**/.windsurf/workflows/**/*.md", "**/.devin/workflows/**/*.md"] as const;

// Not braces, which would expand into a pattern each.
export const SOURCE_GLOBS = [
  "**/*.@(md|MD|mdx|mdc|markdown|rst|adoc|json|jsonc|yaml|yml|toml|ini|cfg)",
  "**/@(.cursorrules|.windsurfrules|.clinerules|.roorules|.editorconfig|README|CHANGELOG|README.txt|CHANGELOG.txt)",
] as const;

/** Machine-written files that the default globs would otherwise take. */
export const GENERATED = /(?:[.-]lock|shrinkwrap|\.min)\.(?:json|ya?ml)$|(?:^|\/)(?:dist|target|coverage|_build|obj)\//;

const PROSE = /\.(?:mdx?|mdc|markdown|rst|adoc|txt)$|(?:^|\/)(?:README|CHANGELOG|\.\w+rules)$/i;
const CONFIG =
  /\.(?:json[c5]?|ya?ml|toml|ini|cfg|conf|properties|xml|editorconfig)$|(?:^|\/)(?:Dockerfile|\.\w+rc|[\w.-]+\.config\.[cm]?[jt]s)$/i;

/** Where agents keep their slash commands. */
const COMMAND_FOLDERS = [
  ".claude/commands",
  ".codex/prompts",
  ".cursor/commands",
  ".github/prompts",
  ".kilocode/workflows",
  ".opencode/command",
  ".opencode/commands",
  ".roo/commands",
];

export function isCommand(path: string): boolean {
  const isInFolder = COMMAND_FOLDERS.some((folder) => `/${path}`.includes(`/${folder}/`));
  return isInFolder && /\.md$/i.test(path) && !/(?:^|\/)readme\.md$/i.test(path);
}

/** For prose: the first whose path fits, or else the first whose content does. */
const PROSE_KINDS: readonly { kind: SourceKind; path: RegExp; content?: readonly RegExp[] }[] = [
  { kind: "workflow", path: /(?:^|\/)\.(?:windsurf|devin|agents?|clinerules)\/workflows\/.*\.md$/i },
  {
    kind: "agent-rules",
    path: /(?:^|\/)(?:(?:AGENTS?|CLAUDE|GEMINI|AI_RULES)(?:\.local)?\.md$|copilot-instructions\.md$|\.\w+rules(?:$|\/)|\.(?:cursor|windsurf|devin|roo|claude|continue)\/rules[^/]*\/)|\.instructions\.md$|\.mdc$/,
  },
  {
    kind: "changelog",
    path: /(?:^|\/)(?:change[-_]?log|changes|history|news|releases|release[-_ ]?notes)(?:[._-][^/]*)?$/i,
    content: [/^# (?:change ?log|release notes)/im],
  },
  {
    kind: "adr",
    path: /(?:^|\/)(?:(?:adrs?|decisions|decision-records|architecture-decisions)\/(?!readme|index)|adr[-_ ]?\d)[^/]*$/i,
    content: [/^(?:#+ |\W*)status\b/im, /^#+ (?:decision|decision outcome)\s*$/im],
  },
  {
    kind: "api-reference",
    path: /(?:^|\/)(?:api|reference|api[-_]?(?:reference|docs?))(?:\.\w+$|\/(?!readme))|[-_]api\.\w+$/i,
    content: [/^# .*\bAPI (?:reference|documentation)|^#+ `?(?:GET|POST|PUT|PATCH|DELETE) \//im],
  },
  {
    kind: "guide",
    path: /(?:^|[/_-])(?:guides?|tutorials?|how[-_]?tos?|getting[-_]started|quick[-_]?start|install(?:ation)?|contributing|setup|usage|runbooks?)(?:[/._-]|$)/i,
    content: [/^# .*\b(?:guide|tutorial|how to|getting started)\b/im],
  },
];

/** What a file is, from its path and the start of its text. */
export function kindOf(path: string, start: string): SourceKind {
  if (!PROSE.test(path)) {
    if (/^[\s{]*["']?(?:openapi|swagger|asyncapi)["']?\s*:\s*["']?\d/m.test(start) && CONFIG.test(path))
      return "api-reference";
    return CONFIG.test(path) ? "config" : "text";
  }
  if (isCommand(path)) return "workflow";
  const fitting =
    PROSE_KINDS.find((row) => row.path.test(path)) ??
    PROSE_KINDS.find(({ content }) => content?.every((sign) => sign.test(start)));
  return fitting?.kind ?? "markdown";
}

export function isProse(path: string): boolean {
  return PROSE.test(path);
}
