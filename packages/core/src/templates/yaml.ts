// For `await import()`. The package itself is CommonJS, and imported that way a bundle gives it only a default export.
export { isNode, isScalar, LineCounter, parseAllDocuments, parseDocument, stringify, visit } from "yaml";
