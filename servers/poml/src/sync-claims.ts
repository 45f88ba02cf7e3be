import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { type Caller, type Files, Refusal, sha256 } from "@plumbline/core/kernel";

// With the sync's own time budget, this stays below the minute after which clients give up.
const MAX_WAIT_MS = 10_000;
// No sync takes this long, so an older claim's process id belongs to another program by now.
const MAX_CLAIM_AGE_MS = 300_000;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Whether another process has a claim on the key. Claims that were left by a crash are removed. */
async function isContested(claims: Files, prefix: string, own: string): Promise<boolean> {
  for (const { name } of await claims.list(".")) {
    if (name === own || !name.startsWith(prefix)) continue;
    const age = Date.now() - ((await claims.stat(name))?.modifiedMs ?? 0);
    if (age < MAX_CLAIM_AGE_MS && isRunning(Number.parseInt(name.slice(prefix.length), 10))) return true;
    await claims.remove(name);
  }
  return false;
}

/**
 * Runs `work` while no other process does under this key. Each writes its claim and then looks for others, so of two
 * at least one sees the other and steps back. No name is used twice, so removing a dead claim cannot hit a live one.
 */
export async function withClaim<Result>(
  claims: Files,
  key: string,
  work: () => Promise<Result>,
  { signal, progress }: Caller,
): Promise<Result> {
  const prefix = `v1-${sha256(key).slice(0, 16)}-`;
  const deadline = Date.now() + MAX_WAIT_MS;
  do {
    const own = `${prefix}${process.pid}-${randomUUID()}`;
    try {
      await claims.write(own, "");
    } catch (error) {
      // A read-only home folder must not rule syncing out.
      if (error instanceof Refusal) return work();
      throw error;
    }
    try {
      if (!(await isContested(claims, prefix, own))) return await work();
    } finally {
      await claims.remove(own);
    }
    progress?.("Waiting for another sync of this repository");
    await setTimeout(50 + Math.random() * 200, undefined, { signal });
  } while (Date.now() < deadline);
  throw new Refusal("sync-running", "Another process is syncing this repository.", "Call again in a minute.");
}
