// The files that a person names on the command line. Their paths start in the working folder.
import fs from "node:fs";
import { dirname, isAbsolute, relative, resolve } from "node:path";
import { cutText, type Files, Refusal } from "@plumbline/core/kernel";
import { nodeFiles, openWorkspace, resolveRoot } from "@plumbline/core/node";
import { type PromptFile, type PromptTest, readPrompt, readTests } from "@plumbline/core/pipeline";
import type { Terminal } from "./context.js";
import { filesAtCommit } from "./files-at-commit.js";

/** A file may read others in its repository or project, or else in the working folder or its own. */
async function locate(given: string, { cwd, root }: Terminal): Promise<[project: Files, path: string]> {
  const named = resolve(cwd, given);
  if (!fs.existsSync(named))
    throw new Refusal("file-not-found", `There is no file ${given} in ${cwd}.`, "Check the path.");
  const path = fs.realpathSync(named);
  const way = relative(fs.realpathSync(cwd), path);
  const folder = way.startsWith("..") || isAbsolute(way) ? dirname(path) : cwd;
  return [nodeFiles(root ?? (await resolveRoot({ workingFolder: folder })) ?? folder), path];
}

export async function openPrompt(given: string, terminal: Terminal): Promise<PromptFile> {
  return readPrompt(...(await locate(given, terminal)));
}

export async function openTests(given: string, prompt: PromptFile, terminal: Terminal): Promise<PromptTest[]> {
  return readTests(...(await locate(given, terminal)), prompt);
}

/** Another file, or else this prompt as it was at a git ref, with the files that it read then. */
export async function openOther(given: string, { project, path }: PromptFile, terminal: Terminal): Promise<PromptFile> {
  if (fs.statSync(resolve(terminal.cwd, given), { throwIfNoEntry: false })?.isFile())
    return openPrompt(given, terminal);

  const { git } = openWorkspace(project.root);
  const found = await git?.run(["rev-parse", "--verify", "--quiet", "--end-of-options", `${given}^{commit}`]);
  if (!git || found?.exitCode !== 0) {
    const problem = `--against ${cutText(given, 200)} is no file, and ${git ? "no commit of this repository" : `${path} is in no git repository`}.`;
    throw new Refusal("bad-flag", problem, "Name another prompt file, or a branch, tag or commit.");
  }
  const commit = new TextDecoder().decode(found.stdout).trim();

  return readPrompt(filesAtCommit(project, git, commit, given), path);
}

export async function writeOutput(given: string, text: string, { cwd }: Terminal): Promise<void> {
  const path = resolve(cwd, given);
  await nodeFiles(dirname(path)).write(path, text, { overwrite: true });
}

/** Replaces a prompt, and keeps the file's line ends. Refuses if someone has changed it since it was read. */
export async function replacePrompt(
  { project, path, text: original }: PromptFile,
  text: string,
  copy: string,
): Promise<void> {
  if ((await readPrompt(project, path)).text !== original) {
    const message = `${path} was changed while the run went on, so it was not replaced.`;
    throw new Refusal("file-exists", message, `The result is in ${copy}. Merge it by hand, or run the command again.`);
  }
  const usesCrlf = (await project.readText(path)).includes("\r\n");
  await project.write(path, usesCrlf ? text.replaceAll("\n", "\r\n") : text, { overwrite: true });
}
