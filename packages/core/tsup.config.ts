import { existsSync, readdirSync } from "node:fs";
import { defineConfig } from "tsup";

const entries = readdirSync("src").map((folder) => [folder, `src/${folder}/index.ts`] as const);

export default defineConfig({
  entry: Object.fromEntries(entries.filter(([, file]) => existsSync(file))),
  format: "esm",
  target: "node20",
  splitting: true,
  external: ["#grammars", "#tap-parser"],
  removeNodeProtocol: false,
  clean: true,
  silent: true,
});
