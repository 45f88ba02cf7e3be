#!/usr/bin/env node
// The hook runs before each of an agent's edits, so nothing is loaded before it is known whether this is the hook.
import { createRequire } from "node:module";

const [command, ...flags] = process.argv.slice(2);

if (command === "hook" && !flags.includes("--help") && !flags.includes("-h")) {
  const { runAlone }: typeof import("./quick-hook.js") = createRequire(import.meta.url)("./quick-hook.cjs");
  void runAlone(flags, async (call, root) => (await import("./hook/judge.js")).judge(call, root));
} else {
  void import("./main.js");
}
