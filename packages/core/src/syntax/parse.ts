import type { Parser } from "web-tree-sitter";
import { giveWay } from "../kernel/give-way.js";
import type { Code } from "./code.js";
import { type Language, languageOf } from "./language-names.js";
import { LANGUAGES } from "./languages/table.js";
import { findParsed, rememberParsed } from "./parsed-files.js";
import { readerFor } from "./read-code.js";
import { copyTree, type SyntaxNode } from "./tree.js";

const MAX_PARSED_CHARS = 3_000_000;

export interface SourceFile {
  path: string;
  language: Language;
  text: string;
  root: SyntaxNode;
  /** The tree in the shapes that all languages share. */
  readonly code: Code;
  /** A half-written file still has a tree, with `ERROR` nodes in it. */
  hasErrors: boolean;
}

const parsers = new Map<string, Promise<Parser>>();

function parserFor(grammar: string): Promise<Parser> {
  const parser = parsers.get(grammar) ?? import("#grammars").then(({ loadParser }) => loadParser(grammar));
  parsers.set(grammar, parser);
  return parser;
}

/** Undefined for a language that is not read, and for a file that is huge or nothing like its language. */
export async function parse(path: string, text: string): Promise<SourceFile | undefined> {
  const language = languageOf(path);
  if (!language || text.length > MAX_PARSED_CHARS) return undefined;
  const syntax = LANGUAGES[language];
  const parser = await parserFor(syntax.grammar(path));
  await giveWay();
  const known = findParsed(path, text);
  if (known) return known;

  // Recovery from errors can take quadratic time. Sound code uses a small part of this allowance.
  let steps = 1000 + text.length / 5;
  // Some grammars know neither a byte order mark nor a lone carriage return. Offsets stay as they are.
  const plain = text.replace(/^\uFEFF/, " ").replace(/\r(?!\n)/g, "\n");
  const tree = parser.parse(syntax.prepare?.(plain) ?? plain, null, { progressCallback: () => steps-- < 0 });
  if (!tree) {
    parser.reset();
    return undefined;
  }
  const cursor = tree.walk();
  const [root, hasErrors] = [copyTree(cursor, text), tree.rootNode.hasError];
  cursor.delete();
  tree.delete();

  let code: Code | undefined;
  return rememberParsed({
    path,
    language,
    text,
    root,
    hasErrors,
    get code() {
      code ??= readerFor(syntax)(root);
      return code;
    },
  });
}
