// The one answer to "is this change done?". Data flows one way: change, facts, findings, verdict, and then a view.
import type { ChangeSet } from "../evidence/baseline/changes.js";
import { type Change, type CheckRun, openEvidence, type RunOptions } from "../evidence/index.js";
import type { Workspace } from "../kernel/index.js";
import { CONFIG_FILE, detectChecks } from "../project/index.js";
import { applyRules, isCheckFailure } from "./apply-rules.js";
import { type Approval, approvalsThatCount, readApprovals } from "./approvals.js";
import { checksOfBase } from "./checks/pinned.js";
import { requiredChecks } from "./checks/required.js";
import type { CheckStatus } from "./checks/state.js";
import { type JudgedCriterion, judgeCriteria } from "./criteria.js";
import { changesOf, type FactOptions, type Facts, gatherFacts, pinsChecks, whatIfFacts } from "./facts.js";
import { type ApprovedFinding, type Finding, READY, type Verdict, verdictOf } from "./finding.js";
import { withPresentIds } from "./former-approvals.js";
import type { Proof } from "./proof/proof.js";
import type { ProveOptions } from "./proof/prove.js";
import { proofOf } from "./proof/summarize.js";
import { type ScopeSummary, summarizeScope } from "./scope/summary.js";
import { withSourceLines } from "./source-lines.js";
import { shareVerified } from "./verified.js";
import type { Work } from "./work.js";

/** `read` runs nothing, `checks` runs the checks, and `proof` goes on to the experiments when the checks pass. */
export const DEPTHS = ["read", "checks", "proof"] as const;
export type Depth = (typeof DEPTHS)[number];

export interface Assessment {
  work: Work;
  verdict: Verdict;
  /** The open ones, the gravest first. */
  findings: Finding[];
  approved: ApprovedFinding[];
  checks: CheckStatus[];
  criteria: JudgedCriterion[];
  /** Absent until experiments have run on the present tree. */
  proof?: Proof | undefined;
  scope: ScopeSummary;
  /** The work's own, in path order. */
  changedFiles: string[];
  /** By the work's own setting, or the team's policy. */
  strict: boolean;
  /** Those that count for this work. */
  approvals: Approval[];
  facts: Facts;
  changes: ChangeSet;
}

export interface AssessOptions extends FactOptions {
  /** A maintainer has accepted the findings. Checks must still pass, and nothing is recorded. */
  approved?: boolean | undefined;
}

export interface JudgeOptions extends RunOptions, Pick<AssessOptions, "approved" | "projectChecksOnly"> {
  /** Default: `checks`. */
  depth?: Depth | undefined;
  /** The most that experiments may take. They get the lower of this and `policy.proofSeconds`. */
  proofSeconds?: number | undefined;
}

/** Only reads, and returns everything uncut. */
export async function assess(workspace: Workspace, work: Work, options: AssessOptions = {}): Promise<Assessment> {
  const [{ changes, ...facts }, recorded] = await Promise.all([
    gatherFacts(workspace, work, options),
    readApprovals(workspace),
  ]);
  const strict = work.strict || facts.policy.strictApprovals;
  const former = withPresentIds(workspace.disk, work.formerApprovals ?? [], facts.weakenings);
  const approvals = approvalsThatCount([...recorded, ...former], strict);
  const { findings, approved } = applyRules(facts, approvals, options.approved);

  const accepted = new Set(approved.filter(isCheckFailure).map(({ check }) => check));
  const checks = facts.checks.map(
    (status): CheckStatus => (accepted.has(status.check.label) ? { ...status, state: "accepted" } : status),
  );
  const scope = summarizeScope(facts, findings, approved);
  const proof = proofOf(facts);
  return {
    work,
    verdict: verdictOf(findings),
    findings: await withSourceLines(changes, findings),
    approved,
    checks,
    criteria: judgeCriteria(work.criteria ?? [], { tied: facts.tiedCriteria, scope, checks, proof }),
    proof,
    scope,
    changedFiles: facts.files.filter(({ owner }) => !owner).map(({ path }) => path),
    strict,
    approvals,
    facts,
    changes,
  };
}

/** What the scope would say to changes that are only thought of. It is no evidence. */
export async function assessWhatIf(
  workspace: Workspace,
  work: Work,
  files: readonly Change[],
): Promise<Pick<Assessment, "findings" | "scope">> {
  const facts = await whatIfFacts(workspace, work, files);
  const { findings } = applyRules(facts, []);
  return { findings, scope: summarizeScope(facts, findings, []) };
}

/** Runs every check that the work requires. */
export async function runChecks(
  workspace: Workspace,
  work: Work,
  options: RunOptions & Pick<FactOptions, "projectChecksOnly"> = {},
): Promise<CheckRun> {
  const changes = pinsChecks(work) ? await changesOf(workspace, work) : undefined;
  const project = changes ? await checksOfBase(changes) : await detectChecks(workspace.files);
  const { required } = requiredChecks(project, work, options.projectChecksOnly);
  // The change's own config could call any file irrelevant, and so keep an old pass fresh.
  const force = options.force || changes?.files.some(({ path }) => path === CONFIG_FILE);
  return openEvidence(workspace).run(required, { ...options, force });
}

/** Assesses, after running the experiments if the checks pass. They take no time where they have run before. */
export async function assessWithProof(
  workspace: Workspace,
  work: Work,
  options: AssessOptions & ProveOptions,
): Promise<Assessment> {
  const assessment = await assess(workspace, work, options);
  const outcome = await (await import("./proof/prove.js")).prove(workspace, assessment, options);
  if (outcome === "unchanged") return assessment;
  return assess(workspace, work, { ...options, experimentsAreRunning: outcome === "running" });
}

/** Runs what the depth asks for, and then assesses. */
export async function judge(workspace: Workspace, work: Work, options: JudgeOptions = {}): Promise<Assessment> {
  if (options.depth === "read") return assess(workspace, work, options);
  const askedAt = Date.now();
  const run = await runChecks(workspace, work, options);
  const finish = options.depth === "proof" ? assessWithProof : assess;
  const assessment = await finish(workspace, { ...work, needsChecks: true }, { ...options, run, askedAt });
  if (assessment.verdict === READY && !options.approved)
    await shareVerified(workspace, assessment, new Date().toISOString());
  return assessment;
}
