import type { Workspace } from "../../kernel/index.js";
import { readCached, writeStored } from "../stored.js";
import { baselineFolder } from "./records.js";

/** What a piece of work had done when it ended. Whatever changes later is not its doing. */
export interface Ending {
  at: string;
  outcome: "ready" | "unfinished";
  /** Each changed file's path and hash. */
  files: [string, string][];
  /** Where it had weakened tests or checks. */
  spots: string[];
}

const pathOf = (baselineId: string): string => `${baselineFolder(baselineId)}/ending.json`;

export function readEnding({ local }: Workspace, baselineId: string): Promise<Ending | undefined> {
  return readCached<Ending>(local.files, pathOf(baselineId));
}

export function writeEnding({ local }: Workspace, baselineId: string, ending: Ending): Promise<void> {
  return writeStored(local.files, pathOf(baselineId), ending);
}

/** The work goes on after all. */
export function removeEnding({ local }: Workspace, baselineId: string): Promise<void> {
  return local.files.remove(pathOf(baselineId));
}
