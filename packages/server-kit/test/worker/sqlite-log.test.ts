import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { describeLog } from "../../../core/test/kernel/log-contract.js";
import { bundleWorker, startWorker } from "../support/worker.js";

const MB = 1024 * 1024;
const METHODS = ["read", "append", "readSnapshot", "writeSnapshot", "list", "remove", "locate", "sql"];
const worker = await startWorker(await bundleWorker("packages/server-kit/test/worker"));
afterAll(() => worker.stop());

/** The log of a new Durable Object. Every method runs inside workerd. */
function remoteLog() {
  const name = crypto.randomUUID();
  async function invoke(...words) {
    const response = await fetch(`${worker.url}?${name}`, { method: "POST", body: JSON.stringify(words) });
    const { value, error } = await response.json();
    if (error) throw Object.assign(new Error(), error);
    return value;
  }
  return Object.fromEntries(METHODS.map((method) => [method, (...args) => invoke(method, ...args)]));
}

describeLog("Durable Object", async () => {
  const log = remoteLog();
  // `locate` is synchronous, so its wording is fetched ahead.
  const place = await log.locate("<stream>", "<position>");
  return { ...log, locate: (stream, position) => place.replace("<stream>", stream).replace("<position>", position) };
});

test("texts of any length come back whole after a restart, from rows of at most 1 MB", async () => {
  const log = remoteLog();
  const texts = [
    "",
    "\uFEFFa\0b",
    "x".repeat(MB),
    ...[1, 2, 3].map((gap) => `${"x".repeat(MB - gap)}😀`),
    "語".repeat(MB),
  ];
  for (const [index, text] of texts.entries()) await log.append("a", index + 1, text);
  await worker.restart();
  expect((await log.read("a", 1)).map((text, index) => text === texts[index])).toEqual(texts.map(() => true));
  expect(await log.sql("SELECT max(length(bytes)) AS bytes FROM parts")).toEqual([{ bytes: MB }]);
});

test("a database of layout 1 opens", async () => {
  const log = remoteLog();
  await log.sql(readFileSync(new URL("fixtures/layout-1.sql", import.meta.url), "utf8"));
  expect(await log.append("runs/a", 3, "three")).toBe(true);
  expect(await log.read("runs/a", 1)).toEqual(["one", "two 😀", "three"]);
  expect([await log.readSnapshot("runs/a"), await log.list("runs")]).toEqual(["saved", ["a"]]);
});

test("a gap and a newer layout are refused", async () => {
  const log = remoteLog();
  for (const position of [1, 2, 3]) await log.append("a", position, "x");
  await log.sql("DELETE FROM parts WHERE position = 2");
  await expect(log.read("a", 1)).rejects.toMatchObject({
    code: "damaged-entry",
    message: expect.stringContaining("2 of a"),
  });
  await log.sql("UPDATE layout SET version = 2");
  await expect(log.append("a", 4, "x")).rejects.toMatchObject({ code: "newer-format" });
});
