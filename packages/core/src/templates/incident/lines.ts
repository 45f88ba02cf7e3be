import { looksBinary, utf16Encoding } from "../../kernel/index.js";

const MAX_LINE_CHARS = 1_000_000;

/** A NUL alone does not tell: a log that was truncated in place, or cut off by a crash, has runs of them. */
function isBinary(start: Uint8Array): boolean {
  const bytes = looksBinary(start) ? [...start].filter((byte) => byte !== 0) : [];
  return bytes.filter((byte) => byte < 8).length > bytes.length / 100;
}

/** Among line feeds a lone CR only redraws a progress bar, and counting it would shift every line number. */
function lineEndOf(start: string): RegExp | string | undefined {
  if (/\n./s.test(start)) return "\n";
  // A CR at the end of a chunk waits for the next, which may start with its LF.
  return /\r[^\n]/.test(start) ? /\n|\r(?=[^\n])/ : undefined;
}

function withoutReturn(line: string): string {
  return line.endsWith("\r") ? line.slice(0, -1) : line;
}

/** Calls `visit` for each line, in constant memory. A line too long to hold arrives in pieces that share its number. */
export async function forEachLine(
  chunks: AsyncIterable<Uint8Array>,
  visit: (text: string, number: number) => void,
  afterChunk: (bytes: number) => void,
): Promise<void> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let lineEnd: RegExp | string | undefined;
  let rest = "";
  let number = 1;
  for await (const chunk of chunks) {
    if (!decoder && isBinary(chunk)) return;
    decoder ??= new TextDecoder(utf16Encoding(chunk) ?? "utf-8");
    const text = rest + decoder.decode(chunk, { stream: true }).replaceAll("\0", "");
    lineEnd ??= lineEndOf(text);
    const lines = text.split(lineEnd ?? "\n");
    rest = lines.pop() ?? "";
    for (const line of lines) visit(withoutReturn(line), number++);
    if (rest.length > MAX_LINE_CHARS) {
      // Cut at a space, so that no word or credential is split.
      const cut = rest.lastIndexOf(" ") > rest.length / 2 ? rest.lastIndexOf(" ") : rest.length;
      visit(rest.slice(0, cut), number);
      rest = rest.slice(cut);
    }
    afterChunk(chunk.length);
  }
  if (rest) visit(withoutReturn(rest), number);
}
