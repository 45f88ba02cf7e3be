export { bundledSkills } from "./bundled-skills.js";
export { type FileLogOptions, fileLog } from "./file-log.js";
export { type NodeFilesOptions, nodeFiles } from "./files.js";
export { agentsFileAt, type HostOptions, nodeHost } from "./host.js";
export { type RootSources, resolveRoot } from "./root.js";
export { scanAhead } from "./scan-ahead.js";
export { openStateArea, openWorkspace, plumblineHome, type WorkspaceOptions } from "./workspace.js";
