import type { Files } from "../../kernel/index.js";
import { unlessRefused } from "../folder.js";

const MAX_FILES_READ = 8_000;
const MAX_CHARS_READ = 40_000_000;
const MAX_FILE_BYTES = 600_000;
const MAX_AVERAGE_LINE_CHARS = 400;
/** Binary, generated or secret: never read, and never offered as a file to change. */
export const UNREADABLE =
  /\.(png|jpe?g|gif|webp|ico|svg|pdf|zip|gz|tgz|jar|woff2?|ttf|eot|mp[34]|wasm|so|a|o|dll|exe|pyc|class|map|lockb?|sum|log|pem|key|p12|db|sqlite3?|whl)$|\.min\.\w+$|(^|\/)(package-lock\.json|pnpm-lock\.yaml|\.env(?!.*example).*|LICEN[CS]E[^/]*)$/i;
const DEFINITION =
  /\b(?:function\*?|class|interface|enum|struct|trait|def|fn|func(?: \([^)\n]*\))?|type|record|model) +([A-Za-z_$][\w$]*)|^(?:export |pub )?(?:const|let|var|static) ([\w$]+)(?![\w$]| = require)|^([A-Za-z_]\w+) ?[:=] (?!.*\.\3\b)|(?:exports|prototype)\.([\w$]+) =|^[ \t]+(?:[\w<>[\],.?]+ ){0,4}(?!if|for|while|switch|catch|function|return)([A-Za-z_$][\w$]*) ?\([^()\n]{0,200}\)(?:: [^\n={;]{1,80}| throws [\w, ]+)?\s?\{/gm;
const IMPORT = /^[ \t]*(?:import|from|use|using|mod|#include|export .* from|\} from)\b.*|\b(?:require|import)\(.*/gm;

/** A file as the ranking sees it. One that was not read has no text. */
export interface Document {
  path: string;
  text: string;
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
