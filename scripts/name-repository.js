// Provenance needs each package to name the repository that publishes it, which only the workflow knows.
import { PUBLISHED, updateJson } from "./manifests.js";

const { GITHUB_SERVER_URL, GITHUB_REPOSITORY } = process.env;
if (!GITHUB_SERVER_URL || !GITHUB_REPOSITORY) {
  console.error("Packages are published by the release workflow. Merge its version pull request.");
  process.exit(1);
}
const url = `git+${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}.git`;
for (const directory of PUBLISHED)
  updateJson(`${directory}/package.json`, () => ({ repository: { type: "git", url, directory } }));
