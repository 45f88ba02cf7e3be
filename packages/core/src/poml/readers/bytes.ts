import { decodeText, looksBinary, Refusal } from "../kernel.js";

const CHUNK_BYTES = 3 * 4_096;

export function toBase64(bytes: Uint8Array): string {
  const pieces: string[] = [];
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    pieces.push(btoa(Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + CHUNK_BYTES))));
  }
  return pieces.join("");
}

/** Also takes a `data:` URL, and the URL-safe alphabet. */
export function fromBase64(text: string): Uint8Array {
  let binary: string;
  try {
    binary = atob(
      text
        .replace(/^data:[^,]*,/, "")
        .replaceAll("-", "+")
        .replaceAll("_", "/"),
    );
  } catch {
    throw new Refusal("bad-attribute", "base64 is not valid Base64.", "Encode the whole file, and cut nothing off.");
  }
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** The first bytes as characters, for telling formats apart. */
export function signatureOf(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes.subarray(0, 16));
}

/** A text file in any common encoding, with `\n` for its line ends. */
export function textOfFile(bytes: Uint8Array, name: string): string {
  if (!looksBinary(bytes)) return decodeText(bytes).text.replaceAll("\r\n", "\n");
  throw new Refusal(
    "not-text",
    `${name} is not text: it is binary, or UTF-16 with no byte-order mark.`,
    "Save it as UTF-8, or name the parser for its format.",
  );
}

export function rejectLegacyOffice(bytes: Uint8Array, name: string, modern: string): void {
  if (!signatureOf(bytes).startsWith("\xd0\xcf\x11\xe0")) return;
  throw new Refusal(
    "unsupported-format",
    `${name} is a legacy Office file (.doc or .xls) or has a password, and neither is supported.`,
    `Save it as ${modern} with no password.`,
  );
}

export function concatBytes(chunks: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}
