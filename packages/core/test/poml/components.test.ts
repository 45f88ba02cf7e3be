import { render, toText } from "@plumbline/core/poml";
import { describe, expect, test } from "vitest";
import { kindsOf, problemOf, renderBody, textOf } from "./support.js";

const TREE = [{ name: "src", children: [{ name: "lib", children: [{ name: "a.C", value: "x\n y" }] }, { name: "b" }] }];
const context = {
  tree: TREE,
  rows: [
    { a: 1, b: "x|y" },
    { b: true, c: { d: [1] } },
  ],
  lines: "one\n  two\n",
};

describe("Markdown", () => {
  test.each([
    [
      "<h>A</h><section><h>B<br/>C</h></section><div>d</div><div><u>e</u> <s>f</s></div>",
      "# A\n\n## B\n## C\n\nd\n__e__ ~~f~~",
    ],
    ["Go <p>x</p> on <b>a</b> <p/> <i>b</i>", "Go \n\nx\n\n on **a**\n\n\n\n*b*"],
    ["<code>a`b</code> <code>`</code>", "``a`b`` `` ` ``"],
    [
      '<code inline="false" lang="py">\n    if a:\n\n      b({{ 1 }})\n    c\n  </code>',
      "```py\nif a:\n\n  b(1)\nc\n```",
    ],
    ['<code inline="false">\n  f(\n  {{lines}}\n</code>', "```\nf(\none\n  two\n```"],
    ['<p whiteSpace="trim">\n a\n  b </p>', "a\n  b"],
    [
      '<list listStyle="decimal"><item>a<list><item>b<br/>c</item></list></item><p>d</p><item>e</item></list>',
      "1. a\n\n   - b\n     c\n\nd\n\n2. e",
    ],
    [
      '<role/><hint captionEnding="colon-newline">a</hint><introducer>b</introducer><task captionColon="true"/>',
      "# Role\n\n**Hint:**\na\n\nb\n\n# Task:",
    ],
    ['<qa captionStyle="plain" captionTextTransform="upper" answerCaption="so">a</qa>', "QUESTION: a\n\nSO:"],
    [
      '<examples chat="false" introducer="i"><example><input>a</input><output>b</output></example></examples>',
      "# Examples\n\ni\n\n**Input:** a\n\n**Output:** b",
    ],
    ["<div writerOptions='{\"markdownBaseHeaderLevel\": 3}'><h>a</h></div><h>b</h>", "### a\n\n# b"],
    ['x <obj inline="true" data="[1]"/> y<obj data="{{ null }}"/>', "x [1] y\nnull"],
    ['<tree items="{{tree}}"/>', "- src\n  - lib\n    - a.C\n  - b"],
    ['<tree items="{{tree}}" syntax="text"/>', "```\nsrc\n├── lib\n│   └── a.C\n└── b\n```"],
    ['<tree items="{{tree[0].children}}" showContent="true"/>', "# lib\n\n## lib/a.C\n\n```c\nx\n y\n```\n\n# b"],
    [
      '<tree items="{{tree[0].children[0].children}}" showContent="true" syntax="text"/>',
      "```\na.C\n==> start a.C <==\nx\n y\n==> end a.C <==\n\n```",
    ],
    [
      '<folder data="{{tree[0]}}" syntax="yaml" showContent="true"/>',
      "```yaml\nsrc:\n  lib:\n    a.C: |-\n      x\n       y\n  b: null\n```",
    ],
    ['<task syntax="text">a\n b</task>', "```\n# Task\n\na\n b\n```"],
  ])("%s", async (body, text) => {
    expect(await textOf(body, { context })).toBe(text);
  });

  test("latin markers go on past z", async () => {
    const text = await textOf('<list listStyle="latin"><item for="n in Array(28).fill(0)">x</item></list>');
    expect(text.split("\n").slice(25)).toEqual(["z. x", "aa. x", "ab. x"]);
  });

  test("keepLineBreaks keeps a value's lines, and still filters the text around it", async () => {
    const body = "<list><item>\n  see   {{lines}}end\n</item></list>";
    expect(await textOf(body, { context, keepLineBreaks: true })).toBe("- see one\n    two\n  end");
    expect(kindsOf(await renderBody(body, { context }))).toEqual(["warning collapsed-lines"]);
  });
});

describe("tables", () => {
  test.each([
    [
      'records="{{rows}}"',
      '| a | b    | c         |\n| - | ---- | --------- |\n| 1 | x\\|y |           |\n|   | true | {"d":[1]} |',
    ],
    [
      'records="{{rows}}" syntax="tsv" selectedColumns="+index" maxColumns="2" selectedRecords="-1"',
      'Index\t...\tc\n1\t...\t"{""d"":[1]}"',
    ],
    ['records="{{rows}}" syntax="csv" selectedColumns="b" selectedRecords="[1, 0]"', "b\ntrue\nx|y"],
    ['records="{{[[lines, 2]]}}" syntax="csv" selectedColumns="[0]"', 'Column 0\n"one\n  two\n"'],
    ['records="{{rows}}" columns=\'["a"]\' syntax="text"', "```\n| a |\n| - |\n| 1 |\n|   |\n```"],
    ['records="{{rows}}" selectedColumns=":1" syntax="yaml"', "```yaml\n- a: 1\n- {}\n```"],
    [
      'records="{{rows}}" selectedColumns=":1" syntax="html" writerOptions=\'{"htmlPrettyPrint": false}\'',
      "<table><thead><tr><th>a</th></tr></thead><tbody><tr><td>1</td></tr><tr><td/></tr></tbody></table>",
    ],
  ])("%s", async (attributes, text) => {
    expect(await textOf(`<table ${attributes}/>`, { context })).toBe(text);
  });

  test("CSV blocks never run into what is beside them", async () => {
    const table = '<table records="[[1]]" syntax="csv"/>';
    expect(await textOf(`a<br/>${table}${table}b`)).toBe("a\nColumn 0\n1\n\nColumn 0\n1\nb");
  });

  test("in a serializer, a column is typed only when that changes no cell", async () => {
    const result = await render(
      '<table syntax="json" parser="csv" records="n,zip,ok,price\n1,007,true,1.50\n2.5,12,false,2"/>',
    );
    expect(JSON.parse(toText(result)).records).toEqual([
      { n: 1, zip: "007", ok: true, price: "1.50" },
      { n: 2.5, zip: "12", ok: false, price: "2" },
    ]);
  });
});

describe("other syntaxes", () => {
  test.each([
    ["<hint>a <b>b</b></hint><task>x</task><task>y<br/>z</task>", { hint: "a b", task: ["x", "y z"] }],
    ["<qa>a</qa><p/>", [{ question: "a" }, null]],
    [
      "<examples><example><input>a</input><output>b</output></example></examples>",
      { examples: { input: "a", output: "b" } },
    ],
    [
      '<list name="l"><item type="integer">1</item></list><p name="n" type="null">x</p><p name="a" type="array">x</p>',
      { l: [1], n: null, a: ["x"] },
    ],
    [
      '<p name="m" syntax="markdown"><b>a</b></p><p name="y"><obj syntax="yaml" data="[1]"/></p><p name="t" syntax="text"> a </p>',
      { m: "**a**", y: "- 1", t: " a " },
    ],
    [
      '<tool-request id="1" name="f"/><tool-response id="1" name="f">ok</tool-response>',
      [
        { id: "1", name: "f", parameters: {} },
        { id: "1", name: "f", content: "ok" },
      ],
    ],
  ])("JSON: %s", async (body, value) => {
    const result = await render(`<poml syntax="json">${body}</poml>`);
    expect([JSON.parse(toText(result)), result.diagnostics]).toEqual([value, []]);
  });

  test.each([
    ['<obj data="[1]"/>', "[\n  1\n]"],
    [
      '<obj syntax="xml" data=\'{"1 a": [{"k": "<"}, {"k": "", "xmlns": null}]}\'/>',
      "<_1-a>\n  <k>&lt;</k>\n  <item>\n    <k/>\n    <_xmlns/>\n  </item>\n</_1-a>",
    ],
    [
      '<obj syntax="xml" data=\'{"a b": [1]}\' writerOptions=\'{"xmlPrettyPrint": false, "xmlSlugify": false}\'/>',
      "<a b><item>1</item></a b>",
    ],
    [
      `<obj syntax="yaml" data='{"y": "no", "s": "${"word ".repeat(20)}end"}' writerOptions='{"yamlTrimEnd": false}'/>`,
      `'y': 'no'\ns: >-\n  ${"word ".repeat(14)}word\n  ${"word ".repeat(5)}end\n`,
    ],
    [
      '<poml syntax="html">\n<list listStyle="decimal"><item>a<br/></item></list> <code>b</code></poml>',
      "<p>\n  <ol>\n    <li>\n      a\n      <br/>\n    </li>\n  </ol>\n  <pre>\n    <code>b</code>\n  </pre>\n</p>",
    ],
    [
      '<p syntax="html" writerOptions=\'{"htmlIndent": 1}\'><obj syntax="json" data="1"/></p>',
      "<p>\n <pre>\n  <code>1</code>\n </pre>\n</p>",
    ],
    ['<poml syntax="text"> a <list><item>b</item></list> <obj syntax="json" data="1"/>\n</poml>', " a - b 1\n"],
  ])("%s", async (source, text) => {
    expect(await render(source)).toEqual({ messages: [{ speaker: "human", content: text }], diagnostics: [] });
  });
});

describe("stylesheets", () => {
  test("the caller's is under the document's, and an included file's counts too", async () => {
    const stylesheet = { task: { captionStyle: "plain", caption: "Job" } };
    const files = {
      "s.poml":
        '<stylesheet>{"task": {"caption": "Duty"}, "b": {"charLimit": 9}, "role": {"caption": "Me"}}</stylesheet>',
    };
    const body = '<include src="s.poml"/><task>a</task><role/><stylesheet>{"task": {"caption": "Work"}}</stylesheet>';
    expect(await textOf(body, { stylesheet, files })).toBe("Work: a\n\n# Me");
  });

  test("rules reach what a component lowers to, by weight, and merge into its own options", async () => {
    const stylesheet = {
      ".a": { captionStyle: "plain" },
      cp: { captionStyle: "bold" },
      "task .a": { "caption-text-transform": "lower" },
      table: { syntax: "csv", writerOptions: { csvHeader: false } },
    };
    const body =
      '<role>x</role><task className="b a">y</task><table records="[[1, 2]]" writerOptions=\'{"csvSeparator": ";"}\'/>';
    expect(await textOf(body, { stylesheet })).toBe("**Role:** x\n\ntask: y\n\n1;2");
  });
});

test.each([
  ['<stylesheet>{"output-format": {}}</stylesheet>', "warning unused-style", '"outputformat"'],
  ['<stylesheet>{"list": {"listStile": "star"}}</stylesheet>', "warning unused-style", '"listStyle"'],
  ['<stylesheet>{"list": {"listStyle": "x"}}</stylesheet><list/>', "error bad-attribute", "dash, star"],
  ['<stylesheet>{"p": 1}</stylesheet>', "error bad-stylesheet", '"p"'],
  ["<stylesheet>{p}</stylesheet>", "error bad-json", "double quotes"],
  ["<stylesheet>{}</stylesheet><stylesheet>{}</stylesheet>", "error repeated-tag", "Merge"],
  ["<p><stylesheet>{}</stylesheet></p>", "error misplaced-tag", "directly under"],
  ['<p blankLine="no"/>', "error bad-attribute", "true or false"],
  ['<p charLimit="1,000"/>', "error bad-attribute", "plain number"],
  ["<p writerOptions='{\"jsonSpaces\": 1}'/>", "warning unknown-option", '"jsonSpace"'],
  ['<p writerOptions=\'{"truncateDirection": "up"}\'/>', "error bad-attribute", "middle"],
  ['<p writerOptions="[]"/>', "error bad-attribute", "JSON object"],
  ['<table records="{{rows}}" selectedColumns=\'["z"]\'/>', "error unknown-column", "a, b, c"],
  ['<table records="{{rows}}" selectedRecords="2"/>', "error bad-attribute", "only 2"],
  ['<table records="{{rows}}" selectedRecords="1-2"/>', "error bad-attribute", "2:5"],
  ['<table records="[1]"/>', "error bad-attribute", "array of objects"],
  ['<table records="[{a: 1}]"/>', "error bad-attribute", "valid JSON"],
  ['<table records="{{[[lines]]}}"/>', "warning collapsed-lines", "csv"],
  ["<table/>", "error missing-attribute", "records or src"],
  ['<tree items="[{}]"/>', "error bad-attribute", "no name"],
  ['<tree syntax="json" items=\'[{"name": "a"}, {"name": "a"}]\'/>', "warning repeated-key", '"a"'],
  ['<div syntax="json">loose<task>x</task></div>', "warning lost-key", '"task"'],
  ['<p syntax="json" type="integer">x</p>', "warning bad-attribute", "stays text"],
  ['<p syntax="xml" charLimit="1">xy</p>', "warning ignored-attribute", "nothing is cut"],
  ['<p syntax="json"><img base64="R0lGODlh"/></p>', "error misplaced-media", "alt text"],
  ['<p syntax="html"><img base64="R0lGODlh"/></p>', "error misplaced-media", "html"],
])("%s is explained", async (body, kind, words) => {
  const { severity, code, message } = await problemOf(body, { context });
  expect([`${severity} ${code}`, message]).toEqual([kind, expect.stringContaining(words)]);
});
