// A merge, rebase, cherry-pick or revert that has stopped half way. Git keeps its state in files beside the index.
import type { Git } from "../../kernel/index.js";
import { textAt } from "./ignore-rules.js";
import { items } from "./repo.js";

const REPLAY_STEP = /^(pick|p|reword|r|edit|e|squash|s|fixup|f|merge|m) /m;

export interface GitOperation {
  /** The git command that goes on with it. */
  command: "merge" | "rebase" | "cherry-pick" | "revert" | "am";
  /** The tips that are being merged. */
  merging: string[];
  /** The commit that is being cherry-picked. */
  picking?: string | undefined;
  /** A rebase with commits still to replay: the branch as it was, and the commit that it moves onto. */
  replaying?: { original: string; onto: string } | undefined;
  /** The commit in which git holds the uncommitted edits until it has finished. */
  autostash?: string | undefined;
}

function linesAt({ folder }: Git, path: string): string[] {
  return items(textAt(folder, path), "\n");
}

function hasCommitsLeft(git: Git, state: string): boolean {
  if (state === "rebase-merge") return REPLAY_STEP.test(textAt(git.folder, `${state}/git-rebase-todo`));
  return Number(linesAt(git, `${state}/next`)[0]) < Number(linesAt(git, `${state}/last`)[0]);
}

function readRebase(git: Git, state: string, merging: string[]): GitOperation {
  const [original] = linesAt(git, `${state}/orig-head`);
  const [onto] = linesAt(git, `${state}/onto`);
  return {
    command: git.folder.look(`${state}/applying`) ? "am" : "rebase",
    merging,
    replaying: original && onto && hasCommitsLeft(git, state) ? { original, onto } : undefined,
    autostash: linesAt(git, `${state}/autostash`)[0],
  };
}

export function readOperation(git: Git): GitOperation | undefined {
  const merging = linesAt(git, "MERGE_HEAD");
  const rebaseState = ["rebase-merge", "rebase-apply"].find((name) => git.folder.look(name));
  if (rebaseState) return readRebase(git, rebaseState, merging);
  if (merging.length > 0) return { command: "merge", merging, autostash: linesAt(git, "MERGE_AUTOSTASH")[0] };

  const [picking] = linesAt(git, "CHERRY_PICK_HEAD");
  if (picking) return { command: "cherry-pick", merging, picking };
  return git.folder.look("REVERT_HEAD") ? { command: "revert", merging } : undefined;
}
