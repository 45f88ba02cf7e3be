import fs from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { type Plugin, rollup } from "rollup";

const LOADER = "load-chunk.cjs";
const CODE_CACHE = ".code-cache";

const moduleUrl: Plugin = {
  name: "module-url",
  resolveImportMeta: (property) => (property === "url" ? 'require("node:url").pathToFileURL(__filename).href' : null),
};

/** For copying a bundle without what its runs have left in it. */
export function isBuilt(path: string): boolean {
  return !path.endsWith(CODE_CACHE);
}

/**
 * esbuild gives each set of importers a chunk of its own, so start-up would open about twenty files. Rollup keeps all
 * that an entry has loaded anyway in one. The chunks become CommonJS, as only a script can be given cached code.
 */
export async function mergeChunks(folder: string, entries: readonly string[]): Promise<void> {
  const bundle = await rollup({
    input: entries.map((name) => join(folder, `${name}.js`)),
    external: (id) => isBuiltin(id),
    plugins: [moduleUrl],
    preserveEntrySignatures: "allow-extension",
    treeshake: false,
    logLevel: "silent",
  });
  const { output } = await bundle.generate({
    format: "cjs",
    exports: "named",
    dynamicImportInCjs: false,
    entryFileNames: "[name]-[hash].js",
    compact: true,
    hoistTransitiveImports: false,
  });
  for (const name of fs.readdirSync(folder)) {
    if (name.endsWith(".js") || name === CODE_CACHE) fs.rmSync(join(folder, name), { recursive: true });
  }

  const write = (name: string, text: string, mode = 0o644): void =>
    fs.writeFileSync(join(folder, name), text, { mode });
  for (const chunk of output) {
    if (chunk.type !== "chunk") continue;
    const shebang = /^#!.*\n/.exec(chunk.code)?.[0] ?? "";
    write(chunk.fileName, chunk.code.slice(shebang.length));
    const entry = `${shebang}module.exports = require("./${LOADER}")("./${chunk.fileName}");\n`;
    if (chunk.isEntry) write(`${chunk.name}.js`, entry, 0o755);
  }
  fs.copyFileSync(join("../../packages/server-kit/build", LOADER), join(folder, LOADER));
  write("package.json", '{ "type": "commonjs" }\n');
  write(".npmignore", `${CODE_CACHE}\n`);
}
