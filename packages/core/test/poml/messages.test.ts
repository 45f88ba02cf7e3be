import { toAnthropic, toLangChain, toOpenAiChat, toText } from "@plumbline/core/poml";
import { encode } from "gpt-tokenizer/encoding/o200k_base";
import { describe, expect, test } from "vitest";
import { problemOf, renderBody, textOf } from "./support.js";

const GIF = { type: "image/gif", base64: "R0lGODlh" };
const IMG = '<img base64="R0lGODlh"/>';
const CALL = { type: "application/vnd.poml.toolrequest", id: "c1", name: "tide", content: { port: "Brest" } };
const RESULT = { type: "application/vnd.poml.toolresponse", id: "c1", name: "tide", content: ["06:10", GIF] };

async function turnsOf(body, context = {}) {
  const { messages, diagnostics } = await renderBody(body, { context });
  expect(diagnostics).toEqual([]);
  return messages.map(({ speaker, content }) => [speaker, content]);
}

test.each([
  [
    '<p>a</p><div><p speaker="ai">b</p><p>c</p></div><p>d</p>',
    [
      ["system", "a"],
      ["ai", "b\n\nc"],
      ["system", "d"],
    ],
  ],
  [
    "<task>a<example><input>b</input><output>c</output></example>d</task>",
    [
      ["system", "# Task\n\na"],
      ["human", "b"],
      ["ai", "c"],
      ["human", "d"],
    ],
  ],
  ['<human-msg>a</human-msg><ai-msg whiteSpace="pre">\n</ai-msg><human-msg>b</human-msg>', [["human", "a\nb"]]],
  [
    '<list><item>a<p speaker="ai">b<br/>c</p></item></list>',
    [
      ["system", "- a"],
      ["ai", "b\n  c"],
    ],
  ],
  [`<p>a</p> ${IMG} ${IMG} <b>${IMG}</b>`, [["human", ["a", GIF, GIF, "**", GIF, "**"]]]],
  [
    '<p>a</p><img base64="R0lGODlh" position="bottom"/><p>b</p><ai-msg>c</ai-msg>',
    [
      ["system", ["a\n\nb", GIF]],
      ["ai", "c"],
    ],
  ],
  [
    '<p syntax="multimedia"><img base64="data:image/gif;base64,R0lGODlh" alt="a"/></p>',
    [["human", [{ ...GIF, alt: "a" }]]],
  ],
  [
    '<audio base64="AAAA" type="mp3"/><audio alt="a beep"/>',
    [["human", [{ type: "audio/mpeg", base64: "AAAA" }, "a beep"]]],
  ],
  [
    '<tool-response id="c1" name="tide" syntax="json"><p name="at">6</p></tool-response>',
    [["tool", [{ ...RESULT, content: '{\n  "at": "6"\n}' }]]],
  ],
  ['<msg-content content="[1, 2]"/>', [["human", "[1, 2]"]]],
])("%s", async (body, turns) => {
  expect(await turnsOf(body)).toEqual(turns);
});

test("rendered messages can be given back as a conversation", async () => {
  const log = [
    { speaker: "human", content: ["  see\n", GIF] },
    { speaker: "ai", content: [CALL] },
    { speaker: "tool", content: [RESULT] },
  ];
  const reply = { role: "assistant", content: [{ type: "text", text: "6" }] };
  const { messages } = await renderBody('<conversation messages="{{log}}"/>', { context: { log: [...log, reply] } });
  expect(messages).toEqual([...log, { speaker: "ai", content: "6" }]);
});

test.each([
  ['<conversation messages="{}"/>', "an object"],
  ['<conversation messages=\'[{"speaker": "bot", "content": ""}]\'/>', "no known speaker"],
  ['<msg-content content="{{ [5] }}"/>', "no known type"],
  ['<tool-request name="f"/>', "has no id"],
  ['<img base64="R0lGODlh" maxWidth="9"/>', "resizing is not supported"],
  ['<img base64="R0lGODlh" type="png"/>', "stays image/gif"],
  ['<img base64="AAAA"/>', "no known kind of image"],
  ['<img base64="*"/>', "not valid Base64"],
  ['<p tokenLimit="1" writerOptions=\'{"tokenEncodingModel": "x"}\'>ab</p>', "as for gpt-4o"],
])("%s is explained", async (body, words) => {
  expect((await problemOf(body)).message).toContain(words);
});

describe("limits", () => {
  const cutting = (direction, attributes, body) =>
    `<div ${attributes} writerOptions='{"truncateMarker": "~", "truncateDirection": "${direction}"}'>${body}</div>`;
  const CODE = '<code inline="false" lang="js">abcdef</code>';

  test.each([
    ["end", 'charLimit="3"', "<b>abc</b>", "**a~"],
    ["end", "", '<b charLimit="3">abcd</b><list><item charLimit="3">abcd</item></list>', "**abc~**\n\n- a~"],
    ["middle", 'charLimit="6"', "🚲🚲🚲🚲", "🚲~🚲"],
    ["end", 'charLimit="8"', CODE, "```js\nab~\n```"],
    ["start", 'charLimit="6"', CODE, "~\n```js\nef\n```"],
    ["middle", 'charLimit="14"', CODE, "```js\na~def\n```"],
    ["start", 'tokenLimit="2"', "one two three four", "~ three four"],
    ["middle", 'tokenLimit="3"', "one two three four five", "one two~ five"],
    ["end", 'charLimit="13" tokenLimit="2"', "one two three four", "one two~"],
    [
      "end",
      'tokenLimit="4"',
      '<p priority="-1">one two three</p><p>four five six</p><p priority="1">x</p>',
      "four five six\n\n~",
    ],
    [
      "end",
      "",
      '<task charLimit="16"><p>dropped</p><p priority="1">kept</p><p priority="1">too</p></task>',
      "# Task\n\nkept\n\nto~",
    ],
  ])("%s, %s: %s", async (direction, attributes, body, text) => {
    expect(await textOf(cutting(direction, attributes, body))).toBe(text);
  });

  test("a cut across messages keeps each one's speaker", async () => {
    const body = `<human-msg>abc${IMG}</human-msg><ai-msg>def</ai-msg><human-msg>ghi${IMG}</human-msg>`;
    expect(await turnsOf(cutting("end", 'charLimit="6"', body))).toEqual([
      ["human", ["abc", GIF]],
      ["ai", "de~"],
    ]);
    expect(await turnsOf(cutting("start", 'charLimit="5"', body))).toEqual([
      ["ai", "~f"],
      ["human", ["ghi", GIF]],
    ]);
  });

  test.each(["Tides rise, and fall. ".repeat(400), "潮汐🦑涨落".repeat(900), "<|endoftext|> ".repeat(900)])(
    "a long text is cut at a whole character within its tokens (%#)",
    async (text) => {
      const kept = (await textOf(cutting("end", 'tokenLimit="1501"', "{{text}}"), { context: { text } })).slice(0, -1);
      expect(text.startsWith(kept) && kept.isWellFormed()).toBe(true);
      expect(encode(kept, { disallowedSpecial: new Set() }).length).toSatisfy(
        (count) => count > 1_495 && count <= 1_501,
      );
    },
  );
});

describe("converters", () => {
  const schema = { type: "object" };
  const prompt = {
    messages: [
      { speaker: "system", content: "Be brief." },
      { speaker: "human", content: ["Tide?", GIF] },
      { speaker: "ai", content: ["Checking.", CALL] },
      { speaker: "tool", content: [RESULT] },
      { speaker: "human", content: "Thanks." },
      { speaker: "ai", content: [] },
    ],
    schema,
    tools: [{ type: "function", name: "tide", description: "Tides", parameters: schema }],
    runtime: { maxOutputTokens: 9, topP: 1, stop: "END" },
  };

  test("text", () => {
    expect(toText({ messages: prompt.messages.slice(1, 4) })).toBe(
      '===== human =====\n\nTide?\n\n[image/gif]\n\n===== ai =====\n\nChecking.\n\n[call c1: tide {"port":"Brest"}]\n\n===== tool =====\n\n[result of c1: tide]\n06:10\n\n[image/gif]',
    );
  });

  test("OpenAI chat", () => {
    expect(toOpenAiChat(prompt)).toEqual({
      messages: [
        { role: "system", content: "Be brief." },
        {
          role: "user",
          content: [
            { type: "text", text: "Tide?" },
            { type: "image_url", image_url: { url: "data:image/gif;base64,R0lGODlh" } },
          ],
        },
        {
          role: "assistant",
          content: "Checking.",
          tool_calls: [{ id: "c1", type: "function", function: { name: "tide", arguments: '{"port":"Brest"}' } }],
        },
        { role: "tool", content: "06:10\n\n[image/gif]", tool_call_id: "c1" },
        { role: "user", content: "Thanks." },
      ],
      tools: [{ type: "function", function: { name: "tide", description: "Tides", parameters: schema } }],
      response_format: { type: "json_schema", json_schema: { name: "schema", schema, strict: false } },
      max_completion_tokens: 9,
      top_p: 1,
      stop: "END",
    });
  });

  test("Anthropic", () => {
    const image = { type: "image", source: { type: "base64", media_type: "image/gif", data: "R0lGODlh" } };
    const text = (text) => ({ type: "text", text });
    expect(toAnthropic(prompt)).toEqual({
      system: "Be brief.",
      messages: [
        { role: "user", content: [text("Tide?"), image] },
        {
          role: "assistant",
          content: [text("Checking."), { type: "tool_use", id: "c1", name: "tide", input: { port: "Brest" } }],
        },
        {
          role: "user",
          content: [{ type: "tool_result", tool_use_id: "c1", content: [text("06:10"), image] }, text("Thanks.")],
        },
      ],
      tools: [{ name: "tide", description: "Tides", input_schema: schema }],
      output_config: { format: { type: "json_schema", schema } },
      max_tokens: 9,
      top_p: 1,
      stop_sequences: ["END"],
    });
  });

  test("LangChain", () => {
    const image = { type: "image", source_type: "base64", data: "R0lGODlh", mime_type: "image/gif" };
    expect(toLangChain(prompt)).toEqual({
      ...prompt,
      messages: [
        { type: "system", data: { content: "Be brief." } },
        { type: "human", data: { content: [{ type: "text", text: "Tide?" }, image] } },
        {
          type: "ai",
          data: { content: "Checking.", tool_calls: [{ id: "c1", name: "tide", args: { port: "Brest" } }] },
        },
        { type: "tool", data: { content: "06:10\n\n[image/gif]", tool_call_id: "c1", name: "tide" } },
        { type: "human", data: { content: "Thanks." } },
      ],
    });
  });
});
