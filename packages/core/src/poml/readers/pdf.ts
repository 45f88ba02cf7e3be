import { Unzlib } from "fflate";
import { getDocumentProxy } from "unpdf";
import type { Budget } from "../budget.js";
import { selectedPositions } from "../components/slice.js";
import { Refusal } from "../kernel.js";
import { concatBytes } from "./bytes.js";
import { INFLATED_AT_ONCE, swellGuard, unreadable } from "./zip.js";

const PAGE_STEPS = 5_000;
const DICTIONARY_CHARS = 600;

export async function readPdf(bytes: Uint8Array, name: string, pages: unknown, budget: Budget): Promise<string> {
  let pdf: Awaited<ReturnType<typeof getDocumentProxy>> | undefined;
  try {
    checkStreams(bytes, swellGuard(bytes.length, name, budget));
    // A copy, because the reader takes the bytes over. It would log to stdout, which carries the protocol.
    pdf = await getDocumentProxy(Uint8Array.from(bytes), { verbosity: 0 });
    budget.spend(pdf.numPages);
    const texts: string[] = [];
    for (const position of selectedPositions(pages, pdf.numPages, "selectedPages")) {
      budget.spend(PAGE_STEPS);
      const { items } = await (await pdf.getPage(position + 1)).getTextContent();
      let [text, baseline] = ["", undefined as unknown];
      for (const item of items) {
        if (!("str" in item)) continue;
        text += baseline === undefined || baseline === item.transform[5] ? item.str : `\n${item.str}`;
        baseline = item.transform[5];
      }
      budget.spendText(text.length);
      texts.push(text);
    }
    return texts.join("\n\n");
  } catch (error) {
    throw unreadable(name, "PDF", error);
  } finally {
    await pdf?.loadingTask.destroy();
  }
}

/** The reader inflates without a limit, so every compressed stream is measured first. Images it never opens. */
function checkStreams(bytes: Uint8Array, count: (bytes: number) => void): void {
  const text = new TextDecoder("latin1").decode(bytes);
  for (let at = text.indexOf("stream"); at !== -1; ) {
    const start = at + (/^stream\r?\n?/.exec(text.slice(at, at + 8))?.[0].length ?? 0);
    const found = text.indexOf("endstream", start);
    const end = found === -1 ? text.length : found;
    const dictionary =
      text
        .slice(Math.max(0, at - DICTIONARY_CHARS), at)
        .split("endobj")
        .at(-1) ?? "";
    if (!/\/Subtype\s*\/Image/.test(dictionary)) measure(bytes.subarray(start, end), count);
    at = text.indexOf("stream", end + "endstream".length);
  }
}

function measure(stream: Uint8Array, count: (bytes: number) => void): void {
  const [method = 0, flags = 0] = stream;
  if (method % 16 !== 8 || (method * 256 + flags) % 31 !== 0) return;
  const chunks: Uint8Array[] = [];
  const inflater = new Unzlib((chunk) => {
    count(chunk.length);
    chunks.push(chunk);
  });
  try {
    for (let at = 0; at < stream.length; at += INFLATED_AT_ONCE)
      inflater.push(stream.subarray(at, at + INFLATED_AT_ONCE));
  } catch (error) {
    // Encrypted or damaged data is the reader's to judge.
    if (error instanceof Refusal) throw error;
  }
  measure(concatBytes(chunks), count);
}
