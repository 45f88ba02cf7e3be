import { isAbsolute, resolve } from "node:path";
import { type Files, Refusal } from "@plumbline/core/kernel";
import { nodeFiles } from "@plumbline/core/node";
import type { Call } from "@plumbline/server-kit";
import type { PromptsFolder } from "../context.js";

const DEFAULT_FOLDER = "prompts";

/** A folder outside the project, which only the operator can name, is all that its prompts may read. */
export async function openPromptsFolder(named: string | undefined, call: Call): Promise<PromptsFolder | undefined> {
  const project = (await call.findWorkspace())?.files;
  const path = project && (await pathWithin(project, named ?? DEFAULT_FOLDER));
  let folder: PromptsFolder | undefined;
  if (project && path !== undefined) folder = { files: call.observe(project), path };
  else if (named !== undefined && (project || isAbsolute(named))) {
    folder = { files: call.observe(nodeFiles(resolve(project?.root ?? "", named))), path: "." };
  }
  if (named !== undefined && (await folder?.files.stat(folder.path).catch(() => undefined))?.kind !== "folder") {
    call.logger.warn("--prompts-dir is no folder; a relative path starts at the project's root", { path: named });
  }
  return folder;
}

async function pathWithin(project: Files, path: string): Promise<string | undefined> {
  try {
    return await project.resolve(path);
  } catch (error) {
    if (error instanceof Refusal && error.code === "outside-root") return undefined;
    throw error;
  }
}
