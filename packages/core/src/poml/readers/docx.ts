import { zipSync } from "fflate";
import mammoth from "mammoth";
import type { Budget } from "../budget.js";
import { unreadable, unzip } from "./zip.js";

export async function docxToHtml(bytes: Uint8Array, name: string, budget: Budget): Promise<string> {
  try {
    const entries = unzip(bytes, name, budget);
    for (const [path, content] of entries) if (/\.(xml|rels)$/.test(path)) budget.spend(content.length);
    // Packed again, so that the converter reads exactly what was counted.
    const buffer = zipSync(Object.fromEntries(entries), { level: 0 }) as Buffer;
    const options = { externalFileAccess: false, includeEmbeddedStyleMap: false };
    return (await mammoth.convertToHtml({ buffer }, options)).value;
  } catch (error) {
    throw unreadable(name, "DOCX", error);
  }
}
