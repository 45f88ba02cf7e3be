import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

type Tree = Record<string, string | Uint8Array>;

export const checkout = fileURLToPath(new URL("../../../..", import.meta.url));

export function writeFiles(root: string, files: Tree) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
}

/** A new folder that goes away with the test file. */
export function tempFolder(files: Tree = {}) {
  const root = mkdtempSync(join(tmpdir(), "t-"));
  writeFiles(root, files);
  return root;
}

export function git(root: string, ...args: string[]) {
  return execFileSync("git", args, { cwd: root, encoding: "utf8", stdio: "pipe" }).trim();
}

export function commitAll(root: string, message = "Change") {
  git(root, "add", "-A");
  git(root, "commit", "-q", "--allow-empty", "-m", message);
}

/** A real repository on `main` with these files in its one commit. */
export function tempRepo(files: Tree = {}) {
  const root = tempFolder(files);
  git(root, "init", "-q", "-b", "main");
  commitAll(root, "Start");
  return root;
}

/** A path in the third-party test data beside the checkout. Undefined, and said so, when it is not there. */
export function sharedPath(path: string) {
  const full = join(checkout, "..", "shared", path);
  if (existsSync(full)) return full;
  console.warn(`Skipping the tests that read ../shared/${path}: it is absent.`);
  return undefined;
}

/** A repository that holds `examples/sample-project`, and these files too. */
export function sampleRepo(files: Tree = {}) {
  const root = tempRepo();
  cpSync(join(checkout, "examples", "sample-project"), root, { recursive: true });
  writeFiles(root, files);
  commitAll(root, "Add the cart");
  return root;
}
