import { connect, runCli, tempRepo } from "@plumbline/server-kit/testing";
import { expect, test } from "vitest";
import { program } from "../src/program.js";

const FILES = {
  "good/ask (1).poml": "<task>Greet {{name}}</task>",
  "bad/main.poml": '<poml>\r\n\t<task captoin="x">a</task>\r\n<include src="part.poml"/></poml>',
  "bad/part.poml": "<p>\n  {{ 1 + }}</p>",
  "node_modules/x/y.poml": "</p>",
};

test("lints every document by default, and reports a shared fault once", async () => {
  const session = await connect(program, { cwd: tempRepo(FILES) });
  expect(await session.call("lint_poml", {})).toMatchObject({
    errors: 1,
    warnings: 1,
    diagnostics: [
      { severity: "error", file: "bad/part.poml", line: 2, column: 3, sourceLine: "  {{ 1 + }}</p>" },
      { severity: "warning", file: "bad/main.poml", line: 2, column: 8 },
    ],
    documents: [
      { file: "bad/main.poml" },
      { file: "bad/part.poml" },
      { file: "good/ask (1).poml", variables: ["name"], tokens: 8 },
    ],
  });
});

test.each(["good", "good/ask (1).poml", "g*/*.poml", "good\\ask (1).poml"])("%s names one document", async (paths) => {
  const { documents } = await (await connect(program, { cwd: tempRepo(FILES) })).call("lint_poml", { paths });
  expect(documents.map(({ file }) => file)).toEqual(["good/ask (1).poml"]);
});

test("with a context, a missing variable is an error", async () => {
  const session = await connect(program, { cwd: "/" });
  const source = `${"word ".repeat(100)}{{name}}`;
  expect(await session.call("lint_poml", { source })).toMatchObject({
    errors: 0,
    documents: [{ variables: ["name"] }],
  });
  const [{ sourceLine, sourceColumn, column }] = (await session.call("lint_poml", { source, context: {} })).diagnostics;
  expect(sourceLine.slice(column - sourceColumn)).toBe("{{name}}");
});

test("a flood of faults is counted in full, and listed within the result limit", async () => {
  const files = Object.fromEntries(Array.from({ length: 20 }, (_, at) => [`${at}.poml`, "</p>\n".repeat(50)]));
  const report = await (await connect(program, { cwd: tempRepo(files) })).call("lint_poml", {});
  expect(report).toMatchObject({ errors: 1_000, notice: expect.stringContaining("of 1000 diagnostics") });
  expect(JSON.stringify(report).length).toBeLessThan(30_000);
});

test.each([
  [{ paths: ["absent.poml"] }, "file-not-found"],
  [{ paths: ["../x.poml"] }, "outside-root"],
  [{ paths: ["good"], source: "a" }, "invalid-arguments"],
])("%j is refused", async (call, code) => {
  expect((await (await connect(program, { cwd: tempRepo(FILES) })).refusal("lint_poml", call)).code).toBe(code);
});

test.each([
  ["in process", program],
  ["built", "poml"],
])("the command line prints each place with its line, and exits 1 on errors (%s)", async (_name, server) => {
  const cwd = tempRepo(FILES);
  const bad = await runCli(server, ["lint_poml", "bad/main.poml", "good"], { cwd });
  expect(bad.exitCode).toBe(1);
  expect(bad.stdout).toMatch(/^bad\/part\.poml:2:3: error: .*\n {4}\{\{ 1 \+ \}\}<\/p>\n {4}\^\n/);
  expect(bad.stdout).toContain('\n  \t<task captoin="x">a</task>\n  \t      ^\n');
  expect(await runCli(server, ["lint_poml", "good"], { cwd })).toMatchObject({
    exitCode: 0,
    stdout: "good/ask (1).poml: 8 tokens, needs name\n0 errors, 0 warnings\n",
  });
});
