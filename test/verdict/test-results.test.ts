// What the verdict makes of the results of single tests.
import { join } from "node:path";
import { tempFolder } from "@plumbline/server-kit/testing";
import { expect, test } from "vitest";
import { obstacles, project, READY, SUM_TEST, withConfig } from "./project.js";

const HEAD = 'import { describe, test } from "node:test";\n';
const withRunner = (files = {}) =>
  project({ ...withConfig({ checks: { test: `node --test ${SUM_TEST}` } }), ...files });
const unrun = ({ findings }) =>
  findings.filter(({ kind }) => kind === "new-test-not-run").map(({ file, level }) => `${level} ${file}`);

test("a new test that no check ran is to fix, unless it is conditional or in a suite of its own", async () => {
  const p = withRunner({ "e2e/old.test.js": `${HEAD}test("starts", () => {});` });
  p.write({
    // A namesake that did run is no excuse.
    "test/lost.test.js": `${HEAD}test("adds", () => {});`,
    "e2e/new.test.js": `${HEAD}test("stops", () => {});`,
    [SUM_TEST]: `${p.read(SUM_TEST)}
for (const n of [1, 2]) test(\`doubles \${n}\`, () => assert.equal(sum(n, n), 2 * n));
for (const name of ["a", "b"]) test(name, () => assert.equal(sum(1, 1), 2));
test("it's 1 > 0", () => assert.ok(sum(1, 0) > 0));
if (process.platform === "sunos") {
  test("on Solaris", () => assert.equal(sum(2, 1), 3));
}
`,
  });
  expect(unrun(await p.verify())).toEqual(["fix test/lost.test.js", "notice e2e/new.test.js", `notice ${SUM_TEST}`]);
});

test("a runner that names no test accuses none", async () => {
  const p = project({ ...withConfig({ checks: { test: "node src/other.js" } }) });
  p.write({ "test/lost.test.js": `${HEAD}test("new", () => {});` });
  expect(unrun(await p.verify())).toEqual([]);
});

test("a tied criterion passes only if that very test ran and passed", async () => {
  const p = withRunner({ "test/lost.test.js": `${HEAD}test("adds", () => { throw 1; });\ntest("lost", () => {});` });
  await p.spec({ acceptanceCriteria: ["One", "Two", "Three", "Four"] });
  p.improve();
  const criterionTests = ["adds zero", "lost", "adds", `${SUM_TEST} > adds`].map((name, at) => ({
    id: `AC-${at + 1}`,
    test: name,
  }));
  await p.call("promptpilot", "update_task_spec", { criterionTests });
  const { criteria } = await p.review();
  expect(criteria.slice(0, 4).map(({ status }) => status)).toEqual([
    "evidence-pass",
    "unverified",
    "unverified",
    "evidence-pass",
  ]);
  expect(criteria[1].evidence).toContain("never ran");
});

test("repeating the review does not clear a flaky test, and a person can accept it", async () => {
  const marker = JSON.stringify(join(tempFolder(), "ran"));
  const body = `if (!fs.existsSync(${marker})) { fs.writeFileSync(${marker}, ""); throw 1; }`;
  const p = withRunner({ [SUM_TEST]: `${HEAD}import fs from "node:fs";\ntest("settles", () => { ${body} });` });
  await p.spec();
  p.improve();
  expect(obstacles((await p.review()).findings)).toEqual(["check-failed"]);
  expect(obstacles((await p.review()).findings)).toEqual(["flaky-test"]);
  expect(obstacles((await p.review()).findings)).toEqual(["flaky-test"]);
  await p.approve("y\n");
  expect((await p.review()).verdict).toBe(READY);
});
