// Carries the version that Changesets set to the files that it does not know.
import { readJson, SERVERS, updateJson } from "./manifests.js";

const { version } = readJson("packages/core/package.json");

updateJson("package.json", () => ({ version }));
for (const manifest of [
  "plumbline/.claude-plugin/plugin",
  "plumbline/.codex-plugin/plugin",
  "gemini/gemini-extension",
]) {
  updateJson(`plugins/${manifest}.json`, () => ({ version }));
}
for (const server of SERVERS) {
  updateJson(`servers/${server}/server.json`, ({ packages }) => ({
    version,
    packages: packages.map((published) => ({ ...published, version })),
  }));
}
