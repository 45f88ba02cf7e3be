// How a fresh checkout gets its dependencies. No command here may write a lock file: that would pass for a change.
import { type Folder, openRoot, type ProjectReader } from "./folder.js";
import { packageManagerOf, readPackage } from "./package-json.js";
import { baseName, isLockfile } from "./paths/index.js";

const BY_LOCK_FILE: readonly (readonly [file: string, command: string])[] = [
  ["uv.lock", "uv sync --frozen"],
  ["poetry.lock", "poetry install --no-interaction"],
  ["Pipfile.lock", "pipenv sync --dev"],
  ["Gemfile.lock", "bundle install"],
  ["composer.lock", "composer install --no-interaction"],
];
const MANIFESTS = ["package.json", "pnpm-workspace.yaml", "pyproject.toml", "Pipfile", "Gemfile", "composer.json"];

async function packageInstall(folder: Folder): Promise<string | undefined> {
  const manifest = await readPackage(folder);
  const needsAny = manifest.dependencies.length + manifest.workspaces.length > 0 || folder.has("pnpm-workspace.yaml");
  if (!needsAny) return undefined;
  const either = (lockFiles: readonly string[], locked: string, unlocked: string): string =>
    lockFiles.some(folder.has) ? locked : unlocked;
  switch (packageManagerOf(manifest)) {
    case "pnpm":
      return either(["pnpm-lock.yaml"], "pnpm install --frozen-lockfile", "pnpm install --no-lockfile");
    case "yarn":
      return either([".yarnrc.yml"], "yarn install --immutable", "yarn install --pure-lockfile");
    case "bun":
      return either(["bun.lock", "bun.lockb"], "bun install --frozen-lockfile", "bun install --no-save");
    default:
      return either(["package-lock.json", "npm-shrinkwrap.json"], "npm ci", "npm install --no-package-lock");
  }
}

/** Undefined where nothing has to be installed, as with Go and Rust, whose tools fetch what they need. */
export async function detectInstall(reader: ProjectReader): Promise<string | undefined> {
  const root = await openRoot(reader);
  const others = BY_LOCK_FILE.flatMap(([file, command]) => (root.has(file) ? command : []));
  return [await packageInstall(root), ...others].filter(Boolean).join(" && ") || undefined;
}

/** Whether a change to this file can call for another install. */
export function affectsInstall(path: string): boolean {
  const name = baseName(path);
  return isLockfile(path) || MANIFESTS.includes(name) || (name.startsWith("requirements") && name.endsWith(".txt"));
}
