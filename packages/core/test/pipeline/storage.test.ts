import fs from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Refusal } from "@plumbline/core/kernel";
import { fileLog, nodeFiles } from "@plumbline/core/node";
import { openPipeline } from "@plumbline/core/pipeline";
import { tempFolder } from "@plumbline/server-kit/testing";
import { expect, test } from "vitest";
import { catalog, startRun } from "./host.js";
import { PROMPT, rewrite, scorecard } from "./outputs.js";

const onDisk = (root) => ({ log: fileLog(root), files: nodeFiles(root, { private: true }) });
const reopen = (root) =>
  openPipeline({ ...onDisk(root), catalog: () => catalog, poml: () => import("@plumbline/core/poml") });

async function storedRun() {
  const root = tempFolder();
  const run = await startRun({}, onDisk(root));
  await run.submit(scorecard(7));
  const path = (file = "") => join(root, run.id, file);
  return { root, run, path, read: (file) => fs.readFileSync(path(file), "utf8") };
}

test("a run is one private folder, with run.json and its artifacts", async () => {
  const { run, path, read } = await storedRun();
  expect(fs.readdirSync(path())).toEqual(["00-original.md", "02-judge-pass1.md", "log", "run.json"]);
  expect([read("00-original.md"), read("02-judge-pass1.md")]).toEqual([PROMPT, scorecard(7)]);
  expect(JSON.parse(read("run.json"))).toMatchObject({
    run_id: run.id,
    status: "active",
    dispatch: { stage: "brian" },
  });
  expect(run.view.warnings).toBeUndefined();
  if (process.platform === "win32") return;
  expect([path(), path("run.json"), path("00-original.md")].map((each) => fs.statSync(each).mode & 0o777)).toEqual([
    0o700, 0o600, 0o600,
  ]);
});

test("a missing artifact is rebuilt; a changed one is reported, kept and never used", async () => {
  const { run, path, read } = await storedRun();
  const record = read("run.json");
  fs.rmSync(path("02-judge-pass1.md"));
  fs.writeFileSync(path("00-original.md"), "Edited");
  fs.writeFileSync(path("run.json"), record.replace('"active"', '"completed"'));

  const view = await run.status();
  expect(view.warnings).toEqual([
    expect.stringMatching(/^00-original.md was changed/),
    expect.stringMatching(/^run.json/),
  ]);
  expect(view).toMatchObject({ status: "active", dispatch: { input: { prompt: PROMPT } } });
  expect([read("02-judge-pass1.md"), read("00-original.md"), read("run.json")]).toEqual([
    scorecard(7),
    "Edited",
    record,
  ]);
  expect(await run.pipeline.readFile(run.id, "00-original.md")).toBe(PROMPT);
});

test("a symlink in place of a file is not followed", async () => {
  const { run, path } = await storedRun();
  const other = join(tempFolder({ "other.md": "Other" }), "other.md");
  fs.rmSync(path("run.json"));
  for (const file of ["run.json", "03-brian-rewrite.md"]) fs.symlinkSync(other, path(file));

  expect((await run.submit(rewrite(PROMPT))).warnings[0]).toMatch(/^03-brian-rewrite.md was replaced by a symlink/);
  expect(fs.readFileSync(other, "utf8")).toBe("Other");
  expect(await run.pipeline.readFile(run.id, "03-brian-rewrite.md")).toBe(rewrite(PROMPT));
});

test.each(["", "log"])("a symlink in place of the folder %j is refused", async (name) => {
  const { run, path } = await storedRun();
  const moved = join(tempFolder(), "moved");
  fs.renameSync(path(name), moved);
  fs.symlinkSync(moved, path(name));
  await expect(run.status()).rejects.toMatchObject({ code: "linked-run" });
  await expect(run.pause("Why?")).rejects.toMatchObject({ code: "linked-run" });
});

test("an edited log is refused, and does not hide the other runs", async () => {
  const { root, run, path, read } = await storedRun();
  const newer = await startRun({}, { ...onDisk(root), now: () => Date.now() + 10 });
  fs.writeFileSync(path("log/000000002.json"), read("log/000000002.json").replace('"overall":7', '"overall":9'));
  const pipeline = await reopen(root);
  await expect(pipeline.status(run.id)).rejects.toMatchObject({ code: "damaged-entry" });
  expect(await pipeline.list()).toMatchObject({ runs: [{ run_id: newer.id }], unreadable: [{ run_id: run.id }] });
});

test("a reply is no success while a file is unsaved, and the step is not lost", async () => {
  const { log, files } = onDisk(tempFolder());
  let full = false;
  const write = (...args) => (full ? Promise.reject(new Refusal("disk-full", "Full.", "Free.")) : files.write(...args));
  const run = await startRun({}, { log, files: { ...files, write } });
  full = true;
  await expect(run.submit(scorecard(9))).rejects.toMatchObject({ code: "files-unsaved" });
  full = false;
  expect((await run.status()).status).toBe("completed");
  expect(await files.readText(`${run.id}/05-final.md`)).toBe(PROMPT);
});

test("runs are listed newest first, even within one millisecond, in pages", async () => {
  const { pipeline, id } = await startRun({}, { now: () => 1_800_000_000_000 });
  const ids = [id];
  for (let count = 0; count < 4; count++) ids.unshift((await pipeline.start({ mode: "full", input: "x" })).run_id);
  const first = await pipeline.list({ limit: 3 });
  const rest = await pipeline.list({ limit: 3, offset: first.next_offset });
  expect([...first.runs, ...rest.runs].map(({ run_id }) => run_id)).toEqual(ids);
  expect([rest.total, rest.next_offset]).toEqual([5, undefined]);
});

test.each(["../outside", "", crypto.randomUUID()])("the run id %j is unknown, and makes no folder", async (id) => {
  const root = tempFolder();
  await expect((await reopen(root)).pause(id, "Why?")).rejects.toMatchObject({ code: "unknown-run" });
  expect(fs.readdirSync(root)).toEqual([]);
});

test("a run stored in format 1, with every kind of event, still opens and goes on", async () => {
  const { root, id } = copyOf("runs-v1");
  const pipeline = await reopen(root);
  const view = await pipeline.status(id);
  expect(view).toMatchObject({ status: "completed", score_history: [7, 9], final: { file: "05-final-fixed.md" } });
  expect(view.warnings).toBeUndefined();
  expect((await pipeline.applyFixes(id, view.available_fixes)).dispatch.stage).toBe("trial");
});

function copyOf(fixture) {
  const root = tempFolder();
  fs.cpSync(fileURLToPath(new URL(`fixtures/${fixture}`, import.meta.url)), root, { recursive: true });
  const [id] = fs.readdirSync(root);
  return { root, id, record: JSON.parse(fs.readFileSync(join(root, id, "run.json"), "utf8")) };
}

test("a run that version 1 left between two trials takes the dispatch that its host still holds", async () => {
  const { root, id, record } = copyOf("runs-v1-open");
  const pipeline = await reopen(root);
  const view = await pipeline.status(id);
  expect(view).toMatchObject({ dispatch: { ...record.dispatch, input: { input: "two" } }, open_dispatches: 2 });
  expect(view.warnings).toBeUndefined();

  const replies = view.dispatches.map((each) => ({
    dispatch_id: each.id,
    execution_id: each.id,
    output: each.input.input,
  }));
  const { history } = await pipeline.submitAll({ run_id: id, fresh_context: true, replies });
  expect(history.map(({ file, outcome }) => `${file} ${outcome}`)).toEqual(
    [1, 2, 3].map((test) => `trial-candidate1-test${test}.md PASS`),
  );
});

test("a run stored in version 2, with a POML file, repeats and grades, opens and goes on", async () => {
  const { root, id, record } = copyOf("runs-v2");
  const pipeline = await reopen(root);
  expect(await pipeline.status(id)).toMatchObject({ history: record.history, dispatch: { stage: "brian" } });
  const request = { run_id: id, dispatch_id: record.dispatch.id, execution_id: "brian", fresh_context: true };
  const { dispatch } = await pipeline.submit({
    ...request,
    output: rewrite('<poml><include src="tone.poml" /> Hail {{name}}</poml>'),
  });
  expect(dispatch.input.messages[0].content).toBe("Be warm. Hail Ada");
});
