import { CHECK_KINDS, type Check } from "../check.js";
import type { ProjectConfig } from "../config.js";
import { CONFIG_FILE, readConfig } from "../config.js";
import { type Folder, openRoot, type ProjectReader } from "../folder.js";
import { cargoChecks, dotnetChecks, goChecks, gradleChecks, mavenChecks } from "./compiled.js";
import { definitionOf } from "./definition.js";
import { type Found, preferring } from "./found.js";
import { makeChecks } from "./make.js";
import { phpChecks } from "./php.js";
import { pythonChecks } from "./python.js";
import { rubyChecks } from "./ruby.js";
import { buildsFirst, scriptChecks } from "./scripts.js";

/** Ecosystems whose commands follow from convention. */
const CONVENTIONS = {
  python: pythonChecks,
  go: goChecks,
  cargo: cargoChecks,
  maven: mavenChecks,
  gradle: gradleChecks,
  dotnet: dotnetChecks,
  ruby: rubyChecks,
  php: phpChecks,
};
const PART_NAME = /^(front-?end|back-?end|client|server|web|webapp|api|ui|src-tauri)$/i;
const GROUP_NAME = /^(apps|packages|services|libs|crates|modules|src)$/;
const NOT_PARTS = [
  ...["node_modules", "vendor", "third_party", "third-party", "venv"],
  ...["example", "examples", "sample", "samples", "doc", "docs", "fixtures", "test", "tests"],
  ...["dist", "build", "target", "tmp"],
];
const MAX_PARTS = 24;

type Placed = Found & { ecosystem: string };

/** What the project wrote down beats convention: a package script first, then a make target. */
async function checksIn(folder: Folder): Promise<Placed[]> {
  const placed = (ecosystem: string, found: Found[]): Placed[] => found.map((check) => ({ ...check, ecosystem }));
  const scripts = placed("node", await scriptChecks(folder));
  const byConvention = Object.entries(CONVENTIONS).map(async ([name, detect]) => placed(name, await detect(folder)));
  const [targets, conventions] = [placed("make", await makeChecks(folder)), (await Promise.all(byConvention)).flat()];
  return CHECK_KINDS.flatMap((kind) => {
    const ofKind = (found: readonly Placed[]): Placed[] => found.filter((check) => check.kind === kind);
    const [own, usual] = [ofKind(scripts), ofKind(conventions)];
    const [target, ...others] = preferring(ofKind(targets), ({ isLastResort }) => !isLastResort);
    if (!target || own.length > 0 || (target.isLastResort && usual.length > 0)) return [...own, ...usual];
    const alternatives = [...others, ...usual.filter((check) => check.folder === folder)].map(({ command }) => command);
    return [{ ...target, alternatives }];
  });
}

function mayBePart(name: string): boolean {
  return !/^[._]/.test(name) && !NOT_PARTS.includes(name.toLowerCase());
}

/** The folders below the root that may be projects of their own, such as `frontend` and `services/api`. */
export async function partsOf(root: Folder, everywhere: boolean): Promise<Folder[]> {
  const inside = (folder: Folder): Promise<Folder[]> => {
    const names = folder.folders.filter((name) => (everywhere ? mayBePart(name) : PART_NAME.test(name)));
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
  const ordered = CHECK_KINDS.flatMap((kind) => checks.filter((check) => check.kind === kind));
  return (await buildsFirst(root)) ? preferring(ordered, ({ kind }) => kind === "build") : ordered;
}

/** The check with each command that detection passed over in favour of its own. */
export async function alternativesTo(reader: ProjectReader, check: Check): Promise<Check[]> {
  const all = await detected(await openRoot(reader));
  const found = all.find(({ command, folder }) => command === check.command && folder.path === check.cwd);
  if (!found) return [];
  const { alternatives = [], folder } = found;
  return Promise.all(
    alternatives.map(async (command) => ({ ...check, command, definition: await definitionOf(command, folder) })),
  );
}
