// The rest of the project, for questions that the changed files cannot answer.
import type { Workspace } from "../../kernel/index.js";
import { sourceFiles, unlessRefused } from "../../project/internal.js";
import { isSecretPath } from "../../project/paths/index.js";

const MAX_FILE_BYTES = 1_000_000;

export interface Project {
  paths(): Promise<string[]>;
  /** Empty for a file that cannot be read. */
  read(path: string): Promise<string>;
  /** The text files that hold any of these single-line strings. */
  search(strings: readonly string[]): Promise<string[]>;
}

export function openProject({ files, git }: Pick<Workspace, "files" | "git">): Project {
  let listing: Promise<string[]> | undefined;
  const paths = (): Promise<string[]> => (listing ??= sourceFiles(files));
  const read = async (path: string): Promise<string> =>
    isSecretPath(path) ? "" : unlessRefused(files.readText(path, MAX_FILE_BYTES), "");
  return {
    paths,
    read,
    async search(strings) {
      if (strings.length === 0) return [];
      if (git) {
        const args = ["grep", "--untracked", "--no-full-name", "--no-color", "-I", "-l", "-z", "-F", "-f", "-"];
        const { stdout } = await git.run(args, { stdin: `${strings.join("\n")}\n` });
        const found = new TextDecoder().decode(stdout).split("\0");
        return found.filter((path) => path && !/(^|\/)(node_modules|\.promptpilot|\.plumbline)\//.test(path));
      }
      const found: string[] = [];
      for (const path of await paths()) {
        const text = await read(path);
        if (strings.some((string) => text.includes(string))) found.push(path);
      }
      return found;
    },
  };
}
