import fs from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { at, project, tempFolder } from "./support.js";

const TEST = { kind: "test", command: "node --test" };

/** A check that runs a script, which sees `fs` and a folder outside the project as `out`. */
function script(code: string, more = {}) {
  const out = tempFolder();
  fs.writeFileSync(
    join(out, "run.js"),
    `const fs = require("fs"), out = __dirname; fs.appendFileSync(out + "/runs", "x"); ${code}`,
  );
  return {
    check: { kind: "lint", command: `node "${join(out, "run.js")}"`, ...more },
    runs: () => fs.readFileSync(join(out, "runs"), "utf8").length,
    read: (name) => vi.waitFor(() => fs.readFileSync(join(out, name), "utf8"), 30_000),
    release: () => fs.writeFileSync(join(out, "go"), ""),
  };
}
const gated = (exitCode = 0) =>
  script(`setInterval(() => fs.existsSync(out + "/go") && process.exit(${exitCode}), 10)`);

test("a pass is reused on the same tree, under the asker's label, until an edit or force", async () => {
  const p = project();
  const [first] = (await p.evidence.run([TEST])).results;
  expect(first).toMatchObject({ label: "test", status: "passed", exitCode: 0, reused: false, totals: { passed: 2 } });
  const other = at(p.root).evidence;
  expect((await other.run([{ command: TEST.command, label: "mine", source: "agent" }])).results).toMatchObject([
    { label: "mine", source: "agent", reused: true },
  ]);
  expect((await other.run([TEST], { force: true })).results[0].reused).toBe(false);

  p.replace("src/sum.js", "a + b", "Math.abs(a + b)");
  expect(await other.lookUp([TEST, { command: "true" }])).toMatchObject([{ state: "stale" }, { state: "not-run" }]);
  expect(await other.lookUp([TEST], first.fingerprint)).toMatchObject([{ state: "fresh" }]);
  const failed = await other.run([TEST]);
  expect(failed).toMatchObject({ overall: "failed", results: [{ exitCode: 1, failingTests: ["adds negatives"] }] });
  expect(failed.results[0].failingFiles).toContain("test/sum.test.js");
  expect(failed.results[0].output).toMatch(/3 == -3|expected: -3/);
});

test("a later failure on the same tree takes a pass back", async () => {
  const { evidence } = project();
  const { check } = script(`process.exit(fs.readFileSync(out + "/runs").length - 1)`);
  expect((await evidence.run([check])).overall).toBe("passed");
  expect((await evidence.run([check], { force: true })).overall).toBe("failed");
  expect((await evidence.run([check])).overall).toBe("failed");
});

test("no checks, no tests, a missing program or folder, and a blank command", async () => {
  const p = project();
  fs.rmSync(p.path("test"), { recursive: true });
  expect((await p.evidence.run([])).overall).toBe("no-checks");
  const { results } = await p.evidence.run([
    TEST,
    { command: "no-such-program-here" },
    { command: "echo", cwd: "gone" },
  ]);
  expect(results).toMatchObject([{ status: "failed", problem: "no-tests" }, { status: "failed" }, { exitCode: 127 }]);
  await expect(p.evidence.run([{ command: " " }])).rejects.toMatchObject({ code: "bad-command" });
  await expect(p.evidence.run([{ command: "echo", cwd: ".." }])).rejects.toMatchObject({ code: "outside-root" });
});

test("a test file that an import ends early is no pass, but a plain script is", async () => {
  const p = project({ "test/script.test.js": 'require("node:assert").ok(true);' });
  expect((await p.evidence.run([TEST])).overall).toBe("passed");
  p.write({ "src/sum.js": "process.exit(0);" });
  expect((await p.evidence.run([TEST])).results).toMatchObject([
    { problem: "no-tests", summary: expect.stringContaining("test/sum.test.js") },
  ]);
});

test("there is no stdin, and a flood of output stays bounded", async () => {
  const { check } = script(
    `fs.readFileSync(0); console.log("y".repeat(3e6) + "\\nline\\n".repeat(2e4) + "end"); process.exitCode = 3`,
  );
  const [result] = (await project().evidence.run([check])).results;
  expect(result).toMatchObject({ exitCode: 3, output: expect.stringMatching(/end$/) });
  expect(result.output.length).toBeLessThanOrEqual(4000);
});

test("a check's own output neither voids nor stales nor is a change, until someone else edits it", async () => {
  const p = project({ "dist/old.js": "1" });
  const baseline = await p.baseline();
  const { check } = script(
    `for (const name of ["stats.json", "dist/old.js", "dist/new.js", "Cargo.lock"]) fs.writeFileSync(name, "" + Math.random())`,
  );
  for (const force of [false, true]) expect((await p.evidence.run([TEST, check], { force })).overall).toBe("passed");
  expect(await baseline.changed()).toEqual([]);
  expect((await p.baseline()).dirtyFiles).toEqual([]);
  p.commit();
  expect(await p.evidence.fingerprint()).toBe(baseline.fingerprint);
  p.write({ "stats.json": "by hand" });
  expect(await p.evidence.fingerprint()).not.toBe(baseline.fingerprint);
  expect(await baseline.changed()).toEqual(["added stats.json"]);
});

test.each([
  ["an edit", `fs.appendFileSync("src/sum.js", "//")`],
  ["a new source file", `fs.writeFileSync("src/more.js", "")`],
  ["a new settings file", `fs.writeFileSync("deploy.yml", "")`],
  ["a new snapshot", `fs.writeFileSync("test/sum.snap", "")`],
])("%s during the run voids it, and the checks before it", async (_, code) => {
  const { evidence } = project();
  const { check } = script(code);
  const run = await evidence.run([{ command: "echo" }, check]);
  expect(run.results.map(({ problem }) => problem)).toEqual(["edited-during-run", "edited-during-run"]);
  expect(await evidence.lookUp([check])).toMatchObject([{ state: "not-run" }]);
});

test("a build's new code, and an irrelevant file that a check rewrites, are its output", async () => {
  const p = project({ "runs.txt": "", "plumbline.config.json": '{"irrelevantPaths":["runs.txt"]}' });
  const baseline = await p.baseline();
  const { check } = script(`for (const name of ["bundle.js", "runs.txt"]) fs.appendFileSync(name, "1")`);
  const build = { ...check, kind: "build" };
  for (const force of [false, true]) expect((await p.evidence.run([build], { force })).overall).toBe("passed");
  expect(await baseline.changed()).toEqual([]);
  p.write({ "runs.txt": "by hand" });
  expect(await baseline.changed()).toEqual(["modified runs.txt"]);
});

test("an edit that is taken back before the end voids the run", async () => {
  const { check } = script(
    `const was = fs.readFileSync("src/sum.js"); fs.writeFileSync("src/sum.js", "1"); setTimeout(() => fs.writeFileSync("src/sum.js", was), 4000)`,
  );
  expect((await project().evidence.run([check])).results[0].problem).toBe("edited-during-run");
});

describe("a long run", () => {
  test("answers running, and the same call picks up its failure without running it again", async () => {
    const p = project();
    const { check, runs, read, release } = gated(1);
    const progress = vi.fn();
    const first = p.evidence.run([check], { caller: { progress } });
    await read("runs");
    expect(await at(p.root).evidence.run([check], { waitMs: 1, force: true })).toEqual({
      overall: "running",
      results: [],
      pending: ["lint"],
    });
    release();
    expect((await first).overall).toBe("failed");
    expect(progress).toHaveBeenCalledWith(expect.stringMatching(/^Running lint \(1 of 1/));
    expect(runs()).toBe(1);
  });

  test.each([false, true])("that ended unwatched is delivered unless the tree has changed (%s)", async (edits) => {
    const p = project();
    const { check, runs, release } = gated(1);
    expect((await p.evidence.run([check], { waitMs: 1 })).overall).toBe("running");
    release();
    await p.evidence.run([{ command: "echo" }]);
    if (edits) p.write({ "src/new.js": "" });
    expect((await p.evidence.run([check])).overall).toBe("failed");
    expect(runs()).toBe(edits ? 2 : 1);
  });
});

describe.skipIf(process.platform === "win32")("the whole process tree ends", () => {
  const family = (more, last = "setInterval(() => {}, 1000)") =>
    script(
      `const start = (detached) => require("child_process").spawn("sleep", ["300"], { detached, stdio: "inherit" }).pid;
      process.on("SIGTERM", () => {});
      fs.writeFileSync(out + "/p", JSON.stringify([process.pid, start(false), start(${!last.includes("exit")})]));
      fs.renameSync(out + "/p", out + "/pids"); ${last}`,
      more,
    );
  const isAlive = (pid) => {
    try {
      return (
        process.kill(pid, 0) &&
        !(fs.existsSync("/proc/self") && / Z /.test(fs.readFileSync(`/proc/${pid}/stat`, "utf8")))
      );
    } catch {
      return false;
    }
  };
  const allEnd = async (read) => {
    const pids = JSON.parse(await read("pids"));
    await vi.waitFor(() => expect(pids.filter(isAlive)).toEqual([]), 10_000);
  };

  test("on a timeout", async () => {
    const { check, read } = family({ timeoutMs: 3000 });
    const [result] = (await project().evidence.run([check])).results;
    expect(result.status).toBe("timed-out");
    expect(result.exitCode).toBeUndefined();
    await allEnd(read);
  });

  test("on a cancel, which stores nothing", async () => {
    const { evidence } = project();
    const { check, read } = family({});
    const stop = new AbortController();
    const run = evidence.run([check], { caller: { signal: stop.signal } });
    await read("pids");
    stop.abort();
    await expect(run).rejects.toMatchObject({ code: "cancelled" });
    await allEnd(read);
    expect(await evidence.lookUp([check])).toMatchObject([{ state: "not-run" }]);
  });

  test("when the command exits and leaves children", async () => {
    const { check, read } = family({}, "process.exit(0)");
    expect((await project().evidence.run([check])).overall).toBe("passed");
    await allEnd(read);
  });
});
