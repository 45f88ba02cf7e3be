import fs from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { openWorkspace } from "@plumbline/core/node";
import { detectChecks } from "@plumbline/core/project";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { readReport } from "../../src/evidence/checks/reports/read.js";
import { testsOfResult } from "../../src/evidence/checks/test-history.js";
import { fullNameOf } from "../../src/evidence/checks/test-result.js";
import { isInstalled, project, tempFolder } from "./support.js";

const VITEST = fileURLToPath(new URL("../../../../node_modules/vitest/vitest.mjs", import.meta.url));
const shown = (tests) => tests?.map((each) => `${each.status} ${each.file ?? ""} ${fullNameOf(each)}`);

async function runIn(p, check) {
  const [result] = (await p.evidence.run([check])).results;
  return { result, list: await testsOfResult(openWorkspace(p.root), check, result) };
}

const SUITE = `describe("sums", () => {
  it("prints", () => void process.stdout.write("Tests: 1 failed, 2 passed\\n      Tests  1 failed (1)\\n"));
  it("runs as usual", () => { if (/preload/.test(process.env.NODE_OPTIONS)) throw new Error("leaked"); });
  it.skip("waits", () => {});
});`;

test.each([
  ["node --test --test-reporter=dot test/a.test.mjs", 'import { describe, it } from "node:test";'],
  [`node "${VITEST}" run --globals --reporter=dot a.test`, ""],
])("%s gives each test's result, whatever the tests print", async (command, imports) => {
  const p = project({ "test/a.test.mjs": imports + SUITE, ".gitignore": "node_modules" });
  const { result, list } = await runIn(p, { kind: "test", command });
  expect(result).toMatchObject({ status: "passed", totals: { passed: 2, failed: 0, skipped: 1 } });
  expect(list.isComplete).toBe(true);
  expect(shown(list.tests)).toEqual([
    "passed test/a.test.mjs sums > prints",
    "passed test/a.test.mjs sums > runs as usual",
    "skipped test/a.test.mjs sums > waits",
  ]);
  expect(p.git("status", "--short")).toBe("");
});

test("a name filter that matches nothing is no pass", async () => {
  const { result } = await runIn(project(), { kind: "test", command: "node --test --test-name-pattern=zzz" });
  expect(result.problem).toBe("no-tests");
});

const JUNIT = `<?xml version="1.0"?><testsuites><testsuite name="all">
  <testcase classname="Sums" name="a &amp; b"/>
  <testcase classname="Sums" name="c"><failure message="no"/></testcase>
</testsuite></testsuites>`;

test("the report that the config names is read, but never an earlier run's", async () => {
  const p = project({
    "made.xml": JUNIT,
    "copy.js": 'if (!require("fs").existsSync("out.xml")) require("fs").copyFileSync("made.xml", "out.xml");',
    ".gitignore": "out.xml",
    "plumbline.config.json": JSON.stringify({ checks: { test: { command: "node copy.js", report: "out.xml" } } }),
  });
  const [check] = await detectChecks(openWorkspace(p.root).files);
  expect((await runIn(p, check)).result).toMatchObject({ problem: "failures-in-output", failingTests: ["Sums > c"] });
  const { result, list } = await runIn(p, check);
  expect([result.summary, list]).toEqual([expect.stringContaining("no readable"), undefined]);
});

const TAP = "TAP version 14\n# Subtest: Sums\n    ok 1 - a & b\n    not ok 2 - c\n    1..2\nnot ok 1 - Sums\n1..1\n";
const CTRF = JSON.stringify({
  results: {
    tests: [
      { name: "a & b", suite: "Sums", status: "passed" },
      { name: "c", suite: "Sums", status: "failed" },
    ],
  },
});

test.each([JUNIT, TAP, CTRF])("a report reads the same with a BOM and CRLF: %#", async (text) => {
  for (const form of [text, `\uFEFF${text.replaceAll("\n", "\r\n")}`]) {
    expect(shown(await readReport(form)).slice(0, 2)).toEqual(["passed  Sums > a & b", "failed  Sums > c"]);
  }
});

test("a report that was cut short gives no list, and no text makes a reader throw", async () => {
  const cut = [JUNIT.slice(0, 110), CTRF.slice(0, 110), "ok 1 - a\n", "1..2\nok 1 - a\n"];
  for (const text of cut) expect(await readReport(text)).toBeUndefined();
  const damaged = fc.tuple(fc.constantFrom(JUNIT, TAP, CTRF), fc.nat(150), fc.string());
  await fc.assert(
    fc.asyncProperty(damaged, async ([text, at, noise]) => {
      const tests = await readReport(text.slice(0, at) + noise + text.slice(at));
      for (const { status } of tests ?? []) expect(["passed", "failed", "skipped"]).toContain(status);
    }),
    { seed: 3, numRuns: 100 },
  );
});

function failsOnce(more = {}) {
  const marker = JSON.stringify(join(tempFolder(), "ran"));
  const body = `const fs = require("fs"); if (!fs.existsSync(${marker})) { fs.writeFileSync(${marker}, ""); throw 1; }`;
  return project({ "test/once.test.js": `require("node:test").test("settles", () => { ${body} });`, ...more });
}

test("a test that fails and then passes on one tree stays flaky on that tree", async () => {
  const { evidence } = failsOnce();
  const run = async (force) => (await evidence.run([{ kind: "test", command: "node --test" }], { force })).results[0];
  expect((await run(false)).status).toBe("failed");
  for (const force of [false, false, true]) {
    expect(await run(force)).toMatchObject({ status: "passed", flakyTests: ["test/once.test.js > settles"] });
  }
});

test("a test that passes after a build is not flaky", async () => {
  const p = failsOnce({ ".gitignore": "dist" });
  const check = { kind: "test", command: "node --test" };
  await runIn(p, check);
  fs.mkdirSync(p.path("dist"));
  p.write({ "dist/index.js": "1" });
  const { result } = await runIn(p, check);
  expect([result.status, result.flakyTests]).toEqual(["passed", undefined]);
});

test("checks are refused while a variable that the config requires is missing", async () => {
  const { evidence } = project({ "plumbline.config.json": '{"requiredEnv": ["SUMS_DATABASE_URL"]}' });
  await expect(evidence.run([{ command: "echo" }])).rejects.toMatchObject({
    code: "missing-env",
    message: expect.stringContaining("SUMS_DATABASE_URL"),
  });
  vi.stubEnv("SUMS_DATABASE_URL", "postgres://localhost/sums");
  expect((await evidence.run([{ command: "echo" }])).overall).toBe("passed");
  vi.unstubAllEnvs();
});

test.skipIf(!isInstalled("phpunit", "--version"))("PHPUnit gives each test's result", async () => {
  const body = "function testAdds() { $this->assertSame(2, 1 + 1); }";
  const p = project({ "tests/SumTest.php": `<?php class SumTest extends PHPUnit\\Framework\\TestCase { ${body} }` });
  const { list } = await runIn(p, { label: "test", command: "phpunit tests" });
  expect([shown(list.tests), list.isComplete]).toEqual([["passed tests/SumTest.php SumTest > testAdds"], true]);
});
