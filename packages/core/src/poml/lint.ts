import { contentText } from "./convert/content.js";
import { toDiagnostics } from "./diagnostics.js";
import { renderDocument, UNNAMED_FILE } from "./render.js";
import { Session } from "./session.js";
import type { Diagnostic, RenderOptions } from "./types.js";
import { freeVariables } from "./variables.js";
import { loadTokenizer } from "./write/tokens.js";

export interface LintResult {
  diagnostics: Diagnostic[];
  /** What the context must hold, in order of first use, whichever branches are taken. */
  variables: string[];
  /** Variables that the document has a fallback or a default context for. */
  optionalVariables: string[];
  /** o200k tokens of the rendered text. A variable with no value counts as its name. */
  tokens: number;
}

// Past this, the count is scaled up from the start of the text.
const COUNTED_CHARS = 1_000_000;

/** Checks a document by rendering it. Without a `context`, a variable that has no value is listed and is no error. */
export async function lint(source: string, options: RenderOptions = {}): Promise<LintResult> {
  const session = new Session(options);
  const document = session.parse(source, options.file ?? UNNAMED_FILE);
  const tolerant = options.placeholders ?? options.context === undefined;
  const { prompt, expansion, defaults } = await renderDocument(document, session, { tolerant });
  const used = freeVariables(document, expansion, defaults);
  const text = prompt.messages.map(({ content }) => contentText(content)).join("\n");
  const counted = (await loadTokenizer("o200k_base")).count(text.slice(0, COUNTED_CHARS));
  return {
    diagnostics: toDiagnostics(expansion.reporter.findings),
    variables: used.filter(({ required }) => required).map(({ name }) => name),
    optionalVariables: used.filter(({ required }) => !required).map(({ name }) => name),
    tokens: Math.round(counted * Math.max(1, text.length / COUNTED_CHARS)),
  };
}
