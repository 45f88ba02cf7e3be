import fs from "node:fs";
import { join } from "node:path";
import { nodeFiles } from "@plumbline/core/node";
import { readPrompt } from "@plumbline/core/pipeline";
import { tempFolder } from "@plumbline/server-kit/testing";
import { load as parse } from "js-yaml";
import { describe, expect, test } from "vitest";
import { startRun } from "./host.js";
import { draft, rewrite, scorecard } from "./outputs.js";

const assert = [{ type: "contains", value: "ok" }];
const said = (content, speaker = "human") => ({ speaker, content });

async function startFile(files, tests = []) {
  const folder = tempFolder(files);
  const { project, path, text } = await readPrompt(nodeFiles(folder), Object.keys(files)[0]);
  return Object.assign(await startRun({ input: text, project, path, tests }), { folder });
}

test.each([
  [
    "Translate {{text}} to {{ lang }}\n",
    { vars: { text: "$& {{lang}}", lang: "French" } },
    [said("Translate $& {{lang}} to French")],
  ],
  ["Translate {{text}} to {{lang}}", { input: "hi", vars: { lang: "French" } }, [said("Translate hi to French")]],
  ["Greet {{user.name}}: {{tags}}", { vars: { user: { name: "Ada" }, tags: [1, 2] } }, [said("Greet Ada: [1,2]")]],
  ['Put {text} and ${text} in {"a": {b}}', { vars: { text: "x" } }, [said('Put x and x in {"a": {b}}')]],
  ["Say {{text}} as {text}", { vars: { text: "x" } }, [said("Say x as {text}")]],
  ["Be brief.\n", { vars: { input: "hi" } }, [said("Be brief.", "system"), said("hi")]],
  ["--- \r\n# A note\r\nmodel: x\r\n--- \r\n\r\nSay\r\n{{a}}\r\n", { input: "hi" }, [said("Say\nhi")]],
])("the Markdown prompt %j with %j", async (text, given, messages) => {
  const { view } = await startFile({ "p.md": text }, [{ ...given, assert }]);
  expect(view.dispatch.input).toEqual({ messages });
});

test.each([
  [
    "{{text}} to {{lang}}",
    [{ vars: { text: "a", language: "b" } }],
    "Nothing fills {{lang}}. The test has text, language",
  ],
  ["{{text}} to {{lang}}", [{ input: "a" }], "One input cannot fill text and lang"],
  ["{{constructor}}", [{ vars: {} }], "Nothing fills {{constructor}}"],
  ["{{ text | upper }}", [{ vars: { text: "a" } }], "{{ text | upper }} is not run"],
  ["{% if text %}{{text}}{% endif %}", [{ vars: { text: "a" } }], "{% if text %} is not run"],
  ["Label [TICKET].", [{ vars: { ticket: "a" } }, { vars: { ticket: "b" } }], "Every test gives the same messages"],
  ["<poml><task>Say</poml>", [], "p.txt:1:"],
  ["\n", [], "is empty"],
  ["a\0b", [], "not a text file"],
])("the prompt %j is refused before anything runs", (text, tests, message) =>
  expect(
    startFile(
      { "p.txt": text },
      tests.map((each) => ({ ...each, assert })),
    ),
  ).rejects.toMatchObject({
    code: "invalid-prompt",
    message: expect.stringContaining(message),
  }),
);

test("a file's name is not judged as a prompt", () =>
  expect(startRun({ input: "prompts/triage.poml" })).rejects.toMatchObject({ fix: "Pass it as path." }));

test("a text rewrite keeps its front matter, and adds no variable that the tests lack", async () => {
  const run = await startFile({ "p.md": "---\nmodel: x\n---\nSay {{a}}" }, [{ vars: { a: "1" }, assert }]);
  await run.play("ok", scorecard(7));
  expect((await run.submit(rewrite("Say {{a}} now"))).rejected).toEqual([expect.stringContaining("front matter")]);
  expect((await run.submit(rewrite("---\nmodel: x\n---\nSay {{a}} {{b}}"))).rejected).toEqual([
    expect.stringContaining("{{b}}"),
  ]);
});

test("a first draft is told the tests' variables, and must use them", async () => {
  const tests = ["1", "2"].map((ticket) => ({ vars: { ticket }, assert }));
  const run = await startRun({ mode: "full", input: "Sort tickets", tests });
  expect(run.view.dispatch.input.variables).toEqual(["ticket"]);
  expect((await run.submit(draft("{{report}}"))).rejected).toEqual([expect.stringContaining("{{report}}")]);
  expect((await run.submit(draft("{{ticket}}"))).dispatch.input.messages[0].content).toMatch(/CONTEXT: 1$/);
});

describe("POML", () => {
  const SCHEMA = '<output-schema>{"type": "object", "required": ["label"]}</output-schema>';
  const SOURCE = `<poml>\n<role>Sorter for {{team}}</role>\n<include src="../parts/rules.poml" />\n<task>Label {{ticket}}</task>\n${SCHEMA}\n</poml>`;
  const FILES = {
    "prompts/p.poml": SOURCE,
    "prompts/p.context.json": '{"team": "support"}',
    "parts/rules.poml": "<poml><p>Use one word.</p></poml>",
    "secret.txt": "Not for the prompt",
  };
  const TESTS = [{ vars: { ticket: "<b> & {{x}}" }, assert }];

  test("trials get the rendered messages, from the files as they were when the run started", async () => {
    const run = await startFile(FILES, TESTS);
    const { messages, schema } = run.view.dispatch.input;
    expect(messages).toEqual([said("# Role\n\nSorter for support\n\nUse one word.\n\n# Task\n\nLabel <b> & {{x}}")]);
    expect(schema).toEqual({ type: "object", required: ["label"] });

    fs.rmSync(join(run.folder, "parts"), { recursive: true });
    const judged = await run.submit("ok");
    expect(judged.dispatch.input.included).toEqual([
      { path: "parts/rules.poml", text: FILES["parts/rules.poml"] },
      { path: "prompts/p.context.json", text: '{"team": "support"}' },
    ]);
    const view = await run.play(scorecard(7), rewrite(SOURCE.replace("Label", "Sort").replace(", ", ",\n  ")));
    expect(view.dispatch.input.messages[0].content).toContain("Use one word.\n\n# Task\n\nSort");
  });

  test.each([
    ["</role>", "", "<role>"],
    [/<include.*/, "", 'drops or changes <include src="../parts/rules.poml">'],
    ['"label"', '"name"', "drops or changes <output-schema>"],
    [SCHEMA, "", "drops or changes <output-schema>"],
    ["{{team}}", "us", "drops the variable team"],
    ["{{ticket}}", "{{ticket}} {{tone}}", "needs a value for tone"],
    ["</task>", '</task><document src="../secret.txt" />', "adds <document"],
    ["{{ticket}}", "{{ticket}} {{ticket.a.b}}", "Test 1"],
    [/<\/?(?:poml|role|task|include|output-schema)[^>]*>/g, "", "no longer POML"],
  ])("a rewrite that turns %s into %j is rejected", async (old, replacement, reason) => {
    const run = await startFile(FILES, TESTS);
    const view = await run.play("ok", scorecard(7), rewrite(SOURCE.replace(old, replacement)));
    expect(view.rejected.join("\n")).toContain(reason);
  });

  test("POML that is passed as text is held to the same rules, though its includes cannot be read", async () => {
    const run = await startRun({ input: SOURCE });
    const { rejected } = await run.play(scorecard(7), rewrite(SOURCE.replace("</role>", "").replace(/<include.*/, "")));
    expect(rejected.join("\n")).toMatch(/<role>[\s\S]*<include/);
    expect((await run.submit(rewrite(SOURCE.replace("Label", "Sort")))).dispatch.stage).toBe("judge");
  });

  test("a new warning costs the retry, and then goes to the Judge", async () => {
    const run = await startFile(FILES);
    const warned = rewrite(SOURCE.replace("<task>", '<task colour="red">'));
    expect((await run.play(scorecard(7), warned)).rejected).toEqual([expect.stringContaining("does not lint clean")]);
    expect((await run.submit(warned)).dispatch.input.findings).toContainEqual(expect.stringContaining("colour"));
  });

  test("an input fills the variable that has no default, and a folder is kept with the run", async () => {
    const files = { ...FILES, "prompts/p.poml": '<poml>{{team}} <folder src="../parts" /> {{ticket}}</poml>' };
    const { view } = await startFile(files, [{ input: "Hello", assert }]);
    expect(view.dispatch.input.messages).toEqual([
      said(expect.stringMatching(/^support[\s\S]*rules.poml[\s\S]*Hello$/)),
    ]);
  });

  test("a fix that breaks the markup is refused", async () => {
    const run = await startFile(FILES);
    await run.submit(scorecard(9, ['"</role>" → "."']));
    await expect(run.fix({ old: "</role>", new: "." })).rejects.toMatchObject({ code: "invalid-prompt" });
  });

  test("the export carries each test's rendered messages", async () => {
    const run = await startFile({ "p.poml": "<poml>Say {{a}}</poml>" }, [{ vars: { a: "hi" }, assert }]);
    await run.play("ok", scorecard(9));
    expect(parse(await run.pipeline.readFile(run.id, "promptfooconfig.yaml"))).toMatchObject({
      prompts: ["{{messages}}\n"],
      tests: [{ vars: { messages: '[{"role":"user","content":"Say hi"}]' } }],
    });
  });
});

async function exported(input, test) {
  const run = await startRun({ input, tests: [{ assert, ...test }] });
  await run.play("x", scorecard(9));
  await run.resume("Stop", "stop");
  return parse(await run.pipeline.readFile(run.id, "promptfooconfig.yaml"));
}

test.each([
  ["Hello {{name}}", 'Hello {{ "{" }}{{ "{" }}name}}'],
  ["file://run.js", '{{ "f" }}ile://run.js'],
  ["package:evil:run", '{{ "p" }}ackage:evil:run'],
  ["{% if %} {# #}\n", '{{ "{" }}% if %} {{ "{" }}# {{ "#" }}}{{ "\\n" }}'],
  ['note: {"a": {"b": 1}}', 'note: {"a": {"b": 1}}'],
])("in the export, the text %j stays text for promptfoo", async (text, escaped) => {
  const { tests } = await exported("Say {{a}}", { input: text, assert: [{ type: "equals", value: text.trim() }] });
  expect(tests).toEqual([
    { vars: { input: escaped }, assert: [{ type: "equals", value: escaped.replace('{{ "\\n" }}', "") }] },
  ]);
});

test("the export keeps named variables, lists, schemas and trimming", async () => {
  const checks = [
    { type: "contains-any", value: "a, b" },
    { type: "is-json", value: '{"type":"object"}' },
  ];
  expect(await exported("{a} to {b}", { vars: { a: "1", b: 2 }, assert: checks, trim: true })).toMatchObject({
    prompts: ["{{a}} to {{b}}\n"],
    tests: [
      {
        vars: { a: "1", b: "2" },
        assert: [{ value: ["a", "b"] }, { value: { type: "object" } }],
        options: { transform: "output.trim()" },
      },
    ],
  });
});
