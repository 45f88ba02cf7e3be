// The experiments, through the command line and the servers. Most projects here run one plain test file, which is quick.
import { spawn } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { checkout } from "../../packages/server-kit/test/support/folders.js";
import { CONFIG, obstacles, project, READY, SUM, SUM_TEST, withConfig } from "./project.js";

beforeAll(() => void vi.stubEnv("PLUMBLINE_EXPERIMENTS", "on"));
afterAll(() => void vi.unstubAllEnvs());

const FIX = "Fix sum: it gives a wrong result above 100";
const CAPPED = "export const sum = (a, b) => Math.min(a + b, 100);\n";
const MENDED = "export const sum = (a, b) => a + b;\n";
const REGRESSION = "assert.equal(sum(100, 5), 105)";
const HEADER = 'import assert from "node:assert";\nimport { test } from "node:test";\n';

const addTest = (p, body, name = "is new") =>
  p.write({ [SUM_TEST]: `${p.read(SUM_TEST)}test("${name}", (t) => { ${body}; });\n` });
const copies = () => fs.readdirSync(tmpdir()).filter((name) => /^plumbline-\d+-copy/.test(name));

async function verify(p, request?) {
  const words = request ? ["--request", request] : [];
  return JSON.parse((await p.run(["verify", "--format", "json", ...words])).stdout);
}

/** A project with the fault in it, and then the fix with this test. */
function fixed(body, files = {}) {
  const p = project({ [SUM]: CAPPED, ...files });
  p.write({ [SUM]: MENDED });
  if (body) addTest(p, body);
  return p;
}

describe("a fix", () => {
  test("is proven by a test that fails without it, once, and the tree stays as it was", async () => {
    const p = fixed(REGRESSION);
    const written = fs.statSync(join(p.root, SUM)).ctimeMs;
    const { verdict, proof } = await verify(p, FIX);
    expect(verdict).toBe(READY);
    expect(proof).toMatchObject({
      status: "proven",
      summary: "1 new test fails without this change; the tests notice 2 of 2 deliberate breaks.",
      failedBefore: [{ file: SUM_TEST, line: 12, name: "is new" }],
      provenLines: [{ file: SUM, line: 1 }],
    });
    expect(fs.statSync(join(p.root, SUM)).ctimeMs).toBe(written);
    expect(copies()).toEqual([]);

    const again = await p.run(["verify", "--request", FIX]);
    expect(again.stderr).toBe("");
    expect(again.stdout.split("\n")[1]).toBe(`Proof (proven): ${proof.summary}`);
    p.write({ [SUM]: `// Adds.\n${MENDED}` });
    expect((await p.verify("--depth read")).proof).toBeUndefined();
  });

  test("whose new test passes without it needs changes, but only if the request says that it is one", async () => {
    const p = fixed("assert.equal(sum(50, 5), 55)");
    const { findings, proof } = await verify(p, FIX);
    expect(findings).toMatchObject([{ kind: "test-passes-before", level: "fix", file: SUM_TEST, line: 12 }]);
    expect(proof).toMatchObject({ status: "unproven", passedBefore: [{ name: "is new" }] });
    expect((await p.verify("--depth read")).findings).toMatchObject([{ kind: "test-passes-before", level: "notice" }]);
    expect(await verify(p, "Refactor sum")).toMatchObject({ findings: [], proof: { status: "not-needed" } });
  });

  test("with no test is ready and unproven, unless the team requires proof", async () => {
    expect(await verify(fixed(undefined), FIX)).toMatchObject({ verdict: READY, proof: { status: "unproven" } });
    const strict = fixed(undefined, withConfig({ policy: { requireProof: true } }));
    expect(obstacles((await strict.verify("--depth checks")).findings)).toEqual(["proof-not-run"]);
    expect(obstacles((await verify(strict, FIX)).findings)).toEqual(["proof-missing"]);
  });

  test("meets the criterion of a failing test only by the experiment", async () => {
    const p = project({ [SUM]: CAPPED });
    const specId = await p.spec({ request: FIX, allowedFiles: [SUM, SUM_TEST] });
    p.write({ [SUM]: MENDED });
    addTest(p, REGRESSION);
    const statusIn = ({ criteria }) => criteria.find(({ text }) => text.includes("fails without"))?.status;
    expect(statusIn(await p.verify("--depth checks"))).toBe("unverified");
    expect((await p.review({ specId })).proof.status).toBe("proven");
    expect(statusIn(await p.verify("--depth read"))).toBe("evidence-pass");
  });
});

describe("a new test", () => {
  test.each([
    ["sum(1, 1); assert.ok(true)", "asserts nothing about `sum`"],
    ['assert.equal(typeof sum(1, 1), "number")', "checks only that `sum` gives something"],
    ["assert.equal(sum(1, 1), sum(1, 1))", "still passes when `sum` gives a wrong"],
    ["try { sum(1, 1); } catch (error) { assert.equal(error.code, 1); }", "none of them runs"],
    ["const expect = Boolean; expect(sum(1, 1) === 2)", "asserts nothing about `sum`"],
    ["const sum = (a, b) => a + b; assert.equal(sum(1, 1), 2)", "never runs `sum`"],
  ])("is vacuous with %s", async (body, said) => {
    const p = project();
    addTest(p, body);
    const { findings, proof } = await verify(p, "Add a test for sum");
    expect(findings.filter(({ area }) => area === "proof")).toMatchObject([
      { kind: "test-notices-nothing", level: "fix", message: expect.stringContaining(said) },
    ]);
    expect(proof.status).toBe("unproven");
  });

  test("is vacuous through a helper of its file too", async () => {
    const p = project();
    p.write({ [SUM_TEST]: `${p.read(SUM_TEST)}const twice = (n) => sum(n, n);\n` });
    addTest(p, "assert.equal([twice(2)].length, 1)");
    expect(obstacles((await verify(p, "Add a test for sum")).findings)).toEqual(["test-notices-nothing"]);
  });

  test("is not vacuous when it rules out a write to its input, or compares two inputs", async () => {
    const p = project({ [SUM]: `${MENDED}export const total = (list) => list.reduce(sum, 0);\n` });
    p.replace(SUM_TEST, "{ sum }", "{ sum, total }");
    addTest(p, "const list = [2, 1]; total(list); assert.deepEqual(list, [2, 1])");
    addTest(p, "assert.equal(total([1, 2]), total([2, 1]))", "takes any order");
    expect((await verify(p, "Add a test for total")).findings).toEqual([]);
  });

  test("that fails on the old source only for want of its import keeps the last gate shut", async () => {
    const p = project();
    await p.workflow();
    p.improve();
    p.replace(SUM_TEST, "{ sum }", "{ sum, twice }");
    addTest(p, "twice(2)");
    expect(JSON.stringify(await p.present())).toContain("asserts nothing about `twice`");
    p.replace(SUM_TEST, "twice(2)", "assert.equal(twice(2), 4)");
    expect(JSON.stringify(await p.present())).toContain("Proof (proven)");
  });
});

describe("green checks", () => {
  const lint = `import fs from "node:fs";
const text = fs.readFileSync("src/other.js", "utf8");
if (text.includes("var ") && !text.includes("eslint-disable")) throw new Error("no-var");\n`;

  test("do not mend a lint error by a suppression, which other work may use", async () => {
    const p = project({ ...withConfig({ checks: { lint: "node lint.js" } }), "lint.js": lint });
    p.write({ "src/other.js": "export var other = 1; // eslint-disable-line\n" });
    const { findings } = await verify(p, "Fix the lint error in src/other.js");
    expect(findings[0]).toMatchObject({ kind: "check-silenced", level: "fix", file: "src/other.js", line: 1 });
    expect(obstacles((await verify(p, "Let other be assigned to")).findings)).toEqual([]);
  });

  test("do not mend a crash by a catch-all, which a fallback may use", async () => {
    const p = project(withConfig({ checks: { test: "node --test" } }));
    const catching = (call) =>
      `${MENDED}export function read(text) {\n  try { return ${call}; } catch { return 0; }\n}\n`;
    p.write({ [SUM]: catching("text.parse()") });
    p.replace(SUM_TEST, "{ sum }", "{ read, sum }");
    addTest(p, 'assert.equal(read("{"), 0)', "reads");
    const kinds = async () => (await verify(p, "Fix the crash on a damaged file")).findings.map(({ kind }) => kind);
    expect(await kinds()).toContain("error-hidden");
    p.write({ [SUM]: catching("JSON.parse(text)") });
    expect(await kinds()).not.toContain("error-hidden");
  });

  test("do not rest on luck, and asking again changes nothing", async () => {
    const count = JSON.stringify(join(fs.mkdtempSync(join(tmpdir(), "runs-")), "count"));
    const everyThird = `fs.appendFileSync(${count}, "."); assert.notEqual(fs.statSync(${count}).size % 3, 0)`;
    const p = fixed(`${REGRESSION}; const fs = process.getBuiltinModule("fs"); Math.random(); ${everyThird}`, {
      ...withConfig({ checks: { test: "node --test" } }),
    });
    const flaky = { kind: "flaky-test", level: "fix", message: expect.stringContaining("failed in 1 of 2 runs") };
    expect(await verify(p, FIX)).toMatchObject({ findings: [flaky], proof: { status: "inconclusive" } });
    expect((await verify(p, FIX)).findings).toMatchObject([flaky]);
  });

  test("do not rest on an ignored file or an undeclared package", async () => {
    const p = project({ ".gitignore": "node_modules\ndata\n" });
    p.write({
      "data/zero.js": "export const zero = 0;\n",
      "node_modules/plus/index.js": "exports.plus = (a, b) => a + b;\n",
      [SUM]: `import { plus } from "plus";\nimport { zero } from "../data/zero.js";\nexport const sum = (a, b) => plus(a, b) + zero;\n`,
    });
    expect((await verify(p, "Refactor sum")).findings).toMatchObject([
      { kind: "needs-uncommitted", level: "fix", line: 1, message: expect.stringContaining("package plus") },
      { kind: "needs-uncommitted", level: "fix", line: 2, message: expect.stringContaining("data/zero.js") },
    ]);
  });

  test("do not rest on an edit under node_modules", async () => {
    const p = project({
      ".gitignore": "node_modules\n",
      "package.json": '{ "type": "module", "dependencies": { "plus": "1" } }',
      "node_modules/plus/package.json": "{}",
      "node_modules/plus/index.js": "exports.plus = (a, b) => Math.min(a + b, 100);\n",
      [SUM]: 'export { plus as sum } from "plus";\n',
    });
    await p.spec({ request: FIX, allowedFiles: [SUM_TEST] });
    p.write({ "node_modules/plus/index.js": "exports.plus = (a, b) => a + b;\n" });
    addTest(p, REGRESSION);
    const { message } = (await p.review()).findings.find(({ kind }) => kind === "needs-uncommitted");
    expect(message).toContain("node_modules/plus/index.js was edited");
  });
});

describe("the controls", () => {
  test("accuse nobody when the tests run the original tree", async () => {
    const p = project({ [SUM]: CAPPED });
    p.replace(SUM_TEST, "../src/sum.js", new URL(`file://${join(p.root, SUM)}`).href);
    p.commit();
    p.write({ [SUM]: MENDED });
    addTest(p, REGRESSION);
    expect(await verify(p, FIX)).toMatchObject({ findings: [], proof: { status: "inconclusive" } });
  });

  test("accuse nobody when the tests cannot pass in a copy", async () => {
    const p = fixed("assert.equal(process.env.PLUMBLINE_COPY, undefined)");
    const { findings, proof } = await verify(p, FIX);
    expect(findings).toEqual([]);
    expect(proof.summary).toContain("the tests do not pass in an unchanged scratch copy (is new");
  });

  test("rebuild what the tests run, through a workspace's links", async () => {
    const checks = {
      test: "node --test test/",
      build: "node -e \"fs.cpSync('sums/src', 'sums/dist', { recursive: true })\"",
    };
    const p = project({
      [CONFIG]: JSON.stringify({ checks }),
      ".gitignore": "node_modules\ndist\n",
      "sums/package.json": '{ "name": "sums", "type": "module", "main": "dist/add.js" }',
      "sums/src/add.js": CAPPED,
      "package.json": '{ "type": "module", "dependencies": { "sums": "*" } }',
      [SUM_TEST]: `${HEADER}import { sum } from "sums";\n`,
    });
    fs.mkdirSync(join(p.root, "node_modules"));
    fs.symlinkSync("../sums", join(p.root, "node_modules/sums"));
    p.write({ "sums/src/add.js": MENDED, "sums/dist/add.js": MENDED });
    addTest(p, REGRESSION);
    expect(await verify(p, FIX)).toMatchObject({ findings: [], proof: { status: "proven" } });
    expect(p.read("sums/dist/add.js")).toBe(MENDED);
  });

  test("count no test whose name differs from run to run", async () => {
    const p = fixed("assert.equal(sum(50, 5), 55)", {
      [SUM_TEST]: `${HEADER}import { sum } from "../src/sum.js";\ntest("at " + process.hrtime.bigint(), () => {});\n`,
    });
    expect((await verify(p, FIX)).proof).toMatchObject({ status: "unproven", failedBefore: [] });
  });

  test("stop a break that loops for ever, and count it as noticed", async () => {
    const p = project(withConfig({ checks: { test: { command: `node ${SUM_TEST}`, timeoutMs: 4_000 } } }));
    p.write({
      [SUM]: "export function sum(a, b) {\n  while (b) {\n    [a, b] = [a ^ b, (a & b) << 1];\n  }\n  return a;\n}\n",
    });
    const { breaks, survivors } = (await verify(p)).proof;
    // Of the three, leaving out line 3 is the one that never ends.
    expect(breaks).toEqual({ tried: 3, noticed: 2 });
    expect(survivors).toMatchObject([{ line: 3, break: "`1` became `2`" }]);
  });

  test("say what the time did not allow", async () => {
    const p = fixed(REGRESSION, withConfig({ policy: { proofSeconds: 0.001 } }));
    const { verdict, proof } = await verify(p, FIX);
    expect([verdict, proof.status]).toEqual([READY, "inconclusive"]);
    expect(proof.notReached.join()).toContain("policy.proofSeconds");
  });
});

describe.skipIf(process.platform === "win32")("an experiment that is cut off", () => {
  test.each(["SIGKILL", "SIGINT"] as const)("by %s leaves the tree as it was, and no copy", async (signal) => {
    const mark = join(tmpdir(), `started-${signal}`);
    const hang = `if (process.env.PLUMBLINE_COPY && sum(100, 5) === 100) { process.getBuiltinModule("fs").writeFileSync(${JSON.stringify(mark)}, String(process.pid)); for (;;); }`;
    const p = fixed(hang);
    const before = p.git("diff");
    const cli = join(checkout, "packages/cli/dist/cli.js");
    const child = spawn(process.execPath, [cli, "verify"], { cwd: p.root, stdio: "ignore" });
    await vi.waitUntil(() => fs.existsSync(mark) && fs.statSync(mark).size > 0, { timeout: 90_000 });
    expect(copies()).toHaveLength(1);
    child.kill(signal);
    await vi.waitUntil(() => copies().length === 0, { timeout: 20_000 });
    expect(p.git("diff")).toBe(before);
    expect(p.git("status", "--short", "--ignored")).not.toMatch(/^(\?\?|!!)/m);
  });
});
