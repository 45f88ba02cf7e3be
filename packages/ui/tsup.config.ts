import fs from "node:fs";
import { defineConfig } from "tsup";
import { licenceNotices } from "../server-kit/build/licences.js";

let inputs: string[] = [];

// Only the page is built here. The server's source is bundled into the CLI.
export default defineConfig({
  entry: {
    app: "src/page/app.tsx",
    report: "src/page/report.tsx",
    style: "src/page/styles/index.css",
  },
  tsconfig: "tsconfig.page.json",
  platform: "browser",
  format: "esm",
  target: ["chrome123", "firefox120", "safari17.5"],
  env: { NODE_ENV: "production" },
  noExternal: [/./],
  splitting: false,
  minify: true,
  clean: true,
  silent: true,
  esbuildPlugins: [
    {
      name: "record-inputs",
      setup: (build) =>
        build.onEnd(({ metafile }) => {
          inputs = Object.keys(metafile?.inputs ?? {});
        }),
    },
  ],
  async onSuccess() {
    fs.copyFileSync("src/page/icon.svg", "dist/icon.svg");
    fs.writeFileSync("dist/THIRD-PARTY-NOTICES.txt", `${licenceNotices(inputs)}\n`);
  },
});
