import type { Files } from "../kernel/index.js";
import { isSecretPath } from "../project/paths/index.js";
import type { Job } from "./job.js";
import { DEFAULT_OUTPUT_DIR } from "./outputs.js";

const SKIPPED_FOLDERS =
  "node_modules bower_components jspm_packages vendor third_party Pods .yarn .pnpm-store .venv venv site-packages __pycache__ .tox .pytest_cache .mypy_cache .gradle .terraform .next .nuxt .docusaurus .plumbline .promptpilot .ssh .aws .gnupg .kube";
const BINARY =
  /\.(png|jpe?g|gif|webp|avif|ico|bmp|tiff?|pdf|docx?|xlsx?|pptx?|zip|t?gz|bz2|xz|zst|7z|rar|tar|jar|war|class|pyc|exe|dll|so|dylib|o|a|bin|wasm|node|woff2?|ttf|otf|eot|mp[34]|mov|avi|webm|wav|ogg|flac|sqlite3?|db)$/i;
const OWN_FILE = /\.poml$|^poml-mcp\.config\.ya?ml$/;

export interface Search {
  include: readonly string[];
  exclude?: readonly string[] | undefined;
  gitignore?: boolean;
}

/** The files that may be shown to a model: no dependencies, binaries, secrets or output of ours. */
export async function findFiles(
  files: Files,
  { include, exclude = [], gitignore = true }: Search,
  job: Job,
): Promise<string[]> {
  const skipped = [...SKIPPED_FOLDERS.split(" "), DEFAULT_OUTPUT_DIR].map((name) => `**/${name}/**`);
  const matched = await files.glob(include, { exclude: [...skipped, ...exclude], gitignore });
  const found = matched.filter((path) => !BINARY.test(path) && !OWN_FILE.test(path) && !isSecretPath(path));
  job.debug?.("glob", { root: files.root, include, exclude, gitignore, matched: matched.length, kept: found.length });
  return found;
}

/** The project as it is without what a generator writes, so that a second run sees what the first one saw. */
export function withoutOutputs(files: Files, isOutput: (path: string) => boolean = () => false): Files {
  const isShown = (path: string): boolean =>
    !isOutput(path) && !OWN_FILE.test(path) && !isSecretPath(path) && !path.startsWith(`${DEFAULT_OUTPUT_DIR}/`);
  return {
    ...files,
    glob: async (patterns, options) => (await files.glob(patterns, options)).filter(isShown),
    list: async (path) => (await files.list(path)).filter(({ name }) => path !== "." || !isOutput(name)),
  };
}
