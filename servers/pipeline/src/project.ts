import { dirname, isAbsolute } from "node:path";
import { nodeFiles } from "@plumbline/core/node";
import { noProject, type ProjectFinder } from "./context.js";

/** `root` is the operator's `--root`. */
export function projectFinder(root: string | undefined): ProjectFinder {
  return async (call, path) => {
    if (call.via === "http") return root && call.authenticated ? nodeFiles(root) : noProject();
    // A desktop client starts the server in no project, and then a whole path is all that there is to go by.
    const found = await call.findWorkspace();
    return (found ?? (await call.workspace(isAbsolute(path) ? dirname(path) : undefined))).files;
  };
}
