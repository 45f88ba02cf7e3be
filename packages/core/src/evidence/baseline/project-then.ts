// The project as it was at the baseline, so that a change is held to the rules from before it.
import { type FolderEntry, Refusal } from "../../kernel/index.js";
import { unlessRefused } from "../../project/folder.js";
import { type Check, detectChecks, type ProjectReader } from "../../project/index.js";
import { ABSENT } from "../tree/tree.js";
import type { Comparison } from "./compare.js";

export interface ChecksThenAndNow {
  before: Check[];
  now: Check[];
}

const detected = new WeakMap<Comparison, Promise<ChecksThenAndNow>>();

/** The disk, with the changes taken back. */
export function baselineReader(comparison: Comparison): ProjectReader {
  const { workspace, pairs } = comparison;
  const { files } = workspace;
  return {
    root: files.root,
    isInstalled: files.isInstalled,
    async list(folder) {
      const prefix = folder === "." ? "" : `${folder}/`;
      const entries = new Map<string, FolderEntry>((await files.list(folder)).map((entry) => [entry.name, entry]));
      for (const [path, { before }] of pairs) {
        const [name, below] = path.startsWith(prefix) ? path.slice(prefix.length).split("/") : [];
        if (name && before !== ABSENT) entries.set(name, { name, kind: below ? "folder" : "file" });
        else if (name && !below) entries.delete(name);
      }
      return [...entries.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
    },
    async readText(path, maxBytes) {
      if (!pairs.has(path)) return files.readText(path, maxBytes);
      const text = (await comparison.texts([path])).get(path)?.before;
      if (text === undefined) throw new Refusal("file-not-found", `The baseline has no ${path}.`, "Check the path.");
      return text;
    },
  };
}

async function detect(comparison: Comparison): Promise<ChecksThenAndNow> {
  const [before, now] = await Promise.all([
    unlessRefused(detectChecks(baselineReader(comparison)), []),
    unlessRefused(detectChecks(comparison.workspace.files), []),
  ]);
  return { before, now };
}

/** A config that cannot be read defines no check. */
export function checksThenAndNow(comparison: Comparison): Promise<ChecksThenAndNow> {
  const checks = detected.get(comparison) ?? detect(comparison);
  detected.set(comparison, checks);
  return checks;
}
