import { join } from "node:path";
import { openWorkspace } from "@plumbline/core/node";
import { git, tempFolder, tempRepo } from "@plumbline/server-kit/testing";
import { expect, test } from "vitest";

async function saveBoth(root) {
  const { shared, local } = openWorkspace(root);
  await Promise.all([shared.log.append("a", 1, "shared"), local.log.append("a", 1, "local")]);
}
async function seenFrom(root) {
  const { shared, local } = openWorkspace(root);
  return [...(await shared.log.read("a", 1)), ...(await local.log.read("a", 1))];
}

test("state survives git clean and branch switches, and is split between worktrees", async () => {
  const [root, worktree] = [tempRepo(), join(tempFolder(), "tree")];
  await saveBoth(root);
  git(root, "worktree", "add", "-q", worktree);
  git(root, "switch", "-qc", "other");
  git(root, "clean", "-xdff");
  expect(await seenFrom(root)).toEqual(["shared", "local"]);
  expect(await seenFrom(worktree)).toEqual(["shared"]);
  expect(await seenFrom(tempRepo())).toEqual([]);
});

test("a plain folder shares its repository's state; a package of its own does not", async () => {
  const root = tempRepo({ "src/a": "", "packages/api/package.json": "{}" });
  await saveBoth(root);
  expect(await seenFrom(join(root, "src"))).toEqual(["shared"]);
  expect(await seenFrom(join(root, "packages/api"))).toEqual([]);
});

test("without git, state ignores itself and outlasts a later git init", async () => {
  const root = tempFolder();
  await saveBoth(root);
  git(root, "init", "-q");
  expect(git(root, "status", "--porcelain")).toBe("");
  expect(await seenFrom(root)).toEqual(["shared", "local"]);
});
