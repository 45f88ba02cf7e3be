// What core's other folders need to read a request. Unlike index.ts it is no public API, and may change.

export { unlessRefused } from "./folder.js";
export { projectFacts } from "./inspect.js";
export { guessCategory } from "./request/classify.js";
export { type Document, isUnreadable, readDocuments, symbolsOf } from "./request/documents.js";
export { type Survey, surveyRequest } from "./request/rank.js";
export { hasSubject, wordsOf } from "./request/terms.js";
export {
  analysedPart,
  mentionedIdentifiers,
  mentionedPaths,
  proseOf,
  splitLabel,
  withoutPleasantries,
  withoutReferences,
} from "./request/wording.js";
export { anyWord, either } from "./request/words/patterns.js";
export { sourceFiles } from "./source-files.js";
export { technologiesAmong, technologiesIn } from "./technologies.js";
