export type { Io } from "./io.js";
export type { Startup } from "./options.js";
export { runAsProcess } from "./process.js";
export { defineProgram, type Program } from "./program.js";
export { pruneCommand } from "./prune.js";
export { serveTogether } from "./serve-together.js";
