import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { connect, runCli, tempFolder, tempRepo } from "@plumbline/server-kit/testing";
import { expect, onTestFinished, test } from "vitest";
import { docx, pdf, xlsx } from "../../../packages/core/test/poml/office-files.js";
import { program } from "../src/program.js";

const PROMPT = `<poml><runtime max-tokens="9"/><system-msg><include src="../parts/role.poml"/></system-msg>
<human-msg>{{question}}</human-msg></poml>`;
const project = () => tempRepo({ "prompts/ask.poml": PROMPT, "parts/role.poml": "<p>Be brief.</p>" });
const ask = { path: "prompts/ask.poml", context: { question: "Is 1 < 2?" } };
const chat = [
  { role: "system", content: "Be brief." },
  { role: "user", content: "Is 1 < 2?" },
];

test.each([
  [
    undefined,
    {
      messages: [
        { speaker: "system", content: "Be brief." },
        { speaker: "human", content: "Is 1 < 2?" },
      ],
      runtime: { maxTokens: 9 },
    },
  ],
  ["text", { text: "===== system =====\n\nBe brief.\n\n===== human =====\n\nIs 1 < 2?", runtime: { maxTokens: 9 } }],
  ["openai_chat", { messages: chat, max_tokens: 9 }],
  ["anthropic", { system: "Be brief.", messages: chat.slice(1), max_tokens: 9 }],
  [
    "langchain",
    {
      messages: [
        { type: "system", data: { content: "Be brief." } },
        { type: "human", data: { content: "Is 1 < 2?" } },
      ],
      runtime: { maxTokens: 9 },
    },
  ],
])("renders a file in the format %s", async (format, result) => {
  const session = await connect(program, { cwd: project() });
  expect(await session.call("render_poml", { ...ask, format })).toEqual({ ...result, diagnostics: [] });
});

test("source renders with no project, and warnings come with it", async () => {
  const session = await connect(program, { cwd: "/" });
  const call = { source: "<p>{{v}}</p>", context: { v: "a\nb" }, format: "text" };
  expect(await session.call("render_poml", call)).toMatchObject({
    text: "a b",
    diagnostics: [{ severity: "warning", line: 1, column: 4 }],
  });
  expect(await session.call("render_poml", { ...call, keepLineBreaks: true })).toEqual({
    text: "a\nb",
    diagnostics: [],
  });
});

test("an error is a refusal with its line and column, and nothing is written", async () => {
  const cwd = project();
  const session = await connect(program, { cwd });
  const result = await session.raw("render_poml", { path: ask.path, context: { qestion: 1 }, outputPath: "out.json" });
  expect(result.isError).toBe(true);
  expect(result.content[0].text).toMatch(
    /prompts\/ask\.poml:2:12: error \(line 2, column 12\): "question" is not defined/,
  );
  expect(result.structuredContent.diagnostics).toMatchObject([{ file: "prompts/ask.poml", line: 2, column: 12 }]);
  expect(() => readFileSync(join(cwd, "out.json"))).toThrow("ENOENT");
});

test.each([
  [{}, "invalid-arguments"],
  [{ path: "a", source: "b" }, "invalid-arguments"],
  [{ path: "absent.poml" }, "file-not-found"],
  [{ path: "../a.poml" }, "outside-root"],
  [{ source: "a", outputPath: "../a.json" }, "outside-root"],
  [{ source: "a", outputPath: "parts/role.poml" }, "file-exists"],
])("%j is refused", async (call, code) => {
  expect((await (await connect(program, { cwd: project() })).refusal("render_poml", call)).code).toBe(code);
});

test("outputPath saves the prompt, and replaces a file only when asked", async () => {
  const cwd = project();
  const session = await connect(program, { cwd });
  const saved = () => readFileSync(join(cwd, "out/p"), "utf8");
  expect(await session.call("render_poml", { ...ask, format: "openai_chat", outputPath: "out/p" })).toMatchObject({
    wrote: "out/p",
    messages: chat,
  });
  expect(JSON.parse(saved())).toEqual({ messages: chat, max_tokens: 9 });
  const long = { source: "{{ 'x'.repeat(5e4) }}", format: "text", outputPath: "out/p", overwrite: true };
  expect(await session.call("render_poml", long)).toEqual({ wrote: "out/p", diagnostics: [] });
  expect(saved()).toBe("x".repeat(5e4));
});

test("a long prompt is whole, and is a resource too", async () => {
  const session = await connect(program, { cwd: project() });
  const source = "y".repeat(300_000);
  const { resource, text } = await session.call("render_poml", { source, format: "text" });
  expect([text, (await session.client.readResource({ uri: resource })).contents[0].text]).toEqual([source, source]);
});

test("a read-only server renders, and saves nothing", async () => {
  const session = await connect(program, { cwd: project(), args: ["--read-only"] });
  expect((await session.call("render_poml", ask)).messages).toHaveLength(2);
  expect((await session.refusal("render_poml", { ...ask, outputPath: "a" })).code).toMatch(/read-only/);
});

test("the built server loads every reader and writer, and fetches from an allowed host alone", async () => {
  const site = createServer((_request, response) => response.end("<b>web</b>"));
  await new Promise((listening) => site.listen(0, "127.0.0.1", listening));
  onTestFinished(() => site.close().closeAllConnections());
  const host = `127.0.0.1:${site.address().port}`;
  const cwd = tempFolder({
    "package.json": "{}",
    "a.pdf": pdf(["BT /F 12 Tf 20 200 Td (pdf) Tj ET"]),
    "a.docx": docx("<w:p><w:r><w:t>docx</w:t></w:r></w:p>"),
    "a.xlsx": xlsx('<row><c t="str"><v>xlsx</v></c></row>'),
    "a.csv": "csv",
    "a.poml": `<poml><document src="a.pdf"/><document src="a.docx"/><table src="a.xlsx" syntax="csv"/><table src="a.csv" syntax="csv"/>
      <webpage url="http://${host}/" selector="b"/><obj syntax="yaml" data='{"y": 1}'/><p tokenLimit="1">{{ "one two".replace(/o/, "O") }}</p>
      <p tokenLimit="1" writerOptions='{"tokenEncodingModel": "gpt-4"}'>one two</p><output-schema>z.string()</output-schema></poml>`,
  });
  const session = await connect("poml", { cwd, args: ["--allow-host", host] });
  expect(await session.call("render_poml", { path: "a.poml", format: "text" })).toEqual({
    text: "pdf\n\ndocx\n\nxlsx\n\ncsv\n**web**\n\n```yaml\n'y': 1\n```\n\nOne (...truncated)\n\none (...truncated)",
    schema: { type: "string" },
    diagnostics: [],
  });
  const { exitCode, stdout, stderr } = await runCli("poml", ["render_poml", "a.poml"], { cwd });
  expect([exitCode, stdout + stderr]).toEqual([1, expect.stringContaining("--allow-host 127.0.0.1")]);
});
