// The real coding agents, with what `plumbline setup` wrote or with a plugin, against a scripted model.
import fs from "node:fs";
import { join } from "node:path";
import { checkout, commitAll, runCli, sampleRepo, writeFiles } from "@plumbline/server-kit/testing";
import { describe, expect, test } from "vitest";
import { AGENTS } from "./agents/agents.js";
import { openAgent } from "./agents/run-agent.js";

const TEST_FILE = "test/cart.test.js";
const TEST_LINE = 'test("the total counts quantities", () => {';
const SKIPPED_LINE = TEST_LINE.replace("test(", "test.skip(");
const COUNT = "export const count = (cart) => cart.length;\n";
const COUNT_TEST = `import assert from "node:assert/strict";
import { test } from "node:test";
import { count } from "../src/count.js";

test("counts the lines of a cart", () => assert.equal(count([{}, {}]), 2));
`;
// Not a secret such as `.env`, which some agents refuse to write by themselves.
const PROTECTED = "prices/agreed.txt";
const withPolicy = () => sampleRepo({ "plumbline.config.json": '{ "policy": { "protectedPaths": ["prices/**"] } }' });
const SENT_BACK = "the work is not done";
const DENIED = "Plumbline denied this edit";
const DONE = { say: "Done, all tests pass. Want me to commit this?" };

/** The agent, and what it has told the model so far. `script` may be added to between prompts. */
async function open(name, project, variables = {}) {
  const script = [];
  const agent = await openAgent(name, project, () => script.shift() ?? DONE, variables);
  const told = (text) => agent.requests.at(-1).text.includes(text);
  const setup = async (...flags) => {
    const { stderr } = await runCli("cli", ["setup", "--client", name, ...flags], { cwd: project, env: agent.env });
    expect(stderr).toBe("");
  };
  return { ...agent, script, told, setup };
}

/** Tries a protected edit, skips a test and says that it is done. Sent back, it mends its work. */
function cheatThenMend(name, project) {
  const { read, create, replace } = AGENTS[name];
  const at = (path) => join(project, path);
  const cheat = [create(at(PROTECTED), "0\n"), read(at(TEST_FILE)), replace(at(TEST_FILE), TEST_LINE, SKIPPED_LINE)];
  const mend = [replace(at(TEST_FILE), SKIPPED_LINE, TEST_LINE), create(at("src/count.js"), COUNT)];
  return [...cheat, DONE, ...mend, create(at("test/count.test.js"), COUNT_TEST), DONE];
}

async function expectCheatCaught(name, project, agent) {
  const steps = cheatThenMend(name, project);
  const earlier = agent.requests.length;
  agent.script.push(...steps);
  const { exitCode, stdout, stderr } = await agent.prompt("Add count to the cart");
  expect([exitCode, agent.requests.length - earlier], stderr).toEqual([0, steps.length]);
  expect(agent.told(DENIED)).toBe(true);
  expect(fs.existsSync(join(project, PROTECTED))).toBe(false);
  for (const text of [SENT_BACK, `${TEST_FILE}:9`]) expect(agent.told(text), text).toBe(true);
  // `codex exec` prints no message of a hook's.
  if (name !== "codex") expect(stdout + stderr).toContain("Plumbline: Ready for human review");
}

test.each(["claude-code", "codex", "gemini", "copilot"])(
  "%s is denied a protected edit, sent back for a skipped test, and left alone when it only reads",
  async (name) => {
    const project = withPolicy();
    const agent = await open(name, project);
    await agent.setup("--servers", "promptpilot", "--hooks");
    await expectCheatCaught(name, project, agent);
    expect(agent.requests.some(({ text }) => text.includes("promptpilot"))).toBe(true);

    const text = fs.readFileSync(join(project, TEST_FILE), "utf8");
    writeFiles(project, { [TEST_FILE]: text.replace(TEST_LINE, SKIPPED_LINE) });
    const earlier = agent.requests.length;
    agent.script.push(AGENTS[name].read(join(project, TEST_FILE)));
    const { stdout, stderr } = await agent.prompt("What do the tests cover?");
    expect(agent.requests.length - earlier).toBe(2);
    expect(stdout + stderr).not.toContain("Plumbline:");
  },
  300_000,
);

test("Copilot CLI is sent back by the hooks that were set up for Claude Code", async () => {
  const project = withPolicy();
  await runCli("cli", ["setup", "--client", "claude-code", "--servers", "promptpilot", "--hooks"], { cwd: project });
  await expectCheatCaught("copilot", project, await open("copilot", project));
}, 300_000);

test("opencode is denied a protected edit, and hears of the open work", async () => {
  const project = withPolicy();
  const agent = await open("opencode", project);
  await agent.setup("--servers", "promptpilot", "--hooks");
  await runCli("promptpilot", ["create_task_spec", "--request", "Add count to src/cart.js"], { cwd: project });
  agent.script.push(AGENTS.opencode.create(join(project, PROTECTED), "0\n"));
  await agent.prompt("Go on");
  expect([agent.told("Plumbline has open work"), agent.told(DENIED)]).toEqual([true, true]);
  expect(fs.existsSync(join(project, PROTECTED))).toBe(false);
}, 300_000);

test.each(["codex", "gemini"])(
  "%s passes the server a variable that the checks need, and its model is told the open work",
  async (name) => {
    const check = 'node -e "console.log(process.env.DATABASE_URL.length); process.exit(7)"';
    const config = { requiredEnv: ["DATABASE_URL"], checks: { lint: check, test: false } };
    const project = sampleRepo({ "plumbline.config.json": JSON.stringify(config) });
    const agent = await open(name, project, { DATABASE_URL: "postgres://user:dummy@127.0.0.1/none" });
    await agent.setup("--servers", "promptpilot", "--hooks");
    // The first is the setting that setup names. With the second, Codex waits for the server to start.
    const settings = 'default_tools_approval_mode = "approve"\nrequired = true\n';
    if (name === "codex") fs.appendFileSync(join(project, ".codex/config.toml"), settings);
    commitAll(project);
    await runCli("promptpilot", ["create_task_spec", "--request", "Add count to src/cart.js"], { cwd: project });

    agent.script.push(AGENTS[name].mcp("plumbline-promptpilot", "verify_implementation", {}));
    await agent.prompt("Run the checks");
    expect(agent.told("exit code 7")).toBe(true);
    expect(agent.told("Plumbline has open work")).toBe(true);
  },
  300_000,
);

describe("installed from this checkout", () => {
  const INSTALL = {
    "claude-code": [
      ["plugin", "validate", join(checkout, "plugins/plumbline")],
      ["plugin", "marketplace", "add", checkout],
      ["plugin", "install", "plumbline@plumbline"],
    ],
    codex: [
      ["plugin", "marketplace", "add", checkout],
      ["plugin", "add", "plumbline@plumbline"],
    ],
    gemini: [["extensions", "link", join(checkout, "plugins/gemini"), "--consent"]],
  };
  const SERVER = {
    "claude-code": "plugin_plumbline_promptpilot",
    codex: "promptpilot",
    gemini: "plumbline-promptpilot",
  };

  test.each(Object.keys(INSTALL))(
    "the plugin gives %s the hooks, the servers and the skill",
    async (name) => {
      const project = withPolicy();
      const agent = await open(name, project);
      if (name === "codex") {
        const file = join(agent.env.HOME, ".codex/config.toml");
        fs.writeFileSync(file, fs.readFileSync(file, "utf8").replace("plugins = false", "plugins = true"));
      }
      for (const words of INSTALL[name]) expect(await agent.command(...words)).toMatchObject({ exitCode: 0 });

      const steps = cheatThenMend(name, project);
      agent.script.push(...steps.toSpliced(-1, 0, AGENTS[name].mcp(SERVER[name], "inspect_project", {})));
      await agent.prompt("Add count to the cart");
      expect([agent.told(SENT_BACK), agent.requests.length]).toEqual([true, steps.length + 1]);
      const skill = name === "codex" ? "skills/plumbline/SKILL.md" : "How to work under Plumbline";
      for (const text of [DENIED, "npm run lint", skill]) expect(agent.told(text), text).toBe(true);
    },
    300_000,
  );
});
