// The experiments that have already run for a piece of work.
import type { ChangeSet } from "../../evidence/baseline/changes.js";
import type { Experiments } from "../../evidence/experiments/facts.js";
import { hasAnyExperiments, readExperiments } from "../../evidence/experiments/stored.js";
import { sha256, type Workspace } from "../../kernel/index.js";
import { isDocPath } from "../../project/index.js";
import { startKeyOf, type Work } from "../work.js";

/** The same for the same change on the same tree. */
export async function experimentsKey(work: Work, changes: ChangeSet): Promise<string> {
  const files = changes.files.filter(({ path }) => !isDocPath(path)).map(({ path, hash }) => [path, hash]);
  return sha256(JSON.stringify([startKeyOf(work), await changes.fingerprint(), files])).slice(0, 32);
}

export async function knownExperiments(
  workspace: Workspace,
  work: Work,
  changes: ChangeSet,
): Promise<Experiments | undefined> {
  if (!(await hasAnyExperiments(workspace))) return undefined;
  return (await readExperiments(workspace, await experimentsKey(work, changes)))?.experiments;
}
