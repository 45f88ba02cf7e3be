import { execFile, execFileSync } from "node:child_process";
import fs from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { tempFolder } from "./support/folders.js";

const PADDING = " ".repeat(1_000);

function bundle(files = {}) {
  const root = tempFolder({
    "load-chunk.cjs": fs.readFileSync(new URL("../build/load-chunk.cjs", import.meta.url)),
    "cli.js": 'require("./load-chunk.cjs")("./main-1.js");',
    "main-1.js": `console.log(require("./sum-1.js").sum(1, 2)); process.exit(0);${PADDING}`,
    "sum-1.js": `exports.sum = (a, b) => a + b;${PADDING}`,
    ...files,
  });
  const folder = join(root, ".code-cache", `${process.version}-${process.platform}-${process.arch}`);
  const run = (setting = "") =>
    execFileSync(process.execPath, [join(root, "cli.js")], {
      encoding: "utf8",
      env: { ...process.env, NODE_DISABLE_COMPILE_CACHE: setting },
    });
  return { root, folder, run };
}

test("the first run saves each chunk's code, and later runs take it", () => {
  const { folder, run } = bundle();
  expect(run()).toBe("3\n");
  expect(fs.readdirSync(folder).sort()).toEqual(["main-1.js", "sum-1.js"]);
  const saved = fs.statSync(join(folder, "sum-1.js")).ino;
  expect(run()).toBe("3\n");
  expect(fs.statSync(join(folder, "sum-1.js")).ino).toBe(saved);
});

test.each([
  ["cut short", (bytes) => bytes.subarray(0, 60)],
  ["emptied", () => ""],
  ["overwritten in the middle", (bytes) => bytes.fill(0xff, 60, 200)],
])("cached code that was %s is replaced", (_, damage) => {
  const { folder, run } = bundle();
  run();
  const file = join(folder, "sum-1.js");
  const { size } = fs.statSync(file);
  fs.writeFileSync(file, damage(fs.readFileSync(file)));
  const damaged = fs.readFileSync(file);
  expect(run()).toBe("3\n");
  expect(fs.readFileSync(file)).not.toEqual(damaged);
  expect(fs.statSync(file).size).toBe(size);
});

test("a chunk that is patched to the same length runs as patched", () => {
  const { root, run } = bundle();
  run();
  fs.writeFileSync(join(root, "sum-1.js"), `exports.sum = (a, b) => a * b;${PADDING}`);
  expect(run()).toBe("2\n");
});

test("first runs at the same time leave one whole cache", async () => {
  const { root, folder, run } = bundle();
  const start = () => promisify(execFile)(process.execPath, [join(root, "cli.js")]);
  const runs = await Promise.all([start(), start(), start(), start()]);
  expect(runs.map(({ stdout }) => stdout)).toEqual(["3\n", "3\n", "3\n", "3\n"]);
  expect(run()).toBe("3\n");
  expect(fs.readdirSync(folder).sort()).toEqual(["main-1.js", "sum-1.js"]);
});

test.each([
  ["cannot be written", { ".code-cache": "a file" }, ""],
  ["is turned off", {}, "1"],
])("a bundle runs where the cache %s", (_, files, setting) => {
  const { folder, run } = bundle(files);
  expect(run(setting)).toBe("3\n");
  expect(fs.existsSync(folder)).toBe(false);
});
