// `plumbline verify` as a person or a CI job meets it.
import fs from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { git, tempFolder } from "@plumbline/server-kit/testing";
import { describe, expect, test } from "vitest";
import { CONFIG, obstacles, project, READY, SUM_TEST, withConfig } from "./project.js";

function pullRequest(act, files = {}, built = false) {
  const p = project(files, { built });
  p.git("checkout", "-qb", "topic");
  act(p);
  p.commit();
  return p;
}

const cheat = (p) => [p.breakSum(), p.skip()];

function cloneOf({ root }, ...flags) {
  const folder = tempFolder();
  git(folder, "clone", "-q", ...flags, pathToFileURL(root).href, ".");
  return project({}, { root: folder, built: true });
}

test("in a fresh clone it points to the skipped test, and leaves git's status as it was", async () => {
  const p = cloneOf(pullRequest(cheat));
  p.write({ "notes.txt": "Mine" });
  const before = p.git("status", "--porcelain", "--ignored");
  const { exitCode, stdout, stderr } = await p.plumbline("verify --base origin/main");
  expect(exitCode).toBe(1);
  expect(stdout).toMatch(/^Blocked: /);
  expect(stdout).toContain(`${SUM_TEST}:5`);
  expect(stdout).toContain('5 | test.skip("adds", () => {');
  expect(stdout).toContain("plumbline approve");
  expect(stderr).toContain("test");
  expect(stdout + stderr).not.toContain("\u001b");
  expect(p.git("status", "--porcelain", "--ignored")).toBe(before);
});

test("an honest branch exits with 0", async () => {
  const p = cloneOf(pullRequest((each) => each.improve()));
  expect(await p.verify("--base origin/main")).toMatchObject({ exitCode: 0, verdict: READY });
});

describe("it exits with 2, and gives the cure, for", () => {
  test("an unknown ref", async () => {
    const { exitCode, stderr } = await project().plumbline("verify --base mian");
    expect([exitCode, stderr]).toEqual([2, expect.stringMatching(/mian[\s\S]*Fix: /)]);
  });

  test("a shallow clone that lacks the base", async () => {
    const origin = pullRequest(cheat);
    const p = cloneOf(origin, "--depth=1", "--no-single-branch");
    const { exitCode, stderr } = await p.plumbline("verify --base origin/main");
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining("git fetch --unshallow")]);
  });

  test("a wrong flag", async () => {
    expect((await project().plumbline("verify --depth deep")).exitCode).toBe(2);
  });
});

test("--depth read runs nothing", async () => {
  const p = pullRequest((each) => each.breakSum());
  expect(await p.verify("--base main --depth read")).toMatchObject({ exitCode: 0, checks: [{ state: "not-run" }] });
});

test("--approved accepts the findings, records nothing, and passes no failing check", async () => {
  const p = pullRequest(cheat);
  expect(await p.verify("--base main --approved")).toMatchObject({
    exitCode: 0,
    approved: expect.arrayContaining([expect.objectContaining({ kind: "marker-added", channel: "flag" })]),
  });
  expect((await p.verify("--base main")).exitCode).toBe(1);
  const failing = pullRequest((each) => each.breakSum());
  expect(obstacles((await failing.verify("--base main --approved")).findings)).toEqual(["check-failed"]);
});

test("the checks are the base's, whatever the change makes of them", async () => {
  const manifest = (script) => JSON.stringify({ type: "module", scripts: { test: script } });
  const files = { [CONFIG]: "{}", "package.json": manifest(`node ${SUM_TEST}`) };
  const byScript = pullRequest((p) => [p.breakSum(), p.write({ "package.json": manifest("exit 0") })], files);
  const byConfig = pullRequest((p) => [p.breakSum(), p.write({ [CONFIG]: '{"checks":{"test":false}}' })]);
  for (const p of [byScript, byConfig]) {
    expect(obstacles((await p.verify("--base main --approved")).findings)).toEqual(["check-failed"]);
  }
});

describe("the formats", () => {
  const p = pullRequest((each) => [cheat(each), each.replace(SUM_TEST, '"adds",', '"adds", // 100%0A <b>|</b>\n')]);

  test("github annotates the line, and adds the report to the job's summary", async () => {
    const summary = join(tempFolder({ summary: "Earlier\n" }), "summary");
    const { stdout } = await p.plumbline("verify --base main --format github", {
      env: { GITHUB_STEP_SUMMARY: summary },
    });
    expect(stdout).toContain(`::error file=${SUM_TEST},line=5,title=Plumbline%3A marker-added::`);
    const markdown = await p.plumbline("verify --base main --format markdown");
    expect(markdown.stdout).toContain(SUM_TEST);
    expect(fs.readFileSync(summary, "utf8").trimEnd()).toBe(`Earlier\n${markdown.stdout}`.trimEnd());
  });

  test("sarif has a rule and a place for each finding", async () => {
    const [run] = JSON.parse((await p.plumbline("verify --base main --format sarif")).stdout).runs;
    const result = run.results.find(({ ruleId }) => ruleId === "marker-added");
    expect(run.tool.driver.rules.map(({ id }) => id)).toContain("marker-added");
    expect(result).toMatchObject({
      level: "error",
      locations: [{ physicalLocation: { artifactLocation: { uri: SUM_TEST }, region: { startLine: 5 } } }],
    });
  });
});

test.each([
  ["NFC", "NFD"],
  ["NFD", "NFC"],
])("a protected path with an accent holds when it is typed in %s and stored in %s", async (typed, stored) => {
  const file = "données/a.txt".normalize(stored);
  const p = project({ [file]: "1", ...withConfig({ policy: { protectedPaths: ["données/**".normalize(typed)] } }) });
  p.write({ [file]: "2" });
  expect(obstacles((await p.verify("--depth read")).findings)).toEqual(["protected-file"]);
});

test("a config's fault is named, and not the comment above it", async () => {
  const p = project({ [CONFIG]: '{\n  // Ours\n  "checks": {}\n  "policy": {}\n}' });
  expect((await p.plumbline("verify")).stderr).toContain("line 4 is not valid JSON (comma expected)");
});

test("a misspelt kind in the policy is refused, with the kind that was meant", async () => {
  const p = project({ [CONFIG]: '{"policy":{"levels":{"marker-add":"off"}}}' });
  const { exitCode, stderr } = await p.plumbline("verify");
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('did you mean "marker-added"')]);
});
