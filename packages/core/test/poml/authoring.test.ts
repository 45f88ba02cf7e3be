import { lint, render, signatureOf, toText } from "@plumbline/core/poml";
import { describe, expect, test } from "vitest";
import { kindsOf, problemOf, renderBody, textOf } from "./support.js";

test.each([
  ['<code syntax="json">{"ok": true}</code>', "quoted-data", 'lang="json"'],
  ['<p syntax="yaml">ok: true</p>', "quoted-data", 'lang="yaml"'],
  ['<p syntax="xml"><![CDATA[<a/>]]></p>', "quoted-data", 'lang="xml"'],
  ['<img src="missing.png" alt="x"/>', "alt-only", "There is no file missing.png"],
  ['<img src="a.png" alt="x"/>', "alt-only", 'syntax="multimedia"'],
  ['<audio src="missing.wav" alt="x" syntax="markdown"/>', "alt-only", "There is no file"],
])("%s is not silent", async (body, code, words) => {
  const problem = await problemOf(body, { files: { "a.png": "" } });
  expect(problem).toMatchObject({ severity: "warning", code, message: expect.stringContaining(words) });
});

test.each([
  ['<img src="a.png" alt="x" syntax="markdown"/>', "x"],
  ['<p syntax="json">plain</p>', '```json\n"plain"\n```'],
])("%s says what it means", async (body, text) => {
  expect(await textOf(body, { files: { "a.png": "" } })).toBe(text);
});

describe("an author's own tags", () => {
  const OWN = '<tool name="git">Run {{1}} && b</tool><output type="code">x</output><answer/>';

  test("stay text once declared, in included files too", async () => {
    const declared = '<meta components="-tool, -output -answer"/>';
    const text = OWN.replace("{{1}}", "1");
    expect(await textOf(`${declared}${OWN}`)).toBe(text);
    expect(await textOf(`${declared}<include src="a.poml"/>`, { files: { "a.poml": `<poml>${OWN}</poml>` } })).toBe(
      text,
    );
  });

  test("leave the component's other names working", async () => {
    const result = await renderBody('<meta components="-tool"/><tool-def name="a">{"type":"object"}</tool-def><tool/>');
    expect([toText(result), result.tools.length, result.diagnostics]).toEqual(["<tool/>", 1, []]);
  });

  test.each([
    '<tool name="git">Use git</tool>',
    '<tool name="git"/>',
    '<output type="code">x</output>',
    "<item>x</item>",
  ])("are suggested by the error for %s", async (body) =>
    expect((await problemOf(body)).message).toContain('<meta components="-'),
  );
});

describe("silencing", () => {
  test("works by option or by <meta>, wherever that stands, and only on warnings", async () => {
    const body = '<foo/><p x="1">{{nope}}</p>';
    const left = ["warning unknown-attribute", "error undefined-name"];
    expect(kindsOf(await renderBody(body, { ignoreWarnings: ["unknown-tag", "undefined-name"] }))).toEqual(left);
    expect(kindsOf(await renderBody(`${body}<meta ignoreWarnings="unknown-tag"/>`))).toEqual(left);
  });

  test("leaves room for other warnings", async () => {
    const body = `<meta ignoreWarnings="unknown-attribute"/>${'<p x="1">a</p>'.repeat(150)}<foo/>`;
    expect(kindsOf(await renderBody(body))).toEqual(["warning unknown-tag"]);
  });

  test("names a misspelt code", async () => {
    expect((await problemOf('<meta ignoreWarnings="unknown-tags"/>')).message).toContain('"unknown-tag"');
  });
});

describe("the default context", () => {
  const SOURCE = "<p>{{greeting}} {{name}}</p>";
  const beside = (json) => ({ file: "a/hi.poml", files: { "a/hi.context.json": json } });

  test.each([
    '{"greeting": "Hi", "name": "you"}',
    '\uFEFF{\r\n  // the defaults\r\n  "greeting": "Hi",\r\n  "name": "you",\r\n}',
  ])("lies under the caller's: %j", async (json) => {
    expect(toText(await render(SOURCE, beside(json)))).toBe("Hi you");
    expect(toText(await render(SOURCE, { ...beside(json), context: { name: "Ada", greeting: undefined } }))).toBe(
      "Hi Ada",
    );
  });

  test("makes a variable optional", async () => {
    expect(await lint(SOURCE, beside('{"greeting": "Hi"}'))).toMatchObject({
      variables: ["name"],
      optionalVariables: ["greeting"],
      diagnostics: [],
    });
  });

  test.each([
    ['{\n"name": you}', 2],
    ["[1]", 1],
  ])("is the one error when it is %j", async (json, line) => {
    const { diagnostics } = await render(SOURCE, beside(json));
    expect(diagnostics).toMatchObject([{ code: "bad-json", file: "a/hi.context.json", line }]);
  });
});

describe("a signature", () => {
  test.each([
    ["{{x}}", "text"],
    ["{{x.trim()}} {{x.length}}", "text"],
    ['{{x ?? "none"}}', "text"],
    ['<p if="x">{{x}}</p>', "text"],
    ['<p if="!x">a</p>', "boolean"],
    ['{{x ? "a" : "b"}}', "boolean"],
    ["<p if=\"x == 'a'\">a</p>", "text"],
    ["{{x}} {{x + 1}}", "number"],
    ["{{x ?? 3}}", "number"],
    ['<p charLimit="{{x}}">a</p>', "number"],
    ['<p for="i in x ?? []">{{i}}</p>', "list"],
    ['{{x.join(", ")}}', "list"],
    ["<p for=\"i in x.split(',')\">{{i}}</p>", "text"],
    ["{{x?.name}}", "json"],
    ['<table records="{{x}}"/>', "json"],
  ])("takes x in %s for %s", async (body, type) => {
    expect((await signatureOf(`<poml>${body}</poml>`)).variables).toMatchObject([{ name: "x", type }]);
  });

  test.each([
    [
      "<!-- Review a\n  diff. Be kind.\n\n  Notes for authors. -->\n<poml><task>Go</task></poml>",
      "Review a diff. Be kind.",
    ],
    ["<poml><role>A poet.</role><task>Write on <b>{{topic}}</b>. Rhyme.</task></poml>", "Write on [topic]."],
    ["Say hello", "Say hello"],
  ])("sums up %j", async (source, summary) => {
    expect((await signatureOf(source)).summary).toBe(summary);
  });
});
