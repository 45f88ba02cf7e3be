import { render, toText } from "@plumbline/core/poml";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { kindsOf, problemOf, renderBody, textOf } from "./support.js";

const KEEP = '<meta keepLines="true"/>';

describe("lines that the default mode joins", () => {
  test.each([
    ["a list", "Do:\n  - one\n  - two", "- one"],
    ["numbered steps", "1. Read\n2) Write", "2) Write"],
    ["a heading", "## Rules\nBe brief.", "Be brief."],
    ["a table", "| a | b |\n| 1 | 2 |", "| 1 | 2 |"],
    ["a fence", "Run:\n```\nls\n```", "```"],
    ["paragraphs", "First.\n\nSecond.", "Second."],
    ["labelled lines", "Question: {{1}}\nAnswer:", "Answer:"],
    ["a list of inline elements", "- <b>a</b>\n- <b>b</b>", "- <b>…"],
  ])("are warned of in %s, and the output is unchanged", async (_, text, line) => {
    const result = await renderBody(`<task>${text}</task>`);
    expect(result.diagnostics).toMatchObject([{ code: "collapsed-lines", message: expect.stringContaining(line) }]);
    expect(result.diagnostics[0].message).toContain(KEEP);
    expect(toText(result).split("\n")).toHaveLength(3);
  });

  test.each([
    ["wrapped prose", "<task>\n  A long sentence that\n  goes on. Note: it is\n  2024 - or so.\n</task>"],
    ["space between blocks", "<task>\n  Intro\n\n  <p>a</p>\n\n  End\n</task>"],
    ["a directive between lines", '<p>a\n<let name="x" value="1"/>\nb</p>'],
    ["one list item", "<p>\n  - only\n</p>"],
    ["inline code on a line of its own", "<code>\n  ls\n</code>"],
    ["a chosen mode", '<p whiteSpace="filter">- a\n- b</p>'],
    ["a mode from the stylesheet", '<stylesheet>{"task":{"whiteSpace":"trim"}}</stylesheet><task>- a\n- b</task>'],
    ["a web page", "<webpage buffer=\"{{'<p>a\\n- b\\n\\nc</p>'}}\"/>"],
  ])("are not warned of in %s", async (_, body) => {
    expect(kindsOf(await renderBody(body))).toEqual([]);
  });

  test("are reported where they stand, in an included file too", async () => {
    const files = { "part.poml": "<poml>\nRules:\n- first\n- second\n</poml>" };
    expect(await problemOf('<task><include src="part.poml"/></task>', { files })).toMatchObject({
      file: "part.poml",
      line: 3,
    });
  });

  test("get the cure for code, and for a mode that is not inherited", async () => {
    expect((await problemOf('<code lang="js">a();\nb();</code>')).message).toContain('inline="false"');
    expect(kindsOf(await render('<poml whiteSpace="pre"><task>a\nb</task></poml>'))).toEqual(["warning not-inherited"]);
    expect(kindsOf(await render('<poml whiteSpace="pre"><task>a b</task>\nc\nd</poml>'))).toEqual([]);
  });
});

describe("keepLines", () => {
  test.each([
    ["<task>\n    Do:\n    - one\n      - nested\n\n    Done.\n  </task>", "# Task\n\nDo:\n- one\n  - nested\n\nDone."],
    ["<p>Do:\n    - <b>one</b>\n    - {{v}}\n  </p>", "Do:\n- **one**\n- x\n y"],
    ["<p>\n  <b>a</b>\n  <i>b</i>\n</p>", "**a**\n*b*"],
    ['<code lang="js">\n  if (a)\n    b();\n</code>', "```js\nif (a)\n  b();\n```"],
    ["<p>\n  a\n  b\n  <list>\n    <item>c\n    d</item>\n  </list>\n  e\n</p>", "a\nb\n\n- c\n  d\n\ne"],
    ["<p>\n    Log:\n{{v}}\n    End\n  </p>", "Log:\nx\n y\nEnd"],
    ["<h>One\n  heading</h>", "# One heading"],
    ['<p whiteSpace="filter">a\nb</p>', "a b"],
  ])("renders %j", async (body, text) => {
    const context = { v: "x\n y" };
    expect(await textOf(`${KEEP}${body}`, { context })).toBe(text);
    expect(await textOf(body, { context, keepLines: true })).toBe(text);
  });

  test("gives back any lines, however the document indents them", async () => {
    const line = fc.constantFrom("a", "- b", "  - c", "", "1. d", "| e |");
    const holds = fc.asyncProperty(fc.array(line), fc.nat(8), async (middle, indent) => {
      const lines = ["start", ...middle, "end"];
      const written = lines.map((each) => " ".repeat(each ? indent : 0) + each).join("\n");
      expect(await textOf(`${KEEP}\n<p>\n${written}\n </p>\n`)).toBe(lines.join("\n"));
    });
    await fc.assert(holds, { seed: 19 });
  });
});
