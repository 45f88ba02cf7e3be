import { nodeFiles } from "@plumbline/core/node";
import { readTests } from "@plumbline/core/pipeline";
import { tempFolder } from "@plumbline/server-kit/testing";
import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { failedAssertions } from "../../src/pipeline/trials/assertions.js";

const read = (files, path = "p.md") =>
  readTests(nodeFiles(tempFolder(files)), Object.keys(files)[0], { text: "", path });
const equals = (value) => [{ type: "equals", value }];
const TWO = [
  { vars: { text: "café, au lait", lang: "en" }, assert: equals("coffee") },
  { vars: { text: "a\nb", lang: "" }, assert: equals("007") },
];
const CSV = 'text,lang,__expected\n"café, au lait",en,coffee\n"a\nb",,007\n';

test.each([
  ["t.csv", CSV],
  ["t.CSV", `\ufeff${CSV.replaceAll("\n", "\r\n")}\r\n,,\r\n`],
  ["t.csv", Buffer.from(`\ufeff${CSV}`, "utf16le")],
  ["t.csv", 'sep=;\nMy tests;;\n\ntext ; lang; __expected;\ncafé, au lait;en;coffee;\n"a\nb";;007;'],
  ["t.csv", 'lang, text, __EXPECTED, __Description\nen, "café, au lait", coffee\n, "a\nb",007'],
  ["t.tsv", '__expected\ttext\tlang\ncoffee\tcafé, au lait\ten\n007\t"a\nb"'],
  ["t.jsonl", `${TWO.map((each) => JSON.stringify(each)).join("\r\n\r\n")}\n`],
  ["t.json", JSON.stringify(TWO, null, "\t")],
  [
    "t.yaml",
    '- vars: {text: "café, au lait", lang: en}\n  assert: [{type: equals, value: coffee}]\n---\nvars: {text: "a\\nb", lang: ""}\nassert: [{type: equals, value: 007}]',
  ],
])("%s gives the same tests: %#", async (name, content) => expect(await read({ [name]: content })).toEqual(TWO));

test("any cell that a spreadsheet can save comes back as it was", () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.string({ unit: fc.constantFrom("a", "é", ",", ";", "\t", '"', "\n", " ", "{{") }), { minLength: 1 }),
      fc.constantFrom(",", ";", "\t"),
      async (cells, delimiter) => {
        const csv = Papa.unparse([["text", "__expected"], ...cells.map((cell) => [cell, "x"])], { delimiter });
        expect((await read({ "t.csv": csv })).map(({ vars }) => vars.text)).toEqual(cells);
      },
    ),
    { seed: 19, numRuns: 40 },
  ));

test.each([
  ["Paris", "equals", "Paris"],
  ["python", "equals", "python"],
  ["Note: it rains", "equals", "Note: it rains"],
  ["Cost: 5", "equals", "Cost: 5"],
  ["https://example.com", "equals", "https://example.com"],
  ["not-icontains:sorry", "not-icontains", "sorry"],
  ["Contains: a: b", "contains", "a: b"],
  ["contains-any: a, b", "contains-any", "a, b"],
  ["grade: is kind", "llm-rubric", "is kind"],
  ["is-json", "is-json", undefined],
  ["is-json: {type: object}", "is-json", '{"type":"object"}'],
])("the cell %j is %s", async (cell, type, value) =>
  expect((await read({ "t.csv": `a,__expected\n1,"${cell}"` }))[0].assert).toEqual([{ type, value }]),
);

test("a promptfoo config brings its defaults, its other files, and a test for each item of a list", async () => {
  const files = {
    "eval/config.yaml": [
      "prompts: [file://p.md]",
      "defaultTest: {vars: {tone: dry}, assert: [{type: is-json, value: file://schema.json}], options: {transform: output.trim()}}",
      "tests:",
      "  - file://more/*.csv",
      "  - {description: Lists, vars: {lang: [fr, de], doc: file://../doc.txt}, assert: [{type: contains-all, value: [a, 1]}]}",
    ].join("\n"),
    "eval/schema.json": '{"type": "object"}',
    "eval/more/a.csv": "tone,__description,__expected1,__expected2,__metadata:x\nwarm,First,,contains: a,y",
    "doc.txt": "A document\n",
  };
  const schema = { type: "is-json", value: '{"type":"object"}' };
  const listed = (lang) => ({
    description: "Lists",
    vars: { tone: "dry", lang, doc: "A document" },
    assert: [schema, { type: "contains-all", value: '["a",1]' }],
    trim: true,
  });
  const first = {
    description: "First",
    vars: { tone: "warm" },
    assert: [schema, { type: "contains", value: "a" }],
    trim: true,
  };
  expect(await read(files)).toEqual([first, listed("fr"), listed("de")]);
  expect(await read(files, "p.poml")).toEqual([first, listed(["fr", "de"])]);
});

test.each([
  ["t.csv", 'a,__expected\n"x\ny",ok\n2,similar(0.8): hi', 'Line 4 of t.csv has the assertion type "similar"'],
  ["t.csv", "a,__expected\n1,javascript: output.length > 1", '"javascript"'],
  ["t.csv", "a,__expected\n1,contains-anny: x", "Did you mean contains-any?"],
  ["t.csv", "a,__expected\n1,contains-json", '"contains-json"'],
  ["t.csv", "a,expected\n1,2", "no __expected column; its first row holds a, expected"],
  ["t.csv", "a,__expected\n1,", "Line 2 of t.csv has 0 assertions"],
  ["t.csv", "a,__expected\nHello, you,hi", "Line 2 of t.csv has a cell under no column name"],
  ["t.csv", 'a,__expected\n1,2\n"open,3', "Line 3 of t.csv has a quoted cell"],
  ["t.csv", "a,a,__expected\n1,2,3", "two columns named a"],
  ["t.csv", "a,__prefix,__expected\n1,2,3", "__prefix"],
  ["t.csv", "a,__expected\n1,regex: (", "Line 2 of t.csv: The regular expression"],
  ["t.csv", "a,__expected\nfile://run.py,1", "Scripts are never run"],
  ["t.csv", "a,__expected\nfile://../outside.txt,1", "leads outside"],
  ["t.csv", "a,__expected\n", "holds no tests"],
  ["t.csv", `a,__expected\n${"1,2\n".repeat(1_001)}`, "more than 1000 tests"],
  ["t.jsonl", '{"assert":[]}\n{oops', "Line 2 of t.jsonl is not JSON"],
  ["t.yaml", "- vars: [\n- b", "t.yaml cannot be read"],
  ["t.yaml", "- {vars: {}, asserts: []}", "Did you mean assert?"],
  ["t.yaml", "- assert: [{type: cost, threshold: 1}]", 'Test 1 of t.yaml has the assertion type "cost"'],
  ["t.yaml", "- assert: [{type: llm-rubric, value: x, threshold: 1}]", "assert.0.threshold"],
  ["t.yaml", "- {assert: [{type: is-json}], options: {transform: JSON.parse(output)}}", "only as output.trim()"],
  ["t.xlsx", "x", "Save it as .csv"],
])("%s is refused with the cause: %#", async (name, content, words) => {
  const { message, fix } = await read({ [name]: content }).catch((error) => error);
  expect(`${message} ${fix}`).toContain(words);
});

test("an object under equals is compared as JSON", async () => {
  const [parsed] = await read({ "t.yaml": "- assert: [{type: equals, value: {a: 1, b: [2]}}]" });
  expect(await failedAssertions(parsed, '{ "b": [2], "a": 1 }')).toEqual([]);
  expect(await failedAssertions(parsed, '{ "b": [2], "a": 2 }')).toHaveLength(1);
});

test("YAML's numbers stay as they are written, except where they are computed with", async () => {
  const checks = "[{type: equals, value: 1.10, weight: 1.0}, {type: is-json, value: {minimum: 0.0}}]";
  const files = { "t.yaml": `- {vars: {price: 10.50, zip: 02134}, assert: ${checks}}` };
  const assert = [...equals("1.10"), { type: "is-json", value: '{"minimum":0}' }];
  expect(await read(files)).toEqual([{ vars: { price: "10.50", zip: "02134" }, assert }]);
  expect(await read(files, "p.poml")).toEqual([{ vars: { price: 10.5, zip: "02134" }, assert }]);
});
