import { expect, test } from "vitest";
import { obstacles, project, READY, SUM } from "./project.js";

function siblingOf(p) {
  p.git("worktree", "add", "-qb", "side", `${p.root}-side`);
  return project({}, { root: `${p.root}-side` });
}

test("a sibling's branch is unclear until it is verified, and nothing advises undoing it", async () => {
  const p = project();
  const specId = await p.spec();
  const sibling = siblingOf(p);
  const theirSpec = await sibling.spec({ allowedFiles: ["src/other.js"] });
  sibling.write({ "src/other.js": "export const other = 2;\n" });
  sibling.commit();
  p.improve();
  p.git("merge", "side");

  const scope = await p.call("promptpilot", "check_change_scope", {});
  const review = await p.review({ specId });
  expect(obstacles(review.findings)).toEqual(["unclear-origin"]);
  expect(JSON.stringify([scope, review])).not.toMatch(/\bundo\b|restore/i);
  expect(await p.refusal("promptpilot", "restore_baseline", { files: ["src/other.js"] })).toBeDefined();
  expect(p.read("src/other.js")).toContain("2");

  expect((await sibling.review({ specId: theirSpec })).verdict).toBe(READY);
  expect(await p.review({ specId })).toMatchObject({ verdict: READY, changedFiles: [SUM] });
  p.write({ "src/other.js": "export const other = 3;\n" });
  expect(obstacles((await p.review({ specId })).findings)).toEqual(["out-of-scope"]);
});

test("in the middle of a merge, a plain branch is judged without the trunk's changes", async () => {
  const trunk = project();
  const p = siblingOf(trunk);
  p.write({ "notes.txt": "mine\n" });
  p.commit();
  trunk.write({ "notes.txt": "theirs\n" });
  trunk.skip();
  trunk.commit();
  expect(() => p.git("merge", "main")).toThrow();
  expect(obstacles((await p.verify("--depth read")).findings)).toEqual(["merge-unfinished"]);
  p.write({ "notes.txt": "mine\ntheirs\n" });
  expect(await p.verify()).toMatchObject({ verdict: READY, changedFiles: ["notes.txt"] });
});
