import { symlinkSync } from "node:fs";
import { homedir } from "node:os";
import { join, parse } from "node:path";
import { pathToFileURL } from "node:url";
import { connect, git, runCli, tempFolder, tempRepo } from "@plumbline/server-kit/testing";
import { expect, test } from "vitest";
import { notes } from "./notes.js";

const where = async (options, args) => (await connect(notes, options)).call("where", args);

test("the root is the call's, the flag's, the variable's, the client's, or the nearest project, in that order", async () => {
  const top = tempFolder({
    "call/a": "",
    "flag/a": "",
    "env/a": "",
    "claude/a": "",
    "My Ü/a": "",
    "near/go.mod": "",
    "near/in/a": "",
  });
  const at = (name) => join(top, name);
  const cwd = at("near/in");
  const roots = [pathToFileURL(at("gone")).href, pathToFileURL(at("My Ü")).href];
  const claude = { CLAUDE_PROJECT_DIR: at("claude") };
  const env = { ...claude, NOTES_ROOT: at("env") };

  expect(await where({ cwd, roots, env: claude }, { root: at("call") })).toBe(at("call"));
  expect(await where({ cwd, roots, env, args: ["--working-dir", "../../flag"] })).toBe(at("flag"));
  expect(await where({ cwd, roots, env })).toBe(at("env"));
  expect(await where({ cwd, roots, env: claude })).toBe(at("claude"));
  expect(await where({ cwd, roots })).toBe(at("My Ü"));
  expect(await where({ cwd })).toBe(at("near"));
  expect(await where({ cwd }, { root: pathToFileURL(at("call")).href })).toBe(at("call"));
  expect(await where({ cwd, roots }, { root: "." })).toBe(at("My Ü"));
});

test("a server that runs in a linked worktree works there, though the client names the main checkout", async () => {
  const main = tempRepo({ "app/a": "" });
  const worktree = join(main, ".claude", "worktrees", "fix");
  git(main, "worktree", "add", "-q", worktree);
  const naming = (folder) => ({ CLAUDE_PROJECT_DIR: folder });

  expect(await where({ cwd: worktree, env: naming(main) })).toBe(worktree);
  expect(await where({ cwd: worktree, env: naming(main) }, { root: "app" })).toBe(join(worktree, "app"));
  expect(await where({ cwd: worktree, env: naming(join(main, "app")) })).toBe(join(worktree, "app"));
  expect(await where({ cwd: main, env: naming(worktree) })).toBe(worktree);
});

test("a percent-encoded root is decoded, unless a folder has that very name", async () => {
  const top = tempFolder({ "My Ü/a": "", "a b/a": "", "a%20b/a": "" });
  expect(await where({}, { root: join(top, "My%20%C3%9C") })).toBe(join(top, "My Ü"));
  expect(await where({}, { root: join(top, "a%20b") })).toBe(join(top, "a%20b"));
});

test("a server's own marker makes a root", async () => {
  const root = tempFolder({ ".notes/a": "", "in/a": "" });
  expect(await where({ cwd: join(root, "in") })).toBe(root);
});

test.each([parse(process.cwd()).root, homedir()])("%s is never guessed", async (cwd) => {
  const session = await connect(notes, { cwd, roots: [pathToFileURL(cwd).href] });
  expect(await session.refusal("where")).toMatchObject({ code: "root-needed", fix: expect.stringContaining("root") });
});

test("the operator's root is a fence around itself, its folders and its worktrees", async () => {
  const [root, outside] = [tempRepo({ "in/a": "" }), tempRepo()];
  const worktree = join(tempFolder(), "tree");
  git(root, "worktree", "add", "-q", worktree);
  symlinkSync(outside, join(root, "link"), "junction");
  const session = await connect(notes, { args: ["--root", root] });

  expect(await session.call("where", { root: "in" })).toBe(join(root, "in"));
  expect(await session.call("where", { root: worktree })).toBe(worktree);
  for (const path of [outside, "..", "link"]) {
    expect((await session.refusal("where", { root: path })).code).toBe("outside-root");
  }
  expect((await runCli(notes, ["where", "--root", outside], { env: { NOTES_ROOT: root } })).stdout).toBe(
    `${outside}\n`,
  );
  expect((await runCli(notes, ["--root", root, "where", "--root", outside])).stderr).toContain("outside-root");
});

test("a tool's fallback stands in for a root that the call left out, and is fenced like one", async () => {
  const [cwd, fallback, root] = [tempRepo(), tempRepo(), tempRepo()];
  expect(await where({ cwd }, { fallback })).toBe(fallback);
  expect(await where({ cwd }, { fallback, root })).toBe(root);
  await expect(where({ args: ["--root", cwd] }, { fallback })).rejects.toThrow("outside-root");
});

test("PLUMBLINE_ROOT is a fence for any server, after the flag and the server's own variable", async () => {
  const [shared, own] = [tempRepo(), tempRepo()];
  const env = { PLUMBLINE_ROOT: shared };
  expect(await where({ env })).toBe(shared);
  await expect(where({ env }, { root: own })).rejects.toThrow("outside-root");
  expect(await where({ env: { ...env, NOTES_ROOT: own } })).toBe(own);
  expect(await where({ env, args: ["--root", own] })).toBe(own);
});
