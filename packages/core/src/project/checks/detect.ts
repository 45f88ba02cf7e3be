import { CHECK_KINDS, type Check } from "../check.js";
import type { ProjectConfig } from "../config.js";
import { CONFIG_FILE, readConfig } from "../config.js";
import { type Folder, openRoot, type ProjectReader } from "../folder.js";
import { cargoChecks, dotnetChecks, goChecks, gradleChecks, mavenChecks } from "./compiled.js";
import { definitionOf } from "./definition.js";
import type { Found } from "./found.js";
import { makeChecks } from "./make.js";
import { pythonChecks } from "./python.js";
import { scriptChecks } from "./scripts.js";

/** Ecosystems whose commands follow from convention. */
const CONVENTIONS = {
  python: pythonChecks,
  go: goChecks,
  cargo: cargoChecks,
  maven: mavenChecks,
  gradle: gradleChecks,
  dotnet: dotnetChecks,
};
const PART_NAME = /^(front-?end|back-?end|client|server|web|webapp|api|ui|src-tauri)$/i;
const GROUP_NAME = /^(apps|packages|services|libs|crates|modules|src)$/;
const NOT_A_PART =
  /^(\.|_|(node_modules|vendor|third[_-]party|examples?|samples?|docs?|fixtures|tests?|dist|build|target|venv|tmp)$)/i;
const MAX_PARTS = 24;

type Placed = Found & { ecosystem: string };

/** What the project wrote down beats convention: a package script first, then a make target. */
async function checksIn(folder: Folder): Promise<Placed[]> {
  const placed = (ecosystem: string, found: Found[]): Placed[] => found.map((check) => ({ ...check, ecosystem }));
  const lacking = (others: Found[]) => (check: Found) => !others.some(({ kind }) => kind === check.kind);
  const scripts = placed("node", await scriptChecks(folder));
  const targets = placed("make", await makeChecks(folder)).filter(lacking(scripts));
  const conventional = await Promise.all(
    Object.entries(CONVENTIONS).map(async ([name, detect]) => placed(name, await detect(folder))),
  );
  return [...scripts, ...targets, ...conventional.flat().filter(lacking(targets))];
}

/** The folders below the root that may be projects of their own, such as `frontend` and `services/api`. */
export async function partsOf(root: Folder, everywhere: boolean): Promise<Folder[]> {
  const inside = (folder: Folder): Promise<Folder[]> => {
    const names = folder.folders.filter((name) => (everywhere ? !NOT_A_PART.test(name) : PART_NAME.test(name)));
    const likelyFirst = names.toSorted((a, b) => Number(PART_NAME.test(b)) - Number(PART_NAME.test(a)));
    return Promise.all(likelyFirst.slice(0, MAX_PARTS).map(folder.open));
  };
  const groups = await Promise.all(root.folders.filter((name) => everywhere && GROUP_NAME.test(name)).map(root.open));
  const parts = (await Promise.all([root, ...groups].map(inside))).flat();
  // .NET keeps each suite as a project of its own; anything else in a test folder is a fixture.
  for (const name of ["test", "tests"].filter((each) => everywhere && root.folders.includes(each))) {
    parts.push(...(await inside(await root.open(name))).filter(({ path }) => /Tests?$/.test(path)));
  }
  return [...new Set(parts)];
}

async function detected(root: Folder): Promise<Placed[]> {
  const found = await checksIn(root);
  const atRoot = found.filter(({ folder }) => folder === root);
  const covered = (check: Placed): boolean =>
    found.some((other) => other.kind === check.kind && other.folder === check.folder) ||
    atRoot.some((other) => other.kind === check.kind && [check.ecosystem, "make"].includes(other.ecosystem));
  for (const part of await partsOf(root, found.length === 0)) {
    found.push(...(await checksIn(part)).filter((check) => !covered(check)));
  }
  return found;
}

/**
 * The project's checks in running order: the detected ones, with `plumbline.config.json` applied. Reads manifests
 * and a few listings, never the whole tree.
 */
export async function detectChecks(reader: ProjectReader): Promise<Check[]> {
  const [root, config] = await Promise.all([openRoot(reader), readConfig(reader)]);
  return checksUnder(root, config);
}

/** `detectChecks` for a caller that has opened the root already. */
export async function checksUnder(root: Folder, config: ProjectConfig): Promise<Check[]> {
  const overridden = new Set([...config.disabledChecks, ...config.checks.map(({ label }) => label)]);
  const labels = new Set<string>();
  const checks: Check[] = [];

  for (const { kind, command, folder, source, ecosystem } of await detected(root)) {
    const plain = folder === root ? kind : `${kind}:${folder.path}`;
    const label = labels.has(plain) ? `${plain}:${ecosystem}` : plain;
    labels.add(label);
    if (overridden.has(label) || overridden.has(kind)) continue;
    const definition = await definitionOf(command, folder);
    checks.push({ label, kind, command, cwd: folder.path, source: folder.pathOf(source), definition });
  }
  for (const check of config.checks) {
    checks.push({
      ...check,
      source: CONFIG_FILE,
      definition: await definitionOf(check.command, await root.open(check.cwd)),
    });
  }
  return CHECK_KINDS.flatMap((kind) => checks.filter((check) => check.kind === kind));
}
