export { checkout, commitAll, git, sharedPath, tempFolder, tempRepo, writeFiles } from "./folders.js";
