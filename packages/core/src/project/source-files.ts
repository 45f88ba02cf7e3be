import type { Files } from "../kernel/index.js";

// Left out even when no .gitignore says so: none of it is the project's own work.
const NEVER_SOURCE = [
  "node_modules",
  "__pycache__",
  ".venv",
  "venv",
  "site-packages",
  ".next",
  ".nuxt",
  ".turbo",
  ".tox",
  ".gradle",
  ".pytest_cache",
  ".mypy_cache",
  ".ruff_cache",
  ".plumbline",
  ".promptpilot",
];

/** The project's own files, in name order. */
export function sourceFiles(files: Files): Promise<string[]> {
  return files.glob(["**"], { exclude: [...NEVER_SOURCE.map((name) => `**/${name}/**`), "target/**", "coverage/**"] });
}
