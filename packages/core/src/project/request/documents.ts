import type { Files } from "../../kernel/index.js";
import { unlessRefused } from "../folder.js";
import { fileNamed, isLockfile, isSecretPath, withExtension } from "../paths/index.js";

const MAX_FILES_READ = 8_000;
const MAX_CHARS_READ = 40_000_000;
const MAX_FILE_BYTES = 600_000;
const MAX_AVERAGE_LINE_CHARS = 400;
const NOT_TEXT = withExtension(
  [
    ...["png", "jpg", "jpeg", "gif", "webp", "ico", "svg", "pdf", "mp3", "mp4", "woff", "woff2", "ttf", "eot"],
    ...["zip", "gz", "tgz", "jar", "whl", "db", "sqlite", "sqlite3"],
    ...["wasm", "so", "a", "o", "dll", "exe", "pyc", "class"],
  ],
  "i",
);
const GENERATED = fileNamed(["*.map", "*.sum", "*.log", "*.min.*", "LICENCE*", "LICENSE*"], "i");
const KEYWORDS = [
  "function\\*?",
  "class",
  "interface",
  "enum",
  "struct",
  "trait",
  "def",
  "fn",
  "type",
  "record",
  "model",
];
const METHOD_NAME = /^[ \t]+(?:[\w<>[\],.?]+ ){0,4}(?!if|for|while|switch|catch|function|return)([A-Za-z_$][\w$]*)/;
const METHOD_REST = / ?\([^()\n]{0,200}\)(?:: [^\n={;]{1,80}| throws [\w, ]+)?\s?\{/;
// Ranking looks at many files in any language, so it takes these quick patterns over a parser.
const DEFINITIONS = [
  `\\b(?:${KEYWORDS.join("|")}|func(?: \\([^)\\n]*\\))?) +([A-Za-z_$][\\w$]*)`,
  /^(?:export |pub )?(?:const|let|var|static) ([\w$]+)(?![\w$]| = require)/.source,
  // `tail = curry(seq.tail)` only passes a name on.
  "^(?<assigned>[A-Za-z_]\\w+) ?[:=] (?!.*\\.\\k<assigned>\\b)",
  /(?:exports|prototype)\.([\w$]+) =/.source,
  METHOD_NAME.source + METHOD_REST.source,
];
const DEFINITION = new RegExp(DEFINITIONS.join("|"), "gm");
const IMPORT = /^[ \t]*(?:import|from|use|using|mod|#include|export .* from|\} from)\b.*|\b(?:require|import)\(.*/gm;

/** A file as the ranking sees it. One that was not read has no text. */
export interface Document {
  path: string;
  text: string;
}

/** Binary, generated or secret: never read, and never offered as a file to change. */
export function isUnreadable(path: string): boolean {
  return NOT_TEXT.test(path) || GENERATED.test(path) || isLockfile(path) || isSecretPath(path);
}

/** Reads the paths in order until the budget is spent. */
export async function readDocuments(files: Files, paths: readonly string[]): Promise<Document[]> {
  const documents: Document[] = [];
  let chars = 0;
  for (const path of paths) {
    const affordable = documents.length < MAX_FILES_READ && chars < MAX_CHARS_READ;
    const text = affordable ? await unlessRefused(files.readText(path, MAX_FILE_BYTES), "") : "";
    chars += text.length;
    const minified = text.length > 5_000 && text.length / text.split("\n").length > MAX_AVERAGE_LINE_CHARS;
    documents.push({ path, text: minified || text.includes("\0") ? "" : text });
  }
  return documents;
}

/** The names that a file defines, in most languages. */
export function symbolsOf({ text }: Document): string[] {
  const code = text.replace(/"""[\s\S]*?"""/g, "").replace(/^[ \t]*(?:\/\/|#|\*|\/\*).*/gm, "");
  return [...new Set([...code.matchAll(DEFINITION)].map((match) => match.slice(1).find(Boolean) ?? ""))];
}

/** Whether a file has an import that names this module. */
export function importsModule({ text }: Document, name: string): boolean {
  if (!text.includes(name)) return false;
  const asModule = new RegExp(`(?:[/.:]|(?:import|from|use|mod) )${name.replace(/[^\w]/g, "\\$&")}(?![\\w-])`);
  return (text.match(IMPORT) ?? []).some((line) => asModule.test(line));
}
