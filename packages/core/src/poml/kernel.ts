// The kernel's own index would make every import of the engine load the hash library too.
export { cutText } from "../kernel/cut.js";
export { decodeText, looksBinary } from "../kernel/decode.js";
export type { Files, FolderEntry } from "../kernel/files.js";
export { LIMITS } from "../kernel/limits.js";
export { foldName, nearest } from "../kernel/nearest.js";
export { messageOf, Refusal } from "../kernel/refusal.js";
