import fs from "node:fs";
import { join } from "node:path";
import { checkout } from "@plumbline/server-kit/testing";
import { expect, test } from "vitest";
import { version } from "../package.json";
import { GEMINI_LINE } from "../src/setup/clients.js";
import { machine } from "./plumbline.js";

const read = (path) => fs.readFileSync(join(checkout, "plugins", path), "utf8");

test.each([
  ["claude-code", ".claude/settings.json", "plumbline"],
  ["codex", ".codex/hooks.json", "plumbline"],
  ["gemini", ".gemini/settings.json", "gemini"],
])("the plugin for %s has every hook that setup writes", async (client, file, plugin) => {
  const { plumbline, json } = machine();
  await plumbline(`setup --client ${client} --servers promptpilot --hooks`);
  const shipped = JSON.parse(read(`${plugin}/hooks/hooks.json`)).hooks;
  for (const [event, [{ matcher, hooks }]] of Object.entries(json(file).hooks)) {
    const command = expect.stringMatching(`${/--at \w+$/.exec(hooks[0].command)[0]}$`);
    const group = { ...(matcher && { matcher: expect.stringContaining(matcher) }), hooks: [{ ...hooks[0], command }] };
    expect(shipped[event]).toEqual([group]);
  }
});

test("the plugins share one version, one skill, and setup's line for Gemini CLI", () => {
  const manifests = [
    "plumbline/.claude-plugin/plugin.json",
    "plumbline/.codex-plugin/plugin.json",
    "gemini/gemini-extension.json",
  ];
  expect(manifests.map((path) => JSON.parse(read(path)).version)).toEqual([version, version, version]);
  expect(read("gemini/skills/plumbline/SKILL.md")).toBe(read("plumbline/skills/plumbline/SKILL.md"));
  expect(read("gemini/GEMINI.md")).toContain(GEMINI_LINE);
});
