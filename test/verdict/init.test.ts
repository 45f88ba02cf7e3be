import fs from "node:fs";
import { join } from "node:path";
import { tempRepo } from "@plumbline/server-kit/testing";
import { expect, test } from "vitest";
import { CONFIG, project, READY } from "./project.js";

const hasConfig = (p) => fs.existsSync(join(p.root, CONFIG));

function withScripts(scripts) {
  return project({}, { root: tempRepo({ "package.json": JSON.stringify({ scripts }), "src/a.js": "" }) });
}

test("checks that cannot pass are replaced or turned off, and the next change is ready", async () => {
  const p = withScripts({ lint: "no-such-linter", "lint:js": "exit 0", typecheck: "exit 2", test: "exit 0" });
  const { stdout, exitCode } = await p.plumbline("init");
  expect(stdout).toContain("typecheck is turned off, because it fails before any change");
  expect(exitCode).toBe(0);
  expect(JSON.parse(p.read(CONFIG)).checks).toEqual({ lint: "npm run lint:js", typecheck: false });
  p.write({ "src/a.js": "export const a = 1;\n" });
  expect((await p.verify()).verdict).toBe(READY);
});

test("a check that a change broke is not turned off", async () => {
  const p = withScripts({ lint: "node src/a.js", test: "exit 0" });
  p.write({ "src/a.js": "throw 1;" });
  expect(await p.plumbline("init")).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining("Not passing: lint"),
  });
  expect(hasConfig(p)).toBe(false);
});

test("nothing is turned off in a project that is not installed", async () => {
  const p = withScripts({ lint: "no-such-linter", test: "no-such-runner" });
  expect(await p.plumbline("init")).toMatchObject({ exitCode: 1, stdout: expect.stringContaining("Install the") });
  expect(hasConfig(p)).toBe(false);
});

test("a lint script that rewrites files is not run", async () => {
  const p = withScripts({ lint: "eslint --fix .", test: "exit 0" });
  const eslint = '#!/bin/sh\n[ "$1" != --fix ] || echo fixed > src/a.js\n';
  p.write({ ".git/info/exclude": "node_modules", "node_modules/.bin/eslint": eslint });
  fs.chmodSync(join(p.root, "node_modules/.bin/eslint"), 0o755);
  await p.plumbline("init");
  expect([JSON.parse(p.read(CONFIG)).checks, p.read("src/a.js")]).toEqual([{ lint: "npm exec --no -- eslint ." }, ""]);
});

test("checks that pass need no config", async () => {
  const p = withScripts({ test: "exit 0" });
  expect(await p.plumbline("init")).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("npm run test") });
  expect(hasConfig(p)).toBe(false);
});
