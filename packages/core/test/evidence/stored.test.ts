import fs from "node:fs";
import { expect, test } from "vitest";
import { at, NODE_PROJECT, project, tempFolder } from "./support.js";

const TEST = { kind: "test", command: "node --test" };
const STATE = ".git/plumbline/worktrees/main/evidence";

test("version 1 of a baseline, a result, by-products and an approval still opens", async () => {
  const p = at(tempFolder({ ...NODE_PROJECT, "stats.json": "1" }));
  fs.cpSync(new URL("fixtures/state-v1", import.meta.url), p.path(".plumbline/worktrees/main/evidence"), {
    recursive: true,
  });
  const [{ id, owner }] = await p.evidence.openBaselines();
  expect(owner).toBe("spec one");
  expect(await p.evidence.lookUp([TEST])).toMatchObject([{ state: "fresh", result: { totals: { passed: 2 } } }]);
  fs.rmSync(p.path("test/sum.test.js"));
  expect(await (await p.evidence.changes(id)).integrity()).toMatchObject([
    { kind: "test-file-deleted", approved: "terminal" },
  ]);
  await p.evidence.restore(id, ["test/sum.test.js"]);
  expect((await p.evidence.changes(id)).files).toEqual([]);
});

test.each([
  ['"version":1', '"version":2', "newer-format"],
  ['"value":{', '"value":{"edited":1,', "baseline-unreadable"],
])("with %s changed to %s, a result is a miss and a baseline is refused", async (from, to, code) => {
  const p = project();
  const baseline = await p.baseline();
  await p.evidence.run([{ command: "echo" }]);
  p.replace(`${STATE}/results/${fs.readdirSync(p.path(`${STATE}/results`))[0]}`, from, to);
  p.replace(`${STATE}/baselines/${baseline.id}/tree.json`, from, to);
  expect(await p.evidence.lookUp([{ command: "echo" }])).toMatchObject([{ state: "not-run" }]);
  await expect(baseline.changes()).rejects.toMatchObject({ code });
  expect(await (await p.baseline()).findings()).toEqual([]);
});

test("the cache is bounded, but keeps the results on a baseline's tree", async () => {
  const p = project();
  const { fingerprint } = await p.baseline();
  await p.evidence.run([{ command: "echo" }]);
  p.write(Object.fromEntries(Array.from({ length: 250 }, (_, at) => [`${STATE}/results/old-${at}.json`, "{}"])));
  p.write({ "new.js": "" });
  await p.evidence.run([{ command: "echo" }]);
  expect(fs.readdirSync(p.path(`${STATE}/results`))).toHaveLength(101);
  expect(await p.evidence.lookUp([{ command: "echo" }], fingerprint)).toMatchObject([{ state: "fresh" }]);
});
