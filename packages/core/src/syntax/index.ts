// Source code as trees. `parse` gives tree-sitter's nodes, and the same tree in shapes that all languages share.
export {
  allCode,
  argumentsOf,
  type Code,
  chainOf,
  dottedName,
  keyOf,
  lastName,
  type Parameter,
  signatureOf,
  stringValue,
  written,
} from "./code.js";
export { isDocstring } from "./docstrings.js";
export { type Export, exportsIn, importsIn } from "./exports.js";
export { type FunctionInfo, functionsIn } from "./functions.js";
export type { Import } from "./language.js";
export { type Language, languageOf } from "./language-names.js";
export { parse, type SourceFile } from "./parse.js";
export { plainSnapshot } from "./tests/claims.js";
export { isHook } from "./tests/declarations.js";
export { COMBINATION } from "./tests/tables.js";
export type { Assertion, Claim, Marker, Test } from "./tests/test.js";
export { isRecord, labelOf, numberOf, textOf, type Value } from "./tests/values.js";
export { testsIn } from "./tests/walk.js";
export type { SyntaxNode } from "./tree.js";
