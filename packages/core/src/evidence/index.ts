export { openEvidence, testCasesIn } from "./open.js";
export { isLockfile, isSecretPath, isSnapshotPath } from "./path-kinds.js";
export { Baseline, CheckResult, IntegrityFinding, TestTotals } from "./schemas.js";
export type {
  BaselineOptions,
  Change,
  Changes,
  CheckCommand,
  CheckRun,
  EarlierEdit,
  Evidence,
  FileDiff,
  KnownResult,
  OpenBaseline,
  Restored,
  RunOptions,
} from "./types.js";
