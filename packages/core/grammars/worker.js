// `#grammars` on Workers, which have no repository to read and may not compile WebAssembly at run time.
export async function loadParser() {
  throw new Error("Source code can be parsed only on Node.");
}
