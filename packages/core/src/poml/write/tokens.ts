import type { Budget } from "../budget.js";

type EncodingName = "o200k_base" | "cl100k_base";

export interface Tokenizer {
  /** Stops once the count is past `most`. */
  count(text: string, most?: number): number;
  /** How many UTF-16 units at one end of the text its outermost `tokens` tokens cover. */
  span(text: string, tokens: number, end: "start" | "end"): number;
}

// Merging is quadratic within one word, so text is tokenized in pieces that end where a word starts, or else here.
const PIECE_CHARS = 2_000;
const PLAIN = { disallowedSpecial: new Set<string>() };

/** Undefined for a model whose encoding is not known. */
export function encodingFor(model: string): EncodingName | undefined {
  if (/^(o200k|gpt-4o|gpt-4\.[15]|gpt-5|gpt-oss|chatgpt|o\d)/.test(model)) return "o200k_base";
  return /^(cl100k|gpt-4|gpt-3\.?5|text-embedding)/.test(model) ? "cl100k_base" : undefined;
}

function pieces(text: string): string[] {
  const found: string[] = [];
  for (let start = 0; start < text.length; ) {
    let piece = text.slice(start, start + PIECE_CHARS);
    if (start + PIECE_CHARS < text.length)
      piece = /^.*\S(?= \S)/s.exec(piece)?.[0] ?? piece.replace(/[\uD800-\uDBFF]$/, "");
    found.push(piece);
    start += piece.length;
  }
  return found;
}

export async function loadTokenizer(name: EncodingName, budget?: Budget): Promise<Tokenizer> {
  const encoding = await (name === "o200k_base"
    ? import("gpt-tokenizer/encoding/o200k_base")
    : import("gpt-tokenizer/encoding/cl100k_base"));

  function encode(piece: string): number[] {
    budget?.spend(8 + piece.length * 4);
    return encoding.encode(piece, PLAIN);
  }

  /** Decoding stops short of a character that a token boundary splits. */
  function leadingChars(piece: string, tokens: readonly number[], count: number): number {
    let chars = 0;
    let decoded = 0;
    const counted = (function* () {
      for (const token of tokens) {
        decoded++;
        yield token;
      }
    })();
    // Read to the end, since the library's decoder keeps a split character for its next caller.
    for (const text of encoding.decodeGenerator(counted)) if (decoded <= count) chars += text.length;
    return Math.min(chars, piece.length);
  }

  return {
    count(text, most = Number.POSITIVE_INFINITY) {
      let count = 0;
      for (const piece of pieces(text)) if (count <= most) count += encode(piece).length;
      return count;
    },
    span(text, wanted, end) {
      let [chars, left] = [0, wanted];
      for (const piece of end === "start" ? pieces(text) : pieces(text).reverse()) {
        const tokens = encode(piece);
        if (tokens.length > left) {
          if (end === "start") return chars + leadingChars(piece, tokens, left);
          return chars + piece.length - leadingChars(piece, tokens, tokens.length - left);
        }
        chars += piece.length;
        left -= tokens.length;
      }
      return chars;
    },
  };
}
