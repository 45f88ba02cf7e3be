import type { Workspace } from "../../kernel/index.js";
import { type Comparison, compare, compareIfReadable } from "../baseline/compare.js";
import { isEarlierEdit } from "../baseline/earlier-edits.js";
import { readEnding } from "../baseline/endings.js";
import { type BaselineSummary, listBaselines, type Manifest } from "../baseline/records.js";
import type { IntegrityFinding } from "../schemas.js";
import { treeFingerprint } from "../tree/fingerprint.js";
import { openRepo } from "../tree/repo.js";
import type { Tree } from "../tree/tree.js";
import { compareChecks, configWeakensNothing } from "./check-scripts.js";
import { type Found, spotOf } from "./finding.js";
import { configFindings } from "./runner-config.js";
import { testFindings } from "./test-files.js";
import { totalFindings } from "./totals.js";

// Each of these has taken over the findings of the ones before it.
const LATEST_OPEN_BASELINES = 4;

type Fingerprint = () => Promise<string>;

/** The comparison without the files that were dirty at the baseline and are back as they were committed. */
function withoutUndone(comparison: Comparison): Comparison {
  const committed = new Map(comparison.baseline.deviations.map(([path, { committed }]) => [path, committed]));
  const isUndone = (path: string, after: string): boolean =>
    !!comparison.baseline.head && committed.get(path) === after;
  return { ...comparison, pairs: new Map([...comparison.pairs].filter(([path, { after }]) => !isUndone(path, after))) };
}

async function fileFindings(comparison: Comparison): Promise<Found[]> {
  if (comparison.pairs.size === 0) return [];
  const checks = await compareChecks(comparison);
  // An uncommitted script or setting is reported against HEAD, so taking it back is clean unless a check goes with it.
  const losesCheck = checks.before.some(({ label }) => !checks.now.some((check) => check.label === label));
  const settings = losesCheck ? comparison : withoutUndone(comparison);
  const [tests, scripts, config] = await Promise.all([
    testFindings(comparison, checks.now),
    settings.pairs.size === comparison.pairs.size ? checks : compareChecks(settings),
    configFindings(settings, checks.before),
  ]);
  return [...tests, ...scripts.found, ...config];
}

async function sinceBaseline(comparison: Comparison, fingerprint: Fingerprint): Promise<Found[]> {
  const found = await fileFindings(comparison);
  return [...found, ...(await totalFindings(comparison, fingerprint, found))];
}

/** What the uncommitted edits under the baseline had already weakened. */
async function sinceHead({ workspace, tree, baseline }: Comparison): Promise<Found[]> {
  if (!baseline.head || baseline.state === "checkpoint" || !baseline.deviations.some(isEarlierEdit)) return [];
  const deviations = baseline.deviations.filter((deviation) => !isEarlierEdit(deviation));
  const comparison = await compare(workspace, tree, { ...baseline, deviations });
  const found = (await fileFindings(comparison)).filter(({ isNotice }) => !isNotice);
  // People write a config just before they start, and commit it later.
  const others = found.filter(({ kind }) => kind !== "plumbline-config-changed");
  return others.length < found.length && (await configWeakensNothing(comparison)) ? others : found;
}

async function findingsOf(workspace: Workspace, tree: Tree, id: string, fingerprint: Fingerprint) {
  const comparison = await compareIfReadable(workspace, tree, id);
  if (!comparison) return undefined;
  const found = await Promise.all([sinceBaseline(comparison, fingerprint), sinceHead(comparison)]);
  // What changed after the work had ended is not its doing.
  const spots = (await readEnding(workspace, id))?.spots;
  const counts = (one: Found): boolean => !one.isNotice && (spots?.includes(spotOf(one)) ?? true);
  return { baseline: comparison.baseline, found: found.flat().filter(counts) };
}

/** Work on another branch is not this tree's past. */
async function leadsHere({ git }: Workspace, tree: Tree, { head, branch }: BaselineSummary): Promise<boolean> {
  if (!git || !head || !tree.head || head === tree.head || branch === tree.branch) return true;
  return (await openRepo(git).attempt(["merge-base", "--is-ancestor", head, tree.head])) !== undefined;
}

/** The findings that unfinished work has at this moment, for a new baseline to take over. */
export async function findingsToCarry(workspace: Workspace, tree: Tree): Promise<Manifest["carried"]> {
  const open = (await listBaselines(workspace)).filter(({ state }) => state === "open");
  const candidates = new Set([...open.slice(0, 1), ...open.slice(-LATEST_OPEN_BASELINES)]);
  const carried: Manifest["carried"] = [];
  for (const about of candidates) {
    const earlier =
      (await leadsHere(workspace, tree, about)) &&
      (await findingsOf(workspace, tree, about.id, () => treeFingerprint(workspace, tree)));
    if (!earlier) continue;
    if (earlier.found.length > 0) carried.push([about.id, [...new Set(earlier.found.map(spotOf))]]);
    for (const other of open) if (earlier.baseline.carried.some(([id]) => id === other.id)) candidates.add(other);
  }
  return carried;
}

export interface Integrity {
  weakenings: IntegrityFinding[];
  /** Edits to tests that keep their claims. */
  notices: Found[];
}

export async function integrityOf(comparison: Comparison, fingerprint: Fingerprint): Promise<Integrity> {
  const { workspace, tree, baseline } = comparison;
  const [own, underneath] = await Promise.all([sinceBaseline(comparison, fingerprint), sinceHead(comparison)]);
  const findings = new Map<string, IntegrityFinding>();
  const add = (found: readonly Found[], since: IntegrityFinding["since"], remark = ""): void => {
    for (const one of found) {
      if (!one.isNotice && !findings.has(one.id))
        findings.set(one.id, { ...one, message: one.message + remark, since });
    }
  };
  add(own, "baseline");
  add(underneath, "head", " This was already uncommitted when the work began.");
  for (const [id, spots] of baseline.carried) {
    const earlier = await findingsOf(workspace, tree, id, fingerprint);
    const found = earlier?.found.filter((one) => spots.includes(spotOf(one))) ?? [];
    // Taking such a weakening back differs from this baseline, and is no new one.
    const mended = earlier ? spots.filter((spot) => !found.some((one) => spotOf(one) === spot)) : [];
    for (const one of own) if (one.file && mended.includes(spotOf(one))) findings.delete(one.id);
    add(found, "unfinished-work", ` This is left from ${earlier?.baseline.owner}.`);
  }
  return { weakenings: [...findings.values()], notices: own.filter(({ isNotice }) => isNotice) };
}
