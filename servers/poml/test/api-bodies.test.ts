import { transformJSONSchema } from "@anthropic-ai/sdk/lib/transform-json-schema";
import { render, toAnthropic, toOpenAiChat } from "@plumbline/core/poml";
import fc from "fast-check";
import { toStrictJsonSchema } from "openai/lib/transform";
import { describe, expect, test } from "vitest";

const SVG = `<img base64="${btoa("<svg/>")}"/>`;
const PNG = '<img base64="iVBORw0KGgo="/>';

async function request(api, body) {
  const result = await render(`<poml>${body}</poml>`, { api });
  const sent = api === "anthropic" ? toAnthropic(result) : toOpenAiChat(result);
  return { sent, warnings: result.diagnostics.map(({ code, line, message }) => `${line} ${code}: ${message}`) };
}

const leaf = fc.constantFrom(
  { type: "string" },
  { type: "string", format: "uri", maxLength: 9 },
  { type: "number", minimum: 0 },
  { enum: ["a", "b"] },
  { type: "array", items: { type: "string" }, uniqueItems: true },
  { type: "array", items: { type: "string" }, minItems: 2 },
  { oneOf: [{ type: "string" }, { type: "null" }] },
);
const objectOf = (field) =>
  fc.tuple(field, field, fc.constantFrom(["a", "b"], ["a", "b"], ["a"])).map(([a, b, required]) => ({
    type: "object",
    properties: { a, b },
    required,
  }));
const anySchema = objectOf(fc.oneof(leaf, objectOf(leaf)));
const withSchema = (schema) =>
  `<runtime max-tokens="9"/>Hi<output-schema>${JSON.stringify(schema, null, 1)}</output-schema>`;

describe("openai_chat", () => {
  test("names parameters as the API does, and leaves out what it would refuse", async () => {
    const runtime = `\n<runtime provider="openai" model="m" maxOutputTokens="9" stopSequences='["a", 1]' topK="3" temperature="warm" toolChoice="find"/>`;
    const { sent, warnings } = await request("openai_chat", `${runtime}Hi`);
    expect(sent).toEqual({
      model: "m",
      max_completion_tokens: 9,
      stop: ["a", "1"],
      tool_choice: { type: "function", function: { name: "find" } },
      messages: [{ role: "user", content: "Hi" }],
    });
    expect(warnings).toEqual([
      expect.stringMatching(/^2 unsupported-parameter.*"topK"/),
      expect.stringMatching(/^2 unsupported-parameter.*temperature.*a number/),
    ]);
  });

  test("is strict only with a schema that the SDK's validator takes unchanged, and says when it is not", async () => {
    const outcomes = new Set();
    const holds = fc.asyncProperty(anySchema, async (given) => {
      const { sent, warnings } = await request("openai_chat", withSchema(given));
      const { schema, strict } = sent.response_format.json_schema;
      outcomes.add(strict);
      expect(schema).toEqual(strict ? toStrictJsonSchema(structuredClone(schema)) : given);
      expect(warnings).toHaveLength(strict ? 0 : 1);
    });
    await fc.assert(holds, { seed: 19, numRuns: 200 });
    expect(outcomes.size).toBe(2);
  });

  test("sends media only where, and of the types that, the API takes", async () => {
    const body = `<system-msg>Rules ${PNG}</system-msg><ai-msg>${PNG}</ai-msg><human-msg>${SVG}<audio base64="T2dnUw=="/></human-msg>`;
    const { sent, warnings } = await request("openai_chat", body);
    expect(sent.messages).toMatchObject([
      { role: "system", content: expect.stringContaining("Rules") },
      { role: "user", content: [{ type: "image_url" }] },
      { role: "assistant", content: "[image/png]" },
      { role: "user", content: [{ text: "<svg/>" }, { text: "[audio/ogg]" }] },
    ]);
    expect(warnings).toEqual(Array(3).fill(expect.stringContaining("unsupported-media")));
  });
});

describe("anthropic", () => {
  test("has a token limit and a message", async () => {
    const { sent, warnings } = await request("anthropic", "<system-msg>Be brief.</system-msg>");
    expect(sent).toEqual({ max_tokens: 4096, messages: [{ role: "user", content: "Be brief." }] });
    expect(warnings).toEqual([expect.stringContaining("<human-msg>"), expect.stringContaining("max-tokens")]);
  });

  test("takes other APIs' parameters, an SVG, and a reply to continue", async () => {
    const runtime = '<runtime maxOutputTokens="9" toolChoice="required" seed="1" provider="anthropic"/>';
    const { sent, warnings } = await request(
      "anthropic",
      `${runtime}<human-msg>${SVG}</human-msg><ai-msg whiteSpace="pre">So, </ai-msg>`,
    );
    expect(sent).toEqual({
      max_tokens: 9,
      tool_choice: { type: "any" },
      messages: [
        { role: "user", content: [{ type: "text", text: "<svg/>" }] },
        { role: "assistant", content: "So," },
      ],
    });
    expect(warnings).toEqual([expect.stringContaining('"seed"'), expect.stringContaining("image/svg+xml")]);
  });

  test("sends a schema in which the SDK finds no constraint to move", async () => {
    // The SDK also drops the type beside an enum, which these schemas do not have.
    const holds = fc.asyncProperty(anySchema, async (given) => {
      const { schema } = (await request("anthropic", withSchema(given))).sent.output_config.format;
      expect(transformJSONSchema(schema)).toEqual(schema);
    });
    await fc.assert(holds, { seed: 19 });
  });

  test("warns of a tool name that the API refuses, and types its parameters", async () => {
    const { sent, warnings } = await request(
      "anthropic",
      '<runtime max-tokens="9"/>Hi<tool name="a b">{"properties": {}}</tool>',
    );
    expect(sent.tools[0].input_schema.type).toBe("object");
    expect(warnings).toEqual([expect.stringContaining('"a b"')]);
  });
});
