// Each of these loads its code on first use, so that a server's start-up does not pay for it.
import type { Files } from "../kernel/index.js";
import type { Pipeline, StartRequest } from "./pipeline.js";
import type { PromptTest } from "./trials/cases.js";
import type { Models } from "./unattended/model.js";
import type { PromptFile, TestReport, TestRequest } from "./unattended/test-prompt.js";
import type { RunView } from "./view.js";

/** A `.poml`, Markdown or text file, with `\n` for every line end. */
export async function readPrompt(project: Files, given: string): Promise<PromptFile> {
  const { readPromptText } = await import("./prompts/source.js");
  const path = await project.resolve(given);
  return { project, path, text: await readPromptText(project, path) };
}

/** The tests of a CSV, YAML, JSON or JSONL file in promptfoo's form, read as `prompt` needs them. */
export async function readTests(
  project: Files,
  path: string,
  prompt: { text: string; path?: string | undefined },
): Promise<PromptTest[]> {
  const [reader, { formatOf }] = await Promise.all([import("./test-files/read.js"), import("./prompts/source.js")]);
  return reader.readTests(project, path, formatOf(prompt.text, prompt.path) === "poml");
}

/** Runs a prompt on its tests, and stores nothing. */
export async function testPrompt(request: TestRequest, models: Models): Promise<TestReport> {
  return (await import("./unattended/test-prompt.js")).testPrompt(request, models);
}

/** Serves every dispatch of a new run with `models`, and gives its result. */
export async function runUnattended(
  pipeline: Pipeline,
  request: StartRequest & { path: string },
  models: Models,
): Promise<RunView> {
  return (await import("./unattended/run-loop.js")).runUnattended(pipeline, request, models);
}
