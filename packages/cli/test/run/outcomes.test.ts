import fs from "node:fs";
import { join } from "node:path";
import { readTaskLog, readTaskReport } from "@plumbline/core/orchestrator";
import { launch, writeFiles } from "@plumbline/server-kit/testing";
import { describe, expect, test } from "vitest";
import {
  add,
  afterLanding,
  BRANCH,
  eventually,
  noAgentIsLeft,
  project,
  QUICK,
  SKIP_THE_TEST,
  TESTED,
  task,
} from "./project.js";

const configured = (config) => ({
  ...QUICK,
  "plumbline.config.json": JSON.stringify({ checks: { lint: "exit 0" }, ...config }),
});
const filesLanded = (at) => at.git("diff", "--name-only", "main", BRANCH).split("\n");

describe("a task that does not land", () => {
  test("leaves no file behind that another task is judged with", async () => {
    const at = await project(TESTED, [
      task("Grows", [[["untilFile", "begun"], add("grow", 60)]]),
      task("Breaks", [
        [["touch", "begun"], afterLanding("Grows"), add("break", 60)],
        [["touch", "sent-back"], afterLanding("Small"), add("break")],
      ]),
      task("Small", [[["untilFile", "sent-back"], add("small")]]),
    ]);
    expect((await at.run("--jobs 3")).exitCode).toBe(0);
    expect(at.calls("Small")).toHaveLength(1);
  });

  test("gets three attempts, keeps its branch and log, and is begun afresh by --retry", async () => {
    const steps = [add("a"), ["stopIfFile", "mended"], ["say", "Not logged in"], ["exit", 2]];
    const at = await project(QUICK, [task("Stuck", [steps]), task("After", [[add("b")]], ["Stuck"])]);
    const { stdout, exitCode } = await at.run();
    expect(exitCode).toBe(1);
    expect(at.calls()).toHaveLength(3);
    expect(stdout).toMatch(/Failed\n {2}Stuck .*\n.*code 2: Not logged in[\s\S]*Not begun\n {2}After[\s\S]*--retry/);
    const { branch, logFile } = await at.taskView("Stuck");
    expect(at.git("show", `${branch}:parts/a.txt`)).toBe("1");
    expect(fs.readFileSync(logFile, "utf8")).toContain("Not logged in");
    expect((await at.plumbline("status")).stdout).toMatch(/Stuck \[\w+\] is failed/);

    expect((await at.run()).exitCode).toBe(1);
    expect((await at.plumbline("prune --days 0")).stdout).toContain("orchestrator: Nothing to remove");
    expect(at.calls()).toHaveLength(3);
    at.touch("mended");
    expect((await at.run("--retry")).exitCode).toBe(0);
    expect(at.git("branch", "--list", branch)).toContain(branch);

    expect((await at.plumbline("prune --days 0")).stdout).toContain(`default: 2 tasks on ${BRANCH}`);
    expect(at.git("branch", "--format=%(refname:short)").split("\n")).toEqual(["main", BRANCH]);
    expect([await at.view(), fs.existsSync(logFile)]).toEqual([undefined, false]);
  });

  test("is stopped at its time limit, however much it says", async () => {
    const at = await project(QUICK, [task("Talks", [[["chatter"]]])]);
    expect((await at.run("--minutes 0.01 --attempts 1")).stdout).toContain("time limit of 0.6 s");
    await noAgentIsLeft(at);
  });

  test("cannot pass with a conflict's markers", async () => {
    const first = [
      ["untilFile", "begun"],
      ["write", "list.txt", "one\n"],
    ];
    const second = [["touch", "begun"], afterLanding("First"), ["write", "list.txt", "two\n"]];
    const at = await project(QUICK, [task("First", [first]), task("Second", [second, []])]);
    expect((await at.run()).stdout).toMatch(/Failed\n {2}Second .*\n.*markers of a merge conflict/);
    expect(at.landed()).toEqual(["First"]);
  });

  test("cannot pass on a file that git ignores", async () => {
    const check = "node -e \"fs.existsSync('uses.txt') && fs.readFileSync('dist/needed')\"";
    const files = { ...configured({ checks: { lint: check } }), ".gitignore": "dist\n" };
    const at = await project(files, [
      task("Hidden", [
        [
          ["write", "uses.txt", ""],
          ["write", "dist/needed", ""],
        ],
      ]),
    ]);
    expect((await at.run("--attempts 1")).stdout).toContain("In a fresh checkout: lint failed");
    expect(at.landed()).toEqual([]);
  });

  test("cannot land by moving the result branch itself", async () => {
    const steps = [add("a"), ["git", "commit", "--allow-empty", "-qm", "Mine"], ["git", "branch", "-f", BRANCH]];
    const at = await project(QUICK, [task("Sneaks", [steps])]);
    expect(await at.run()).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("branch-moved") });
    expect(await at.statuses()).toEqual({ Sneaks: "pending" });
  });

  test("harms nothing by destroying its worktree's link to the repository", async () => {
    const at = await project(QUICK, [task("Wrecks", [[add("a"), ["remove", ".git"]], [add("a")]])]);
    expect((await at.run()).exitCode).toBe(0);
    expect(filesLanded(at)).toEqual(["parts/a.txt"]);
  });
});

describe("a parked task", () => {
  test("shows in status, and an approval lands it in the run that waits, on a later tip", async () => {
    const at = await project(TESTED, [
      task("Skips", [[SKIP_THE_TEST]]),
      task("Other", [[["untilFile", "go"], add("a")]]),
    ]);
    const running = at.run("--wait");
    await eventually(async () => expect((await at.taskView("Skips"))?.state).toBe("parked"));
    at.touch("go");
    await eventually(() => expect(at.landed()).toEqual(["Other"]));
    expect((await at.plumbline("status")).stdout).toMatch(
      /task \w+: blocked\n +Skips\n +Waits for you: .*skip[\s\S]*running/,
    );
    expect((await at.run()).stderr).toContain("already-running");

    expect((await at.plumbline("approve", { tty: true, stdin: "y\n" })).stdout).toMatch(
      /\+test\.skip[\s\S]*Approved 1/,
    );
    expect((await running).exitCode).toBe(0);
    expect(at.calls("Skips")).toHaveLength(1);
    expect(at.git("log", "-1", BRANCH)).toMatch(/Approved: .*skip.*in a terminal/);
    const { id } = await at.taskView("Skips");
    expect((await readTaskReport(at.workspace, "default", id)).approved).toHaveLength(1);
  });

  test("is one that edits files outside a project in a folder, and goes once it is cancelled", async () => {
    const files = {
      "app/package.json": "{}",
      "app/plumbline.config.json": QUICK["plumbline.config.json"],
      "lib.txt": "",
    };
    const at = await project(
      files,
      [task("Inside", [[add("a")]]), task("Outside", [[add("b"), ["write", "../lib.txt", "x"]]])],
      "app",
    );
    expect((await at.run()).stdout).toMatch(/Parked for you\n {2}Outside .*\n.*outside the project's folder.*lib\.txt/);
    expect(filesLanded(at)).toEqual(["app/parts/a.txt"]);
    await at.plan.updateStatuses([{ taskId: (await at.taskView("Outside")).id, status: "cancelled" }]);
    expect((await at.run()).exitCode).toBe(0);
    expect(await at.taskView("Outside")).toMatchObject({ state: "dropped", worktree: undefined });
  });
});

describe("a worktree", () => {
  test("gets its setup and copied files, which are no change and are never committed", async () => {
    const setup = "node -e \"fs.writeFileSync('generated.js', 'made')\"";
    const uses = [
      ["copy", "generated.js", "a.txt"],
      ["copy", "local/port", "b.txt"],
    ];
    const at = await project(configured({ worktree: { setup, copy: [".env", "local"] } }), [task("Uses", [[], uses])]);
    writeFiles(at.cwd, { ".env": "KEY=1", "local/port": "80" });
    expect((await at.run()).exitCode).toBe(0);
    expect(at.calls()).toHaveLength(2);
    expect(filesLanded(at)).toEqual(["a.txt", "b.txt"]);
  });

  test("whose setup fails ends the run, and costs no attempt", async () => {
    const at = await project(configured({ worktree: { setup: "echo No registry && exit 4" } }), [
      task("A", [[add("a")]]),
    ]);
    expect(await at.run()).toMatchObject({
      exitCode: 1,
      stderr: expect.stringMatching(/setup-failed.*code 4.*No registry/s),
    });
    expect([at.calls(), await at.statuses()]).toEqual([[], { A: "pending" }]);
  });
});

test("Ctrl-C ends the agents and gives the tasks back, and the next run goes on with their files", async () => {
  const at = await project(QUICK, [task("Slow", [[["stopIfTold", "interrupted"], add("a"), ["hang"]]])]);
  const running = launch("cli", ["run", "--agent", "mine"], at);
  running.stdout.resume();
  await eventually(() => expect(at.children()).toHaveLength(1));
  await running.kill("SIGINT");
  expect(await running.exitCode).toBe(130);
  await noAgentIsLeft(at);
  expect([await at.statuses(), (await at.taskView("Slow")).state]).toEqual([{ Slow: "pending" }, "interrupted"]);
  expect((await at.run()).exitCode).toBe(0);
  expect(filesLanded(at)).toEqual(["parts/a.txt"]);
});

test("a log is bounded, and no credential reaches it, the plan or the commit", async () => {
  const key = `-----BEGIN PRIVATE KEY-----\n${"Qk".repeat(30)}\n-----END PRIVATE KEY-----`;
  const steps = [add("a"), ["say", "x ".repeat(900), 700], ["say", `Used $SECRET and ghp_${"a1".repeat(18)}\n${key}`]];
  const at = await project(QUICK, [task("Leaks", [steps])]);
  await at.run();
  const { id, logFile } = await at.taskView("Leaks");
  expect(fs.statSync(logFile).size + fs.statSync(`${logFile}.1`).size).toBeLessThanOrEqual(2 ** 20);
  const log = (await readTaskLog(at.workspace, "default", id, 30)).join("\n");
  for (const text of [log, (await at.plan.document()).tasks[0].note, at.git("log", "-1", BRANCH)]) {
    expect(text).toContain("Used [REDACTED] and [REDACTED]");
    expect(text).not.toContain("QkQk");
  }
});

test("what cannot run is refused with its cause, before anything is made", async () => {
  const mine = { version: 1, agents: { theirs: { command: ["node"] } } };
  const at = await project({ ...QUICK, "agents.json": JSON.stringify(mine) }, [task("A", [[add("a")]])]);
  writeFiles(at.home, {
    "typo.json": '{"agents": {"a": {"comand": ["x"]}}}',
    "absent.json": '{"agents": {"a": {"command": ["no-such-agent-program"]}}}',
  });
  const refusals = {
    "": "Pass --agent with one of claude, codex",
    "--agent theirs": 'There is no agent "theirs"',
    "--agent mine --jobs 0": "--jobs cannot be",
    "--agent mine --plan other": "Name another with --plan (default)",
    "--agent mine --branch main": "main is checked out",
    "--agent mine --branch a..b": "no name for a branch",
    [`--agent a --agents ${join(at.home, "typo.json")}`]: 'did you mean "command"',
    [`--agent a --agents ${join(at.home, "absent.json")}`]: "no-such-agent-program is not installed",
  };
  for (const [flags, words] of Object.entries(refusals)) {
    expect(await at.plumbline(`run ${flags}`.trim())).toEqual({
      exitCode: 1,
      stdout: "",
      stderr: expect.stringContaining(words),
    });
  }
  expect([at.git("branch", "--list"), await at.view()]).toEqual(["* main", undefined]);
});

test("setup writes the orchestrator only when it is named", async () => {
  const at = await project(QUICK, []);
  const written = async (servers) => (await at.plumbline(`setup --client claude-code --dry-run${servers}`)).stdout;
  expect(await written("")).not.toContain("orchestrator");
  expect(await written(" --servers all")).not.toContain("orchestrator");
  expect(await written(" --servers orchestrator")).toContain("plumbline-orchestrator");
});
