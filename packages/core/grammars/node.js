// `#grammars` on Node. It is plain JavaScript, as the source and the built package both import it.
import fs from "node:fs";
import { cachedDataVersionTag, setFlagsFromString } from "node:v8";
import { brotliDecompressSync } from "node:zlib";
import { Language, Parser } from "web-tree-sitter";

const read = (name) => brotliDecompressSync(fs.readFileSync(new URL(`${name}.wasm.br`, import.meta.url)));

// How much a function runs before V8 optimizes it. The defaults are those of Node 20, and of later releases.
const RAISED_BUDGET = 1_000_000_000;
const DEFAULT_BUDGETS = [1_800_000, 13_000_000];

/**
 * V8 would start to optimize the parser's main function after a few lines of source. That takes longer than reading a
 * usual change, and a process cannot exit before it is done. A module keeps the budget that it was made with.
 */
function compile(name) {
  const bytes = read(name);
  const tag = cachedDataVersionTag();
  setFlagsFromString(`--wasm-tiering-budget=${RAISED_BUDGET}`);
  try {
    return new WebAssembly.Module(bytes);
  } finally {
    // V8 refuses cached code while a flag differs. A flag cannot be read, but the tag shows when it is back.
    for (const budget of DEFAULT_BUDGETS) {
      if (cachedDataVersionTag() !== tag) setFlagsFromString(`--wasm-tiering-budget=${budget}`);
    }
  }
}

function instantiateWasm(imports, receive) {
  const module = compile("web-tree-sitter");
  receive(new WebAssembly.Instance(module, imports), module);
}

let runtime;

export async function loadParser(grammar) {
  runtime ??= Parser.init({ instantiateWasm });
  await runtime;
  return new Parser().setLanguage(Language.loadSync(compile(`tree-sitter-${grammar}`)));
}
