export { git, tempFolder, tempRepo, writeFiles } from "../../packages/server-kit/test/support/folders.js";
export type { Figure } from "./figure.js";
export { elapsedMs, interleave, median, percentile } from "./measure.js";
export { ours, peerPath, requirePeer, residentMegabytes, startServer } from "./servers.js";
