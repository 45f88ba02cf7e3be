import { items, type Repo } from "./repo.js";
import { ABSENT, type Setting, type Version, versionOf } from "./tree.js";

const STATUS = ["status", "--porcelain=v2", "-z", "--branch", "--no-ahead-behind", "--no-renames", "-uall"];
const CHANGED = /^1 .. .... (\d+) \d+ (\d+) (\w+) \w+ (.+)$/s;
const UNMERGED = /^u .. .... \d+ (\d+) \d+ (\d+) \w+ (\w+) \w+ (.+)$/s;

export interface GitStatus {
  head: string | undefined;
  branch: string | undefined;
  /** Tracked files that differ in the index or on disk. `mode` is the one on disk, and zeros where git sees no file. */
  changed: Map<string, { committed: Version; mode: string }>;
  unmerged: string[];
  untracked: string[];
  ignored: string[];
}

export async function readStatus(repo: Repo): Promise<GitStatus> {
  const scope = repo.prefix ? ["--", "."] : [];
  const output = await repo.ask([...STATUS, "--ignored=matching", "--ignore-submodules=dirty", ...scope]);
  const status: GitStatus = {
    head: undefined,
    branch: undefined,
    changed: new Map(),
    unmerged: [],
    untracked: [],
    ignored: [],
  };
  for (const item of items(output)) {
    const [, header, value] = /^# branch\.(oid|head) (?!\((?:initial|detached)\)$)(.+)/.exec(item) ?? [];
    if (header) status[header === "oid" ? "head" : "branch"] = value;
    if (item[0] === "?" || item[0] === "!") {
      status[item[0] === "?" ? "untracked" : "ignored"].push(item.slice(2 + repo.prefix.length));
    }
    const [, headMode, mode = "", id = "", path = ""] = CHANGED.exec(item) ?? UNMERGED.exec(item) ?? [];
    if (!path) continue;
    const belowRoot = path.slice(repo.prefix.length);
    status.changed.set(belowRoot, { committed: headMode ? versionOf(headMode, id) : ABSENT, mode });
    if (item[0] === "u") status.unmerged.push(belowRoot);
  }
  return status;
}

export async function readSettings(repo: Repo): Promise<Setting[]> {
  const output = await repo.ask(["config", "-z", "--list", "--show-scope"]);
  return [...output.matchAll(/([^\0]+)\0([^\0\n]+)\n?([^\0]*)\0/g)].map(([, scope = "", key = "", value = ""]) => ({
    scope,
    key,
    value,
  }));
}

export function settingOf(settings: readonly Setting[], name: string): string | undefined {
  return settings.findLast(({ key }) => key === name)?.value;
}

/** Filters that could tell git anything about a file's content. Git LFS is trusted. */
export function customFilters(settings: readonly Setting[]): string[] {
  const names = settings.map(
    ({ key, value }) => !/^git-lfs [\w %-]+$/.test(value) && /^filter\.(.+)\.(clean|process)$/.exec(key)?.[1],
  );
  return [...new Set(names.filter((name) => typeof name === "string"))];
}
