import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import type { Files } from "@plumbline/core/kernel";
import { nodeFiles } from "@plumbline/core/node";

/** A path from the command line, which no root confines, as its folder and its name there. */
export function operatorFile(cwd: string, given: string): { path: string; folder: Files; name: string } {
  const path = resolve(cwd, given);
  const real = existsSync(path) ? realpathSync(path) : path;
  return { path, folder: nodeFiles(dirname(real)), name: basename(real) };
}
