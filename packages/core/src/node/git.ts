import { type Git, Refusal } from "../kernel/index.js";
import { nodeDisk } from "./disk.js";
import { errorCode } from "./fs-errors.js";
import type { Repository } from "./repository.js";

// A hook that starts us would otherwise point every command at its own repository or index.
export const INHERITED_LOCATION = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|PREFIX)$/;
const QUIET_AND_LITERAL = {
  GIT_OPTIONAL_LOCKS: "0",
  GIT_TERMINAL_PROMPT: "0",
  GIT_LITERAL_PATHSPECS: "1",
  LC_ALL: "C",
};

export function nodeGit(root: string, prefix: string, repository: Repository): Git {
  return {
    prefix,
    folder: nodeDisk(repository.gitDir),
    commonFolder: nodeDisk(repository.commonDir),
    async run(args, { stdin, env, signal } = {}) {
      // Many calls never run git, and this module is slow to load.
      const { spawn } = await import("node:child_process");
      return new Promise((resolve, reject) => {
        const inherited = Object.entries(process.env).filter(([name]) => !INHERITED_LOCATION.test(name));
        const child = spawn("git", args, {
          cwd: root,
          env: { ...Object.fromEntries(inherited), ...QUIET_AND_LITERAL, ...env },
          signal,
          windowsHide: true,
        });
        const stdout: Buffer[] = [];
        const stderr: Buffer[] = [];
        child.stdout.on("data", (chunk: Buffer) => stdout.push(chunk));
        child.stderr.on("data", (chunk: Buffer) => stderr.push(chunk));
        // Git may exit without reading its input; its exit code tells the story.
        child.stdin.on("error", () => {}).end(stdin);
        child.on("error", (error) => reject(errorCode(error) === "ENOENT" ? gitMissing() : error));
        child.on("close", (exitCode) =>
          resolve({ exitCode: exitCode ?? 1, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString() }),
        );
      });
    },
  };
}

function gitMissing(): Refusal {
  return new Refusal(
    "git-missing",
    "This project is a git repository, but git is not on the server's PATH.",
    "Install git, or add it to PATH in the client's config for this server.",
  );
}
