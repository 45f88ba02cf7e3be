// The project's worktrees, each with what was last worked out about it. That is kept until its stamp changes.
import { createHash } from "node:crypto";
import { basename } from "node:path";
import { Refusal, type Workspace } from "@plumbline/core/kernel";
import type { Project } from "./project.js";
import { stateStamp, worktreeStamp } from "./stamps.js";

/** No stamp shows that a claim has expired or that the default branch has moved. */
const KEPT_MS = 30_000;

export interface Worktree {
  /** Stands for it in a URL. */
  id: string;
  name: string;
  workspace: Workspace;
  stamp(): Promise<string>;
  /** The stamp that was last taken, without the passing of time. */
  lastSeen(): string;
  /** The answer of `read`, which runs again only after a change, and never twice at once. */
  kept<Value>(key: string, read: () => Promise<Value>): Promise<Value>;
}

export interface Worktrees {
  all(): Promise<Worktree[]>;
  /** Without an id, the one that the page was started in. */
  find(id?: string): Promise<Worktree>;
  /** Of all that the page shows. */
  stamp(): Promise<string>;
}

export function digestOf(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 12);
}

interface Answer {
  stamp: string;
  value: Promise<unknown>;
  /** Absent once it is over. */
  reading?: Promise<void> | undefined;
}

function openWorktree(workspace: Workspace): Worktree {
  const { root } = workspace.files;
  const openedAt = Date.now();
  const answers = new Map<string, Answer>();
  let seen = "";
  let asking: Promise<string> | undefined;

  async function takeStamp(): Promise<string> {
    seen = digestOf(await worktreeStamp(workspace).catch(String));
    asking = undefined;
    return `${Math.floor((Date.now() - openedAt) / KEPT_MS)} ${seen}`;
  }
  const stamp = (): Promise<string> => (asking ??= takeStamp());

  async function kept<Value>(key: string, read: () => Promise<Value>): Promise<Value> {
    const now = await stamp();
    const known = answers.get(key);
    if (known?.stamp === now) return known.value as Promise<Value>;
    // An agent edits faster than a large change is judged, so the edits in between get no reading of their own.
    if (known?.reading) return known.reading.then(() => kept(key, read));
    const value = read();
    const answer: Answer = { stamp: now, value };
    answer.reading = Promise.allSettled([value]).then(() => {
      answer.reading = undefined;
    });
    answers.set(key, answer);
    return value;
  }

  return {
    id: digestOf(root).slice(0, 8),
    name: basename(root),
    workspace,
    stamp,
    lastSeen: () => seen,
    kept,
  };
}

export function openWorktrees(project: Project): Worktrees {
  const home = openWorktree(project.home);
  let known = [home];
  let listedFor: string | undefined;

  async function all(): Promise<Worktree[]> {
    const linked = project.home.git?.commonFolder.look("worktrees")?.stamp;
    // A worktree that is being made is in git's list before its files are there.
    const isSettling = Date.now() - (project.home.git?.commonFolder.look("worktrees")?.changedMs ?? 0) < KEPT_MS;
    const now = `${linked} ${isSettling && Math.floor(Date.now() / 500)}`;
    if (now !== listedFor) {
      const sameAs = ({ files }: Workspace) => known.find(({ workspace }) => workspace.files.root === files.root);
      known = (await project.worktrees()).map((workspace) => sameAs(workspace) ?? openWorktree(workspace));
      listedFor = now;
    }
    return known.filter(({ workspace }) => workspace.disk.look("."));
  }

  return {
    all,
    async find(id = home.id) {
      const found = id === home.id ? home : (await all()).find((worktree) => worktree.id === id);
      if (found) return found;
      throw new Refusal("not-found", "This worktree is no longer there.", "The inbox lists the open work.");
    },
    async stamp() {
      const stamps = await Promise.all((await all()).map((worktree) => worktree.stamp()));
      return digestOf([...stamps, stateStamp(project.runs.files.root)].join());
    },
  };
}
