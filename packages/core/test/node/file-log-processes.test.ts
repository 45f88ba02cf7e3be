import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { openStore } from "@plumbline/core/kernel";
import { fileLog } from "@plumbline/core/node";
import { checkout, tempFolder } from "@plumbline/server-kit/testing";
import { describe, expect, test } from "vitest";
import { numbered, tally } from "../kernel/tally.js";

const WRITER = ["--import", "tsx", fileURLToPath(new URL("log-writer.ts", import.meta.url))];
const stored = (folder) => openStore(fileLog(folder), tally).read("a");

/** The names that a writer acknowledged before it ended, or before `kill -9` some time after its first `killAfter`. */
async function write(folder, prefix, count, killAfter = Number.POSITIVE_INFINITY) {
  const child = spawn(process.execPath, [...WRITER, folder, prefix, String(count)], { cwd: checkout });
  let output = "";
  child.stdout.on("data", (chunk) => {
    output += chunk;
    if (output.split("\n").length > killAfter) child.kill("SIGKILL");
  });
  await once(child, "close");
  return output.split("\n").slice(0, -1);
}

test("eight processes on one stream lose nothing and double nothing", async () => {
  const folder = tempFolder();
  const acknowledged = (await Promise.all(numbered(8, "p").map((prefix) => write(folder, `${prefix}-`, 100)))).flat();
  expect(acknowledged).toHaveLength(800);
  expect((await stored(folder)).toSorted()).toEqual(acknowledged.sort());
});

test("after kill -9 every acknowledged write is there once, and the next writer just goes on", async () => {
  const folder = tempFolder();
  const acknowledged = [];
  for (const round of [0, 1, 2]) {
    const writers = [1, 8, 23, 41].map((after) => write(folder, `r${round}k${after}-`, 100_000, after + round));
    acknowledged.push(...(await Promise.all(writers)).flat());
  }
  expect(await write(folder, "last", 1)).toEqual(["last0"]);

  const state = await stored(folder);
  expect(new Set(state).size).toBe(state.length);
  expect(state).toEqual(expect.arrayContaining(acknowledged));
  // A killed writer may have stored one name that it had no time to print.
  expect(state.length - acknowledged.length).toBeLessThanOrEqual(13);
});

const inOwnMounts = (script, ...words) =>
  spawnSync("unshare", ["-Urm", "sh", "-c", script, ...words], { cwd: checkout, encoding: "utf8" });
const canMount = inOwnMounts('mount -t tmpfs tmpfs "$0"', tempFolder()).status === 0;
if (!canMount) console.warn("Skipping the tests on a real full or read-only disk: they need `unshare -Urm`.");

describe.runIf(canMount)("on a real small disk", () => {
  function onDisk(steps) {
    const folder = tempFolder();
    const { stdout } = inOwnMounts(
      `mount -t tmpfs -o size=64k tmpfs "$0"; ${steps}`,
      folder,
      process.execPath,
      ...WRITER,
    );
    const lines = stdout.trim().split("\n");
    return { folder, lines, refusal: JSON.parse(lines.find((line) => line.startsWith("{"))) };
  }

  test("a full disk is refused by name, and the stream goes on once there is room", () => {
    const { folder, lines, refusal } = onDisk(
      'head -c 20000 /dev/zero > "$0/filler"; "$@" "$0" a 99 5000; rm "$0/filler"; "$@" "$0" b 1; ls -A "$0/a"',
    );
    const kept = lines.filter((line) => /^a\d+$/.test(line)).length;
    expect(refusal).toMatchObject({ code: "disk-full", message: expect.stringContaining(`${folder}/a/`) });
    expect(kept).toBeGreaterThan(0);
    expect(lines.slice(kept + 1)).toEqual([
      "b0",
      ...numbered(kept + 1).map(() => expect.stringMatching(/^\d+\.json$/)),
    ]);
  });

  test("a read-only disk is refused by name", () => {
    const { folder, refusal } = onDisk('"$@" "$0" a 1; mount -o remount,bind,ro "$0"; "$@" "$0" b 1');
    expect(refusal.message).toBe(`Cannot write ${folder}/a/000000002.json: the file system is read-only.`);
  });
});
