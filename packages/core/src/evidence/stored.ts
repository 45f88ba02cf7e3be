import { checksum, parseObject } from "../kernel/entry.js";
import { type Files, Refusal } from "../kernel/index.js";

const VERSION = 1;
const MAX_BYTES = 500 * 1024 * 1024;

export type Unreadable = "absent" | "damaged" | "newer";

/** Writes one of evidence's JSON files, with the format's version and a checksum. */
export async function writeStored(files: Files, path: string, value: object): Promise<void> {
  const body = JSON.stringify(value);
  await files.write(path, `{"version":${VERSION},"checksum":"${checksum(body)}","value":${body}}`, { overwrite: true });
}

export async function readStored<Value extends object>(files: Files, path: string): Promise<Value | Unreadable> {
  try {
    const stored = parseObject(await files.readText(path, MAX_BYTES));
    if (Number(stored?.version) > VERSION) return "newer";
    const intact = stored?.version === VERSION && stored.checksum === checksum(JSON.stringify(stored.value) ?? "");
    return intact ? (stored.value as Value) : "damaged";
  } catch (error) {
    if (error instanceof Refusal && error.code === "file-not-found") return "absent";
    throw error;
  }
}

/** For what can be found out again: anything unreadable is a miss. */
export async function readCached<Value extends object>(files: Files, path: string): Promise<Value | undefined> {
  const stored = await readStored<Value>(files, path);
  return typeof stored === "string" ? undefined : stored;
}
