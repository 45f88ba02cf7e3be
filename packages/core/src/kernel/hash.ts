import { sha256 as digest } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";

/** SHA-256 in hex, of bytes or of a text's UTF-8. Synchronous and portable, so machines can use it. */
export function sha256(data: string | Uint8Array): string {
  return bytesToHex(digest(data));
}
