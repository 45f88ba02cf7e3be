import fs from "node:fs";
import { join } from "node:path";
import type { Options } from "tsup";
import { licenceNotices } from "./licences.js";
import { isBuilt, mergeChunks } from "./merge-chunks.js";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

export interface BundleOptions {
  /** Files in `src`. A server has `program` beside `cli`, for `plumbline serve` to run several in one process. */
  entries?: readonly string[];
  /** Folders to ship, from a path relative to the package to one relative to `dist`. */
  copy?: Readonly<Record<string, string>>;
}

// Zod would compile each schema on its first use, which costs a server's few calls more than it saves. It reads this
// as each schema is made, so it has to be set before any module runs.
const NO_JIT = "globalThis.__zod_globalConfig??={jitless:true};";

const leaveOutUnused: Plugin = {
  name: "leave-out-unused",
  setup(build) {
    const path = join(process.cwd(), "../../packages/server-kit/build/unused-module.ts");
    build.onResolve({ filter: /\/ajv-provider\.js$|^zod-to-json-schema$|^@noble\/hashes\/crypto$/ }, () => ({ path }));
    build.onResolve({ filter: /^@modelcontextprotocol\/server\/_shims$/ }, () => ({ path }));
    // Otherwise the import stays when the code that used it is dropped.
    build.onResolve({ filter: /^node:/ }, ({ path }) => ({ path, external: true, sideEffects: false }));
  },
};

const SCHEMA_DECLARATION = /^((?:export )?const \w+Schema = )([\s\S]*?);\n(?=\n*(?:\/[*/]|export |const ))/gm;
const SCHEMA_MODULES = /@modelcontextprotocol.(sdk.dist.esm.types\.js|core.dist.(schemas|auth)-[\w-]+\.mjs)$/;

/** The SDKs build all of the protocol's schemas when they load. Marked pure, those that no server uses are dropped. */
const dropUnusedSchemas: Plugin = {
  name: "drop-unused-schemas",
  setup: (build) =>
    build.onLoad({ filter: SCHEMA_MODULES }, ({ path }) => ({
      contents: fs.readFileSync(path, "utf8").replace(SCHEMA_DECLARATION, "$1/* @__PURE__ */ (() => $2\n)();\n"),
    })),
};

/** The parser reads its grammars from beside the chunk that holds it. */
function copyGrammars(): void {
  const folder = "../../packages/core/grammars";
  const names = fs.readdirSync(folder).filter((name) => /\.(br|txt)$/.test(name));
  for (const name of names) fs.copyFileSync(join(folder, name), join("dist", name));
}

/** The tsup configuration of a server: one package with no dependencies, whose heavy parts load on first use. */
export function serverBundle({ copy = {}, entries = ["cli", "program"] }: BundleOptions = {}): Options {
  let inputs: string[] = [];
  const recordInputs: Plugin = {
    name: "record-inputs",
    setup: (build) =>
      build.onEnd(({ metafile }) => {
        inputs = Object.values(metafile?.outputs ?? {}).flatMap((output) => Object.keys(output.inputs));
      }),
  };
  return {
    entry: Object.fromEntries(entries.map((name) => [name, `src/${name}.ts`])),
    tsconfig: "../../tsconfig.json",
    format: "esm",
    target: "node20",
    splitting: true,
    minify: true,
    removeNodeProtocol: false,
    clean: true,
    silent: true,
    banner: { js: NO_JIT },
    esbuildPlugins: [leaveOutUnused, dropUnusedSchemas, recordInputs],
    async onSuccess() {
      await mergeChunks("dist", entries);
      for (const [from, to] of Object.entries(copy)) {
        fs.cpSync(from, join("dist", to), { recursive: true, filter: isBuilt });
      }
      if (inputs.some((input) => input.endsWith("grammars/node.js"))) copyGrammars();
      fs.writeFileSync("dist/THIRD-PARTY-NOTICES.txt", `${licenceNotices(inputs)}\n`);
    },
  };
}
