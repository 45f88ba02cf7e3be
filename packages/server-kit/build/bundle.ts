import fs from "node:fs";
import { join } from "node:path";
import type { Options } from "tsup";
import { licenceNotices } from "./licences.js";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

export interface BundleOptions {
  /** Folders to ship, from a path relative to the package to one relative to `dist`. */
  copy?: Readonly<Record<string, string>>;
}

// Bundled CommonJS packages call `require` for Node's own modules.
const REQUIRE =
  'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);';

const leaveOutUnused: Plugin = {
  name: "leave-out-unused",
  setup(build) {
    const path = join(process.cwd(), "../../packages/server-kit/build/unused-module.ts");
    build.onResolve({ filter: /\/ajv-provider\.js$|^zod-to-json-schema$|^@noble\/hashes\/crypto$/ }, () => ({ path }));
  },
};

/** The tsup configuration of a server: one package with no dependencies, whose heavy parts load on first use. */
export function serverBundle({ copy = {} }: BundleOptions = {}): Options {
  let inputs: string[] = [];
  const recordInputs: Plugin = {
    name: "record-inputs",
    setup: (build) =>
      build.onEnd(({ metafile }) => {
        inputs = Object.values(metafile?.outputs ?? {}).flatMap((output) => Object.keys(output.inputs));
      }),
  };
  return {
    // `plumbline serve` loads the program, to run several servers in one process.
    entry: { cli: "src/cli.ts", program: "src/program.ts" },
    tsconfig: "../../tsconfig.json",
    format: "esm",
    target: "node20",
    splitting: true,
    minify: true,
    removeNodeProtocol: false,
    clean: true,
    silent: true,
    banner: { js: REQUIRE },
    esbuildPlugins: [leaveOutUnused, recordInputs],
    async onSuccess() {
      for (const [from, to] of Object.entries(copy)) fs.cpSync(from, join("dist", to), { recursive: true });
      fs.writeFileSync("dist/THIRD-PARTY-NOTICES.txt", `${licenceNotices(inputs)}\n`);
    },
  };
}
