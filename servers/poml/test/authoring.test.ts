import { launch, runCli, tempRepo, writeFiles } from "@plumbline/server-kit/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { program } from "../src/program.js";

const TREE = { "a.poml": "<poml>Hi {{name}} <foo/></poml>", "a.context.json": '{ "name": "Ada" }' };

test("--bare prints only the prompt, and warnings beside it", async () => {
  const cwd = tempRepo(TREE);
  expect(await runCli("poml", ["render_poml", "a.poml", "--bare"], { cwd })).toEqual({
    exitCode: 0,
    stdout: "Hi Ada <foo/>\n",
    stderr: expect.stringMatching(/^a.poml:1:19: warning.*\[unknown-tag\]\n$/),
  });
  const args = ["render_poml", "a.poml", "--bare", "--format", "openai_chat", "--ignore-warnings", "unknown-tag"];
  const { stdout, stderr } = await runCli(program, args, { cwd });
  expect([JSON.parse(stdout), stderr]).toEqual([{ messages: [{ role: "user", content: "Hi Ada <foo/>" }] }, ""]);
  expect((await runCli(program, ["enhance_prompt", "Name my cat", "--bare"], { cwd })).stdout).toMatch(
    /^[^{]*Name my cat\n/,
  );
});

test("lint refuses a code that no warning has", async () => {
  const { exitCode, stderr } = await runCli(program, ["lint_poml", "--ignoreWarnings", "unknown-tags"], {
    cwd: tempRepo(TREE),
  });
  expect([exitCode, stderr]).toEqual([1, expect.stringContaining("Did you mean unknown-tag?")]);
});

test("lint --watch follows new files, edits and the default context", async () => {
  const cwd = tempRepo();
  const running = launch("poml", ["lint_poml", "--watch"], { cwd });
  onTestFinished(() => running.kill());
  let output = "";
  running.stdout.on("data", (chunk) => {
    output += chunk;
  });
  const printedAfter = (files, words) => {
    output = "";
    writeFiles(cwd, files);
    return vi.waitFor(() => expect(output).toContain(words), 60_000);
  };
  await vi.waitFor(() => expect(running.stderr()).toContain("Watching"), 60_000);
  await printedAfter({ "p/a.poml": "<poml><task></poml>" }, "1 error");
  await printedAfter({ "p/a.poml": "<poml>{{name}}</poml>" }, "needs name");
  await printedAfter({ "p/a.context.json": '{ "name": "Ada" }' }, "optional: name");
  await running.kill("SIGINT");
  expect(await running.exitCode).toBe(130);
});
