import { toAnthropic, toOpenAiChat, toText } from "@plumbline/core/poml";
import { expect, test } from "vitest";
import { kindsOf, problemOf, renderBody, textOf } from "./support.js";

const files = { "rules.md": "a\n  b", "prices.csv": "price\n1,5\n2\n1.200,25\n" };

test.each([
  ["an accented letter", '<p charLimit="3">e\u0301e\u0301e\u0301</p>', "e\u0301 (...truncated)"],
  ["an emoji sequence", '<p charLimit="7">a👨‍👩‍👧 b</p>', "a (...truncated)"],
  ["a flag", `<p charLimit="6" writerOptions='{"truncateDirection":"start"}'>🇩🇪🇫🇷🇮🇹</p>`, " (...truncated)🇮🇹"],
])("a cut does not split %s", async (_, body, text) => {
  expect(await textOf(body)).toBe(text);
});

test.each([
  ["a respelt number", '<let name="a">1.0</let>{{a + 1}}', "2", "retyped"],
  ["the line breaks of an included text", '<include src="rules.md"/>', "a b", "collapsed-lines"],
  ["HTML in code", "<code><span>x</span></code>", "`x`", "tag-in-code"],
  ["a page's missing image", `<webpage buffer="{{'<p>a</p><img src=gone.png>'}}"/>`, "a", "image-left-out"],
])("%s is warned of", async (_, body, text, code) => {
  const result = await renderBody(body, { files });
  expect([toText(result), kindsOf(result)]).toEqual([text, [`warning ${code}`]]);
});

test.each([
  ["included text under pre", '<p whiteSpace="pre">- <include src="rules.md"/></p>', "- a\n  b"],
  ["a loop in code", '<code><span for="x in [1, 2]">{{x}}</span></code>', "`12`"],
  ["the first line's indentation in code", '<code inline="false">  x\n  y</code>', "```\n  x\n  y\n```"],
  ["one column of decimal commas", '<table src="prices.csv" syntax="tsv"/>', "price\n1,5\n2\n1.200,25"],
  ["a hint's key under another caption", '<hint caption="Tip" syntax="yaml">x</hint>', "```yaml\nhint: x\n```"],
])("%s is kept", async (_, body, text) => {
  expect(await textOf(body, { files })).toBe(text);
});

test("a missing image that the author named is still an error", async () => {
  expect(await problemOf('<img src="gone.png"/>', { files })).toMatchObject({ severity: "error" });
});

test("braces around part of a condition get advice that fits", async () => {
  const { message } = await problemOf('<p if="{{n}} > 0">x</p>', { context: { n: 1 } });
  expect(message).toContain("leave out the {{ and }}");
});

test("audio and token limits take each API's own names", async () => {
  const result = await renderBody('<runtime max-completion-tokens="9"/><audio base64="SUQz"/>');
  expect(toOpenAiChat(result).messages).toEqual([
    { role: "user", content: [{ type: "input_audio", input_audio: { data: "SUQz", format: "mp3" } }] },
  ]);
  expect(toAnthropic(result).max_tokens).toBe(9);
});
