export interface Line {
  /** As written, without its line end. */
  raw: string;
  /** Without Markdown dress: see `plainText`. */
  plain: string;
  indent: number;
  /** The offset of the line in the output. */
  start: number;
}

const THINKING = /^\s*<(think|thinking|reasoning|scratchpad)>[\s\S]*?<\/\1>/i;
const DECORATION = /[*`\u200b\ufeff]|\ufe0f|\p{Extended_Pictographic}|[✓✗✘]|<\/?(?:b|strong|em|h\d)>/gu;
const EDGE_UNDERSCORES = /(?<![\p{L}\p{N}_])_{1,3}(?!_)|(?<!_)_{1,3}(?![\p{L}\p{N}_])/gu;

/** A line's words, without emphasis, emoji, escapes, or the marks of a heading, quotation, bullet or checkbox. */
function plainText(line: string): string {
  return line
    .replace(/\\(?=[.\-*_#=&[\]()])/g, "")
    .replace(DECORATION, "")
    .replaceAll("\u20e3", ".") // The keycap around a digit.
    .replace(/\$(\d[\d./ ]{0,10})\$/g, "$1")
    .replace(EDGE_UNDERSCORES, "")
    .replace(/[\u2010\u2011\u2212]/g, "-")
    .replaceAll("：", ": ")
    .replaceAll("／", "/")
    .replaceAll("&amp;", "&")
    .replace(/\s+/g, " ")
    .replace(/^(?:[ >#•◦▪]|[-+–—] |\[[ xX]?\]){1,20}/, "")
    .replace(/ #{1,6}$/, "")
    .trim();
}

/** Where the answer starts: after the reasoning that some models print first, drafts and all. */
export function answerStart(output: string): number {
  return THINKING.exec(output)?.[0].length ?? 0;
}

export function linesOf(text: string, from = answerStart(text)): Line[] {
  let next = from;
  return text
    .slice(from)
    .split(/(?<=\n|\r(?!\n))/)
    .map((whole) => {
      const raw = whole.replace(/\r?\n?$/, "");
      const indent = (/^[ \t]*/.exec(raw)?.[0] ?? "").replaceAll("\t", "    ").length;
      const start = next;
      next += whole.length;
      return { raw, plain: plainText(raw), indent, start };
    });
}

export function isFence({ raw }: Line): boolean {
  return /^\s*(?:`{3,}|~{3,})[\w -]*$/.test(raw);
}

/** False for blank lines, rules, fences and table borders. */
export function hasWords(line: Line): boolean {
  return !isFence(line) && saysSomething(line.plain);
}

export function saysSomething(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text);
}

/** The text after a label or a status, without the dash, colon or table bars around it. */
export function remark(text: string): string {
  return text.replace(/^[\s:|.,;)\]–—→>-]+/, "").replace(/ ?\|$/, "");
}

/** A heading without its frame or Roman numeral: `=== Verdict ===`, `[Verdict]`, `III. Verdict`. */
export function unframed(text: string): string {
  return text
    .replace(/^(?:[=-]{2,20} ?|\[)([^=[\]]{1,100}?)(?: ?[=-]{2,20}|\])(?=$|:)/, "$1")
    .replace(/^[IVX]{1,4}[.)] /, "");
}

/** The title of a `=== TITLE ===` line, in capitals. */
export function blockTitle({ plain }: Line): string | undefined {
  return /^={3,20} ?([^=]{1,100}?) ?={3,20}:?$/.exec(plain)?.[1]?.trim().toUpperCase() || undefined;
}
