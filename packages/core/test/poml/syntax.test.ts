import { element, escapeAttribute, escapeText, lint, parse, render, toPoml, toText } from "@plumbline/core/poml";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { kindsOf, problemOf, renderBody, textOf } from "./support.js";

describe("what is not markup is text", () => {
  test.each([
    "List<Item> and Promise<Object> and Array<object>",
    "Open with `<div>` and end with `</div>`",
    "for (i = 0; i<p.length && a<b; i++) x <<= 1",
    "if a<b and c>d then <3 </3 <> <= <!DOCTYPE html>",
    "mail <ada@example.com> or see <https://example.com/?a=1&copy=2>",
    "AT&T; &nbsp; &#0; &#x110000; #x; {single} {{}} }}",
  ])("%s", async (text) => {
    expect(await textOf(text)).toBe(text);
  });

  test("an unknown element keeps its attributes, and what is inside it renders", async () => {
    const result = await renderBody('<doc-set id="{{1 + 1}}"><b>x</b></doc-set><doc-set/>');
    expect(toText(result)).toBe('<doc-set id="2">**x**</doc-set><doc-set/>');
    expect(kindsOf(result)).toEqual(["warning unknown-tag"]);
  });

  test("a type argument that is spelt like an open element", async () => {
    expect(await textOf("<list><item>Return List<Item> or Set<T></item></list>")).toBe("- Return List<Item> or Set<T>");
  });

  test("<context> around prose", async () => {
    const result = await renderBody("<context>{{1}} tide table</context>");
    expect([toText(result), kindsOf(result)]).toEqual(["<context>1 tide table</context>", ["warning unknown-tag"]]);
  });

  test("braces that never close", async () => {
    const result = await renderBody('<p>{{ a</p><cp caption="{{">{{1}}</cp>');
    expect(toText(result)).toBe("{{ a\n\n# {{\n\n1");
    expect(kindsOf(result)).toEqual(["warning unclosed-expression", "warning unclosed-expression"]);
  });
});

test.each([
  ["`a`<b>`c`</b>", "`a`**`c`**"],
  ["a<br>b<BR>c", "a\nb\nc"],
  ['<cp CAPTION="Q&amp;A &#x41;" caption-style="bold">x</cp>', "**Q&A A:** x"],
  ['<cp caption="{{ ["a", "b"].join("+") }}">x</cp>', "# a+b\n\nx"],
  ['<p charLimit="" if="">x</p >', "x"],
  ["#hash;lbrace; #amp;lt;", "#lbrace; &lt;"],
  ['<let name="a"><b>{{x}}</b> #lt; &amp;<!-- no --><![CDATA[</let>]]></let>{{a}}', "<b>{{x}}</b> #lt; &</let>"],
])("%s", async (body, text) => {
  expect(await textOf(body)).toBe(text);
});

test.each([
  ["<task>x", "unclosed-tag", "</task>"],
  ["<p><b>x</p>", "unclosed-tag", "</b>"],
  ['<let name="a">x', "unclosed-tag", "</let>"],
  ["x</p>", "stray-tag", "<p>"],
  ["<code inline>x</code>", "malformed-tag", 'name="value"'],
  ["<p if=yes>x</p>", "malformed-tag", "if=yes"],
  ['<p speaker="ai" Speaker="ai">x</p>', "repeated-attribute", "twice"],
  ["<li>x</li>", "unknown-tag", '"item"'],
  ["<!-- x", "unclosed-comment", "-->"],
  ['<p for="(x, i) in xs">x</p>', "bad-loop", "loop.index"],
  ['<p colour="red">x</p>', "unknown-attribute", "It takes"],
  ["<br>text</br>", "ignored-content", "left out"],
])("%s is explained", async (body, code, words) => {
  expect(await problemOf(body)).toMatchObject({ code, message: expect.stringContaining(words) });
});

test("one pass reports every fault, each once, with its file, line and column", async () => {
  const source = `<poml>\r\n  <p for="x in [1, 2]">{{ y }}</p>\r\n  <list listStyle="decmal"><item>{{ z }}</item></list>
  <include src="parts/a.poml"/><table src="no.csv"/>\n  <let name="v" value="w"/>{{v}}<item/>\n</poml>`;
  const { diagnostics } = await render(source, { file: "p/main.poml", files: { "p/parts/a.poml": "\n <cp>x</cp>" } });
  expect(diagnostics.map(({ file, line, column, code }) => `${file}:${line}:${column} ${code}`)).toEqual([
    "p/main.poml:2:24 undefined-name",
    "p/main.poml:3:9 bad-attribute",
    "p/main.poml:3:34 undefined-name",
    "p/main.poml:4:32 file-not-found",
    "p/main.poml:5:24 undefined-name",
    "p/main.poml:5:33 misplaced-tag",
    "p/parts/a.poml:2:2 missing-attribute",
  ]);
});

test("a flood of faults is cut short, and says so", async () => {
  const { diagnostics } = await renderBody("</p>".repeat(5_000));
  expect([diagnostics.length, diagnostics.at(-1).code]).toEqual([101, "too-many-diagnostics"]);
});

test("parse gives the tree without evaluating it", () => {
  const code = (text) => ({ type: "expression", code: text });
  const { root, diagnostics } = parse('<poml>\n<P for="x in xs" if="x" char-limit="{{n}}0">a #lt; {{ x }}</P></poml>');
  expect(diagnostics).toEqual([]);
  expect(root.children[1]).toEqual({
    type: "element",
    tag: "P",
    component: "Paragraph",
    attributes: { for: ["x in ", code("xs")], if: [code("x")], charLimit: [code("n"), "0"] },
    children: ["a < ", code("x")],
    line: 2,
    column: 1,
  });
});

const FRAGMENTS =
  String.raw`< > </ /> <p <p> </p> <poml> </poml> <list> </list> <item> </item> <let </let> <table <obj <tool> </tool>
  <code </code> <task> </task> <stylesheet> <context> <include <img <ai-msg> </ai-msg> <br> <!-- --> <![CDATA[ ]]> <?xml ?> {{ }} { } " ' = & # ;
  &amp; &#13; #lt; #hash; lt amp lbrace for="x if=" in [1,2]" name="a" src="a" syntax="json" syntax="html" syntax="text" charLimit="2"
  inline="false" records="[[1]]" x ( ) => / \ 🚲`.split(/\s+/);
const soup = fc.array(fc.constantFrom(...FRAGMENTS, " ", " ", "\n", "\r", "\t", "\uFEFF", "\ud83d"), {
  maxLength: 40,
  size: "max",
});
const anyText = fc.oneof(
  soup.map((pieces) => pieces.join("")),
  fc.string({ unit: "binary" }),
);

describe("for any input", () => {
  test("rendering ends with a result, and no failure of our own", async () => {
    await fc.assert(
      fc.asyncProperty(anyText, async (source) => {
        const { diagnostics } = await render(source, { context: { x: 1 }, files: { a: "<p>{{x}}</p>" } });
        for (const { line, column, message } of [...diagnostics, ...parse(source).diagnostics]) {
          expect(Math.min(line, column)).toBeGreaterThan(0);
          expect(message).not.toMatch(/Cannot read properties|is not iterable/);
        }
      }),
      { seed: 1, numRuns: 2_000 },
    );
  });

  test("lint ends with a result", async () => {
    await fc.assert(
      fc.asyncProperty(anyText, async (source) => (await lint(source)).tokens >= 0),
      { seed: 5, numRuns: 200 },
    );
  });

  test("escaped text comes back exactly, also when pieces are escaped apart", async () => {
    await fc.assert(
      fc.asyncProperty(anyText, anyText, async (first, second) => {
        const body = `<p whiteSpace="pre">${escapeText(first)}${escapeText(second)}</p>`;
        expect(await textOf(body)).toBe(first + second);
        expect(toText(await render(escapeText(first)))).toBe(first);
        expect(await textOf(`<img alt='${escapeAttribute(`.${first}`)}'/>`)).toBe(`.${first}`);
      }),
      { seed: 2, numRuns: 500 },
    );
  });

  test("the builder's text, attributes and data come back exactly", async () => {
    await fc.assert(
      fc.asyncProperty(anyText, async (text) => {
        const fields = [
          element("let", { name: "v", type: "string" }, text),
          element("cp", { caption: `.${text}` }, text),
          element("obj", { name: "data", data: { text } }),
          false,
        ];
        const result = await render(toPoml(element("poml", { syntax: "json" }, fields)));
        expect(result.diagnostics).toEqual([]);
        expect(JSON.parse(toText(result))).toEqual({ [`.${text}`]: text || null, data: { text } });
      }),
      { seed: 4, numRuns: 500 },
    );
  });
});

test("the builder indents blocks and leaves inline content alone", () => {
  const list = element(
    "list",
    {},
    ["a", "b\n c"].map((text) => element("item", {}, text)),
  );
  expect(toPoml(element("poml", {}, element("task", {}, "Use ", element("code", {}, "a<b")), list))).toBe(
    `<poml>
  <task>Use <code>a#lt;b</code></task>
  <list>
    <item>a</item>
    <item whiteSpace="pre">b\n c</item>
  </list>
</poml>\n`,
  );
});
