import fs from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { rollup } from "rollup";

/**
 * esbuild gives each set of importers a chunk of its own, so start-up would open about twenty files. Rollup keeps all
 * that an entry has loaded anyway in one, unless that entry has a top-level await.
 */
export async function mergeChunks(folder: string, entries: readonly string[]): Promise<void> {
  const bundle = await rollup({
    input: entries.map((name) => join(folder, `${name}.js`)),
    external: (id) => isBuiltin(id),
    preserveEntrySignatures: "allow-extension",
    treeshake: false,
    logLevel: "silent",
  });
  const { output } = await bundle.generate({ compact: true, hoistTransitiveImports: false });
  for (const name of fs.readdirSync(folder)) if (name.endsWith(".js")) fs.rmSync(join(folder, name));
  for (const chunk of output) {
    if (chunk.type === "chunk")
      fs.writeFileSync(join(folder, chunk.fileName), chunk.code, { mode: chunk.isEntry ? 0o755 : 0o644 });
  }
}
