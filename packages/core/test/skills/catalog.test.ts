import fs from "node:fs";
import { join } from "node:path";
import { bundledSkills, nodeFiles } from "@plumbline/core/node";
import { buildCatalog, loadCatalog } from "@plumbline/core/skills";
import { sharedPath, tempFolder } from "@plumbline/server-kit/testing";
import { expect, test } from "vitest";

const bundled = await loadCatalog(bundledSkills());
const SKILL = "---\nname: notes\ndescription: Takes notes.\n---\n# Notes\n";
const load = (files) => loadCatalog(nodeFiles(tempFolder(files)));
const invalid = (problem) => ({ code: "invalid-catalog", message: expect.stringMatching(problem) });
const realSkills = sharedPath("real-files/skills");

test.each([
  ["a BOM and CRLF", `\ufeff${SKILL.replaceAll("\n", "\r\n")}`, "Takes notes."],
  ["a block scalar", SKILL.replace("Takes notes.", ">\n  Takes\n  notes."), "Takes notes."],
  ["an unquoted colon", SKILL.replace("Takes notes.", "Use when: notes\n  are due."), "Use when: notes are due."],
  ["clients' own keys", SKILL.replace("---\n#", "argument-hint: [a] [b]\nmetadata:\n  v: 1\n---\n#"), "Takes notes."],
])("a skill loads with %s, and keeps its exact text", async (_, text, description) =>
  expect((await load({ "notes/SKILL.md": text })).skills).toMatchObject([{ name: "notes", description, text }]),
);

test("a SKILL.md in UTF-16 loads", async () => {
  const catalog = await load({ "notes/SKILL.md": Buffer.from(`\ufeff${SKILL}`, "utf16le") });
  expect(catalog.get("notes").text).toBe(SKILL);
});

test("assets are a skill's other files, without hidden ones or those of no skill", async () => {
  const catalog = await load({
    "notes/SKILL.md": SKILL,
    "notes/references/日本 語.md": "Text",
    "notes/.env": "SECRET=1",
    "images/logo.png": new Uint8Array([0x89, 0]),
    "README.md": "About",
  });
  expect(catalog.skills.map(({ assets }) => [...assets])).toEqual([[["references/日本 語.md", "Text"]]]);
});

test.each([
  [{ "notes/SKILL.md": "# Notes" }, /does not start with front matter/],
  [{ "notes/SKILL.md": SKILL.replace("name: notes", "name: ../Notes") }, /needs a name/],
  [{ "notes/SKILL.md": SKILL.replace(/desc.*\n/, "") }, /has no description/],
  [{ "notes/SKILL.md": SKILL.replace("Takes", "[Takes") }, /has no description/],
  [{ "notes/SKILL.md": SKILL.replace("# Notes", "") }, /has no instructions/],
  [{ "other/SKILL.md": SKILL }, /second skill named notes/],
  [{ "notes/a.md": new Uint8Array([0xff, 0xfe, 0x41, 0]) }, /notes\/a.md is not UTF-8/],
  [{ "notes/a.bin": new Uint8Array([1, 0]) }, /notes\/a.bin is binary/],
  [{ "notes/a.md": "x".repeat(300_000) }, /notes\/a.md is too large/],
])("a catalog is rejected, on disk and in memory: %#", async (change, problem) => {
  const files = { "notes/SKILL.md": SKILL, ...change };
  await expect(load(files)).rejects.toMatchObject(invalid(problem));
  await expect(buildCatalog(files)).rejects.toMatchObject(invalid(problem));
});

test.each(["notes/link.md", "linked"])("a symlink at %s is rejected", async (path) => {
  const root = tempFolder({ "notes/SKILL.md": SKILL });
  fs.symlinkSync(join(root, "notes/SKILL.md"), join(root, path));
  await expect(loadCatalog(nodeFiles(root))).rejects.toMatchObject(invalid(`${path} is a symlink`));
});

test("an empty or absent folder is no catalog", async () => {
  await expect(load({})).rejects.toMatchObject(invalid(/no folder in it/));
  await expect(loadCatalog(nodeFiles(join(tempFolder(), "absent")))).rejects.toMatchObject(invalid(/is not a folder/));
});

test("a catalog's own stage skill wins, and the others come from the bundled ones", async () => {
  const judge = SKILL.replace("notes", "judge-dredd");
  const catalog = await buildCatalog({ "my-judge/SKILL.md": judge }, bundled);
  expect(catalog.get("Judge_Dredd").text).toBe(judge);
  expect(catalog.get("metapod")).toBe(bundled.get("metapod"));
  expect(catalog.warnings).toEqual([expect.stringContaining("loads as judge-dredd")]);
  expect(() => catalog.get("metapd")).toThrow(expect.objectContaining({ fix: expect.stringContaining("metapod") }));
});

test.each([
  ["scoring a prompt", "judge-dredd"],
  ["judge", "judge-dredd"],
  ["rewrite", "brian-spillner"],
  ["my task is vague", "tasker"],
  ["system prompt", "metapod"],
  ["orchestrate the loop", "prompt-pipeline"],
  ["metapd", "metapod"],
])("a search for %j ranks %s first", async (query, name) =>
  expect(await bundled.search(query, 1)).toMatchObject([{ name }]),
);

test("a search for nothing known finds nothing", async () => expect(await bundled.search("zebra (*")).toEqual([]));

test.skipIf(!realSkills)("published skills load beside the bundled ones", async () => {
  const catalog = await loadCatalog(nodeFiles(realSkills), bundled);
  expect([catalog.skills.length, catalog.warnings]).toEqual([9, []]);
  expect(catalog.get("agentic-eval").description).toMatch(/^Patterns.*quality$/s);
  expect(await catalog.search("newsletter", 1)).toMatchObject([{ name: "internal-comms" }]);
});
