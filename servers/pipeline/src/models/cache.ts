// One small file for each reply, named by a hash of the model and the prompt. It holds no prompt and no key.
import { createHash, randomUUID } from "node:crypto";
import fs from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import type { Completion } from "./backend.js";

const FORMAT = 1;
const Entry = z.object({ format: z.literal(FORMAT), text: z.string(), problem: z.string().optional() });

export interface ReplyCache {
  /** An entry that is damaged or of another format is a miss. */
  get(key: string): Completion | undefined;
  /** Throws when the entry cannot be written. */
  set(key: string, completion: Completion): void;
  delete(key: string): void;
}

export function cacheKey(...parts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex");
}

/** Synchronous, so that a reply is saved before Ctrl+C can end the process. */
export function openCache(folder: string): ReplyCache {
  const pathOf = (key: string): string => join(folder, `${key}.json`);
  return {
    get(key) {
      try {
        return Entry.parse(JSON.parse(fs.readFileSync(pathOf(key), "utf8")));
      } catch {
        return undefined;
      }
    },
    set(key, { text, problem }) {
      fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
      const temporary = pathOf(randomUUID());
      fs.writeFileSync(temporary, JSON.stringify({ format: FORMAT, text, problem }), { mode: 0o600 });
      fs.renameSync(temporary, pathOf(key));
    },
    delete(key) {
      if (fs.existsSync(pathOf(key))) fs.rmSync(pathOf(key), { force: true });
    },
  };
}

/** Removes the replies that were saved before a time, and counts them. */
export function pruneCache(folder: string, { before, dryRun }: { before: number; dryRun: boolean }): number {
  const names = fs.existsSync(folder) ? fs.readdirSync(folder).filter((name) => name.endsWith(".json")) : [];
  const old = names
    .map((name) => join(folder, name))
    .filter((path) => (fs.statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? before) < before);
  if (!dryRun) for (const path of old) fs.rmSync(path, { force: true });
  return old.length;
}
