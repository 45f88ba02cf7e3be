import fs from "node:fs";
import { join } from "node:path";
import { memoryLog, openStore, Refusal } from "@plumbline/core/kernel";
import { agentsFileAt, nodeFiles, nodeHost, openStateArea } from "@plumbline/core/node";
import { readProfiles, readRuns } from "@plumbline/core/orchestrator";
import { tempFolder } from "@plumbline/server-kit/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { orchestratorMachine } from "../../src/orchestrator/machine.js";
import { detectInstall } from "../../src/project/install.js";

const machine = orchestratorMachine();
const TASK_EVENTS = [
  ...["task-began", "agent-started", "agent-finished", "work-saved", "attempt-failed", "parked", "resumed"],
  ...["sent-back", "verified", "merge-verified", "landed", "failed", "dropped"],
];
const FIELDS = {
  id: "a",
  title: "A",
  round: 1,
  base: "b",
  branch: "b",
  worktree: "w",
  note: "",
  commit: "c",
  reason: "",
  feedback: "",
};
const started = (token) => ({ type: "started", at: 0, owner: { pid: 1, started: "", token } });

test("in any order of events, a task lands once, and only after both verdicts on its latest work", () => {
  let landings = 0;
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...TASK_EVENTS), { minLength: 300, maxLength: 400 }), (types) => {
      let state = machine.evolve(machine.initial, started("me"));
      const accepted = types.filter((type) => {
        const events = machine.decide(state, { event: { ...FIELDS, type, at: 0 }, token: "me" });
        if (events instanceof Refusal) return false;
        state = events.reduce(machine.evolve, state);
        return true;
      });
      const history = accepted.filter((type) => type !== "work-saved").join(" ");
      const proper =
        history.match(/(agent-finished|resumed) verified( merge-verified)+ landed(?= task-began|$)/g) ?? [];
      expect(proper).toHaveLength(accepted.filter((type) => type === "landed").length);
      landings += proper.length;
    }),
    { seed: 17, numRuns: 40 },
  );
  expect(landings).toBeGreaterThan(0);
});

test("of two that take over from a dead owner one wins, and the former owner can no longer write", async () => {
  const store = openStore(memoryLog(), machine);
  await store.execute("run", { event: started("dead") });
  const tries = await Promise.allSettled(
    ["a", "b"].map((token) => store.execute("run", { event: started(token), token: "dead" })),
  );
  expect(tries.map(({ status }) => status)).toEqual(["fulfilled", "rejected"]);
  const late = store.execute("run", { event: { ...FIELDS, type: "task-began", at: 0 }, token: "dead" });
  await expect(late).rejects.toMatchObject({ code: "taken-over" });
});

test("a run does not end over a task that was submitted since it last looked", async () => {
  const store = openStore(memoryLog(), machine);
  await store.execute("run", { event: started("me") });
  await store.execute("run", { event: { type: "woken", at: 0 } });
  const end = async (wakes) =>
    (await store.execute("run", { event: { type: "ended", at: 0 }, token: "me", wakes })).events.length;
  expect([await end(0), await end(1)]).toEqual([0, 1]);
});

test("a process id that has been reused is not taken for the run's", () => {
  const host = nodeHost();
  expect([host.isAlive(host.self()), host.isAlive({ pid: process.pid, started: "1" })]).toEqual([true, false]);
});

test("a run that version 1 stored opens", async () => {
  const folder = tempFolder();
  fs.cpSync(join(import.meta.dirname, "fixtures", "log-v1"), folder, { recursive: true });
  const [run] = await readRuns({ shared: openStateArea(folder) }, nodeHost());
  expect(run).toMatchObject({ plan: "default", agent: "mine", branch: "plumbline/default", state: "ended" });
  expect(run.tasks.map(({ state, attempt }) => [state, attempt])).toEqual([
    ["landed", 2],
    ["parked", 1],
  ]);
});

const profilesOf = (content, files = {}) =>
  readProfiles(agentsFileAt(tempFolder({ "a.json": content, ...files }), "a.json", {}));

test("an agents file may have comments and be UTF-16, and a script beside it is taken from there", async () => {
  const text = '\ufeff// Ours\r\n{"agents": {"claude": {"command": ["node", "agent.js", "agent.js"]},}}';
  const profiles = await profilesOf(Buffer.from(text, "utf16le"), { "agent.js": "" });
  expect(profiles.map(({ name }) => name)).toEqual(["codex", "gemini", "opencode", "copilot", "claude"]);
  expect(profiles.at(-1).command).toEqual(["node", expect.stringMatching(/.\/agent\.js$/), "agent.js"]);
});

test.each([
  [{ command: "node agent.js" }, "must be a list of words"],
  [{}, "needs a command"],
  [{ url: "https://agent.example", healthUrl: "/health" }, "needs taskUrl"],
  [{ healthUrl: "file:///a", taskUrl: "/b" }, "no http or https URL"],
  [{ url: "http://agent.example", healthUrl: "/", taskUrl: "/", tokenEnv: "T" }, "unencrypted"],
  [{ url: "https://me:pw@agent.example", healthUrl: "/", taskUrl: "/" }, "has credentials"],
])("the profile %j is refused", async (mine, words) => {
  await expect(profilesOf(JSON.stringify({ version: 1, agents: { mine } }))).rejects.toThrow(words);
});

const NEEDS = { "package.json": '{"devDependencies": {"a": "1"}}' };

test.each([
  [{ "package.json": "{}", "go.mod": "" }, undefined],
  [NEEDS, "npm install --no-package-lock"],
  [{ ...NEEDS, "package-lock.json": "", "uv.lock": "" }, "npm ci && uv sync --frozen"],
  [{ ...NEEDS, "pnpm-lock.yaml": "" }, "pnpm install --frozen-lockfile"],
  [{ ...NEEDS, "yarn.lock": "", ".yarnrc.yml": "" }, "yarn install --immutable"],
])("the install command for %j is %s", async (files, command) => {
  expect(await detectInstall(nodeFiles(tempFolder(files)))).toBe(command);
});
