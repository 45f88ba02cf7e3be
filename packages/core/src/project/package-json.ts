import { cutText, messageOf } from "../kernel/index.js";
import type { Folder } from "./folder.js";

const MAX_MEMBERS = 300;
const MAX_GLOB_DEPTH = 3;
const LOCK_FILES = [
  ["pnpm", ["pnpm-lock.yaml", "pnpm-workspace.yaml"]],
  ["bun", ["bun.lock", "bun.lockb"]],
  ["yarn", ["yarn.lock", ".yarnrc.yml"]],
] as const;

/** The parts of a package.json that matter here. A damaged file has none of them. */
export interface PackageJson {
  folder: Folder;
  damaged: boolean;
  name?: string;
  description?: string;
  packageManager?: string;
  scripts: Record<string, string>;
  dependencies: string[];
  workspaces: string[];
}

const record = (value: unknown): Record<string, unknown> =>
  typeof value === "object" && value !== null ? (value as Record<string, unknown>) : {};
const strings = (value: unknown): string[] => (Array.isArray(value) ? value.filter(isText) : []);
const isText = (value: unknown): value is string => typeof value === "string";
const text = (value: unknown): string | undefined => (isText(value) ? value : undefined);

function parse(json: string): Record<string, unknown> | undefined {
  try {
    return record(JSON.parse(json));
  } catch {
    return undefined;
  }
}

export async function readPackage(folder: Folder): Promise<PackageJson> {
  const parsed = parse(await folder.read("package.json"));
  const json = parsed ?? {};
  const scripts = Object.entries(record(json.scripts)).filter((entry): entry is [string, string] => isText(entry[1]));
  return {
    folder,
    damaged: !parsed,
    name: text(json.name),
    description: text(json.description),
    packageManager: text(json.packageManager),
    scripts: Object.assign(Object.create(null), Object.fromEntries(scripts)),
    dependencies: [json.dependencies, json.devDependencies, json.peerDependencies].flatMap((group) =>
      Object.keys(record(group)),
    ),
    workspaces: [...strings(json.workspaces), ...strings(record(json.workspaces).packages)],
  };
}

/** What to tell the user about the folder's package.json, if it has one that no package manager could read. */
export async function packageWarnings(folder: Folder): Promise<string[]> {
  if (!folder.has("package.json")) return [];
  const json = await folder.read("package.json");
  try {
    JSON.parse(json);
    return [];
  } catch (error) {
    const cause = messageOf(error).replace(
      / at position (\d+).*/,
      (_, position) => ` at line ${json.slice(0, Number(position)).split("\n").length}`,
    );
    return [
      `${folder.pathOf("package.json")} is not valid JSON, so its scripts and dependencies are left out: ${cutText(cause, 150)}. Correct it; JSON allows no comments or trailing commas.`,
    ];
  }
}

export function packageManagerOf({ folder, packageManager }: PackageJson): string {
  const declared = packageManager?.match(/^(npm|pnpm|yarn|bun)(@|$)/)?.[1];
  return declared ?? LOCK_FILES.find(([, names]) => names.some(folder.has))?.[0] ?? "npm";
}

async function workspacePatterns({ folder, workspaces }: PackageJson): Promise<string[]> {
  const list = (await folder.read("pnpm-workspace.yaml")).match(/^packages:(.*(?:\n(?![a-z]).*)*)/m)?.[1] ?? "";
  const pnpm = list
    .replace(/#.*/g, "")
    .split(/[\n,[\]]/)
    .map((item) => item.replace(/^\s*-?\s*["']?|["']?\s*$/g, ""));
  return [...workspaces, ...pnpm, ...strings(parse(await folder.read("lerna.json"))?.packages)].filter(Boolean);
}

/** Opens only the folders that a pattern can lead to, and does not look for packages inside a package. */
async function expand(folder: Folder, segments: readonly string[], depth = 0): Promise<Folder[]> {
  const [segment, ...rest] = segments;
  if (segment === undefined) return folder.has("package.json") ? [folder] : [];
  if (segment === "." || segment === "") return expand(folder, rest);
  const wanted = new RegExp(`^${segment.replace(/[.+?^${}()|[\]\\]/g, "\\$&").replace(/\*+/g, ".*")}$`);
  const names = folder.folders.filter((name) => wanted.test(name) && !/^(node_modules$|\.)/.test(name));
  const found: Folder[] = [];
  for (const name of names.slice(0, MAX_MEMBERS)) {
    const child = await folder.open(name);
    const deeper = segment === "**" && !child.has("package.json") && depth < MAX_GLOB_DEPTH;
    found.push(
      ...(deeper ? await expand(child, segments, depth + 1) : await expand(child, segment === "**" ? [] : rest)),
    );
  }
  return found;
}

/** The workspace's packages, each after those that it depends on. */
export async function workspaceMembers(root: PackageJson): Promise<PackageJson[]> {
  const folders = new Set<Folder>();
  for (const pattern of await workspacePatterns(root)) {
    const excluded = pattern.startsWith("!");
    if (excluded) {
      const fixedPart = pattern.replace(/^!(\.\/)?(\*\*\/)?|\/\*+$/g, "");
      for (const folder of folders) if (`/${folder.path}/`.includes(`/${fixedPart}/`)) folders.delete(folder);
    } else for (const folder of await expand(root.folder, pattern.split("/"))) folders.add(folder);
  }
  folders.delete(root.folder);
  const members = await Promise.all([...folders].slice(0, MAX_MEMBERS).map(readPackage));

  const byName = new Map(members.map((member) => [member.name, member]));
  const seen = new Set<PackageJson>();
  const withDependencies = (member: PackageJson | undefined): PackageJson[] => {
    if (!member || seen.has(member)) return [];
    seen.add(member);
    return [...member.dependencies.flatMap((name) => withDependencies(byName.get(name))), member];
  };
  return members.flatMap(withDependencies);
}
