import fs from "node:fs";
import { join } from "node:path";
import { runCli, tempFolder } from "@plumbline/server-kit/testing";
import { onTestFinished } from "vitest";
import { program } from "../src/program.js";
import { scriptedModel } from "./scripted-model.js";

export const KEY = "dummy-key-0123456789";

/** A prompt that asks for `n0`, `n1` and so on to be shouted, and its tests. */
export function shouting(count) {
  const rows = Array.from({ length: count }, (_, index) => `n${index},N${index}\n`);
  return { "p.md": "Shout: {{word}}\n", "t.csv": `word,__expected\n${rows.join("")}` };
}

export const shout = ({ last }) => last.split(": ").at(-1).toUpperCase();

/** A folder of files, a scripted model, and command lines that are pointed at both. */
export async function terminal(
  files,
  script = shout,
  { provider = "openai", target = program, delayMs = 0, cwd = tempFolder(files) } = {},
) {
  const model = await scriptedModel(script, { delayMs });
  onTestFinished(model.close);
  const home = tempFolder();
  const env = { PLUMBLINE_HOME: home, OPENAI_API_KEY: KEY, ANTHROPIC_API_KEY: KEY };
  const modelFlags = ["--model", `${provider}:m`, "--base-url", model.url];
  const bare = (...argv) => runCli(target, argv, { cwd, env });
  return {
    model,
    cwd,
    env,
    home,
    modelFlags,
    bare,
    run: (...argv) => bare(...argv, ...modelFlags),
    test: (...flags) => bare("test", "p.md", "--tests", "t.csv", ...modelFlags, ...flags),
    read: (path) => fs.readFileSync(join(cwd, path), "utf8"),
  };
}
