// Everything that the rules may know about a piece of work. Gathering it only reads.
import { type ChangeSet, changesSince } from "../evidence/baseline/changes.js";
import type { Experiments } from "../evidence/experiments/facts.js";
import type { Change, CheckRun, IntegrityFinding } from "../evidence/index.js";
import type { SourceFault } from "../evidence/source/fault.js";
import { readSource, textsOf } from "../evidence/source/read-source.js";
import { removedNamesByTest } from "../evidence/source/removed-code.js";
import { Refusal, type Workspace } from "../kernel/index.js";
import { DEFAULT_POLICY } from "../project/config.js";
import { type Check, CONFIG_FILE, detectChecks, type Policy } from "../project/index.js";
import { baseName } from "../project/paths/index.js";
import { checksOfBase } from "./checks/pinned.js";
import { type RequiredCheck, requiredChecks } from "./checks/required.js";
import { type CheckStatus, checkStatuses } from "./checks/state.js";
import { findUnrunTests, type UnrunTests } from "./checks/unrun-tests.js";
import { otherBranchOf } from "./choose.js";
import { type JudgedCriterion, judgeTiedCriteria } from "./criteria.js";
import { type FeedbackFacts, feedbackFacts } from "./feedback/facts.js";
import { policyOf } from "./policy.js";
import { knownExperiments } from "./proof/known.js";
import { type CarriedFacts, carriedFacts } from "./scope/carried.js";
import { type FileFacts, fileFacts, isGitsOwn } from "./scope/files.js";
import type { Work } from "./work.js";

/** A test or check that the change weakens. */
export interface Weakening extends IntegrityFinding {
  /** It was found against the work's checkpoint. */
  sinceCheckpoint: boolean;
}

export interface Facts {
  work: Work;
  policy: Policy;
  /** The branch that holds the work, when another is checked out. Nothing else is then known. */
  otherBranch?: string | undefined;
  operation?: ChangeSet["operation"];
  conflicts?: ChangeSet["conflicts"];
  regenerated?: ChangeSet["regenerated"];
  files: FileFacts[];
  carried: CarriedFacts["open"];
  weakenings: Weakening[];
  /** Edits to tests that keep their claims. */
  testNotices?: Pick<IntegrityFinding, "id" | "file" | "line" | "message">[];
  /** What reading the source showed. */
  source?: SourceFault[];
  /** For each old test, by its file and name: what it used of the code that is gone. */
  removedNames?: ReadonlyMap<string, string[]> | undefined;
  checks: CheckStatus[];
  /** Whether `checks` is all that the work requires. */
  hasAllChecks: boolean;
  refusedCommands: RequiredCheck[];
  /** The criteria that are tied to a test. */
  tiedCriteria: JudgedCriterion[];
  /** New tests that the checks passed without. */
  unrunTests?: UnrunTests[];
  /** Absent until they have run on the present tree. */
  experiments?: Experiments | undefined;
  experimentsAreRunning?: boolean | undefined;
  /** A person's comments and rejections. */
  feedback?: FeedbackFacts;
}

export interface FactOptions {
  /** Ask about these checks only, as an early phase of a workflow does. */
  checks?: readonly RequiredCheck[] | undefined;
  /** The agent's own commands may not run here. */
  projectChecksOnly?: boolean | undefined;
  /** A run that has just been made. */
  run?: CheckRun | undefined;
  /** Experiments have been started, and the wait for them is over. */
  experimentsAreRunning?: boolean | undefined;
}

/** What differs from where the work began, before any rule has looked at it. */
export function changesOf(workspace: Workspace, { start, scope }: Work): Promise<ChangeSet> {
  const origin = start.type === "baseline" ? { baselineId: start.id } : { commit: start.commit };
  return changesSince(workspace, origin, scope?.protectedPaths);
}

export function pinsChecks({ start }: Work): boolean {
  return start.type === "commit" && start.pinsChecks === true;
}

/** The policy from before the change, so that no change loosens its own. Mending a faulty config is allowed. */
async function policyBefore(changes: ChangeSet): Promise<Policy> {
  return policyOf(changes.projectBefore).catch((error: unknown) => {
    const isBeingMended = error instanceof Refusal && changes.files.some(({ path }) => path === CONFIG_FILE);
    if (isBeingMended) return DEFAULT_POLICY;
    throw error;
  });
}

async function weakeningsOf(workspace: Workspace, { checkpointId }: Work, changes: ChangeSet): Promise<Weakening[]> {
  const checkpoint = checkpointId ? await changesSince(workspace, { baselineId: checkpointId }) : undefined;
  const sinceCheckpoint = (await checkpoint?.integrity()) ?? [];
  const seen = new Set(sinceCheckpoint.map(({ id }) => id));
  const others = (await changes.integrity()).filter(({ id }) => !seen.has(id));
  return [...sinceCheckpoint, ...others].map((finding) => ({ ...finding, sinceCheckpoint: seen.has(finding.id) }));
}

/** Whether a test that the change leaves alone fails without it. A changed test has a line. */
function mendsRedTest(experiments: Experiments | undefined): boolean {
  const { outcome, failed = [] } = experiments?.oldSource ?? {};
  const isOfOldTest = failed.some(({ line }) => line === undefined) || experiments?.tests.length === 0;
  return outcome === "failed" && isOfOldTest;
}

/** Leaves out what is nobody's edit. */
function editsAmong(files: readonly Change[], { scope }: Work): Change[] {
  // Any cargo command writes the lock file if there is none.
  const hasManifest = files.some(({ path }) => baseName(path) === "Cargo.toml");
  const isFirstLock = ({ path, status }: Change): boolean => status === "added" && baseName(path) === "Cargo.lock";
  // Installing packages often installs hooks too, so these count only where a scope was agreed.
  return files.filter((file) => (hasManifest || !isFirstLock(file)) && (scope || !isGitsOwn(file.path)));
}

/** A check that came with the change and shows no passing test is only the agent's word. */
function withOrigin(status: CheckStatus, before: readonly Check[], work: Work): CheckStatus {
  const { check, result } = status;
  const wasThere = before.some(({ command }) => command === check.command);
  if (wasThere || check.source === "agent" || pinsChecks(work)) return status;
  // A change to the config has a finding of its own.
  if (check.source === CONFIG_FILE || result?.totals?.passed) return { ...status, isNew: true };
  return { ...status, check: { ...check, source: "agent" }, result: result && { ...result, source: "agent" } };
}

async function checkFacts(workspace: Workspace, work: Work, changes: ChangeSet, options: FactOptions) {
  const { before, now } = await changes.checks();
  // Finding no check may be the doing of a faulty config, which detection then refuses.
  const present = now.length > 0 || pinsChecks(work) ? now : await detectChecks(workspace.files);
  const project = pinsChecks(work) ? await checksOfBase(changes) : present;
  const { required, refused } = requiredChecks(project, work, options.projectChecksOnly);
  const asked = options.checks ?? required;
  const query = { start: work.start, fingerprint: changes.fingerprint, run: options.run };
  return {
    checks: (await checkStatuses(workspace, asked, query)).map((status) => withOrigin(status, before, work)),
    hasAllChecks: required.every(({ label }) => asked.some((check) => check.label === label)),
    refusedCommands: refused,
  };
}

export async function gatherFacts(
  workspace: Workspace,
  work: Work,
  options: FactOptions,
): Promise<Facts & { changes: ChangeSet }> {
  const [changes, otherBranch] = await Promise.all([changesOf(workspace, work), otherBranchOf(workspace, work)]);
  const policy = await policyBefore(changes);
  if (otherBranch) {
    const nothing = { files: [], carried: [], weakenings: [], checks: [], refusedCommands: [], tiedCriteria: [] };
    return { ...nothing, work, policy, otherBranch, changes, hasAllChecks: false };
  }

  const [weakenings, carried, checks] = await Promise.all([
    weakeningsOf(workspace, work, changes),
    carriedFacts(workspace, work.carried ?? []),
    checkFacts(workspace, work, changes, options),
  ]);
  const stillCounts = ({ path }: { path: string }): boolean => !carried.undone.has(path);
  const changed = {
    files: editsAmong(changes.files.filter(stillCounts), work),
    earlierEdits: changes.earlierEdits.filter(stillCounts),
    texts: changes.texts,
    weakened: new Set(weakenings.map(({ file }) => file)),
  };
  const files = await fileFacts(workspace.files, changed, work, policy);
  const own = files.filter(({ owner }) => !owner);
  const ownPaths = own.map(({ path }) => path);
  const asksOnlyAboutScope = options.checks?.length === 0 && !checks.hasAllChecks;
  const texts = asksOnlyAboutScope ? [] : await textsOf({ files: own, texts: changes.texts });
  const deletesTests = weakenings.some(({ kind }) => kind === "test-deleted");
  const experiments = options.experimentsAreRunning ? undefined : await knownExperiments(workspace, work, changes);
  return {
    work,
    policy,
    changes,
    weakenings,
    testNotices: (await changes.testEdits()).notices,
    ...checks,
    operation: changes.operation,
    conflicts: changes.conflicts,
    regenerated: changes.regenerated,
    carried: carried.open,
    files,
    removedNames: deletesTests && work.request ? await removedNamesByTest(texts) : undefined,
    source: await readSource(workspace, texts, { request: work.request, mendsRedTest: mendsRedTest(experiments) }),
    unrunTests: checks.hasAllChecks ? await findUnrunTests(workspace, changes, ownPaths, checks.checks) : [],
    tiedCriteria: await judgeTiedCriteria(workspace, work.criteria ?? [], checks.checks),
    experiments,
    experimentsAreRunning: options.experimentsAreRunning,
    feedback: await feedbackFacts(workspace, changes),
  };
}

/** The facts of changes that are only thought of, going by their paths. */
export async function whatIfFacts(workspace: Workspace, work: Work, files: readonly Change[]): Promise<Facts> {
  const policy = await policyOf(workspace.files);
  return {
    work: { ...work, observations: [], needsChange: false },
    policy,
    files: await fileFacts(workspace.files, { files }, work, policy),
    ...{ carried: [], weakenings: [], checks: [], refusedCommands: [], tiedCriteria: [], hasAllChecks: false },
  };
}
