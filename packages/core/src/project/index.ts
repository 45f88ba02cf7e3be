export { CHECK_KINDS, type Check, type CheckKind, checksNamed, kindOfLabel } from "./check.js";
export { detectChecks } from "./checks/detect.js";
export {
  CONFIG_FILE,
  type ConfiguredCheck,
  type Policy,
  type ProjectConfig,
  readConfig,
  readPolicy,
} from "./config.js";
export type { ProjectReader } from "./folder.js";
export { type GitState, gitState } from "./git-state.js";
export { inspectProject, type ProjectFacts } from "./inspect.js";
export { isDocPath, isTestPath } from "./paths/index.js";
export { classifyRequest, TASK_CATEGORIES, type TaskCategory } from "./request/classify.js";
export { type RankedFile, rankFiles } from "./request/rank.js";
