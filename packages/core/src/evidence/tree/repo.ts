import { decodeNames, encodeNames } from "../../kernel/disk.js";
import { type Git, Refusal } from "../../kernel/index.js";

// Settings with which git would skip looking at a file.
const DISTRUST = [
  "core.fsmonitor=false",
  "core.untrackedCache=false",
  "core.trustctime=true",
  "core.checkStat=default",
];

interface AskOptions {
  stdin?: string;
  settings?: readonly string[];
  patterns?: boolean;
}

/** The project's repository, or one inside it. */
export interface Repo {
  /** Below the root: empty, or ending in a slash. */
  readonly folder: string;
  /** That folder below this repository's top. */
  readonly prefix: string;
  bytes(args: readonly string[], options?: AskOptions): Promise<Uint8Array>;
  /** Refuses with `git-failed`. */
  ask(args: readonly string[], options?: AskOptions): Promise<string>;
  /** Undefined when git fails. */
  attempt(args: readonly string[], options?: AskOptions): Promise<string | undefined>;
}

export function openRepo(git: Git, folder = ""): Repo {
  const prefix = folder ? "" : git.prefix;
  // Naming the work tree overrides a `core.worktree` that points at a tidy copy.
  const place = ["-C", `./${folder}`, `--work-tree=${prefix.replace(/[^/]+/g, "..") || "."}`];

  const bytes: Repo["bytes"] = async (args, { stdin, settings = [], patterns } = {}) => {
    const { exitCode, stdout, stderr } = await git.run(
      [...place, ...[...DISTRUST, ...settings].flatMap((setting) => ["-c", setting]), ...args],
      {
        ...(stdin !== undefined && { stdin: encodeNames(stdin) }),
        env: { GIT_NO_REPLACE_OBJECTS: "1", GIT_LITERAL_PATHSPECS: patterns ? "0" : "1" },
      },
    );
    if (exitCode === 0) return stdout;
    throw new Refusal(
      "git-failed",
      `git ${args[0]} failed${folder && ` in ${folder}`}: ${stderr.trim().slice(0, 500)}`,
      "Mend the repository so that `git status` works, then call again.",
    );
  };
  const ask: Repo["ask"] = async (args, options) => decodeNames(await bytes(args, options));
  return { folder, prefix, bytes, ask, attempt: (args, options) => ask(args, options).catch(() => undefined) };
}

/** The items of git's `-z` output, or its lines. */
export function items(output: string | undefined, separator = "\0"): string[] {
  return (output ?? "").split(separator).filter(Boolean);
}
