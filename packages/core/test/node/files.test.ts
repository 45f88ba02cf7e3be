import fs from "node:fs";
import { join } from "node:path";
import { nodeFiles } from "@plumbline/core/node";
import { tempFolder } from "@plumbline/server-kit/testing";
import { expect, test } from "vitest";

const codeOf = (promise) =>
  promise.then(
    () => "no refusal",
    ({ code }) => code,
  );

test("reads by relative, absolute and Windows paths", async () => {
  const root = tempFolder({ "my docs/日本 語.md": Buffer.from("\uFEFFü\r\n", "utf16le") });
  for (const path of ["my docs/日本 語.md", ".\\my docs\\日本 語.md", join(root, "my docs", "日本 語.md")]) {
    expect(await nodeFiles(root).readText(path)).toBe("ü\r\n");
    expect(await nodeFiles(root).resolve(path)).toBe("my docs/日本 語.md");
  }
});

test("no path leads out of the root, to read, write or remove", async () => {
  const [root, outside] = [tempFolder(), tempFolder({ secret: "kept" })];
  fs.symlinkSync(outside, join(root, "folder"), "junction");
  fs.symlinkSync(join(outside, "new"), join(root, "dangling"));
  const files = nodeFiles(root);
  for (const path of [
    "../x",
    "..\\x",
    join(outside, "secret"),
    "folder/secret",
    "folder/new/deep",
    "dangling",
    "Z:\\x",
  ]) {
    expect([path, await codeOf(files.readText(path))]).toEqual([path, "outside-root"]);
    expect(await codeOf(files.write(path, "x", { overwrite: true }))).toBe("outside-root");
  }
  expect(await codeOf(files.remove("folder/secret"))).toBe("outside-root");
  await files.remove("folder");
  expect(fs.readdirSync(outside)).toEqual(["secret"]);
});

test("nothing is written among git's own files, by any way in", async () => {
  const files = nodeFiles(tempFolder({ ".git/config": "" }));
  fs.symlinkSync(join(files.root, ".git"), join(files.root, "link"), "junction");
  for (const path of [".git/hooks/pre-commit", "link/config", "sub/.GIT/config", "sub/.git"]) {
    expect(await codeOf(files.write(path, "x", { overwrite: true }))).toBe("bad-path");
  }
  expect(await files.write(".github/.gitignore", "x")).toBe("created");
});

test("a write replaces nothing unless asked, and keeps the file's mode", async () => {
  const files = nodeFiles(tempFolder());
  expect(await files.write("a/run.sh", "one", { mode: 0o755 })).toBe("created");
  const { mode } = fs.statSync(join(files.root, "a/run.sh"));
  expect(await files.write("a/run.sh", "one")).toBe("unchanged");
  expect(await codeOf(files.write("a/run.sh", "two"))).toBe("file-exists");
  expect(await files.write("a/run.sh", "two", { overwrite: true })).toBe("replaced");
  expect(fs.statSync(join(files.root, "a/run.sh")).mode).toBe(mode);
  expect(await files.list("a")).toEqual([{ name: "run.sh", kind: "file" }]);
});

test("what cannot be read or written is refused with its cause", async () => {
  const files = nodeFiles(tempFolder({ "a/b": "12345" }));
  expect(await codeOf(files.readText("none"))).toBe("file-not-found");
  expect(await codeOf(files.readText("a"))).toBe("not-a-file");
  expect(await codeOf(files.readBytes("a/b", 4))).toBe("file-too-large");
  expect(await codeOf(files.readText("a\0b"))).toBe("bad-path");
  expect(await codeOf(files.write("a", "x"))).toBe("not-a-file");
  expect(await codeOf(files.write("a/b/c", "x"))).toBe("bad-path");
  expect([await files.stat("none"), await files.list("none")]).toEqual([undefined, []]);
});

test("a glob honours nested ignore files and enters no link", async () => {
  const root = tempFolder({
    ".gitignore": "*.log\nout/\n",
    "a/.gitignore": "!keep.log\n",
    "a/keep.log": "",
    "a/x.log": "",
    "out/y": "",
  });
  fs.symlinkSync(tempFolder({ secret: "" }), join(root, "link"), "junction");
  const files = nodeFiles(root);
  expect(await files.glob(["**/*"], { exclude: ["**/.gitignore"] })).toEqual(["a/keep.log"]);
  expect(await files.glob(["a\\*.log"], { gitignore: false })).toEqual(["a/keep.log", "a/x.log"]);
  expect(await files.glob(["link/*", "link/secret"])).toEqual([]);
  expect(await codeOf(files.glob(["../*"]))).toBe("outside-root");
});
