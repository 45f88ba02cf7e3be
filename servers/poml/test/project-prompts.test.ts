import { rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PromptListChangedNotificationSchema } from "@modelcontextprotocol/sdk/types.js";
import { connect, tempFolder, tempRepo, writeFiles } from "@plumbline/server-kit/testing";
import { expect, test } from "vitest";
import { program } from "../src/program.js";

const REVIEW = `<!-- Review a diff -->
<poml>
  <include src="_tone.poml"/>
  <p>At most {{limit + 1}} points on <span for="topic in topics">[{{topic}}]</span></p>
  <p if="note">Note: {{note}}</p>
  <p if="strict">Be strict.</p>
  <p>{{diff}}</p>
</poml>`;
const TREE = {
  ".gitignore": "prompts\n",
  "prompts/review.poml": REVIEW,
  "prompts/review.context.json": '{ "limit": 2, "tone": "kind" }',
  "prompts/_tone.poml": "<p>Be {{tone}}.</p>",
  "prompts/broken.poml": "<poml><task>{{what}}</poml>",
  "prompts/team/chat.poml":
    '<poml><system-msg>S</system-msg><human-msg><img base64="R0lGODlh"/></human-msg><ai-msg>A</ai-msg><output-schema>{"type":"object"}</output-schema></poml>',
};

const namesOf = async ({ client }) => (await client.listPrompts()).prompts.map(({ name }) => name);
const textOf = async ({ client }, name, args) =>
  (await client.getPrompt({ name, arguments: args })).messages[0].content.text;
const nextChange = ({ client }) =>
  new Promise((resolve) => client.setNotificationHandler(PromptListChangedNotificationSchema, resolve));

test.each([
  ["the binary", "poml"],
  ["the program", program],
])("%s offers each file as a prompt, whose arguments are its variables", async (_, target) => {
  const session = await connect(target, { cwd: tempRepo(TREE) });
  const { prompts } = await session.client.listPrompts();
  expect(prompts.map(({ name }) => name)).toEqual(["poml/enhance", "broken", "review", "team/chat"]);
  expect(prompts[2].description).toBe("Review a diff");
  expect(prompts[2].arguments.map(({ name, required }) => `${name}${required ? "" : "?"}`)).toEqual([
    "topics",
    "diff",
    "tone?",
    "limit?",
    "note?",
    "strict?",
  ]);
  const diff = '- {"a": 1.10}\n+ <b>{{x}}</b>';
  expect(await textOf(session, "review", { topics: "speed, style", diff, tone: "", strict: "false" })).toBe(
    `Be kind.\n\nAt most 3 points on [speed][style]\n\n${diff}`,
  );
  expect(
    await textOf(session, "review", { topics: '["a, b"]', diff: "007", limit: "9", note: "no", strict: "yes" }),
  ).toBe("Be kind.\n\nAt most 10 points on [a, b]\n\nNote: no\n\nBe strict.\n\n007");
});

test("refuses bad arguments by name, and a broken file with its line", async () => {
  const session = await connect(program, { cwd: tempRepo(TREE) });
  await expect(textOf(session, "review", { topics: "a" })).rejects.toThrow("diff is required");
  await expect(textOf(session, "review", { topics: "a", diff: " " })).rejects.toThrow("diff is empty");
  await expect(textOf(session, "review", { topics: "a", diff: "d", limit: "ten" })).rejects.toThrow("A number");
  await expect(textOf(session, "review", { topics: "a", dif: "d" })).rejects.toThrow('Did you mean "diff"');
  await expect(textOf(session, "reveiw", {})).rejects.toThrow("Did you mean review");
  await expect(textOf(session, "broken", {})).rejects.toThrow("prompts/broken.poml:1:7");
  expect((await session.client.listPrompts()).prompts[1].description).toMatch(/^Broken.*never closed/);
});

test("lists a file that is empty or no text as broken, beside the others", async () => {
  const cwd = tempRepo({ "prompts/a.poml": "", "prompts/b.poml": "PK\0\0\0\x03", "prompts/c.poml": "Fine" });
  const { prompts } = await (await connect(program, { cwd })).client.listPrompts();
  expect(prompts.slice(1).map(({ description }) => description.split(".")[0])).toEqual(["Broken", "Broken", "Fine"]);
});

test("keeps speakers, images and the schema", async () => {
  const { client } = await connect(program, { cwd: tempRepo(TREE) });
  expect((await client.getPrompt({ name: "team/chat" })).messages).toMatchObject([
    { role: "user", content: { text: "S" } },
    { role: "user", content: { type: "image", mimeType: "image/gif", data: "R0lGODlh" } },
    { role: "assistant", content: { text: "A" } },
    { role: "user", content: { text: expect.stringContaining('{"type":"object"}') } },
  ]);
});

test("announces a new folder, an edit to an included file and a removal, and still exits", async () => {
  const cwd = tempRepo();
  const session = await connect("poml", { roots: [pathToFileURL(cwd).href] });
  const after = async (change) => {
    const announced = nextChange(session);
    change();
    await announced;
    return (await session.client.listPrompts()).prompts.slice(1);
  };
  expect(await namesOf(session)).toEqual(["poml/enhance"]);
  await after(() => writeFiles(cwd, { "part.poml": "Hi", "prompts/a.poml": '<include src="../part.poml"/>' }));
  expect(await textOf(session, "a")).toBe("Hi");
  expect(await after(() => writeFiles(cwd, { "part.poml": "Hi {{who}}" }))).toMatchObject([
    { arguments: [{ name: "who" }] },
  ]);
  expect(await after(() => rmSync(join(cwd, "prompts/a.poml")))).toEqual([]);
  await session.close();
});

test("--prompts-dir names a folder in the project, or any folder with no project", async () => {
  const inProject = await connect(program, {
    cwd: tempRepo({ "ai/a.poml": "A", ...TREE }),
    args: ["--prompts-dir", "ai"],
  });
  expect(await namesOf(inProject)).toEqual(["poml/enhance", "a"]);

  const own = tempFolder({ "mine/b.poml": "B", "mine/c.poml": '<document src="../secret.txt"/>', "secret.txt": "s" });
  const outside = await connect(program, { cwd: homedir(), args: ["--prompts-dir", join(own, "mine")] });
  expect(await textOf(outside, "b")).toBe("B");
  await expect(textOf(outside, "c")).rejects.toThrow("outside");

  const misspelt = await connect(program, { cwd: tempRepo(), args: ["--prompts-dir", "nope"] });
  expect(await namesOf(misspelt)).toEqual(["poml/enhance"]);
  expect(misspelt.stderr()).toContain("--prompts-dir is no folder");
});
