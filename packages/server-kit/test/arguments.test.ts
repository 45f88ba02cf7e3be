import { connect } from "@plumbline/server-kit/testing";
import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { notes } from "./notes.js";
import { portabilityFaults } from "./support/portability.js";

let session;
beforeAll(async () => {
  session = await connect(notes);
});
const read = async (args) => (await session.call("echo", args)).args;
const DEFAULTS = { count: 3, tags: [] };

test.each([
  [
    { count: "7", force: "TRUE" },
    { count: 7, force: true },
  ],
  [{ count: null, force: "", mode: "", user_text: null, items: "null" }, {}],
  [{ user_text: "", long: "", items: [{ title: "" }] }, { items: [{ title: "" }] }],
  [{ note: "" }, { note: "" }],
  [{ mode: "In Progress" }, { mode: "in_progress" }],
  [{ mode: "OPTIMIZE_ONLY" }, { mode: "optimize-only" }],
  [{ tags: '["a", null, 2]' }, { tags: ["a", "2"] }],
  [{ tags: "pages/[id].tsx, with a comma" }, { tags: ["pages/[id].tsx, with a comma"] }],
  [{ items: '{"title":"a","done":"false"}' }, { items: [{ title: "a", done: false }] }],
  [{ items: ['{"title":"a"}', { title: "b", done: null }] }, { items: [{ title: "a" }, { title: "b" }] }],
  [{ user_text: '{"stays":"text"}' }, { user_text: '{"stays":"text"}' }],
  [{ user_text: "null" }, { user_text: "null" }],
  [{ user_text: 12345678 }, { user_text: "12345678" }],
  [
    { context: '{"a":null,"b":"1"}', sizes: { a: "1.5" } },
    { context: { a: null, b: "1" }, sizes: { a: 1.5 } },
  ],
])("reads %j", async (given, expected) => {
  expect(await read(given)).toEqual({ ...DEFAULTS, ...expected });
});

test.each([
  [{ text: "x" }, 'no argument "text"', '"user_text"'],
  [{ items: [{ titel: "x" }] }, 'no argument "items[0].titel"', '"title"'],
  [{ constructor: 1 }, 'no argument "constructor"', "Valid names"],
  [{ items: [{}] }, "items[0].title is required (string)", "echo {"],
  [{ count: "many", force: 2 }, 'count must be integer, not "many"; force must be boolean, not 2', "count?"],
  [{ count: 10 }, "count: Too big", "call again"],
  [{ mode: "done" }, 'must be one of in_progress | optimize-only, not "done"', "mode?"],
  [{ user_text: {}, long: [] }, "must be string, not an object; long must be string, not a list", "echo"],
  [{ items: Array(20).fill({}) }, "12 more problems", "echo"],
])("refuses %j", async (given, cause, fix) => {
  expect(await session.refusal("echo", given)).toMatchObject({
    message: expect.stringContaining(cause),
    fix: expect.stringContaining(fix),
  });
});

test("counts characters against the limit, which a tool can raise", async () => {
  expect((await read({ user_text: "😀".repeat(200_000) })).user_text).toHaveLength(400_000);
  expect((await read({ long: "x".repeat(300_000) })).long).toHaveLength(300_000);
  expect((await session.refusal("echo", { tags: ["x".repeat(200_001)] })).message).toMatch(/^tags\[0\] has 200001/);
});

test("refuses deep nesting without overflowing the stack", async () => {
  const nested = (depth) => `${'{"a":'.repeat(depth)}1${"}".repeat(depth)}`;
  expect((await read({ context: nested(150) })).context).toHaveProperty("a.a.a");
  expect((await session.refusal("echo", { context: nested(50_000) })).code).toBe("argument-too-deep");
});

test("any JSON in any argument is read or refused, never a crash", async () => {
  const name = fc.constantFrom("user_text", "count", "force", "mode", "tags", "items", "context", "sizes", "__proto__");
  const property = fc.asyncProperty(name, fc.oneof(fc.jsonValue(), fc.json()), async (key, value) => {
    const { text } = await session.raw("echo", { [key]: value });
    expect(text).toMatch(/^(\{"args"|Error \((invalid-arguments|unknown-argument)\))/);
  });
  await fc.assert(property, { seed: 1, numRuns: 400 });
});

test("lists portable schemas with nothing that is implied", async () => {
  const { tools } = await session.client.listTools();
  expect(tools.flatMap((tool) => portabilityFaults("notes", tool))).toEqual([]);
  expect(tools[0].inputSchema.properties).toMatchObject({ kind: { enum: ["note"] }, root: { type: "string" } });
  expect(tools[0].inputSchema.properties.tags).toEqual({ type: "array", items: { type: "string" } });
});

test("the portability check sees what clients reject", () => {
  const inputSchema = { type: "object", properties: { a: { anyOf: [] }, b: { type: "array" } } };
  expect(portabilityFaults("notes", { name: "a.b", description: "Short.", inputSchema })).toHaveLength(6);
});
