export { checkout, commitAll, git, sampleRepo, sharedPath, tempFolder, tempRepo, writeFiles } from "./folders.js";
export { binaryPath, launch, runCli } from "./launch.js";
export { connect, type Session, toolCaller } from "./session.js";
