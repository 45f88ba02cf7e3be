import { decodeText, type TextEncoding } from "../../kernel/index.js";
import { type ChecklistItem, readChecklist } from "../../markdown/checklist.js";
import { bareTitle, type SyncAction } from "./actions.js";

interface Splice {
  start: number;
  end: number;
  ascii: string;
}

function encodeAscii(ascii: string, encoding: TextEncoding): Uint8Array {
  const codes = [...new TextEncoder().encode(ascii)];
  if (!encoding.startsWith("utf-16")) return Uint8Array.from(codes);
  return Uint8Array.from(codes.flatMap((code) => (encoding === "utf-16le" ? [code, 0] : [0, code])));
}

/** Changes the bytes themselves, so that the encoding, the BOM and the line ends stay whatever they are. */
function spliced(bytes: Uint8Array, text: string, encoding: TextEncoding, splices: readonly Splice[]): Uint8Array {
  const utf8Bom = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0;
  const byteAt = (offset: number): number => {
    if (encoding === "utf-8") return utf8Bom + new TextEncoder().encode(text.slice(0, offset)).length;
    return encoding === "windows-1252" ? offset : 2 + 2 * offset;
  };
  return splices
    .toSorted((a, b) => b.start - a.start)
    .reduce((current, { start, end, ascii }) => {
      const [from, inserted, tail] = [byteAt(start), encodeAscii(ascii, encoding), current.subarray(byteAt(end))];
      const next = new Uint8Array(from + inserted.length + tail.length);
      next.set(current.subarray(0, from));
      next.set(inserted, from);
      next.set(tail, from + inserted.length);
      return next;
    }, bytes);
}

/**
 * The task list with the numbers and ticks of these actions. Items are found again by their words, because the file
 * may have been edited since `planned` was read from it; one that is gone is left for the next sync.
 */
export function withActions(
  bytes: Uint8Array,
  planned: readonly ChecklistItem[],
  actions: readonly SyncAction[],
): Uint8Array {
  const { text, encoding } = decodeText(bytes);
  const current = readChecklist(text);
  const splices = actions.flatMap(({ action, item, issue }): Splice[] => {
    const twins = (items: readonly ChecklistItem[]): ChecklistItem[] =>
      items.filter((other) => bareTitle(other) === bareTitle(item));
    const now = twins(current)[twins(planned).indexOf(item)];
    if (!now || issue === undefined || action === "close") return [];
    const { markStart, markEnd, titleEnd } = now.span;
    if (action === "tick") return now.done ? [] : [{ start: markStart, end: markEnd, ascii: "x" }];
    return now.title === bareTitle(now) ? [{ start: titleEnd, end: titleEnd, ascii: ` (#${issue})` }] : [];
  });
  return spliced(bytes, text, encoding, splices);
}
