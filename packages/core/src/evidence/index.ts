export { isLockfile, isSecretPath, isSnapshotPath } from "../project/paths/index.js";
export { openEvidence, testCasesIn } from "./open.js";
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
