import { items, type Repo } from "../tree/repo.js";
import type { StoredBaseline } from "./records.js";

// Entries that move HEAD to a commit without making it.
const MOVE = /^(checkout|reset|clone|initial pull|Branch)\b/i;
const TAKING_IN = /^(merge|pull|rebase)\b[^:]*(: fast-forward|\((start|finish|abort|reset)\):|finished:|: checkout )/i;

export interface ReflogEntry {
  commit: string;
  message: string;
  email: string;
}

/** Newest first. */
export async function readReflog(repo: Repo, ref: string): Promise<ReflogEntry[]> {
  const output = await repo.attempt(["log", "--no-show-signature", "-g", "--format=%H%x09%ge%x09%gs", ref, "--"]);
  return items(output, "\n").map((line) => {
    const [commit = "", email = "", message = ""] = line.split("\t");
    return { commit, email, message };
  });
}

/** The entries of HEAD's reflog since a baseline; undefined when the reflog has been cut since. */
export function entriesSince(
  reflog: readonly ReflogEntry[],
  baseline: Pick<StoredBaseline, "head" | "reflogLength">,
): ReflogEntry[] | undefined {
  const count = reflog.length - baseline.reflogLength;
  return count >= 0 && reflog[count]?.commit === baseline.head ? reflog.slice(0, count) : undefined;
}

export function makesCommit({ message }: ReflogEntry): boolean {
  return !MOVE.test(message) && !TAKING_IN.test(message);
}
