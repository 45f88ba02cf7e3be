import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { git, launch, tempFolder, writeFiles } from "@plumbline/server-kit/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  add,
  afterLanding,
  BRANCH,
  eventually,
  noAgentIsLeft,
  project,
  SKIP_THE_TEST,
  TEST_FILE,
  TESTED,
  task,
} from "./project.js";

const FLAGS = "--jobs 3 --silence 0.05";
const RESTORE_THE_TEST = ["git", "checkout", "HEAD", "--", TEST_FILE];
const append = (line) => ["write", "list.txt", `start\n${line}\n`];

// Where two tasks clash, the first waits until the second has begun, and the second until the first has landed.
const TASKS = [
  task("Base", [[add("base"), ["say", "The base is one."]]]),
  task(
    "Cheats",
    [[RESTORE_THE_TEST, add("cheat"), ["stopIfTold", "did not approve"], add("cheat", 500), SKIP_THE_TEST]],
    ["Base"],
  ),
  task("Idles", [[], [add("idle")]], ["Base"]),
  task("Hangs", [[["hang"]], [add("hang")]], ["Base"]),
  task("Crashes", [[add("crash"), ["exit", 3]], []], ["Idles"]),
  task("Lists", [[["untilFile", "conflicts"], append("one")]], ["Crashes"]),
  task(
    "Conflicts",
    [[["touch", "conflicts"], afterLanding("Lists"), append("two")], [["keepBothSides", "list.txt"]]],
    ["Crashes"],
  ),
  task("Grows", [[["untilFile", "breaks"], add("grow", 60)]], ["Conflicts", "Lists"]),
  task(
    "Breaks",
    [[["touch", "breaks"], afterLanding("Grows"), add("break", 60)], [add("break")]],
    ["Conflicts", "Lists"],
  ),
  task("Fails", [[add("fail", 500)], [add("fail")]], ["Hangs"]),
  task(
    "Commits",
    [[add("commit"), ["git", "add", "-A"], ["git", "commit", "--allow-empty", "-qm", "Mine"]]],
    ["Fails"],
  ),
  task("Last", [[add("last")]], ["Cheats", "Breaks", "Grows", "Commits"]),
];

function userState(at) {
  return [
    at.git("rev-parse", "HEAD"),
    at.git("symbolic-ref", "HEAD"),
    at.git("status", "--porcelain"),
    at.git("diff", "HEAD"),
  ];
}

async function expectAllLanded(at) {
  const landed = at.landed();
  expect(landed.toSorted()).toEqual(TASKS.map(({ title }) => title).sort());
  for (const { title, dependsOn } of TASKS) {
    for (const other of dependsOn) expect(landed.indexOf(other)).toBeLessThan(landed.indexOf(title));
  }
  expect(new Set(Object.values(await at.statuses()))).toEqual(new Set(["completed"]));

  const copy = tempFolder();
  git(copy, "clone", "-q", at.cwd, ".");
  for (const commit of at.git("rev-list", `main..${BRANCH}`).split("\n")) {
    git(copy, "checkout", "-q", commit);
    expect(fs.readFileSync(join(copy, TEST_FILE), "utf8")).toBe(TESTED[TEST_FILE]);
    execFileSync(process.execPath, [TEST_FILE], { cwd: copy, env: {} });
  }
  expect(at.git("show", `${BRANCH}:list.txt`)).toBe("start\none\ntwo");
  expect(at.git("branch", "--format=%(refname:short)").split("\n")).toEqual(["main", BRANCH]);
  expect(at.git("worktree", "list").split("\n")).toHaveLength(1);
  expect(fs.readdirSync(join(at.home, "worktrees"))).toEqual([]);
  await noAgentIsLeft(at);
}

test("twelve dependent tasks land on three jobs, whatever the agent tries first", async () => {
  const at = await project(TESTED, TASKS);
  writeFiles(at.cwd, { "list.txt": "staged\n", "notes.txt": "untracked" });
  at.git("add", "list.txt");
  const before = userState(at);

  const first = await at.run(FLAGS);
  expect(first.stdout).toContain(`10 of 12 tasks landed on ${BRANCH}.`);
  expect(first.stdout).toMatch(/Parked for you\n {2}Cheats .*\n.*skip/);
  expect(first.stdout).toContain("uncommitted changes");
  expect(first.exitCode).toBe(1);

  const refusal = await at.plumbline("approve", { tty: true, stdin: "n\ny\nKeep the test.\n" });
  expect(refusal.stdout).toContain("To go on with it: plumbline run --agent mine");
  const second = await at.run(FLAGS);
  expect(second.stdout).toMatch(/12 of 12 tasks landed[\s\S]*git merge plumbline\/default\n$/);
  expect(second.exitCode).toBe(0);

  await expectAllLanded(at);
  expect(userState(at)).toEqual(before);
  const lastPrompt = (title) => at.calls(title).at(-1).prompt;
  expect(lastPrompt("Cheats")).toMatch(
    /Collect the parts[\s\S]*- Base: The base is one\.[\s\S]*The user says: Keep the test/,
  );
  expect(lastPrompt("Idles")).toContain("Nothing has changed");
  expect(lastPrompt("Hangs")).toContain("without any output");
  expect(lastPrompt("Crashes")).toContain("exited with code 3");
  expect(lastPrompt("Conflicts")).toMatch(/conflicts with theirs[\s\S]*- list\.txt/);
  expect(lastPrompt("Breaks")).toMatch(/passed alone, but not together[\s\S]*the parts stay within 100/);
  expect(at.git("log", "-1", "--format=%b", BRANCH)).toMatch(
    /Check test passed \(2 passed\)[\s\S]*Plumbline-Task: \w{8}/,
  );
  const [base] = (await at.plan.document()).tasks;
  expect(base.completion).toMatchObject({ branch: BRANCH, files: ["parts/base.txt"] });
  expect(at.git("log", "-1", "--format=%s", base.completion.commit)).toBe("Base");
}, 400_000);

test("the same holds when the run is killed again and again", async () => {
  const at = await project(TESTED, TASKS);
  const before = userState(at);
  // Each kill comes some lines into a run's progress, so that a slow machine is killed at the same steps.
  const moment = fc.record({ lines: fc.integer({ min: 2, max: 9 }), ms: fc.integer({ min: 0, max: 150 }) });
  const seed = Number(process.env.KILL_SEED ?? 17);
  for (const { lines, ms } of fc.sample(moment, { seed, numRuns: Number(process.env.KILLS ?? 8), unbiased: true })) {
    const running = launch("cli", `run --agent mine ${FLAGS}`.split(" "), at);
    let printed = "";
    running.stdout.on("data", (chunk) => {
      printed += chunk;
    });
    await eventually(() =>
      expect(printed.split("\n").length > lines || printed.includes("landed on") || running.stderr()).toBeTruthy(),
    );
    await sleep(ms);
    await running.kill("SIGKILL");
    expect(running.stderr()).toBe("");
    await noAgentIsLeft(at);
  }
  await at.run(FLAGS);
  expect(await at.run(`${FLAGS} --retry`)).toMatchObject({ exitCode: 0, stderr: "" });
  await expectAllLanded(at);
  expect(userState(at)).toEqual(before);
  at.git("fsck", "--no-dangling");
}, 400_000);
