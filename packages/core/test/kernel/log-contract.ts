import { type Log, openStore } from "@plumbline/core/kernel";
import { beforeEach, describe, expect, test } from "vitest";
import { numbered, tally } from "./tally.js";

/** What every `Log` must do. `openLog` gives an empty one each time. */
export function describeLog(name: string, openLog: () => Log | Promise<Log>) {
  describe(`the ${name} log`, () => {
    let log: Log;
    beforeEach(async () => {
      log = await openLog();
    });
    /** Another writer on the same storage, with a cache of its own. */
    const otherStore = () => openStore(log, { ...tally });

    test("reads back what was appended, from any position", async () => {
      expect(await log.read("a", 1)).toEqual([]);
      for (const [index, entry] of ["one", "two", "three"].entries())
        expect(await log.append("a", index + 1, entry)).toBe(true);
      expect(await log.read("a", 1)).toEqual(["one", "two", "three"]);
      expect(await log.read("a", 3)).toEqual(["three"]);
      expect(await log.read("a", 4)).toEqual([]);
      expect(log.locate("a", 2)).toMatch(/2/);
    });

    test("gives a position to one writer, and leaves no gap", async () => {
      const won = await Promise.all(numbered(20).map((entry) => log.append("a", 1, entry)));
      expect(won.filter(Boolean)).toHaveLength(1);
      expect(await log.append("a", 3, "early")).toBe(false);
      expect(await log.append("b", 2, "early")).toBe(false);
      expect(await log.read("a", 1)).toEqual([`n${won.indexOf(true)}`]);
    });

    test("keeps a multi-megabyte entry and snapshot in any script", async () => {
      const text = JSON.stringify(`x${"😀日本語\u0000\r\n".repeat(250_000)}`);
      await log.append("a", 1, text);
      await log.writeSnapshot("a", text);
      expect((await log.read("a", 1))[0] === text).toBe(true);
      expect((await log.readSnapshot("a")) === text).toBe(true);
      await log.writeSnapshot("a", "short");
      expect(await log.readSnapshot("a")).toBe("short");
    });

    test("lists streams by word, and removes one with those below it", async () => {
      for (const stream of ["runs/b", "runs/a", "runs/a/x", "runs/a_b", "runs/a-b", "plan"])
        await log.append(stream, 1, stream);
      await log.writeSnapshot("runs/a", "saved");
      expect(await log.list("")).toEqual(["plan", "runs"]);
      expect(await log.list("runs")).toEqual(["a", "a-b", "a_b", "b"]);
      expect(await log.list("none")).toEqual([]);

      await log.remove("runs/a");
      await log.remove("never");
      expect(await log.list("runs")).toEqual(["a-b", "a_b", "b"]);
      expect([await log.read("runs/a/x", 1), await log.readSnapshot("runs/a")]).toEqual([[], undefined]);
      expect(await log.append("runs/a", 2, "late")).toBe(false);
      expect(await log.append("runs/a", 1, "again")).toBe(true);
    });

    test.each(["../up", "a//b", "Upper", ""])("rejects the stream name %j", async (stream) => {
      await expect(log.append(stream, 1, "x")).rejects.toThrow("Not a stream name");
    });

    test("applies each of 50 parallel commands once, through five writers", async () => {
      const stores = numbered(5).map(otherStore);
      const outcomes = await Promise.all(numbered(50).map((entry, index) => stores[index % 5].execute("a", entry)));
      expect(new Set(outcomes.map(({ position }) => position)).size).toBe(50);
      expect((await otherStore().read("a")).toSorted()).toEqual(numbered(50).sort());
    });

    test("lets one of eight writers win a contested command", async () => {
      const results = await Promise.allSettled(numbered(8).map(() => otherStore().execute("a", "prize")));
      expect(results.map(({ reason }) => reason?.code ?? "won").sort()).toEqual([...Array(7).fill("taken"), "won"]);
    });

    test("does not serve a cached state for a stream that was removed and begun again", async () => {
      const store = otherStore();
      await store.execute("a", "old");
      await log.remove("a");
      await otherStore().execute("a", "new");
      expect(await store.read("a")).toEqual(["new"]);
    });
  });
}
