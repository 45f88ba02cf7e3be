import type { Workspace } from "./workspace.js";

/** Undoes one change to a scratch copy. */
export type Undo = () => void;

/**
 * A throwaway copy of a project, in which commands can run on other code than the user's. It shares the installed
 * packages. It goes when it is closed, and also when this process is killed.
 */
export interface Scratch {
  /** The copy as a project. Its state folders go with it. */
  readonly workspace: Workspace;
  /** Ignored folders that were too large to copy. */
  readonly leftOut: readonly string[];
  /** Gives a file of the copy this text, or with `undefined` removes the file or folder. Never follows a link. */
  put(path: string, text: string | undefined): Undo;
  close(): Promise<void>;
}
