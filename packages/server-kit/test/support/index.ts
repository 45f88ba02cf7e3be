export { checkout, commitAll, git, sampleRepo, sharedPath, tempFolder, tempRepo, writeFiles } from "./folders.js";
export { binaryPath, launch, runCli } from "./launch.js";
export { connect, toolCaller } from "./session.js";
