import { type Changes, type CheckCommand, type CheckResult, type CheckRun, openEvidence } from "../evidence/index.js";
import { type Files, Refusal, type Workspace } from "../kernel/index.js";
import { type Check, isDocPath, isTestPath } from "../project/index.js";
import { exemptions, type IsExempt, textIfAny } from "./exempt.js";
import type { CheckFact } from "./rules/events.js";
import type { ChangeFact, Facts, NamedFile } from "./rules/facts.js";
import { isRedTest, lastRedBaseline, type Workflow } from "./rules/state.js";
import { changedInCycle } from "./rules/tdd.js";
import type { WorkflowSetting } from "./setting.js";

const ATTRIBUTES = ".gitattributes";

/** One look at the working tree. */
export interface Sight {
  since: Changes;
  changes: ChangeFact[];
  isExempt: IsExempt;
}

export async function look(workspace: Workspace, workflow: Workflow): Promise<Sight> {
  const since = await openEvidence(workspace).changes(workflow.plan.baseline.id);
  const before = async (path: string): Promise<string | undefined> => (await since.texts(path)).before;
  const isRewritten = since.files.some(({ path }) => path === ATTRIBUTES);
  const isExempt = await exemptions(await (isRewritten ? before(ATTRIBUTES) : textIfAny(workspace.files, ATTRIBUTES)));
  const changes: ChangeFact[] = [];
  // Git's own config and hooks are no part of the work: `git push -u` rewrites the one.
  for (const { path, status, hash } of since.files.filter((file) => !file.path.startsWith(".git/"))) {
    const role = isTestPath(path) ? "test" : isDocPath(path) ? "doc" : "code";
    const isInQuestion = status !== "added" && !workflow.read.has(path);
    changes.push({ path, status, hash, role, exempt: isInQuestion && (await isExempt(path, () => before(path))) });
  }
  return { since, changes, isExempt };
}

/** A changed link or submodule is known by its own name, which resolving would lose. */
export async function nameFile(files: Files, spelling: string, changes: readonly ChangeFact[]): Promise<NamedFile> {
  const change = changes.find(({ path }) => path === spelling);
  if (change) return { path: change.path, is: change.status === "deleted" ? "absent" : "file" };
  const path = await files.resolve(spelling);
  const kind = (await files.stat(path))?.kind;
  return { path, is: kind === undefined ? "absent" : kind === "folder" ? "folder" : "file" };
}

/** Findings against the baseline, and against the last red of a TDD cycle. */
export async function findingsOf(workspace: Workspace, workflow: Workflow, since: Changes): Promise<Facts["findings"]> {
  const red = lastRedBaseline(workflow);
  const sinceRed = red ? await (await openEvidence(workspace).changes(red)).integrity() : [];
  const others = (await since.integrity()).filter(({ id }) => !sinceRed.some((finding) => finding.id === id));
  return [
    ...sinceRed.map((finding) => ({ ...finding, sinceRed: true })),
    ...others.map((finding) => ({ ...finding, sinceRed: false })),
  ];
}

/** The results that the checks had on the baseline's tree. */
export async function baselineResults(
  workspace: Workspace,
  workflow: Workflow,
  checks: readonly CheckCommand[],
): Promise<CheckFact[]> {
  const known = await openEvidence(workspace).lookUp(checks, workflow.plan.baseline.fingerprint);
  return known.flatMap(({ check, state, result }) =>
    state === "fresh" && result && result.problem !== "edited-during-run" ? [factOf(check, result, result)] : [],
  );
}

export function factOf(check: CheckCommand, result: CheckResult, atBaseline: CheckResult | undefined): CheckFact {
  const baseline = atBaseline && {
    passed: atBaseline.status === "passed",
    failingTests: atBaseline.failingTests,
    totals: atBaseline.totals,
  };
  return { ...result, kind: check.kind, baseline };
}

export interface Inquiry {
  project: readonly Check[];
  checks: readonly CheckCommand[];
  paths: readonly string[];
}

/** Runs the checks and looks at the tree. While they are still running, it gives their labels instead. */
export async function observe(
  setting: WorkflowSetting,
  workflow: Workflow,
  { project, checks, paths }: Inquiry,
): Promise<Facts | { pending: string[] }> {
  const { workspace } = setting;
  // Read first: on a tree that is still the baseline's, the run would become its own excuse.
  const atBaseline = await baselineResults(workspace, workflow, checks);
  const run = await runForPhase(setting, workflow, checks);
  if (run.overall === "running") return { pending: run.pending };

  const { since, changes } = await look(workspace, workflow);
  const passes = run.results.filter(({ status }) => status === "passed");
  const present = passes.length > 0 && (await since.fingerprint());
  if (passes.some(({ fingerprint }) => fingerprint !== present)) {
    throw new Refusal("tree-changed", "A file changed just after the checks ran.", "Stop editing, and call again.");
  }
  const named = new Map<string, NamedFile>();
  for (const path of paths) named.set(path, await nameFile(workspace.files, path, changes));
  return {
    changes,
    named,
    kinds: project.map(({ kind }) => kind),
    checks: run.results.map((result, index) => {
      const earlier = atBaseline.find(({ label }) => label === result.label);
      return factOf(checks[index] as CheckCommand, result, earlier);
    }),
    findings: await findingsOf(workspace, workflow, since),
    tests: isRedTest(workflow) ? await testsChangedInCycle(workspace, workflow, { since, changes }) : [],
  };
}

/** A slow run from SETUP may be the one that is picked up. What failed in it says nothing about this phase's work. */
async function runForPhase(
  setting: WorkflowSetting,
  workflow: Workflow,
  checks: readonly CheckCommand[],
): Promise<CheckRun> {
  const { workspace, caller, waitMs } = setting;
  const phaseBegan = Date.parse(workflow.completed.at(-1)?.at ?? workflow.plan.startedAt);
  const run = await openEvidence(workspace).run(checks, { caller, waitMs });
  const isLeftOver = ({ status, finishedAt, durationMs }: CheckResult): boolean =>
    status !== "passed" && Date.parse(finishedAt) - durationMs < phaseBegan;
  if (run.overall !== "failed" || !run.results.some(isLeftOver)) return run;
  // This call has had its wait, unless it may wait for ever.
  return openEvidence(workspace).run(checks, { caller, waitMs: waitMs === Number.POSITIVE_INFINITY ? waitMs : 0 });
}

async function testsChangedInCycle(
  workspace: Workspace,
  workflow: Workflow,
  { since, changes }: Omit<Sight, "isExempt">,
): Promise<Facts["tests"]> {
  const red = lastRedBaseline(workflow);
  const parsed = await (red ? await openEvidence(workspace).changes(red) : since).changedTests();
  const inCycle = new Set(changedInCycle(workflow, changes));
  return changes.flatMap(({ path, role, status }) => {
    if (!inCycle.has(path) || status === "deleted") return [];
    const cases = parsed.find(({ file }) => file === path) ?? { file: path, changed: [], unchanged: [] };
    // Source that holds its own tests, as Rust's does, counts only when one of them changed.
    return role === "test" || cases.changed.length > 0 ? [cases] : [];
  });
}
