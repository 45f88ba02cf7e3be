// `#grammars` on Node. It is plain JavaScript, as the source and the built package both import it.
import fs from "node:fs";
import { brotliDecompressSync } from "node:zlib";
import { Language, Parser } from "web-tree-sitter";

const read = (name) => brotliDecompressSync(fs.readFileSync(new URL(`${name}.wasm.br`, import.meta.url)));

let runtime;

export async function loadParser(grammar) {
  runtime ??= Parser.init({ wasmBinary: read("web-tree-sitter") });
  await runtime;
  return new Parser().setLanguage(await Language.load(read(`tree-sitter-${grammar}`)));
}
