import { createInterface } from "node:readline";
import { connect, launch, runCli, tempRepo } from "@plumbline/server-kit/testing";
import { describe, expect, test, vi } from "vitest";
import { notes } from "./notes.js";

const names = async (session) => (await session.client.listTools()).tools.map(({ name }) => name);

describe("results", () => {
  test("data comes twice, prose once", async () => {
    const cwd = tempRepo();
    const session = await connect(notes, { cwd });
    const data = await session.raw("echo");
    expect(JSON.parse(data.text)).toEqual(data.structuredContent);
    expect(await session.raw("where")).toEqual({ content: [{ type: "text", text: cwd }], text: cwd });
  });

  test("a refusal has its code, cause, fix and details; a bug is logged and the server goes on", async () => {
    const session = await connect(notes);
    expect((await session.refusal("misbehave", { how: "refuse" })).data).toEqual({
      error: { code: "not-today", message: "It is closed.", fix: "Come back." },
      opens: 9,
    });
    expect(await session.refusal("misbehave", { how: "crash" })).toMatchObject({ code: "internal-error" });
    expect(session.stderr()).toContain("TypeError: a bug");
    expect((await session.refusal("ecko")).fix).toContain("Did you mean echo?");
  });

  test("progress reaches the client, and its cancellation reaches the tool", async () => {
    const session = await connect(notes);
    const cancel = new AbortController();
    const options = { signal: cancel.signal, onprogress: ({ message }) => cancel.abort(message) };
    const call = session.client.callTool({ name: "misbehave", arguments: { how: "hang" } }, undefined, options);
    await expect(call).rejects.toThrow("working");
    await vi.waitFor(() => expect(session.stderr()).toContain("aborted"));
  });
});

describe("the tools on offer", () => {
  test.each([
    [[], ["echo", "where", "save", "waive", "misbehave"]],
    [
      ["--tools", "all", "--read-only"],
      ["echo", "where", "save", "lint"],
    ],
    [
      ["--tools", "lint, echo"],
      ["echo", "lint"],
    ],
    [
      ["--tools=default", "--tools=lint", "--configured"],
      ["echo", "where", "waive", "lint", "misbehave"],
    ],
  ])("with %j", async (args, expected) => {
    expect(await names(await connect(notes, { args }))).toEqual(expected);
  });

  test("a tool that is off says which setting did it", async () => {
    const session = await connect(notes, { args: ["--configured"] });
    expect((await session.refusal("save", { text: "x" })).message).toContain("saving = false");
    const limited = await connect(notes, { args: ["--tools", "default"] });
    expect((await limited.refusal("lint", { paths: [] })).message).toContain("--tools");
  });

  test("--read-only admits a preview and nothing that writes", async () => {
    const session = await connect(notes, { args: ["--read-only"], cwd: tempRepo() });
    expect(await session.call("save", { text: "x", preview: true })).toContain("notes");
    expect((await session.refusal("save", { text: "x" })).code).toBe("read-only");
    expect((await session.refusal("waive", { note: "x" })).code).toBe("read-only");
  });
});

describe("prompts and resources", () => {
  test("arguments as one string, and a prompt's numbers and nulls, are read like any loose argument", async () => {
    const { client } = await connect(notes);
    const call = (args) => client.callTool({ name: "misbehave", arguments: args });
    expect(await call('{"how":"refuse"}')).toEqual(await call({ how: "refuse" }));
    const { messages } = await client.getPrompt({ name: "draft", arguments: { topic: 42, tone: null } });
    expect(messages[1].content.text).toBe("42");
  });

  test("a prompt lists its arguments and refuses bad ones", async () => {
    const { client } = await connect(notes);
    expect((await client.listPrompts()).prompts[0].arguments).toEqual([
      { name: "topic", description: "What about", required: true },
      { name: "tone", required: false },
    ]);
    const { messages } = await client.getPrompt({ name: "draft", arguments: { topic: "tea" } });
    expect(messages.map(({ content }) => content.text)).toEqual(["Draft a note.", "tea"]);
    await expect(client.getPrompt({ name: "draft" })).rejects.toThrow("topic is required");
    await expect(client.getPrompt({ name: "drift" })).rejects.toThrow("Did you mean draft?");
  });

  test("resources are listed and read, with encoded and nested paths", async () => {
    const { client } = await connect(notes, { cwd: tempRepo({ "docs/a b/ü.md": "" }), args: ["-g", "hi"] });
    const [greeting, file] = (await client.listResources()).resources;
    expect((await client.readResource(greeting)).contents[0].text).toBe("hi");
    expect((await client.readResource(file)).contents[0]).toMatchObject({
      text: "a b/ü.md",
      mimeType: "text/markdown",
    });
    expect((await client.readResource({ uri: "notes://files/docs/100%" })).contents[0].text).toBe("100%");
    await expect(client.readResource({ uri: "notes://files/src/a" })).rejects.toMatchObject({ code: -32002 });
    expect((await client.listResourceTemplates()).resourceTemplates).toHaveLength(1);
  });

  test("with no project, the other resources are still listed", async () => {
    const { client } = await connect(notes);
    expect((await client.listResources()).resources.map(({ uri }) => uri)).toEqual(["notes://greeting"]);
  });
});

describe("the stream", () => {
  const call = (id, args) => ({ jsonrpc: "2.0", id, method: "tools/call", params: { name: "echo", arguments: args } });
  const replies = async (...lines) =>
    (await runCli(notes, [], { stdin: lines.join("\r\n") })).stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));

  test("bad lines are answered, and the last one needs no newline", async () => {
    const answers = await replies("{", "", '{"id":7}', "[]", JSON.stringify(call(8, null)));
    expect(answers.map(({ id, error }) => [id, error?.code])).toEqual([
      [null, -32700],
      [7, -32600],
      [null, -32600],
      [8, undefined],
    ]);
  });

  test("a request over 8 MB is refused under its id, wherever that stands, and the next one works", async () => {
    const big = { context: { id: 99, text: "x".repeat(9 * 2 ** 20) } };
    const [first, second] = await replies(
      JSON.stringify(call("a", big)),
      JSON.stringify({ ...call(2, big), method: "ping" }),
    );
    expect(first).toMatchObject({ id: "a", result: { isError: true } });
    expect(second).toMatchObject({ id: 2, error: { message: expect.stringContaining("8 MB") } });

    const session = await connect(notes);
    expect((await session.refusal("echo", big)).code).toBe("request-too-large");
    expect(await session.call("echo")).toHaveProperty("args");
  });

  test("a character split across chunks arrives whole", async () => {
    const { stdin, stdout } = launch(notes);
    for (const byte of Buffer.from(`${JSON.stringify(call(1, { user_text: "ü😀" }))}\n`)) stdin.write(Buffer.of(byte));
    stdin.end();
    const { value } = await createInterface({ input: stdout })[Symbol.asyncIterator]().next();
    expect(JSON.parse(value).result.structuredContent.args.user_text).toBe("ü😀");
  });

  test("a call that hangs is cancelled after stdin closes", async () => {
    const hang = { ...call(1), params: { name: "misbehave", arguments: { how: "hang" } } };
    const { exitCode, stderr } = await runCli(notes, [], { stdin: JSON.stringify(hang) });
    expect([exitCode, stderr]).toEqual([0, expect.stringContaining("aborted")]);
  });
});

test.each([
  [[], {}, /^\S+ INFO plumbline-notes: serving on stdio[^\n]*\n$/],
  [[], { DEBUG: "1" }, /DEBUG plumbline-notes: answered request="echo"/],
  [["--configured"], {}, /"level":"debug".*"request":"echo"/],
  [["--configured"], { PLUMBLINE_LOG_LEVEL: "error" }, /^$/],
  [["--log-level", "WARN"], { PLUMBLINE_LOG_LEVEL: "debug" }, /^$/],
])("a flag beats the environment, which beats the config: %j %j", async (args, env, expected) => {
  const session = await connect(notes, { args, env });
  await session.call("echo", { user_text: "secret" });
  expect(session.stderr()).toMatch(expected);
  expect(session.stderr()).not.toContain("secret");
});
