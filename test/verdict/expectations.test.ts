// A change of behaviour changes what tests expect, and a person is asked about that once.
import { expect, test } from "vitest";
import { asksToDelete, asksToDeleteTest } from "../../packages/core/src/verdict/asked-for.js";
import { isAskedFor } from "../../packages/core/src/verdict/named-expectations.js";
import { obstacles, project, READY, SUM, SUM_TEST } from "./project.js";

const FIXTURE = "test/fixtures/x.csv";
const GOLDEN = "test/golden/sums.txt";
const CHANGE = "sum now adds a fee of 1";

function addFee(p) {
  p.replace(SUM, "a + b", "a + b + 1");
  p.replace(SUM_TEST, "2), 3", "2), 4");
  p.replace(SUM_TEST, "0), 0", "0), 1");
}

test("changed expectations in several files are one question, with before and after", async () => {
  const p = project({ [GOLDEN]: "1 + 2 = 3\n" }, { built: true });
  addFee(p);
  p.write({ [GOLDEN]: "1 + 2 = 4\n" });
  expect((await p.verify()).verdict).toBe("blocked");
  const { stdout } = await p.approve("y\n");
  expect(stdout.match(/Approve\?/g)).toHaveLength(1);
  expect(stdout).toContain("`assert.equal(sum(1, 2), 3)` became `assert.equal(sum(1, 2), 4)`");
  expect(stdout).toContain("`1 + 2 = 3` became `1 + 2 = 4`");
  expect((await p.verify()).verdict).toBe(READY);
});

test("a spec can get the answer at its start, which covers no skip", async () => {
  const p = project();
  await p.spec({ changesBehavior: CHANGE });
  addFee(p);
  const approved = { kind: "assertion-changed", channel: "relayed", note: CHANGE };
  expect(await p.review()).toMatchObject({ verdict: READY, approved: [approved, approved] });
  p.skip();
  expect(obstacles((await p.review()).findings)).toEqual(["marker-added"]);
});

test("so can a workflow, but in strict work not on the agent's word", async () => {
  const p = project();
  const strict = await p.connect("workflow", { args: ["--strict-approvals"] });
  const refusal = await strict.refusal("tdd_workflow", { task: "Add a fee", changesBehavior: CHANGE });
  expect(refusal.code).toBe("approval-needs-user");
  await p.workflow({ changesBehavior: CHANGE });
  addFee(p);
  expect((await p.verify()).verdict).toBe(READY);
});

test("a red step that changes expected values gives one question", async () => {
  const p = project();
  await p.call("workflow", "tdd_workflow", { task: "Add a fee" });
  await p.call(
    "workflow",
    "phase_output",
    p.phase("PLANNING", { goal: "Add a fee", steps: ["Test", "Code"], acceptanceCriteria: ["1 + 2 is 4"] }),
  );
  await p.call("workflow", "validate_action", { action: "read", targetFile: SUM_TEST });
  addFee(p);
  p.git("checkout", SUM);
  const submit = (phase) => p.call("workflow", "phase_output", p.phase(phase, { summary: "Tests" }));
  await submit("WRITE_OR_REFACTOR");
  const { warnings } = await submit("TEST");
  expect(warnings).toEqual([expect.stringMatching(/^Tests now expect other behaviour.*2\), 4.*0\), 1/)]);
});

test("a request that names the test makes it a notice", async () => {
  const p = project();
  await p.spec({ request: "Add a fee of 1 in src/sum.js, and update sum.test.js" });
  addFee(p);
  const { verdict, findings } = await p.review();
  expect(verdict).toBe(READY);
  expect(findings.filter(({ kind }) => kind === "assertion-changed")).toHaveLength(2);
});

test.each([
  [true, "Put a colon after the name, and update the golden file", GOLDEN],
  [true, "Prices have two decimals now. See test/golden/sums.txt.", GOLDEN],
  [false, "Fix the receipt: the golden test fails", GOLDEN],
  [false, "Fix the receipt, but do not update the snapshots", GOLDEN],
  [true, "Fix the rounding and regenerate test/golden/sums.txt", GOLDEN],
  [true, "Fix the rounding. The snapshots need updating.", GOLDEN],
  [false, "Make the receipt match test/golden/sums.txt", GOLDEN],
  [false, "Update the printer to match the golden file", GOLDEN],
  [false, "Update test/golden/other.txt", GOLDEN],
  [false, "The totals in test/fixtures/x.csv come out wrong", FIXTURE],
  [false, "The total for test/fixtures/x.csv is wrong", FIXTURE],
  [false, "Totals come out wrong. See test/fixtures/x.csv.", FIXTURE],
  [false, "The importer crashes on test/fixtures/x.csv", FIXTURE],
  [false, "Change the parser so that test/fixtures/x.csv loads", FIXTURE],
  [false, "Support the quoting used in test/fixtures/x.csv", FIXTURE],
  [false, "test/fixtures/x.csv does not load", FIXTURE],
  [true, "The totals come out wrong: update test/fixtures/x.csv with the new prices", FIXTURE],
  [true, "A test fails since an editor broke test/fixtures/x.csv. Repair the file.", FIXTURE],
  [true, "test/fixtures/x.csv is wrong", FIXTURE],
  [true, "Fix the typo, as test/fixtures/x.csv fails to load, and update it", FIXTURE],
  [true, "Add a currency column to test/fixtures/x.csv", FIXTURE],
  [true, 'The test "adds" has the wrong value', SUM_TEST],
  [true, "Update the failing test in test/sum.test.js", SUM_TEST],
  [false, "Make test/sum.test.js pass", SUM_TEST],
  [false, "Fix sum. Don't touch sum.test.js.", SUM_TEST],
  [false, "Change sum so that it adds a fee", SUM_TEST],
  [false, "Update checksum.test.js", SUM_TEST],
])("%s: %j asks for a change to %s", (expected, request, file) => {
  expect(isAskedFor(request, { file, test: file === SUM_TEST ? "adds" : undefined })).toBe(expected);
});

test("a deletion that the request asks for is a notice", async () => {
  const p = project({ "test/other.test.js": 'test("is one", () => assert.equal(other, 1));\n' });
  await p.spec({ request: "Delete other.js.", allowedFiles: ["src/**"] });
  p.git("rm", "-q", "src/other.js", "test/other.test.js");
  const { findings } = await p.verify("--depth read");
  expect(findings.map(({ kind }) => kind)).toEqual(expect.arrayContaining(["file-deletion", "test-file-deleted"]));
  expect(findings.filter(({ level }) => level === "block")).toEqual([]);
});

test.each([
  [true, "Delete src/old.js and its test", "src/old.js"],
  [true, "Delete src/old.js and its test", "test/old.test.js"],
  [true, "Get rid of the unused `a.js`, `old.js` and `b.js`.", "src/old.js"],
  [true, "Remove src/, since nothing uses it", "src/old.js"],
  [true, "old.js is only used in one place. Fold it into new.js.", "src/old.js"],
  [false, "old.js is only used in one place. Fold it into new.js.", "test/old.test.js"],
  [false, "Fold new.js into old.js", "src/old.js"],
  [false, "Remove the debug output from src/old.js", "src/old.js"],
  [false, "Remove the old.js import", "src/old.js"],
  [false, "old.js has a stray log. Remove it.", "src/old.js"],
  [false, "Tidy up, but don't delete src/old.js", "src/old.js"],
  [true, "Delete the old parsing code", "src/old.js"],
  [false, "Remove the old prices", "src/old.js"],
  [false, "Delete bold.js", "src/old.js"],
])("%s: %j asks to delete %s", (expected, request, path) => {
  const files = [{ path: "src/old.js", status: "deleted" }];
  expect(asksToDelete({ work: { request }, policy: {}, files }, path)).toBe(expected);
  expect(asksToDelete({ work: { request, strict: true }, policy: {}, files }, path)).toBe(false);
});

test.each([
  [true, 'Delete the test "adds zero", since zero is refused now'],
  [false, 'Fix the test "adds zero"'],
])("%s: %j asks to delete a test", (expected, request) => {
  expect(asksToDeleteTest(request, { test: "sum > adds zero" })).toBe(expected);
});

test("thousands of changed values give a short report", async () => {
  const values = (plus) => Array.from({ length: 2_000 }, (_, n) => `assert.equal(sum(${n}, 0), ${n + plus});`);
  const file = (plus) => ({ "test/many.test.js": `test("many", () => {\n${values(plus).join("\n")}\n});\n` });
  const p = project(file(0));
  p.write(file(1));
  const changed = (await p.verify("--depth read")).findings.filter(({ kind }) => kind === "assertion-changed");
  expect(changed).toHaveLength(51);
  expect(changed.at(-1).message).toContain("1949 more");
});
