export type { ChangeSet } from "../evidence/baseline/changes.js";
export type { ChecksThenAndNow } from "../evidence/baseline/project-then.js";
export type {
  Blindness,
  ChangedTest,
  Experiments,
  FailedTest,
  OldSourceRun,
  Place,
  Reliance,
  Shortcut,
  TriedBreak,
} from "../evidence/experiments/facts.js";
export type { Found } from "../evidence/integrity/finding.js";
export type { Integrity } from "../evidence/integrity/findings.js";
export type { SourceFault, SourceFaultKind } from "../evidence/source/fault.js";
export type { GitOperation } from "../evidence/tree/git-operation.js";
export type { Approval, Waiver } from "./approvals.js";
export { type Assessment, type AssessOptions, assess, DEPTHS, type Depth, type JudgeOptions, judge } from "./assess.js";
export type { Failure } from "./checks/failure.js";
export type { RequiredCheck } from "./checks/required.js";
export type { CheckState, CheckStatus } from "./checks/state.js";
export { type Trial, type TrialOptions, tryChecks } from "./checks/trial.js";
export type { UnrunTests } from "./checks/unrun-tests.js";
export { chooseWork, currentWork, findOpenWork, plainChange, type WorkQuery } from "./choose.js";
export type { JudgedCriterion } from "./criteria.js";
export { approve, type Consent, type Decision, groupDecisions, openDecisions, waitingDecisions } from "./decisions.js";
export { changesOf, type FactOptions, type Facts, type Weakening } from "./facts.js";
export type { FeedbackFacts, PlacedComment } from "./feedback/facts.js";
export {
  comment,
  findingsAsShown,
  type NewComment,
  pruneFeedback,
  reject,
  rejectableFindings,
  replyToComment,
  sealOf,
  withdrawFeedback,
} from "./feedback/give.js";
export { goOnIfDecided } from "./feedback/go-on.js";
export type { LineComment, Rejection, Said } from "./feedback/record.js";
export {
  type ApprovedFinding,
  type Area,
  type Finding,
  isFeedback,
  isObstacle,
  LEVELS,
  type Level,
  type Observation,
  READY,
  type Verdict,
  verdictOf,
} from "./finding.js";
export { type Hold, holdOf } from "./gate.js";
export {
  PROOF_STATUSES,
  type Proof,
  type ProofLine,
  type ProofStatus,
  type ProofTest,
  type Survivor,
} from "./proof/proof.js";
export { githubReport } from "./reports/github.js";
export { type MarkdownInput, markdownReport, type ReportSection } from "./reports/markdown.js";
export { type CheckReport, type Report, reportOf } from "./reports/report.js";
export { type SarifOptions, sarifReport } from "./reports/sarif.js";
export { type Colours, findingLines, printable, textReport } from "./reports/text.js";
export { FINDING_KINDS, type FindingKind } from "./rules/table.js";
export type { CarriedFacts } from "./scope/carried.js";
export type { Category, Flag, FlaggedCategory, PlainCategory } from "./scope/categories.js";
export type { FileFacts } from "./scope/files.js";
export type { FileSummary, ScopeSummary } from "./scope/summary.js";
export { type WorkStatus, type WorktreeStatus, worktreeStatus } from "./status.js";
export {
  type CarriedFinding,
  type GivenCommand,
  type Neighbour,
  nameOf,
  type Pause,
  type Scope,
  type Work,
  type WorkCriterion,
  type WorkKind,
  type WorkSource,
  type WorkStart,
} from "./work.js";
