import type { CheckKind } from "../check.js";
import type { Folder } from "../folder.js";

/** A check before it has its label and definition. */
export interface Found {
  kind: CheckKind;
  command: string;
  folder: Folder;
  /** The file in `folder` that it comes from. */
  source: string;
  /** It needs a tool that is not installed. */
  isLastResort?: boolean;
  /** Other commands for the same job, should this one be unable to pass. */
  alternatives?: string[];
}

/** The same items, with the preferred ones first. */
export function preferring<Item>(items: readonly Item[], isPreferred: (item: Item) => boolean): Item[] {
  return [...items.filter(isPreferred), ...items.filter((item) => !isPreferred(item))];
}

/** The checks of one folder, from a command for each kind that it has. */
export function foundIn(folder: Folder, source: string, commands: Partial<Record<CheckKind, string | false>>): Found[] {
  return Object.entries(commands).flatMap(([kind, command]) =>
    command ? [{ kind: kind as CheckKind, command, folder, source }] : [],
  );
}
