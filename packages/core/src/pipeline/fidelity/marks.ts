import { blockTitle, hasWords, linesOf } from "../contracts/lines.js";

/** Things of one kind in a prompt: what identifies each, and how it was first written. */
export type Marks = Map<string, string>;

const NAME = "[\\p{L}_][\\p{L}\\p{N}_.-]{0,80}";
const PLACEHOLDER = new RegExp(
  [
    "\\{\\{\\{?(?!\\s*[\"'])[^{}\\n]{0,120}?[\\p{L}\\p{N}][^{}\\n]{0,120}?\\}\\}\\}?",
    "\\$\\{[^{}\\n]{1,120}\\}",
    // Not the argument of `\frac{a}{b}` or `\p{L}`.
    `(?<!\\\\[A-Za-z]{1,20}(?:\\{[^{}]{0,40}\\})?)\\{${NAME}(?:[:!][^{}\\s]{1,10})?\\}`,
    // Not a link, a ticked box or an index such as `rows[ID]`.
    "(?<![A-Za-z0-9])\\[\\p{Lu}[\\p{Lu}\\p{N}_ /'&-]{1,80}(?::[^[\\]\\n]{1,120})?\\](?!\\()",
  ].join("|"),
  "gu",
);
const URL =
  /\b(?:https?|ftp|wss?):\/\/(?:[^\s<>"'`()[\]|\\“”‘’«»，。、；：！？（）「」—\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]|\([^\s()]{0,100}\)){1,2000}/giu;
const NUMBER = /(?<![\p{sc=Latin}\d_.,])\d+(?:[.,]\d+){0,6}%?/gu;
const LIST_NUMBER = /^[\s#*]{0,12}\d+[.)] /gm;
const QUOTED = /"([^"\n]{1,200})"|“([^“”\n]{1,200})”/g;
const CODE_BLOCK = /^[ \t]{0,12}(?:```|~~~).*$/m;

function marks(found: Iterable<string>, identify: (mark: string) => string): Marks {
  const identified: Marks = new Map();
  for (const mark of found) if (!identified.has(identify(mark))) identified.set(identify(mark), mark);
  return identified;
}

const squeezed = (text: string): string => text.replace(/\s+/g, "");

export function placeholders(text: string): Marks {
  return marks(text.match(PLACEHOLDER) ?? [], squeezed);
}

export function urls(text: string): Marks {
  const found = (text.match(URL) ?? []).map((url) => url.replace(/[.,;:!?*_]{1,10}$/, ""));
  return marks(found, (url) => url.replace(/\/$/, ""));
}

/** The `=== … ===` blocks that hold something: a marker whose content is gone is a lost block. */
export function blocks(text: string, { emptyToo = false } = {}): Marks {
  const titles: string[] = [];
  let open: string | undefined;
  for (const line of text.includes("===") ? linesOf(text, 0) : []) {
    const title = blockTitle(line);
    if (title) open = title;
    if (open && (title ? emptyToo : hasWords(line))) {
      titles.push(`=== ${open} ===`);
      open = undefined;
    }
  }
  return marks(titles, squeezed);
}

export function numbers(text: string): Marks {
  const found = text.replace(URL, " ").replace(LIST_NUMBER, " ").match(NUMBER) ?? [];
  return marks(found, (number) => number.replace(/,(?=\d{3})|%/g, ""));
}

export function quotedStrings(text: string): Marks {
  const found = [...text.matchAll(QUOTED)].map((quoted) => quoted[1] ?? quoted[2] ?? "");
  return marks(found, squeezed);
}

export function codeBlocks(text: string): Marks {
  const pieces = text.split(CODE_BLOCK);
  const inside = pieces.filter((piece, index) => index % 2 === 1 && index < pieces.length - 1 && piece.trim());
  return marks(
    inside.map((code) => code.trim()),
    squeezed,
  );
}
