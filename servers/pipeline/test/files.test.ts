import { join } from "node:path";
import { connect, runCli, tempFolder, tempRepo } from "@plumbline/server-kit/testing";
import { expect, onTestFinished, test } from "vitest";
import { httpClient, startHttp } from "../../../packages/server-kit/test/support/http.js";
import { program } from "../src/program.js";
import { play, read, rewrite, scorecard } from "./host.js";

const POML =
  '<poml>\n<role>Translator</role>\n<include src="rules.poml" />\n<task>Put {{text}} in {{lang}}</task>\n</poml>';
const FILES = {
  "prompts/t.poml": POML,
  "prompts/rules.poml": "<poml><p>Be exact.</p></poml>",
  "tests.csv": "text,lang,__expected\ncat,French,chat\ndog,German,starts-with: Hund\n",
};
const open = (target, options) => connect(target, { ...options, env: { PLUMBLINE_HOME: tempFolder() } });

test("a client runs a POML file's trials together, and a broken rewrite is rejected", async () => {
  const session = await open("pipeline", { cwd: tempRepo(FILES) });
  const inline = {
    vars: { text: "a", lang: "JSON" },
    assert: [
      { type: "is-json", value: { type: "array" } },
      { type: "contains-any", value: ["1", "2"] },
    ],
  };
  const started = await session.call("prompt_pipeline", {
    path: "prompts/t.poml",
    tests_path: "tests.csv",
    tests: [inline],
    trim: true,
  });
  const { run_id, dispatches } = started;
  expect(dispatches[1].input.messages[0].content).toBe(
    "# Role\n\nTranslator\n\nBe exact.\n\n# Task\n\nPut dog in German",
  );
  expect(JSON.parse(await read(session, `promptzilla://runs/${run_id}/dispatches.json`))).toEqual(dispatches);

  const replies = ["chat\n", "Hund!", "[2]"].map((output, index) => ({
    dispatch_id: dispatches[index].id,
    execution_id: `w${index}`,
    output,
  }));
  const judged = await session.call("pipeline_submit", { run_id, fresh_context: true, replies: replies.reverse() });
  expect(judged.history.map(({ outcome }) => outcome)).toEqual(["PASS", "PASS", "PASS"]);

  const { rejected } = await play(
    session,
    judged,
    scorecard(7),
    rewrite(POML.replace("</role>", "").replace(/<include.*/, "")),
  );
  expect(rejected.join("\n")).toMatch(/<role>[\s\S]*<include src="rules.poml">/);
});

test.each([
  [{}, "invalid-arguments"],
  [{ input: "Hi" }, "invalid-arguments"],
  [{ input: "Hi", path: "prompts/t.poml" }, "invalid-arguments"],
  [{ path: "nowhere.md" }, "file-not-found"],
  [{ path: "../outside.md" }, "outside-root"],
  [{ path: "prompts/t.poml", tests: [{ input: "x", assert: [{ type: "similar" }] }] }, "invalid-arguments"],
])("%j is refused as %s", async (args, code) =>
  expect((await (await open(program, { cwd: tempRepo(FILES) })).refusal("prompt_pipeline", args)).code).toBe(code),
);

test("POML that is passed as text may include the project's files", async () => {
  const session = await open(program, { cwd: tempRepo(FILES) });
  const input = POML.replace("rules", "prompts/rules");
  const { dispatch } = await session.call("prompt_pipeline", { mode: "optimize-only", input, tests_path: "tests.csv" });
  expect(dispatch.input.messages[0].content).toContain("Be exact.");
});

test("a plain folder needs no root, and --root is a fence", async () => {
  const folder = tempFolder(FILES);
  const path = join(folder, "prompts/t.poml");
  expect(
    (await (await open(program, { cwd: folder })).call("prompt_pipeline", { path: "prompts/t.poml", input: "" })).path,
  ).toBe("prompts/t.poml");
  expect((await (await open(program)).call("prompt_pipeline", { path })).path).toBe("t.poml");
  expect(
    (await (await open(program, { args: ["--root", tempFolder()] })).refusal("prompt_pipeline", { path, root: folder }))
      .code,
  ).toBe("outside-root");
});

test.each([
  [undefined, "root-needed"],
  ["a-token-that-is-long-enough-0123456789", undefined],
])("over HTTP with the token %s, a path under --root gives the refusal %s", async (token, code) => {
  const server = await startHttp(program, {
    args: ["--root", tempFolder(FILES)],
    env: { PLUMBLINE_HOME: tempFolder() },
    token,
  });
  onTestFinished(() => server.kill());
  const client = await httpClient(server.url, token);
  const { structuredContent } = await client.callTool({
    name: "prompt_pipeline",
    arguments: { path: "prompts/t.poml" },
  });
  expect(structuredContent.error?.code).toBe(code);
});

test("in a project, the approve command that a strict run gives can be run as it is", async () => {
  const options = { cwd: tempRepo(FILES), env: { PLUMBLINE_HOME: tempFolder() } };
  const session = await connect(program, { ...options, args: ["--strict-approvals"] });
  const started = await session.call("prompt_pipeline", { path: "prompts/t.poml", tests_path: "tests.csv" });
  const { run_id } = await play(session, started, "x", "x", scorecard(9));
  const { fix } = await session.refusal("pipeline_resume", { run_id, decision: "Fine" });
  const json = /--json '(.*)'$/.exec(fix)[1];
  const approved = await runCli(program, ["approve", "pipeline_resume", "--json", json], {
    ...options,
    tty: true,
    stdin: "y\n",
  });
  expect(approved.stdout, approved.stderr).toContain("accepted that (terminal)");
});
