import fs from "node:fs";
import { join } from "node:path";
import { openStore } from "@plumbline/core/kernel";
import { fileLog } from "@plumbline/core/node";
import { tempFolder } from "@plumbline/server-kit/testing";
import { afterEach, expect, test, vi } from "vitest";
import { describeLog } from "../kernel/log-contract.js";
import { numbered, tally } from "../kernel/tally.js";

const failing = (code) => () => {
  throw Object.assign(new Error(code), { code });
};
afterEach(() => vi.restoreAllMocks());

describeLog("file", () => fileLog(tempFolder()));
describeLog("file, where there are no hard links,", () => {
  vi.spyOn(fs, "linkSync").mockImplementation(failing("EPERM"));
  return fileLog(tempFolder());
});

async function threeEntries() {
  const base = join(tempFolder(), "state");
  const reopen = () => openStore(fileLog(base), tally);
  for (const name of numbered(3)) await reopen().execute("a", name);
  const folder = join(base, "a");
  const contents = () => fs.readdirSync(folder).map((name) => [name, fs.readFileSync(join(folder, name), "utf8")]);
  return { folder, second: join(folder, "000000002.json"), reopen, contents };
}
const edit = (change) => (path) => fs.writeFileSync(path, change(fs.readFileSync(path, "utf8")));

test.each([
  ["cut short", "damaged-entry", edit((text) => text.slice(0, 30))],
  ["empty", "damaged-entry", edit(() => "")],
  ["edited", "damaged-entry", edit((text) => text.replace("n1", "n9"))],
  ["without its fields", "damaged-entry", edit(() => "{}")],
  ["another's copy", "damaged-entry", (path) => fs.copyFileSync(path.replace("2.json", "1.json"), path)],
  ["missing", "damaged-entry", (path) => fs.rmSync(path)],
  ["of a newer format", "newer-format", edit((text) => text.replace('"format":1', '"format":2'))],
  ["of a newer machine", "newer-format", edit((text) => text.replace('"version":1', '"version":2'))],
])("an entry that is %s is refused by name, and nothing is overwritten", async (_, code, spoil) => {
  const { second, reopen, contents } = await threeEntries();
  spoil(second);
  const before = contents();
  await expect(reopen().execute("a", "more")).rejects.toMatchObject({ code, message: expect.stringContaining(second) });
  expect(contents()).toEqual(before);
});

test.each([
  ["openSync", "EACCES", "permission-denied"],
  ["writeFileSync", "ENOSPC", "disk-full"],
  ["fsyncSync", "EDQUOT", "disk-full"],
  ["linkSync", "EIO", "io-error"],
])("when %s fails with %s nothing is stored, and the same call works later", async (step, errno, code) => {
  const { folder, reopen, contents } = await threeEntries();
  const [store, before] = [reopen(), contents()];
  vi.spyOn(fs, step).mockImplementation(failing(errno));
  await expect(store.execute("a", "more")).rejects.toMatchObject({ code, message: expect.stringContaining(folder) });
  vi.restoreAllMocks();
  expect(contents()).toEqual(before);
  expect((await store.execute("a", "more")).position).toBe(4);
});

test.runIf(process.platform === "linux")("a folder that cannot be made is refused at once", async () => {
  await expect(fileLog("/proc/plumbline/state").append("a", 1, "x")).rejects.toThrow(
    "Cannot write /proc/plumbline/state",
  );
});

test("an entry is synced before it gets its name, and its folder after", async () => {
  const { reopen } = await threeEntries();
  const [sync, link] = [vi.spyOn(fs, "fsyncSync"), vi.spyOn(fs, "linkSync")];
  await reopen().execute("a", "more");
  const [linkedAt] = link.mock.invocationCallOrder;
  expect(sync.mock.invocationCallOrder.map((at) => at > linkedAt)).toEqual([false, true]);
});

test("a crash's temporary file is ignored, and cleared once it is old", async () => {
  const { folder, reopen } = await threeEntries();
  const [old, recent] = ["old", "recent"].map((name) => join(folder, `.plumbline-tmp-${name}`));
  for (const path of [old, recent]) fs.writeFileSync(path, '{"half');
  fs.utimesSync(old, 0, 0);
  expect((await reopen().execute("a", "more")).position).toBe(4);
  expect([fs.existsSync(old), fs.existsSync(recent)]).toEqual([false, true]);
});

test.skipIf(process.platform === "win32")("folders are 0700 and files 0600", async () => {
  const { folder, second } = await threeEntries();
  expect([join(folder, ".."), folder, second].map((path) => fs.statSync(path).mode & 0o777)).toEqual([
    0o700, 0o700, 0o600,
  ]);
});
