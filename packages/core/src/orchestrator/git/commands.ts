import { decodeNames, encodeNames } from "../../kernel/disk.js";
import { cutText, Refusal, type Workspace } from "../../kernel/index.js";

// The user's hooks and upkeep belong to their own commits, and a recorded resolution would hide a conflict.
const SETTINGS = ["core.hooksPath=/dev/null", "gc.auto=0", "maintenance.auto=false", "rerere.enabled=false"];
const STAND_IN_IDENTITY = ["user.name=Plumbline", "user.email=plumbline@localhost"];

export interface GitCommands {
  /** Its output without the final line break. Refuses with `git-failed`. */
  ask(args: readonly string[], stdin?: string): Promise<string>;
  /** Undefined when git fails. */
  attempt(args: readonly string[]): Promise<string | undefined>;
  /** The items of output that `-z` separates. */
  list(args: readonly string[]): Promise<string[]>;
  /** A commit that no branch holds yet, by the user or, where git knows of none, by Plumbline. */
  commit(tree: string, parent: string, message: string): Promise<string>;
}

const asOptions = (settings: readonly string[]): string[] => settings.flatMap((setting) => ["-c", setting]);

/** Git in the project, or at the top of one of our worktrees. */
export function gitIn({ git, files }: Workspace, folder?: string): GitCommands {
  // Should the worktree have lost its link, git must fail and not go on to a repository above it.
  const place = folder ? ["-C", folder, "--git-dir=.git", "--work-tree=."] : [];

  async function run(args: readonly string[], stdin?: string, settings: readonly string[] = []): Promise<string> {
    if (!git)
      throw new Refusal("no-repository", `${files.root} is in no git repository.`, "Run `git init`, and commit.");
    const options = stdin === undefined ? {} : { stdin: encodeNames(stdin) };
    const result = await git.run([...place, ...asOptions([...SETTINGS, ...settings]), ...args], options);
    if (result.exitCode === 0) return decodeNames(result.stdout).replace(/\n$/, "");
    const message = `git ${args[0]} failed: ${cutText(result.stderr.trim(), 500)}`;
    throw new Refusal("git-failed", message, "Mend the cause, and run again: no work is lost.");
  }

  return {
    ask: run,
    attempt: (args) => run(args).catch(() => undefined),
    list: async (args) => (await run(args)).split("\0").filter(Boolean),
    commit(tree, parent, message) {
      const args = ["commit-tree", tree, "-p", parent];
      const text = message.replaceAll("\0", "");
      return run(args, text).catch(() => run(args, text, STAND_IN_IDENTITY));
    },
  };
}
