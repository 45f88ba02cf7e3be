import { lint, render } from "@plumbline/core/poml";
import { describe, expect, test } from "vitest";
import { kindsOf, problemOf, renderBody, textOf } from "./support.js";

const files = {
  "data.json": '\uFEFF{"port": "Vigo"}',
  "broken.json": "{",
  "parts/row.poml": '<let name="n" value="n * 10"/><item>{{n}}/{{loop.length}}</item>',
  "parts/node.poml": '<p>{{node.name}}</p><include for="node in node.kids ?? []" src="node.poml"/>',
  "parts/meta.poml":
    '<poml><context>{"k": 1}</context><runtime n="{{k}}"/><tool name="t">{"type": "object"}</tool></poml>',
  "parts/json.poml": '<poml syntax="json">x</poml>',
  "notes.txt": "one\ntwo",
};

test.each([
  ['<let name="sum" value="0"/><let for="n in [1, 2, 3]" if="n > 1" name="sum" value="sum + n"/>{{sum}}', "5"],
  ['<let name="f" value="(a, b = 2) => a * b"/><span for="n in {{ [1, 2] }}">{{f(n)}}</span>', "24"],
  ['<let name="a" value="{{1}} of {{2}}"/><let value="{b: 3}"/>{{a}} {{b}}', "1 of 2 3"],
  [
    '<let name="a">007</let><let name="b">12345678901234567890</let><let name="c"> 12 </let><let name="d">TRUE</let><let name="e"/>{{[a, b, c, d, e]}}',
    '["007","12345678901234567890",12,true,null]',
  ],
  [
    '<let name="a" type="undefined"/><let name="b" type="buffer">hi</let>{{typeof a}} <document buffer="{{b}}"/>',
    "undefined \nhi",
  ],
  [
    '<let src="data.json"/><let name="raw" src="./parts/../data.json" type="string"/>{{port}} {{raw.length}}',
    "Vigo 16",
  ],
  [
    '<let name="n" value="1"/><list><include for="n in [2, 3]" src="parts\\row.poml"/></list>{{n}}',
    "- 20/2\n- 30/2\n\n1",
  ],
  [
    '<let name="node" value="{name: 1, kids: [{name: 2, kids: [{name: 3}]}]}"/><include src="parts/node.poml"/>',
    "1\n\n2\n\n3",
  ],
  ['<span for="name in [\'data.json\']"><let src="{{name}}"/>{{port}}</span>', "Vigo"],
  ['<p whiteSpace="pre"><include src="notes.txt"/></p><include if="false" src="absent.poml"/>', "one\ntwo"],
  [
    '<meta minVersion="0.0.9" maxVersion="v1" components="-b"/><bold>a</bold><meta components="+b"/><b>b</b>',
    "**a****b**",
  ],
])("%s", async (body, text) => {
  expect(await textOf(body, { files })).toBe(text);
});

test("a tag that is turned off is text", async () => {
  const result = await renderBody('<meta components="-table"/><table border="1">{{1}}</table>');
  expect(result.messages[0].content).toBe('<table border="1">1</table>');
  expect(kindsOf(result)).toEqual([]);
});

test("an included file's tools and runtime count", async () => {
  expect(await render('<include src="parts/meta.poml"/>', { files })).toEqual({
    messages: [{ speaker: "human", content: [] }],
    runtime: { n: 1 },
    tools: [{ type: "function", name: "t", parameters: { type: "object" } }],
    diagnostics: [],
  });
});

test("runtime values are typed, except where that would change them", async () => {
  const { runtime } = await renderBody(
    '<runtime if="true" top-p="0.90" user="007" stream="true" stop="{{[1]}}" tag="[a" seed="{{null}}"/>',
  );
  expect(runtime).toEqual({ topP: 0.9, user: "007", stream: true, stop: [1], tag: "[a" });
});

describe("schemas", () => {
  const schemaOf = async (element, context = {}) => {
    const { schema, diagnostics } = await renderBody(element, { context });
    expect(diagnostics).toEqual([]);
    return schema;
  };

  test("a value inside a JSON string stays text", async () => {
    const context = { about: 'say "a < b"\n', kinds: ["x"] };
    expect(
      await schemaOf('<output-schema>{"description": "<{{about}}>", "enum": {{kinds}}}</output-schema>', context),
    ).toEqual({
      description: '<say "a < b"\n>',
      enum: ["x"],
    });
  });

  test("Zod becomes JSON Schema", async () => {
    const zod = `z.object({ kind: z.enum(kinds).describe("k"), tags: z.array(z.string().regex(/^a/)).max(2).optional(),
      note: z.string().nullable(), n: z.number().refine(n => n < 1).meta({ id: "n", title: "N" }) });`;
    expect(await schemaOf(`<output-schema>${zod}</output-schema>`, { kinds: ["x"] })).toEqual({
      type: "object",
      properties: {
        kind: { type: "string", enum: ["x"], description: "k" },
        tags: { type: "array", items: { type: "string", pattern: "^a" }, maxItems: 2 },
        note: { anyOf: [{ type: "string" }, { type: "null" }] },
        n: { type: "number", title: "N" },
      },
      required: ["kind", "note", "n"],
      additionalProperties: false,
    });
  });

  test("an expression may give a plain schema, which is copied", async () => {
    const given = { type: "object" };
    const schema = await schemaOf('<output-schema parser="eval">{{ given }}</output-schema>', { given });
    expect(schema).toEqual(given);
    expect(schema).not.toBe(given);
  });
});

test.each([
  ['<p for="x in {a: 1}">{{x}}</p>', "error bad-loop", "Object.entries"],
  ["<let>5</let>", "error bad-let", "name="],
  ['<let name="a" type="integer">x</let>{{a}}', "error bad-let", "integer"],
  ['<let name="a" type="integer">1,200</let>', "warning partial-number", "read as 1"],
  ['<let name="a" value="1">2</let>', "warning ignored-content", "Keep one"],
  ['<let name="a" src="broken.json"/>', "warning bad-json", "read as text"],
  ['<let name="a" src="absent"/>{{a.b}}', "error file-not-found", "absent"],
  ['<include src="parts/json.poml"/>', "warning ignored-attribute", "<div>"],
  ["<include/>", "error missing-attribute", "src"],
  ['<meta minVersion="0.1"/>', "error unsupported-version", "0.0.9"],
  ['<meta maxVersion="new"/>', "error bad-attribute", "no version"],
  ['<meta type="tool"/>', "error bad-attribute", "<tool-definition>"],
  ['<meta components="-tabel"/>', "warning bad-attribute", '"table"'],
  ['<runtime a="1"/><runtime b="1"/>', "warning repeated-tag", "replaces"],
  ["<output-schema>{}</output-schema><output-schema>{}</output-schema>", "error repeated-tag", "one <output-schema>"],
  ["<output-schema/>", "error bad-schema", "empty"],
  ["<output-schema>[1]</output-schema>", "error bad-schema", "an array"],
  ['<output-schema>{"a": }</output-schema>', "error bad-json", "<output-schema>"],
  ["<tool>{}</tool>", "error missing-attribute", "name"],
  ['<tool for="n in [1, 1]" name="t{{n}}">{}</tool>', "error repeated-tool", '"t1"'],
])("%s is explained", async (body, kind, words) => {
  const { severity, code, message } = await problemOf(body, { files });
  expect([`${severity} ${code}`, message]).toEqual([kind, expect.stringContaining(words)]);
});

describe("lint", () => {
  const source = `<poml><context>{"tone": "dry"}</context><let src="data.json"/><let name="total" value="orders.length"/>
    <cp for="o in orders" if="o.open" caption="{{o.id}}">{{ o.lines.map(l => l.qty * rate) }} {{total}} {{port}} {{tone}}</cp>
    <p if="false">{{ unreached }} {{ nick ?? Math.PI }}</p><table records="{{rows}}"/><document src="{{path}}"/>
    <include src="parts/node.poml"/><output-schema if="strict">z.object({})</output-schema><output-schema if="!strict">{}</output-schema></poml>`;

  test("lists what a document needs, from every branch and include, and calls none of it an error", async () => {
    expect(await lint(source, { files })).toMatchObject({
      diagnostics: [],
      variables: ["orders", "rate", "unreached", "rows", "path", "node", "strict"],
      optionalVariables: ["nick"],
    });
  });

  test("with a context, a missing variable is an error", async () => {
    expect(kindsOf(await lint("{{a}} {{b}}", { context: { a: 1 } }))).toEqual(["error undefined-name"]);
  });

  test("finds faults inside a loop that has no data, and accepts a file that is one list item", async () => {
    expect(kindsOf(await lint('<p for="x in xs"><cp>{{x}}</cp></p>'))).toEqual(["error missing-attribute"]);
    expect(kindsOf(await lint("<item>{{x}}</item>"))).toEqual([]);
  });

  test("counts the tokens of the rendered text", async () => {
    expect((await lint("<p>The old lighthouse keeper climbed <!-- not this --></p>")).tokens).toBe(5);
  });
});
