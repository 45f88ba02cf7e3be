// The hook runs before every edit, within twice Node's own start. Bundled apart, its common path is one small file.
import type { Options } from "tsup";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

const STAND_INS: Readonly<Record<string, string>> = {
  // Modules that the hook shares with the rest import these for parts that it never calls.
  zod: "module.exports = {};",
  ignore: "module.exports = {};",
  // Otherwise each module that imports it gets a copy of its hundred exports.
  "node:fs": 'export default require("fs");',
};

const trim: Plugin = {
  name: "trim",
  setup(build) {
    build.onResolve({ filter: /./ }, ({ kind, path }) => {
      // What a workspace loads on first use, such as its runner, is only ever used through the main bundle.
      if (kind === "dynamic-import") return { path, external: true };
      return Object.hasOwn(STAND_INS, path) ? { path, namespace: "stand-in" } : undefined;
    });
    build.onLoad({ filter: /./, namespace: "stand-in" }, ({ path }) => ({ contents: STAND_INS[path] }));
  },
};

export const quickHookBundle: Options = {
  config: false,
  entry: { "quick-hook": "src/quick-hook.ts" },
  tsconfig: "../../tsconfig.json",
  // An ES module would load every part of the built-in modules that it imports.
  format: "cjs",
  define: { "import.meta.url": "__filename" },
  target: "node20",
  minify: true,
  removeNodeProtocol: false,
  silent: true,
  esbuildPlugins: [trim],
};
