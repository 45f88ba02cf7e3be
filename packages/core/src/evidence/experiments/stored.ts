// The experiments' facts for a change on one tree.
import type { Workspace } from "../../kernel/index.js";
import { newestFirst } from "../checks/results.js";
import { readCached, writeStored } from "../stored.js";
import type { Experiments } from "./facts.js";

const FOLDER = "evidence/experiments";
const MOST_KEPT = 40;

export interface StoredExperiments {
  /** Stands for what was asked, besides the change itself. */
  question: string;
  budgetMs: number;
  experiments: Experiments;
}

export async function hasAnyExperiments({ local }: Workspace): Promise<boolean> {
  return (await local.files.stat(FOLDER)) !== undefined;
}

export function readExperiments({ local }: Workspace, key: string): Promise<StoredExperiments | undefined> {
  return readCached<StoredExperiments>(local.files, `${FOLDER}/${key}.json`);
}

export async function storeExperiments(workspace: Workspace, key: string, stored: StoredExperiments): Promise<void> {
  const { files } = workspace.local;
  await writeStored(files, `${FOLDER}/${key}.json`, stored);
  const names = (await files.list(FOLDER)).map(({ name }) => name).filter((name) => name.endsWith(".json"));
  if (names.length <= MOST_KEPT) return;
  for (const name of (await newestFirst(workspace, names, FOLDER)).slice(MOST_KEPT / 2)) {
    await files.remove(`${FOLDER}/${name}`);
  }
}
