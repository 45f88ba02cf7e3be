import fs from "node:fs";
import { join } from "node:path";
import { checkout } from "../../../packages/server-kit/test/support/folders.js";
import { runProgram } from "../../../scripts/workspace.js";

/** The last line of releases that runs on Node 20. */
const VERSION = "0.121.20";
const LIBC_SUFFIX: Record<string, string> = { linux: "-gnu", win32: "-msvc" };

/**
 * The path of promptfoo's program, or undefined if it cannot be installed. It is kept apart from the other peers,
 * because its optional packages hold every provider's SDK and a browser. Of those it needs only its database.
 */
export function installPromptfoo(): string | undefined {
  const cwd = join(checkout, "node_modules", ".cache", `promptfoo-${VERSION}`);
  const manifestOf = (name: string) =>
    JSON.parse(fs.readFileSync(join(cwd, "node_modules", name, "package.json"), "utf8"));
  const install = (name: string): boolean => {
    const flags = ["--omit=optional", "--ignore-scripts", "--no-audit", "--no-fund"];
    return runProgram("npm", ["install", name, ...flags], { cwd, stdio: "ignore" }).status === 0;
  };

  const database = `@libsql/${process.platform}-${process.arch}${LIBC_SUFFIX[process.platform] ?? ""}`;
  if (!fs.existsSync(join(cwd, "node_modules", database))) {
    console.error("Installing promptfoo…");
    fs.mkdirSync(cwd, { recursive: true });
    fs.writeFileSync(join(cwd, "package.json"), '{ "private": true }\n');
    if (!install(`promptfoo@${VERSION}`) || !install(`${database}@${manifestOf("libsql").version}`)) {
      console.error("promptfoo could not be installed, so it is not compared.");
      return undefined;
    }
  }
  return join(cwd, "node_modules", "promptfoo", manifestOf("promptfoo").bin.promptfoo);
}
