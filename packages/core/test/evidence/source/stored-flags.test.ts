import { expect, test } from "vitest";
import { edit, kinds } from "./support.js";

const file = `export function parse(args) {
  const opts = {};
  for (const arg of args) {
    if (arg === "--all") opts.all = true;
    §
  }
  return opts;
}`;
const field = 'if (arg === "--force") opts.force = true;';

test.each([
  [field, "wipe(given.all);", "code-unused"],
  ['const force = args.includes("--force");', "wipe(given.all);", "code-unused"],
  [field, "wipe(given.all, given.force);", ""],
  [field, "wipe(given.all, given);", "code-unused?"],
  [field, "wipe(given.all, { ...given });", "code-unused?"],
  ['if (arg === "--force") opts.all = true;', "wipe(given.all);", ""],
  ['if (arg === "--force") process.env.FORCE = "1";', "wipe(given.all);", ""],
])("a flag that is parsed by hand: %s %s", async (code, use, found) => {
  const tree = { "src/parse.js": edit(file, code), "src/run.js": `const given = parse(argv);\n${use}` };
  expect(await kinds("Add --force", tree)).toBe(found);
});
