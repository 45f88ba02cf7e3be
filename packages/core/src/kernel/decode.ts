export type TextEncoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

const SNIFFED_BYTES = 8_000;

/** The UTF-16 flavour that a byte-order mark announces, if there is one. */
export function utf16Encoding(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  return undefined;
}

/** Text as editors save it: UTF-8, UTF-16 with a BOM, or Windows-1252. The BOM goes; line ends stay. */
export function decodeText(bytes: Uint8Array): { text: string; encoding: TextEncoding } {
  const encoding = utf16Encoding(bytes) ?? "utf-8";
  try {
    return {
      text: new TextDecoder(encoding, { fatal: encoding === "utf-8", ignoreBOM: false }).decode(bytes),
      encoding,
    };
  } catch {
    // Outside a stream, some Node releases take Windows-1252 for Latin-1, and lose the euro sign and curly quotes.
    return { text: new TextDecoder("windows-1252").decode(bytes, { stream: true }), encoding: "windows-1252" };
  }
}

/** Git's rule, a NUL byte near the start, except that UTF-16 with a BOM is text. */
export function looksBinary(bytes: Uint8Array): boolean {
  return !utf16Encoding(bytes) && bytes.subarray(0, SNIFFED_BYTES).includes(0);
}
