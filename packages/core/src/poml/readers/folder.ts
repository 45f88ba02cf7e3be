import { type Files, type FolderEntry, Refusal } from "../kernel.js";
import type { RenderOptions } from "../types.js";
import { resolvePath } from "./paths.js";

/** The part of `Files` that rendering uses. */
export type Folder = Pick<Files, "root" | "readBytes" | "list"> & {
  stat(path: string): Promise<{ kind: string } | undefined>;
};

export function folderOf(files: RenderOptions["files"]): Folder {
  if (typeof files?.readBytes === "function") return files as Files;
  const given = Object.entries((files ?? {}) as Record<string, string | Uint8Array>);
  const contents = new Map(given.map(([path, content]) => [resolvePath("", path), content]));

  async function list(path: string): Promise<FolderEntry[]> {
    const prefix = path === "." ? "" : `${path}/`;
    const below = [...contents.keys()]
      .filter((key) => key.startsWith(prefix))
      .map((key) => key.slice(prefix.length).split("/"));
    const kinds = new Map(below.map(([name = "", ...rest]) => [name, rest.length > 0 ? "folder" : "file"] as const));
    return [...kinds].map(([name, kind]) => ({ name, kind }));
  }

  return {
    root: ".",
    list,
    stat: async (path) =>
      contents.has(path) ? { kind: "file" } : (await list(path)).length > 0 ? { kind: "folder" } : undefined,
    async readBytes(path) {
      const content = contents.get(path);
      if (content !== undefined) return typeof content === "string" ? new TextEncoder().encode(content) : content;
      const fix = files
        ? "Check the path, which starts at the file that holds it."
        : "No folder was given: pass root, or files in the library.";
      throw new Refusal("file-not-found", `There is no file ${path}.`, fix);
    },
  };
}
