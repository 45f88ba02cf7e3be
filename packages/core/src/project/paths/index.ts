// What a path is, and whether a pattern covers it. Every part of Plumbline asks here.
export { isChangelogPath, isManualPath } from "./docs.js";
export { allowsEverything, globBases, pathMatcher, protectedMatcher } from "./globs.js";
export {
  isDocPath,
  isExamplePath,
  isFixturePath,
  isLockfile,
  isSnapshotPath,
  isSourcePath,
  isTestPath,
} from "./kinds.js";
export { baseName, folderOf, subjectOf, testHomeOf } from "./names.js";
export { fileNamed, inFolder, withExtension } from "./patterns.js";
export { isCredentialPath, isSecretPath } from "./secrets.js";
export { isNoise, isOutputPath, isRunnerFile } from "./tool-files.js";
