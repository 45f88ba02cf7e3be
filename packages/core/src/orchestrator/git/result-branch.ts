// The branch that verified tasks land on. It moves only from the tip that this run knows, and never under a checkout.
import { cutText, Refusal, type Workspace } from "../../kernel/index.js";
import { gitIn } from "./commands.js";

export interface ResultBranch {
  readonly name: string;
  tip(): string;
  holds(commit: string): Promise<boolean>;
  advance(commit: string): Promise<void>;
}

const refOf = (branch: string): string => `refs/heads/${branch}`;

export function defaultBranchOf(plan: string): string {
  return `plumbline/${plan.replace(/[^\p{L}\p{N}_-]+/gu, "-").replace(/^-+|-+$/g, "") || "plan"}`;
}

export function tipOf(project: Workspace, branch: string): Promise<string | undefined> {
  return gitIn(project).attempt(["rev-parse", "--verify", "--quiet", refOf(branch)]);
}

export async function setBranch(project: Workspace, branch: string, commit: string): Promise<void> {
  await gitIn(project).ask(["update-ref", refOf(branch), commit]);
}

/** Leaves one that somebody has checked out. */
export async function deleteBranch(project: Workspace, branch: string): Promise<void> {
  if (!isCheckedOut(project, branch)) await gitIn(project).attempt(["update-ref", "-d", refOf(branch)]);
}

function isCheckedOut({ git }: Workspace, branch: string): boolean {
  const linked = git?.commonFolder.list("worktrees").map(({ name }) => `worktrees/${name}/HEAD`) ?? [];
  const isOnIt = (file: string): boolean =>
    new TextDecoder().decode(git?.commonFolder.read(file)).trim() === `ref: ${refOf(branch)}`;
  return ["HEAD", ...linked].some(isOnIt);
}

function assertNotCheckedOut(project: Workspace, branch: string): void {
  if (!isCheckedOut(project, branch)) return;
  throw new Refusal(
    "branch-checked-out",
    `${branch} is checked out, and moving it would change that checkout.`,
    `Switch to another branch and run again, or name another result branch. To look at it: git switch --detach ${branch}`,
  );
}

/** Refuses unless tasks can land on a branch of this name, and gives HEAD. */
export async function assertUsable(project: Workspace, branch: string): Promise<string> {
  const git = gitIn(project);
  const head = project.git && (await git.attempt(["rev-parse", "--verify", "--quiet", "HEAD^{commit}"]));
  if (!head) {
    const lack = project.git ? "has no commit yet" : "is in no git repository";
    throw new Refusal("no-repository", `${project.files.root} ${lack}.`, "Agents work in git worktrees: commit first.");
  }
  if (
    branch === "HEAD" ||
    branch.startsWith("-") ||
    (await git.attempt(["check-ref-format", refOf(branch)])) === undefined
  ) {
    throw new Refusal(
      "bad-branch",
      `"${cutText(branch, 100)}" is no name for a branch.`,
      "Give one such as agents/export.",
    );
  }
  const prefix = project.git?.prefix;
  if (prefix && (await git.attempt(["cat-file", "-e", `${head}:${prefix}`])) === undefined) {
    throw new Refusal("no-repository", `Nothing in ${project.files.root} is committed.`, "Commit the project first.");
  }
  assertNotCheckedOut(project, branch);
  return head;
}

/** Makes it from HEAD. One that has been merged into HEAD catches up with it. */
export async function openResultBranch(project: Workspace, name: string, head: string): Promise<ResultBranch> {
  const git = gitIn(project);
  const isAncestor = async (commit: string, of: string): Promise<boolean> =>
    (await git.attempt(["merge-base", "--is-ancestor", commit, of])) !== undefined;
  const found = await tipOf(project, name);
  let tip = found && !(await isAncestor(found, head)) ? found : head;
  if (tip !== found) await git.ask(["update-ref", "-m", "plumbline run: from HEAD", refOf(name), tip, found ?? ""]);

  return {
    name,
    tip: () => tip,
    holds: (commit) => isAncestor(commit, tip),
    async advance(commit) {
      assertNotCheckedOut(project, name);
      await git
        .ask(["update-ref", "-m", "plumbline run: a task landed", refOf(name), commit, tip])
        .catch(async (error) => {
          if ((await tipOf(project, name)) === tip) throw error;
          throw new Refusal(
            "branch-moved",
            `Something else moved ${name} during the run, so it may hold work that was not verified.`,
            `Put it back with \`git branch -f ${name} ${tip.slice(0, 12)}\`, or leave it to build on. Then run again.`,
          );
        });
      tip = commit;
    },
  };
}
