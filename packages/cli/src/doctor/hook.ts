import fs from "node:fs";
import { isAbsolute } from "node:path";
import type { Finding } from "./entry.js";

const SHELL_WORD = /'([^']*)'|"([^"]*)"|\S+/g;

/** A client ignores a hook that fails to start, so a moved install would turn the gate off unseen. */
export function examineHook(command: string, setup: string): Finding[] {
  const [program = ""] = command.split(" gate ");
  const words = [...program.matchAll(SHELL_WORD)].map(([word, single, double]) => single ?? double ?? word);
  // An apostrophe in a path is written as several quoted pieces, which this does not join.
  const missing = program.includes("\\'") ? undefined : words.find((word) => isAbsolute(word) && !fs.existsSync(word));
  if (!missing) return [];
  const text = `The stop hook cannot run: ${missing} does not exist.`;
  return [{ level: "problem", text, fix: `Run \`${setup} --hooks\` with your --servers.` }];
}
