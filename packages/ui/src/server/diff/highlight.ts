import type { ElementContent, RootContent } from "hast";
import { refractor } from "refractor";
import docker from "refractor/docker";
import jsx from "refractor/jsx";
import toml from "refractor/toml";
import tsx from "refractor/tsx";

for (const language of [docker, jsx, toml, tsx]) refractor.register(language);

/** A piece of a line: its text, and the classes that colour it. */
export type Token = [text: string, classes?: string];

// The grammars are regular expressions, which are slow on minified or huge files.
const MOST_CHARS = 300_000;
const LONGEST_LINE = 1_000;

/** The extensions that are not themselves a name of their grammar. */
const GRAMMARS: Readonly<Record<string, string>> = {
  js: "jsx",
  mjs: "javascript",
  cjs: "javascript",
  mts: "typescript",
  cts: "typescript",
  jsonc: "json",
  pyi: "python",
  rs: "rust",
  h: "c",
  cc: "cpp",
  hpp: "cpp",
  zsh: "bash",
  poml: "markup",
  vue: "markup",
  svelte: "markup",
};

function grammarOf(path: string): string | undefined {
  const ending = path.toLowerCase().split(/[./]/).at(-1) ?? "";
  const name = Object.hasOwn(GRAMMARS, ending) ? GRAMMARS[ending] : ending;
  return name && refractor.listLanguages().includes(name) ? name : undefined;
}

/** Each line's tokens. They join to exactly that line. */
export function highlight(lines: readonly string[], path: string): Token[][] {
  const text = lines.join("\n");
  const grammar = grammarOf(path);
  if (!grammar || lines.length === 0 || text.length > MOST_CHARS || lines.some((line) => line.length > LONGEST_LINE)) {
    return lines.map((line) => [[line]]);
  }
  const result: Token[][] = [[]];
  function visit(node: RootContent | ElementContent, kind?: string): void {
    if (node.type === "element") {
      const [, own] = node.properties.className as string[];
      for (const child of node.children) visit(child, own ?? kind);
    } else if (node.type === "text") {
      for (const [at, piece] of node.value.split("\n").entries()) {
        if (at > 0) result.push([]);
        if (piece) result.at(-1)?.push(kind ? [piece, `t-${kind}`] : [piece]);
      }
    }
  }
  for (const node of refractor.highlight(text, grammar).children) visit(node);
  return result;
}
