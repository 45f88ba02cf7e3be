import { items, type Repo } from "../tree/repo.js";
import type { Tree } from "../tree/tree.js";
import type { StoredBaseline } from "./records.js";

// Entries that move HEAD to a commit without making it.
const MOVE = /^(checkout|reset|clone|initial pull|Branch)\b/i;
const TAKING_IN = /^(merge|pull|rebase)\b[^:]*(: fast-forward|\((start|finish|abort|reset)\):|finished:|: checkout )/i;
const CHECKOUT = /^checkout: moving from \S+ to (\S+)$/;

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

/** The branch or commit that an entry checked out. */
export function checkoutTarget({ message }: ReflogEntry): string | undefined {
  return CHECKOUT.exec(message)?.[1];
}

/** What HEAD's reflog says about the time of a piece of work. */
export interface Reflogs {
  /** Whether it shows all that happened since the baseline. */
  isIntact: boolean;
  /** The entries since the baseline, or all of them where those cannot be told. Newest first. */
  recent: ReflogEntry[];
  atBaseline: ReflogEntry | undefined;
}

export async function reflogsSince(repo: Repo, baseline: StoredBaseline, tree: Tree): Promise<Reflogs> {
  const reflog = await readReflog(repo, "HEAD");
  if (baseline.countsEveryCommit) return { isIntact: reflog.length > 0, recent: reflog, atBaseline: reflog[0] };
  const since = entriesSince(reflog, baseline);
  const isIntact = since !== undefined && (since.length > 0 || tree.head === baseline.head);
  return { isIntact, recent: isIntact ? since : reflog, atBaseline: reflog[reflog.length - baseline.reflogLength] };
}

/** The commit of another branch that was checked out before the work made any commit, if it has not gone back. */
export function switchedTo({ isIntact, recent }: Reflogs, baseline: StoredBaseline, tree: Tree): string | undefined {
  if (!isIntact || (tree.branch && tree.branch === baseline.branch)) return undefined;
  let head = baseline.head;
  let target: string | undefined;
  for (const entry of recent.toReversed()) {
    const isCheckout = checkoutTarget(entry) !== undefined;
    if (isCheckout && entry.commit !== head) target = entry.commit;
    if (entry.message.startsWith("commit")) break;
    head = entry.commit;
  }
  return target === baseline.head ? undefined : target;
}
