import fs from "node:fs";
import { isAbsolute } from "node:path";
import { OUR_COMMAND } from "../setup/hooks.js";
import type { Finding } from "./entry.js";

const SHELL_WORD = /'([^']*)'|"([^"]*)"|\S+/g;

function missingProgram(command: string): string | undefined {
  const program = command.replace(OUR_COMMAND, "");
  const words = [...program.matchAll(SHELL_WORD)].map(([word, single, double]) => single ?? double ?? word);
  // An apostrophe in a path is written as several quoted pieces, which this does not join.
  return program.includes("\\'") ? undefined : words.find((word) => isAbsolute(word) && !fs.existsSync(word));
}

/** A client ignores a hook that fails to start, so a moved install would turn the checking off unseen. */
export function examineHooks(commands: readonly string[], setup: string): Finding[] {
  const fix = `Run \`${setup} --hooks\` with your --servers.`;
  const missing = commands.map(missingProgram).find(Boolean);
  if (missing) return [{ level: "problem", text: `The hook cannot run: ${missing} does not exist.`, fix }];
  if (!commands.some((command) => OUR_COMMAND.exec(command)?.[1])) return [];
  return [{ level: "warning", text: "The stop hook is the older `plumbline gate`, which runs no checks.", fix }];
}
