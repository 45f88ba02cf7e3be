import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "./support/folders.js";

function bundle(files = {}) {
  const root = tempFolder({
    "load-chunk.cjs": fs.readFileSync(new URL("../build/load-chunk.cjs", import.meta.url)),
    "cli.js": 'require("./load-chunk.cjs")("./main-1.js");',
    "main-1.js": 'console.log(require("./sum-1.js").sum(1, 2)); process.exit(0);',
    "sum-1.js": "exports.sum = (a, b) => a + b;",
    ...files,
  });
  const folder = join(root, ".code-cache", `${process.version}-${process.arch}`);
  const run = (setting = "") =>
    execFileSync(process.execPath, [join(root, "cli.js")], {
      encoding: "utf8",
      env: { ...process.env, NODE_DISABLE_COMPILE_CACHE: setting },
    });
  return { folder, run };
}

test("the first run saves each chunk's code, and later runs take it", () => {
  const { folder, run } = bundle();
  expect(run()).toBe("3\n");
  expect(fs.readdirSync(folder).sort()).toEqual(["main-1.js", "sum-1.js"]);
  const saved = fs.statSync(join(folder, "sum-1.js")).ino;
  expect(run()).toBe("3\n");
  expect(fs.statSync(join(folder, "sum-1.js")).ino).toBe(saved);
});

test("cached code that was cut short is replaced", () => {
  const { folder, run } = bundle();
  run();
  fs.truncateSync(join(folder, "sum-1.js"), 60);
  expect(run()).toBe("3\n");
  expect(fs.statSync(join(folder, "sum-1.js")).size).toBeGreaterThan(60);
});

test.each([
  ["cannot be written", { ".code-cache": "a file" }, ""],
  ["is turned off", {}, "1"],
])("a bundle runs where the cache %s", (_, files, setting) => {
  const { folder, run } = bundle(files);
  expect(run(setting)).toBe("3\n");
  expect(fs.existsSync(folder)).toBe(false);
});
