import type { CheckKind } from "../check.js";
import type { Folder } from "../folder.js";

/** A check before it has its label and definition. */
export interface Found {
  kind: CheckKind;
  command: string;
  folder: Folder;
  /** The file in `folder` that it comes from. */
  source: string;
}

/** The checks of one folder, from a command for each kind that it has. */
export function foundIn(folder: Folder, source: string, commands: Partial<Record<CheckKind, string | false>>): Found[] {
  return Object.entries(commands).flatMap(([kind, command]) =>
    command ? [{ kind: kind as CheckKind, command, folder, source }] : [],
  );
}
