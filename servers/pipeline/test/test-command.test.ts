import fs from "node:fs";
import { join } from "node:path";
import { runCli, tempRepo, writeFiles } from "@plumbline/server-kit/testing";
import { expect, test, vi } from "vitest";
import { launch } from "../../../packages/server-kit/test/support/launch.js";
import { createProgress } from "../src/models/progress.js";
import { program } from "../src/program.js";
import { shout, shouting, terminal } from "./terminal.js";

const NODE = JSON.stringify(process.execPath);

test("a failure is a row and exit code 1, and a model's text stays text in the table and in JUnit", async () => {
  const cli = await terminal(shouting(2), (request) =>
    request.last.endsWith("n1") ? '<b a="\x1b[2J">\n&' : shout(request),
  );
  const { exitCode, stdout } = await cli.test("--junit", "reports/out.xml");
  expect(exitCode).toBe(1);
  expect(stdout.split("\n").slice(0, 5)).toEqual([
    "#  Result  Test  Output                Failed check",
    '1  pass    n0    "N0"',
    '2  FAIL    n1    "<b a="\\x1b[2J">\\n&"  equals: N1',
    "",
    "1 of 2 tests passed, 1 failed.",
  ]);
  expect(cli.read("reports/out.xml")).toContain(
    '<failure message="equals: N1">&#60;b a=&#34;\\x1b[2J&#34;&#62;\n&#38;</failure>',
  );
});

test("calls run at once up to the limit, and are cached for their model and prompt", async () => {
  const cli = await terminal(shouting(12), shout, { delayMs: 100 });
  await cli.test("--concurrency", "3");
  expect([cli.model.requests.length, cli.model.mostAtOnce]).toEqual([12, 3]);

  const calls = async (...flags) =>
    JSON.parse((await cli.test("--format", "json", "--concurrency", "12", ...flags)).stdout).usage.calls;
  expect([
    await calls(),
    await calls("--no-cache"),
    await calls("--temperature", "1"),
    await calls("--repeats", "2"),
  ]).toEqual([0, 12, 12, 12]);

  const [entry] = fs.readdirSync(join(cli.home, "replies"));
  fs.writeFileSync(join(cli.home, "replies", entry), '{"format":1,"te');
  expect((await calls("--repeats", "2")) + (await calls("--temperature", "1"))).toBe(1);
  expect((await cli.bare("prune", "--days", "0")).stdout).toContain("cached model replies (36)");
});

test("--rpm spaces the calls", async () => {
  const cli = await terminal(shouting(4));
  const started = Date.now();
  await cli.test("--rpm", "600");
  expect(cli.model.requests.at(-1).at - started).toBeGreaterThanOrEqual(295);
});

test("--max-calls stops, and the next run pays only for the rest", async () => {
  const cli = await terminal(shouting(10));
  expect(await cli.test("--max-calls", "6")).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining("after 6 calls"),
  });
  expect(await cli.test("--max-calls", "4")).toMatchObject({ exitCode: 0 });
  expect(cli.model.requests).toHaveLength(10);
});

test.skipIf(process.platform === "win32").each(["SIGINT", "SIGKILL"])(
  "after %s no reply is paid for twice",
  async (signal) => {
    const cli = await terminal(shouting(6), (request, index) => (index === 3 ? { hang: true } : shout(request)));
    const running = launch(
      "pipeline",
      ["test", "p.md", "--tests", "t.csv", "--concurrency", "1", ...cli.modelFlags],
      cli,
    );
    await vi.waitFor(() => expect(cli.model.requests).toHaveLength(4), { timeout: 60_000 });
    await running.kill(signal);
    if (signal === "SIGINT")
      expect([await running.exitCode, running.stderr()]).toEqual([130, expect.stringContaining("Interrupted")]);
    expect((await cli.test()).stdout).toMatch(/6 of 6 tests passed.\n3 calls.*3 from the cache/);
  },
);

test("a test passes only if all of its repeats do", async () => {
  const cli = await terminal(shouting(1), (request, index) => (index === 1 ? "N0 " : shout(request)));
  expect((await cli.test("--repeats", "3")).stdout).toMatch(/FAIL 2\/3[\s\S]*--trim ignores it/);
  expect(await cli.test("--repeats", "3", "--trim")).toMatchObject({ exitCode: 0 });
});

test("the target model is tested, and the other grades", async () => {
  const files = {
    "p.md": "Greet {{name}}",
    "t.csv": "name,__expected\nAda,llm-rubric: Is warm\nBob,llm-rubric: Is warm",
  };
  const cli = await terminal(files, ({ body, last }) => {
    if (body.model === "small") return last === "Greet Ada" ? "Dear Ada" : "Oi";
    return last.includes("Dear") ? "1. PASS — it is" : "1. FAIL — it is curt";
  });
  expect((await cli.test("--target-model", "openai:small")).stdout).toMatch(
    /pass +Ada[\s\S]*FAIL +Bob.*Is warm \(it is curt\)/,
  );
});

test("--against compares with a file, or with a git ref and the includes that it had", async () => {
  const { "t.csv": tests } = shouting(6);
  const cwd = tempRepo({
    "a/p.poml": '<poml><include src="verb.poml"/>: {{word}}</poml>',
    "a/verb.poml": "<poml>Whisper</poml>",
    "a/t.csv": tests,
  });
  writeFiles(cwd, { "a/verb.poml": "<poml>Shout</poml>", "a/other.txt": "Shout it: {{word}}" });
  const cli = await terminal({}, (request) => (request.last.startsWith("Shout") ? shout(request) : "psst"), {
    cwd: join(cwd, "a"),
  });
  const against = (other) => cli.run("test", "p.poml", "--tests", "t.csv", "--against", other);

  expect(await against("HEAD")).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(
      /With HEAD, 0 of 6.*6 tests got better and 0 worse: this gain is unlikely to be chance/,
    ),
  });
  expect((await against("other.txt")).stdout).toContain("no test changed its result");
  expect((await against("nowhere")).stderr).toContain("is no file, and no commit");
});

const WORKERS = {
  "shout.cjs": 'console.log(require("fs").readFileSync(0, "utf8").replace("Shout: ", "").toUpperCase())',
  "broken.cjs": 'console.error("Not logged in"); process.exit(1)',
  "slow.cjs": 'require("fs").writeFileSync("pid", String(process.pid)); setInterval(() => {}, 1000)',
};
const withWorker = (cli, command, ...flags) =>
  cli.bare("test", "p.md", "--tests", "t.csv", "--worker", command, ...flags);

test("a worker gets the prompt on stdin, and never in its command line", async () => {
  const cli = await terminal(
    { ...shouting(0), ...WORKERS, "t.csv": "word,__expected\n$(touch x); é,$(TOUCH X); É" },
    shout,
    { target: "pipeline" },
  );
  expect(await withWorker(cli, `${NODE} shout.cjs`)).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining("1 call, about"),
  });
  expect(fs.existsSync(join(cli.cwd, "x"))).toBe(false);
});

test("a worker that keeps failing stops the run, with its own words", async () => {
  const cli = await terminal({ ...shouting(30), ...WORKERS });
  const { stderr } = await withWorker(cli, `${NODE} broken.cjs`, "--retries", "0", "--concurrency", "1");
  expect(stderr).toMatch(/exit code 1: Not logged in[\s\S]*Used: 5 calls/);
});

test("a worker that hangs is ended", async () => {
  const cli = await terminal({ ...shouting(1), ...WORKERS });
  expect((await withWorker(cli, `${NODE} slow.cjs`, "--timeout", "3", "--retries", "0")).stdout).toContain(
    "within 3 s",
  );
  await vi.waitFor(() => expect(() => process.kill(Number(cli.read("pid")), 0)).toThrow(), { timeout: 30_000 });
});

test.each([
  [[], "No model was chosen"],
  [["--model", "gpt-5"], "Write openai:NAME"],
  [["--model", "anthropic:m"], "ANTHROPIC_API_KEY is not set"],
  [["--model", "openai:m", "--base-url", "localhost:1"], "no http or https address"],
  [["--model", "openai:m", "--worker", "cat"], "were both given"],
  [["--worker", "cat", "--temperature", "0"], "cannot be passed to a worker"],
])("%j is refused", async (flags, words) => {
  const { cwd } = await terminal(shouting(1));
  const env = { ANTHROPIC_API_KEY: "", ANTHROPIC_BASE_URL: "", OPENAI_API_KEY: "", OPENAI_BASE_URL: "" };
  const ran = await runCli(program, ["test", "p.md", "--tests", "t.csv", ...flags], { cwd, env });
  expect(ran).toMatchObject({ exitCode: 1, stderr: expect.stringContaining(words) });
});

test("a terminal gets a bar that is drawn over, within its width", () => {
  const written = [];
  const progress = createProgress(
    { isTTY: true, columns: 41, write: (text) => written.push(text) },
    () => "1 call, 10 tokens",
  );
  progress.begin("Testing", 4);
  progress.advance();
  expect(written.at(-1)).toBe(`\rTesting ${"█".repeat(5)}${"░".repeat(15)} 1/4  1 call\x1b[K`);
});

test("the built binary reads YAML, and checks a schema and a pattern", async () => {
  const yaml =
    "- vars: {word: n0}\n  assert:\n    - {type: is-json, value: 'required: [a]'}\n    - {type: regex, value: '^{'}\n";
  const cli = await terminal({ ...shouting(0), "t.yaml": yaml }, () => '{"b": 1}', { target: "pipeline" });
  expect((await cli.run("test", "p.md", "--tests", "t.yaml")).stdout).toMatch(/FAIL.*required property "a"\.\)\n/);
});

test("--against reads a ref's default context and folders too", async () => {
  const source = '<poml>{{verb}} <folder src="docs" showContent="true"/> {{word}}</poml>';
  const cwd = tempRepo({
    ...shouting(1),
    "p.poml": source,
    "p.context.json": '{"verb": "Hum"}',
    "docs/old.txt": "Then",
  });
  for (const path of ["p.context.json", "docs/old.txt"]) fs.rmSync(join(cwd, path));
  writeFiles(cwd, { "p.poml": source.replace("{{verb}}", "Shout"), "docs/new.txt": "Now" });
  const cli = await terminal({}, shout, { cwd });
  await cli.run("test", "p.poml", "--tests", "t.csv", "--against", "HEAD");
  expect(cli.model.requests.map(({ last }) => last.match(/Hum|Shout|\w+\.txt|Then|Now/g))).toEqual([
    ["Shout", "new.txt", "Now"],
    ["Hum", "old.txt", "Then"],
  ]);
});
