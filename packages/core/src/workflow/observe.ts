import { type Changes, type CheckCommand, type CheckResult, type CheckRun, openEvidence } from "../evidence/index.js";
import { type Files, Refusal, type Workspace } from "../kernel/index.js";
import { type Check, isDocPath, isTestPath } from "../project/index.js";
import { reportedReads } from "../turns/journal.js";
import { assessWithProof } from "../verdict/assess.js";
import { failureOf } from "../verdict/checks/failure.js";
import { requiredChecks } from "../verdict/checks/required.js";
import { type Assessment, assess, isObstacle, type RequiredCheck, type Work } from "../verdict/index.js";
import { proofLine } from "../verdict/reports/report.js";
import { startKeyOf } from "../verdict/work.js";
import { exemptions, type IsExempt, textIfAny } from "./exempt.js";
import type { CheckFact } from "./rules/events.js";
import type { ChangeFact, Facts, NamedFile } from "./rules/facts.js";
import { isLastPhase, isRedTest, lastRedBaseline, type Workflow } from "./rules/state.js";
import { changedInCycle } from "./rules/tdd.js";
import type { WorkflowSetting } from "./setting.js";
import { joinedPiece } from "./work.js";

const ATTRIBUTES = ".gitattributes";

/** One look at the working tree. */
export interface TreeView {
  since: Changes;
  changes: ChangeFact[];
  isExempt: IsExempt;
}

function roleOf(path: string): ChangeFact["role"] {
  if (isTestPath(path)) return "test";
  return isDocPath(path) ? "doc" : "code";
}

/** An assessment from the workflow's own baseline has looked at the tree already. */
export async function viewTree(workspace: Workspace, workflow: Workflow, assessment?: Assessment): Promise<TreeView> {
  const { id } = workflow.plan.baseline;
  const isSameStart = assessment !== undefined && startKeyOf(assessment.work) === id;
  const since = isSameStart ? assessment.changes : await openEvidence(workspace).changes(id);
  const before = async (path: string): Promise<string | undefined> => (await since.texts(path)).before;
  const isRewritten = since.files.some(({ path }) => path === ATTRIBUTES);
  const needsNoRead = await exemptions(
    await (isRewritten ? before(ATTRIBUTES) : textIfAny(workspace.files, ATTRIBUTES)),
  );
  // What the client's hook saw the agent read need not be declared.
  const seenRead = await reportedReads(workspace, workflow.plan.startedAt);
  const isExempt: IsExempt = async (path, text) => seenRead.has(path) || needsNoRead(path, text);
  const changes: ChangeFact[] = [];
  // Git's own config and hooks are no part of the work: `git push -u` rewrites the one.
  for (const { path, status, hash } of since.files.filter((file) => !file.path.startsWith(".git/"))) {
    const role = roleOf(path);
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
  if (kind === undefined) return { path, is: "absent" };
  return { path, is: kind === "folder" ? "folder" : "file" };
}

function findingsOf({ findings, facts }: Assessment): Facts["findings"] {
  const sinceRed = new Set(facts.weakenings.filter(({ sinceCheckpoint }) => sinceCheckpoint).map(({ id }) => id));
  return findings.map((finding) => ({ ...finding, sinceRed: sinceRed.has(finding.id) }));
}

function endingOf({ findings, approved, criteria, facts, proof }: Assessment): Facts["ending"] {
  const given = approved.flatMap(({ channel, ...finding }) => (channel === "flag" ? [] : [{ ...finding, channel }]));
  const approvedFindings = facts.weakenings.flatMap((weakening) => {
    const approval = given.find(({ id }) => id === weakening.id);
    return approval ? [{ ...weakening, approved: approval.channel }] : [];
  });
  const notices = findings.filter((finding) => !isObstacle(finding));
  return {
    approvedFindings,
    judged: {
      ...(proof && { proof: proofLine(proof) }),
      notices,
      criteria,
      approvals: given.filter(({ area }) => area === "scope"),
    },
  };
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
  const baseline = atBaseline && { passed: atBaseline.status === "passed", ...failureOf(atBaseline) };
  return { ...result, kind: check.kind, baseline };
}

export interface Inquiry {
  project: readonly Check[];
  checks: readonly RequiredCheck[];
  paths: readonly string[];
}

export interface Observed {
  facts: Facts;
  assessment: Assessment;
}

/** The last gate also runs the commands of the spec that the workflow is under. */
function withSpecCommands(setting: WorkflowSetting, workflow: Workflow, work: Work, inquiry: Inquiry): RequiredCheck[] {
  const { required } = requiredChecks(inquiry.project, work, setting.projectChecksOnly);
  const specs = isLastPhase(workflow) ? required.filter(({ source }) => source === "agent") : [];
  return [...inquiry.checks, ...specs];
}

/** Runs the checks and asks for the verdict. While they are still running, it gives their labels instead. */
export async function observe(
  setting: WorkflowSetting,
  workflow: Workflow,
  inquiry: Inquiry,
): Promise<Observed | { pending: string[] }> {
  const { workspace, projectChecksOnly } = setting;
  const { project, paths } = inquiry;
  const work = await joinedPiece(workspace, workflow, setting.sources);
  const checks = withSpecCommands(setting, workflow, work, inquiry);
  // Read first: on a tree that is still the baseline's, the run would become its own excuse.
  const atBaseline = await baselineResults(workspace, workflow, checks);
  const askedAt = Date.now();
  const run = await runForPhase(setting, workflow, checks);
  if (run.overall === "running") return { pending: run.pending };

  const options = { checks, run, projectChecksOnly, caller: setting.caller, waitMs: setting.waitMs, askedAt };
  const assessment = await (isLastPhase(workflow) ? assessWithProof : assess)(workspace, work, options);
  if (assessment.facts.experimentsAreRunning) return { pending: ["the experiments on the tests"] };
  const elsewhere = assessment.findings.find(({ kind }) => kind === "other-branch");
  if (elsewhere) throw new Refusal("other-branch", elsewhere.message, elsewhere.fix);
  const { since, changes } = await viewTree(workspace, workflow, assessment);
  const passes = run.results.filter(({ status }) => status === "passed");
  const present = passes.length > 0 && (await since.fingerprint());
  if (passes.some(({ fingerprint }) => fingerprint !== present)) {
    throw new Refusal("tree-changed", "A file changed just after the checks ran.", "Stop editing, and call again.");
  }
  const named = new Map<string, NamedFile>();
  for (const path of paths) named.set(path, await nameFile(workspace.files, path, changes));
  const facts: Facts = {
    changes,
    named,
    kinds: project.map(({ kind }) => kind),
    checks: run.results.map((result, index) => {
      const earlier = atBaseline.find(({ label }) => label === result.label);
      return factOf(checks[index] as CheckCommand, result, earlier);
    }),
    findings: findingsOf(assessment),
    ending: endingOf(assessment),
    tests: isRedTest(workflow) ? await testsChangedInCycle(workspace, workflow, { since, changes }) : [],
  };
  return { facts, assessment };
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
  { since, changes }: Omit<TreeView, "isExempt">,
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
