import fs from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join, sep } from "node:path";
import type { Program } from "@plumbline/server-kit/node";
import { version } from "../package.json";
import type { ServerName } from "./servers.js";

/** Where this copy of Plumbline is, and how a client starts it. */
export interface Install {
  /** A file of a server's bundle, such as `cli.js`. */
  serverFile(server: ServerName, file: string): string;
  /** The folder with the scripts and styles of `plumbline ui`. */
  pageFolder: string;
  serverCommand(server: ServerName): string[];
  cliCommand(): string[];
  /** Whether the commands point into a cache that its package manager may clear. */
  isTemporary: boolean;
}

/** `folder` is the CLI's package folder. */
export function describeInstall(folder: string): Install {
  const serverFile = (server: ServerName, file: string): string => {
    const inCheckout = join(folder, "..", "..", "servers", server, "dist", file);
    return basename(dirname(folder)) === "packages" && fs.existsSync(inCheckout)
      ? inCheckout
      : join(folder, "dist", "servers", server, file);
  };
  const pageFolder = join(folder, "dist", "ui");
  if (isFromRegistry(folder)) {
    // On Windows npx is a script, which most clients cannot start by themselves.
    const npx = [...(process.platform === "win32" ? ["cmd", "/c"] : []), "npx", "-y"];
    return {
      serverFile,
      pageFolder,
      serverCommand: (server) => [...npx, `@plumbline/${server}@${version}`],
      cliCommand: () => ["npx", "-y", `@plumbline/cli@${version}`],
      isTemporary: false,
    };
  }
  // Node's own path too: a desktop client does not have the shell's PATH.
  return {
    serverFile,
    pageFolder,
    serverCommand: (server) => [process.execPath, serverFile(server, "cli.js")],
    cliCommand: () => [process.execPath, join(folder, "dist", "cli.js")],
    isTemporary: folder.split(sep).includes("_npx"),
  };
}

/** Loads a server's bundle into this process. `Extra` is what it exports beside its program. */
export function loadServer<Extra = unknown>(install: Install, server: ServerName): { program: Program } & Extra {
  return createRequire(import.meta.url)(install.serverFile(server, "program.js"));
}

/** Only on the package manager's word: npx entries would not start a copy that came from a file. */
function isFromRegistry(folder: string): boolean {
  if (folder.includes(`${sep}@plumbline+cli@${version}`)) return true;
  try {
    const { packages } = JSON.parse(fs.readFileSync(join(folder, "..", "..", ".package-lock.json"), "utf8"));
    return /^(https?:.*\/-\/|$)/.test(packages["node_modules/@plumbline/cli"].resolved ?? "");
  } catch {
    return false;
  }
}
