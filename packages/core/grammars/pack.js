// Compresses the grammars' own .wasm files into this folder. Their packages have native builds, so none is shipped.
import fs from "node:fs";
import { brotliCompressSync, constants } from "node:zlib";

const SOURCES = {
  "web-tree-sitter": ["web-tree-sitter"],
  "tree-sitter-typescript": ["tree-sitter-typescript", "tree-sitter-tsx"],
  "tree-sitter-python": ["tree-sitter-python"],
  "tree-sitter-go": ["tree-sitter-go"],
  "tree-sitter-rust": ["tree-sitter-rust"],
  "tree-sitter-java": ["tree-sitter-java"],
  "@tree-sitter-grammars/tree-sitter-kotlin": ["tree-sitter-kotlin"],
  "tree-sitter-c-sharp": ["tree-sitter-c_sharp"],
  "tree-sitter-ruby": ["tree-sitter-ruby"],
  "tree-sitter-php": ["tree-sitter-php"],
};
// Higher qualities take up to a minute, and save little.
const params = { [constants.BROTLI_PARAM_QUALITY]: 5, [constants.BROTLI_PARAM_LGWIN]: 24 };

const here = (path) => new URL(path, import.meta.url);
const notices = [];
for (const [name, grammars] of Object.entries(SOURCES)) {
  const read = (file) => fs.readFileSync(here(`../node_modules/${name}/${file}`));
  for (const grammar of grammars) {
    fs.writeFileSync(here(`${grammar}.wasm.br`), brotliCompressSync(read(`${grammar}.wasm`), { params }));
  }
  notices.push(`${name} ${JSON.parse(read("package.json")).version}\n\n${read("LICENSE")}`);
}
fs.writeFileSync(here("GRAMMAR-NOTICES.txt"), notices.join(`\n${"-".repeat(72)}\n\n`));
