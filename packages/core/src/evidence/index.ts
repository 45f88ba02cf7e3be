export { openEvidence } from "./open.js";
export { Baseline, CheckResult, IntegrityFinding, TestTotals } from "./schemas.js";
export { isSecretPath } from "./secrets.js";
export { isSnapshotPath, isTestPath } from "./test-paths.js";
export type {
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
