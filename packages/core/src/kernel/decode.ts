export type TextEncoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

// Bytes 0x80 to 0x9F. Some Node releases decode "windows-1252" as Latin-1, which loses these.
const WINDOWS_1252_HIGH = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";
const SNIFFED_BYTES = 8_000;

/** The UTF-16 flavour that a byte-order mark announces, if there is one. */
export function utf16Encoding(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  return undefined;
}

/** Text as editors save it: UTF-8, UTF-16 with a BOM, or else Windows-1252. The BOM goes; line ends stay. */
export function decodeText(bytes: Uint8Array): { text: string; encoding: TextEncoding } {
  const utf16 = utf16Encoding(bytes);
  if (utf16) return { text: new TextDecoder(utf16).decode(bytes), encoding: utf16 };
  try {
    return { text: new TextDecoder("utf-8", { fatal: true, ignoreBOM: false }).decode(bytes), encoding: "utf-8" };
  } catch {
    const text = new TextDecoder("latin1")
      .decode(bytes)
      .replace(/[\u0080-\u009f]/g, (char) => WINDOWS_1252_HIGH.charAt(char.charCodeAt(0) - 0x80));
    return { text, encoding: "windows-1252" };
  }
}

/** Git's rule, a NUL byte near the start, except that UTF-16 with a BOM is text. */
export function looksBinary(bytes: Uint8Array): boolean {
  return !utf16Encoding(bytes) && bytes.subarray(0, SNIFFED_BYTES).includes(0);
}
