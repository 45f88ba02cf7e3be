export { CHECK_KINDS, type Check, type CheckKind, checksNamed, kindOfLabel } from "./check.js";
export { detectChecks } from "./checks/detect.js";
export { CONFIG_FILE, type ConfiguredCheck, type ProjectConfig, readConfig } from "./config.js";
export type { ProjectReader } from "./folder.js";
export { isDocPath, isTestPath } from "./paths.js";
