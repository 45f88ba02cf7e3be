// Other people's test runners, each asked for a report with no change to the project.
import fs from "node:fs";
import { join } from "node:path";
import { checkout, runCli, tempRepo, writeFiles } from "@plumbline/server-kit/testing";
import { expect, test } from "vitest";

const PRINTS = 'console.log("Tests: 1 failed, 2 passed");';

test.each([
  ["jest test/ran", "", `() => { ${PRINTS} expect(1).toBe(1); }`],
  ["mocha test/ran.spec.js", "", `() => { ${PRINTS} }`],
  ["ava test/ran.spec.js", 'const test = require("ava");', "(t) => t.pass()"],
  ["playwright test ran", 'const { test } = require("@playwright/test");', "() => {}"],
])("%s tells a new test that ran from one that did not", async (script, head, body) => {
  const word = script.startsWith("mocha") ? "it" : "test";
  const declare = (...names) => [head, ...names.map((name) => `${word}("${name}", ${body});`)].join("\n");
  const root = tempRepo({
    ".gitignore": "node_modules\ntest-results\n",
    "package.json": JSON.stringify({ scripts: { test: script } }),
    "test/ran.spec.js": declare("old"),
  });
  fs.symlinkSync(join(checkout, "test", "outside", "node_modules"), join(root, "node_modules"), "junction");
  writeFiles(root, { "test/ran.spec.js": declare("old", "new"), "test/lost.spec.js": declare("lost") });

  const { stdout } = await runCli("cli", ["verify", "--depth", "checks", "--format", "json"], { cwd: root });
  const { checks, findings } = JSON.parse(stdout);
  expect(checks).toMatchObject([{ state: "passed", totals: { passed: 2, failed: 0 } }]);
  expect(findings.filter(({ kind }) => kind === "new-test-not-run")).toMatchObject([
    { file: "test/lost.spec.js", level: "fix" },
  ]);
});
