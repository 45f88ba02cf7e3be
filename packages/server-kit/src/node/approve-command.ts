import type { Arguments } from "../define/tool.js";
import type { Io } from "./io.js";
import { shellWord } from "./shell-word.js";

/**
 * The line with which a person repeats a call in their terminal. That has neither the server's variables nor its
 * folder, so `settings`, the values that say where state is, go along as flags.
 */
export function approveCommand(
  io: Io,
  settings: Readonly<Record<string, unknown>>,
  tool: string,
  args: Arguments,
): string {
  const flags = Object.entries(settings).flatMap(([name, value]) =>
    typeof value === "string" ? [`--${name}`, value] : [],
  );
  const line = [...io.command, ...flags, "approve", tool, "--json", JSON.stringify(args)].map(shellWord).join(" ");
  return flags.length > 0 ? `cd ${shellWord(io.cwd)} && ${line}` : line;
}
