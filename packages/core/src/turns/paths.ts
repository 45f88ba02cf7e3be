import type { Workspace } from "../kernel/index.js";

const CONVERSATIONS = "conversations";

/** The folder of a conversation in a worktree's state. Clients use ids such as UUIDs, which stay as they are. */
export function folderOf(conversationId: string): string {
  return `${CONVERSATIONS}/${conversationId.replace(/[^\w-]/g, "_").slice(0, 100)}`;
}

export async function conversationIds({ local }: Workspace): Promise<string[]> {
  const entries = await local.files.list(CONVERSATIONS);
  return entries.filter(({ kind }) => kind === "folder").map(({ name }) => name);
}

/** An absolute path as a project knows it. Undefined when it leads outside. */
export function pathIn({ files }: Workspace, absolutePath: string): Promise<string | undefined> {
  return files.resolve(absolutePath).catch(() => undefined);
}

/** Work that is open in a package of the project knows its files by shorter paths. */
export function isSameFile(inProject: string, inWork: string): boolean {
  return inProject === inWork || inProject.endsWith(`/${inWork}`);
}
