import fs from "node:fs";
import { basename, dirname, extname, resolve } from "node:path";
import { decodeText, messageOf, Refusal, utf16Encoding } from "@plumbline/core/kernel";
import { nodeFiles } from "@plumbline/core/node";
import type { Format, Settings } from "./format.js";
import { json } from "./json.js";
import { toml } from "./toml.js";

export interface ConfigFile {
  path: string;
  format: Format;
  /** Undefined when the file does not exist. */
  bytes: Uint8Array | undefined;
  text: string;
  settings: Settings;
}

/** A module is written and removed whole. */
const code: Format = { parse: () => ({}), merge: (text) => text, remove: (text) => text };
const FORMATS: Readonly<Record<string, Format>> = { ".toml": toml, ".js": code };

/** A dotfiles manager may have linked the file: its target is what has to change. */
function opened(path: string): { files: ReturnType<typeof nodeFiles>; name: string } {
  const real = fs.existsSync(path) ? fs.realpathSync(path) : danglingTarget(path);
  return { files: nodeFiles(dirname(real)), name: basename(real) };
}

function danglingTarget(path: string): string {
  try {
    return resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path));
  } catch {
    return path;
  }
}

export async function readConfig(path: string): Promise<ConfigFile> {
  const format = FORMATS[extname(path)] ?? json;
  const { files, name } = opened(path);
  const bytes = fs.existsSync(path) ? await files.readBytes(name) : undefined;
  const { text, encoding } = decodeText(bytes ?? new Uint8Array());
  try {
    if (encoding === "windows-1252") throw new Error("it is not UTF-8");
    return { path, format, bytes, text, settings: format.parse(text) };
  } catch (error) {
    const message = `${path} cannot be parsed: ${messageOf(error)}. It was left alone.`;
    throw new Refusal("bad-config", message, "Mend the file, then run this again.");
  }
}

function encodedLike(original: Uint8Array, text: string): Uint8Array {
  const utf16 = utf16Encoding(original);
  if (!utf16) return Buffer.from(original[0] === 0xef ? `\uFEFF${text}` : text);
  const bytes = Buffer.from(`\uFEFF${text}`, "utf16le");
  return utf16 === "utf-16be" ? bytes.swap16() : bytes;
}

function backupPath(path: string, number: number): string {
  return `${path}.plumbline${number > 1 ? `-${number}` : ""}.bak`;
}

/** The backups of a file, newest first. */
export function backupsOf(path: string): string[] {
  const backups: string[] = [];
  while (fs.existsSync(backupPath(path, backups.length + 1))) backups.unshift(backupPath(path, backups.length + 1));
  return backups;
}

/** Replaces the file, or removes it when `text` is undefined. Gives the backup's path, if there was a file. */
export async function saveConfig({ path, bytes }: ConfigFile, text: string | undefined): Promise<string | undefined> {
  const backup = bytes && backupPath(path, backupsOf(path).length + 1);
  // These files often hold tokens.
  if (bytes && backup) await nodeFiles(dirname(path)).write(basename(backup), bytes, { mode: 0o600 });
  const { files, name } = opened(path);
  if (text === undefined) await files.remove(name);
  else await files.write(name, bytes ? encodedLike(bytes, text) : text, { overwrite: bytes !== undefined });
  return backup;
}
