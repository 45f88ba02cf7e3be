// `plumbline run` with its built-in profiles, on the real agents and the scripted model.
import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { binaryPath, git, runCli, sampleRepo, tempFolder } from "@plumbline/server-kit/testing";
import { expect, onTestFinished, test } from "vitest";
import { AGENTS } from "./agents/agents.js";
import { agentEnvironment } from "./agents/run-agent.js";
import { startModel } from "./agents/scripted-model.js";

const TASKS = [{ title: "Add the rate" }, { title: "Add the tax", depends_on: ["Add the rate"] }];
const RATE = "export const RATE = 0.2;\n";
const TAX = 'import { RATE } from "./rate.js";\n\nexport const tax = (cents) => Math.round(cents * RATE);\n';

/** The first task is done at once. For the second the model first only says so, which the verdict sends back. */
function scriptFor(name, cwd) {
  const worktree = () =>
    /^worktree (.*)\n.*\ndetached/m.exec(
      git(cwd, "worktree", "list", "--porcelain")
        .split("\n\n")
        .filter((record) => !record.includes("_landing"))
        .join("\n\n"),
    )[1];
  const written = new Set();
  const writeOnce = (file, text, then) => {
    if (written.has(file)) return { say: then };
    written.add(file);
    return AGENTS[name].create(join(worktree(), file), text);
  };
  return ({ text }) => {
    if (!text.includes("Add the tax")) return writeOnce("src/rate.js", RATE, "RATE is in src/rate.js.");
    const hasAll = text.includes("RATE is in src/rate.js.") && text.includes("Nothing has changed");
    return hasAll ? writeOnce("src/tax.js", TAX, "Added tax().") : { say: "All done." };
  };
}

test.each(["claude-code", "codex", "gemini", "opencode", "copilot"] as const)(
  "%s lands a plan",
  async (name) => {
    const cwd = sampleRepo();
    await runCli("planning", ["add_tasks", "--tasks", JSON.stringify(TASKS)], { cwd });
    const model = await startModel(scriptFor(name, cwd));
    onTestFinished(model.close);
    // A user has neither of these set, so the profile has to do without them.
    const { COPILOT_ALLOW_ALL, GEMINI_CLI_TRUST_WORKSPACE, ...usual } = agentEnvironment(name, model, cwd);
    const env = { ...usual, PLUMBLINE_HOME: tempFolder() };

    const args = [binaryPath("cli"), "run", "--agent", AGENTS[name].program, "--silence", "2"];
    const { stdout, code = 0 } = await promisify(execFile)(process.execPath, args, { cwd, env }).catch(
      (error) => error,
    );
    expect(code, stdout).toBe(0);
    expect(git(cwd, "diff", "--name-only", "main", "plumbline/default")).toBe("src/rate.js\nsrc/tax.js");
    expect(git(cwd, "log", "-1", "--format=%B", "plumbline/default")).toMatch(
      /^Add the tax\n.*Added tax\(\).*Attempt: 2/s,
    );
    expect(git(cwd, "status", "--porcelain")).toBe("");
  },
  600_000,
);
