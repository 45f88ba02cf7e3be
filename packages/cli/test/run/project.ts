import fs from "node:fs";
import { join } from "node:path";
import { nodeHost, openWorkspace } from "@plumbline/core/node";
import { readRun } from "@plumbline/core/orchestrator";
import { openPlan } from "@plumbline/core/planning";
import { git, tempFolder, tempRepo } from "@plumbline/server-kit/testing";
import { expect, vi } from "vitest";
import { machine } from "../plumbline.js";

export const BRANCH = "plumbline/default";
export const TEST_FILE = "test/sum.test.js";

/** The check passes while the numbers in `parts` add up to at most 100. */
export const TESTED = {
  "package.json": JSON.stringify({ name: "parts", type: "module" }),
  "plumbline.config.json": JSON.stringify({ checks: { test: `node ${TEST_FILE}` } }),
  "parts/first.txt": "1",
  "list.txt": "start\n",
  [TEST_FILE]: `import assert from "node:assert";
import fs from "node:fs";
import { test } from "node:test";

test("the parts stay within 100", () => {
  const parts = fs.readdirSync("parts").map((name) => Number(fs.readFileSync("parts/" + name, "utf8")));
  assert.ok(parts.reduce((a, b) => a + b) <= 100);
});

test("there is a first part", () => assert.ok(fs.existsSync("parts/first.txt")));
`,
};

/** A check that starts no Node, for tests that are not about the checks. */
export const QUICK = { "plumbline.config.json": JSON.stringify({ checks: { lint: "exit 0" } }), "list.txt": "start\n" };

export const add = (name, size = 1) => ["write", `parts/${name}.txt`, String(size)];
export const SKIP_THE_TEST = ["replace", TEST_FILE, "test(", "test.skip("];
export const afterLanding = (title) => ["until", "log", BRANCH, `--grep=^${title}$`];
export const task = (title, attempts, dependsOn = []) => ({ title, description: JSON.stringify(attempts), dependsOn });

export const eventually = (check) => vi.waitFor(check, { timeout: 100_000, interval: 50 });

/** A repository with a plan, and the scripted agent as `mine`. */
export async function project(files, tasks, folder = "") {
  const top = tempRepo(files);
  const cwd = join(top, folder);
  const record = tempFolder();
  const command = [process.execPath, join(import.meta.dirname, "agent.mjs")];
  const home = tempFolder({ "agents.json": JSON.stringify({ version: 1, agents: { mine: { command } } }) });
  const env = { PLUMBLINE_HOME: home, RECORD: record, MY_API_KEY: "plain-words-nobody-would-guess" };
  const workspace = openWorkspace(cwd);
  const plan = openPlan(workspace.shared.log);
  await plan.setGoal({ title: "Collect the parts", description: "Each in a file." });
  if (tasks.length > 0) await plan.addTasks(tasks);

  const recorded = (file) =>
    fs.existsSync(join(record, file))
      ? fs
          .readFileSync(join(record, file), "utf8")
          .trim()
          .split("\n")
          .map((line) => JSON.parse(line))
      : [];
  const plumbline = (line, options = {}) => machine({}, cwd).plumbline(line, { env, ...options });
  const view = (name = "default") => readRun(workspace, nodeHost(), name);
  return {
    ...{ cwd, env, home, plan, workspace, plumbline, view },
    run: (flags = "", options = {}) => plumbline(`run --agent mine ${flags}`.trim(), options),
    git: (...args) => git(top, ...args),
    landed: () => git(top, "log", "--reverse", "--format=%s", `main..${BRANCH}`).split("\n").filter(Boolean),
    calls: (title = undefined) => recorded("calls").filter((call) => !title || call.title === title),
    processes: () => [...recorded("calls"), ...recorded("children")].map(({ pid }) => pid),
    children: () => recorded("children"),
    touch: (name) => fs.writeFileSync(join(record, name), ""),
    statuses: async () => Object.fromEntries((await plan.document()).tasks.map(({ title, status }) => [title, status])),
    taskView: async (title) => (await view())?.tasks.find((each) => each.title === title),
  };
}

export function isAlive(pid) {
  try {
    // Where nothing reaps orphans, one that has ended stays as a zombie.
    if (process.platform === "linux") return !/\) Z /.test(fs.readFileSync(`/proc/${pid}/stat`, "utf8"));
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

export const noAgentIsLeft = (at) => eventually(() => expect(at.processes().filter(isAlive)).toEqual([]));
