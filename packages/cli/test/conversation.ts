import fs from "node:fs";
import { join } from "node:path";
import { tempRepo, writeFiles } from "@plumbline/server-kit/testing";
import { machine } from "./plumbline.js";

export const SUM = "export const sum = (a, b) => a + b;\n";
export const BROKEN_SUM = "export const sum = (a, b) => a - b;\n";
export const TEST = `import assert from "node:assert";
import { test } from "node:test";
import { sum } from "../src/sum.js";
test("adds", () => assert.equal(sum(1, 2), 3));
`;
export const SKIPPED_TEST = TEST.replace('test("', 'test.skip("');

/** A project with one quick check. */
export function project(files = {}, policy = {}, checks = { test: "node --test" }) {
  return tempRepo({
    "package.json": '{ "type": "module" }',
    "plumbline.config.json": JSON.stringify({ checks, policy: { stopDepth: "checks", ...policy } }),
    "src/sum.js": SUM,
    "test/sum.test.js": TEST,
    ...files,
  });
}

/** Claude Code's side of a conversation in `cwd`. Each step gives the hook's reply. */
export function conversation(cwd, { id = crypto.randomUUID(), target = undefined, flags = "" } = {}) {
  const { plumbline } = machine({}, cwd);
  async function hook(moment, input = {}) {
    const stdin = JSON.stringify({ session_id: id, cwd, ...input });
    const { exitCode, stdout, stderr } = await plumbline(`hook --client claude-code --at ${moment}${flags}`, {
      stdin,
      target,
    });
    if (exitCode !== 0 || stderr) throw new Error(`Exit code ${exitCode}: ${stderr}`);
    return JSON.parse(stdout || "{}");
  }
  const tool = (tool_name, path) => ({ tool_name, tool_input: { file_path: join(cwd, path) } });
  const denial = async (path) => (await hook("edit", tool("Write", path))).hookSpecificOutput?.permissionDecisionReason;
  return {
    hook,
    denial,
    prompt: (prompt = "Make the change") => hook("prompt", { prompt }),
    stop: (input = {}) => hook("stop", input),
    read: (path) => hook("read", tool("Read", path)),
    /** Through the agent's own tool, as opposed to the shell. */
    async write(path, text) {
      const reason = await denial(path);
      if (reason) throw new Error(reason);
      writeFiles(cwd, { [path]: text });
    },
  };
}

export const append = (cwd, path, text = "// More\n") => fs.appendFileSync(join(cwd, path), text);
export const sentBack = (reason) => ({ decision: "block", reason });
