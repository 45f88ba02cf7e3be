import { homedir } from "node:os";
import { dirname, isAbsolute } from "node:path";
import { nodeFiles } from "@plumbline/core/node";
import { noProject, type ProjectFinder } from "./context.js";

/** `root` is the operator's `--root`. */
export function projectFinder(cwd: string, root: string | undefined): ProjectFinder {
  // Prompts are often kept in a plain folder. Desktop clients start servers in `/` or at home, which say nothing.
  const workingFolder = cwd === homedir() || cwd === dirname(cwd) ? undefined : cwd;

  return async (call, path) => {
    if (call.via === "http") return root && call.authenticated ? nodeFiles(root) : noProject();
    const found = await call.findWorkspace();
    return (found ?? (await call.workspace(isAbsolute(path) ? dirname(path) : workingFolder))).files;
  };
}
