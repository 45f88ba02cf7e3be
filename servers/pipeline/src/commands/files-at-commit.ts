import { posix } from "node:path";
import { type Files, type Git, Refusal } from "@plumbline/core/kernel";

/** What rendering reads of a project, as it was at a commit. `name` is the ref as the user wrote it. */
export function filesAtCommit(project: Files, git: Git, commit: string, name: string): Files {
  async function run(args: readonly string[], path: string): Promise<Uint8Array | undefined> {
    const inside = posix.join(git.prefix, await project.resolve(path));
    const { exitCode, stdout } = await git.run([...args, `${commit}:${inside === "." ? "" : inside}`]);
    return exitCode === 0 ? stdout : undefined;
  }
  const textOf = async (args: readonly string[], path: string): Promise<string> =>
    new TextDecoder().decode(await run(args, path));

  return {
    ...project,
    async readBytes(path) {
      const bytes = await run(["cat-file", "blob"], path);
      if (bytes) return bytes;
      throw new Refusal("file-not-found", `There is no file ${path} at ${name}.`, "Name a commit that has it.");
    },
    async stat(path) {
      const type = (await textOf(["cat-file", "-t"], path)).trim();
      return type ? { kind: type === "tree" ? "folder" : "file", size: 0, modifiedMs: 0 } : undefined;
    },
    async list(path) {
      const entries = (await textOf(["ls-tree", "-z", "--full-tree"], path)).split("\0").filter(Boolean);
      // Each is "mode type id", a tab and the name.
      return entries.map((entry) => ({
        name: entry.slice(entry.indexOf("\t") + 1),
        kind: entry.split(" ")[1] === "blob" ? "file" : "folder",
      }));
    },
  };
}
