import { cpSync } from "node:fs";
import { memoryLog, openStore } from "@plumbline/core/kernel";
import { fileLog } from "@plumbline/core/node";
import { tempFolder } from "@plumbline/server-kit/testing";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { describeLog } from "./log-contract.js";
import { numbered, tally } from "./tally.js";

describeLog("memory", memoryLog);

async function filled(count) {
  const log = memoryLog();
  for (const name of numbered(count)) await openStore(log, tally).execute("a", name);
  return log;
}

test("a refusal, a command with no effect and an invalid event all store nothing", async () => {
  const store = openStore(await filled(1), tally);
  await expect(store.execute("a", "n0")).rejects.toMatchObject({ code: "taken" });
  expect(await store.execute("a", "")).toMatchObject({ events: [], position: 1 });
  await expect(store.execute("a", 5)).rejects.toThrow();
  expect(await store.history("a")).toEqual([{ position: 1, events: [{ name: "n0" }] }]);
});

test("a long stream opens from its snapshot", async () => {
  const evolve = vi.fn(tally.evolve);
  expect(await openStore(await filled(69), { ...tally, evolve }).read("a")).toEqual(numbered(69));
  expect(evolve).toHaveBeenCalledTimes(5);
});

test.each([
  ["cut short", (text) => text.slice(0, -9)],
  ["edited", (text) => text.replace("n7", "xx")],
  ["of another version", (text) => text.replace('"version":1', '"version":2')],
  ["of another stream", (text) => text.replace(/"entryId":"../, '"entryId":"zz')],
  ["ahead of the log", (text) => text.replace('"position":64', '"position":900')],
])("a snapshot that is %s is ignored", async (_, spoil) => {
  const log = await filled(65);
  await log.writeSnapshot("a", spoil(await log.readSnapshot("a")));
  const evolve = vi.fn(tally.evolve);
  expect(await openStore(log, { ...tally, evolve }).read("a")).toEqual(numbered(65));
  expect(evolve).toHaveBeenCalledTimes(65);
});

test("older events are upgraded, and older code refuses newer ones", async () => {
  const log = await filled(1);
  const second = {
    ...tally,
    version: 2,
    event: z.object({ label: z.string() }),
    upgrade: ({ name }) => ({ label: name }),
    decide: (_, label) => [{ label }],
    evolve: (state, { label }) => [...state, label],
  };
  expect((await openStore(log, second).execute("a", "new")).state).toEqual(["n0", "new"]);
  await expect(openStore(log, tally).read("a")).rejects.toMatchObject({ code: "newer-format" });
});

test("a stream stored in format 1 opens, and takes more", async () => {
  const folder = tempFolder();
  cpSync(new URL("fixtures/log-format-1", import.meta.url), folder, { recursive: true });
  const { state } = await openStore(fileLog(folder), tally).execute("names", "third");
  expect(state).toEqual(["first", "zweite ü😀", "third"]);
});

test("any interleaving of writers agrees with a list of what was acknowledged", async () => {
  const commands = fc.array(fc.tuple(fc.nat(2), fc.constantFrom(...numbered(8))), { maxLength: 14 });
  const property = fc.asyncProperty(fc.scheduler(), commands, async (scheduler, calls) => {
    const inner = memoryLog();
    const log = {
      ...inner,
      read: scheduler.scheduleFunction(inner.read),
      append: scheduler.scheduleFunction(inner.append),
    };
    const stores = numbered(3).map(() => openStore(log, { ...tally }));
    const results = await scheduler.waitFor(
      Promise.allSettled(calls.map(([writer, name]) => stores[writer].execute("a", name))),
    );

    const acknowledged = results.flatMap(({ value }) => value ?? []).sort((a, b) => a.position - b.position);
    const state = await openStore(inner, tally).read("a");
    expect(state).toEqual(acknowledged.map(({ events }) => events[0].name));
    expect(state.toSorted()).toEqual([...new Set(calls.map(([, name]) => name))].sort());
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});
