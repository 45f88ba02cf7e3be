import { spawnSync } from "node:child_process";
import { readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { sha256 } from "@plumbline/core/kernel";
import { nodeFiles } from "@plumbline/core/node";
import { tempFolder } from "@plumbline/server-kit/testing";
import { expect, it, onTestFinished, vi } from "vitest";
import { withClaim } from "../src/sync-claims.js";

const claimOf = (pid) => `v1-${sha256("key").slice(0, 16)}-${pid}-0`;
const work = async () => "done";

it("clears the claim of a dead process, and one too old to be its process's", async () => {
  const folder = tempFolder({ [claimOf(spawnSync(process.execPath, ["-v"]).pid)]: "", [claimOf(process.pid)]: "" });
  utimesSync(join(folder, claimOf(process.pid)), 0, 0);
  expect([await withClaim(nodeFiles(folder), "key", work, {}), readdirSync(folder)]).toEqual(["done", []]);
});

it("waits for a live claim on its key, and then refuses", async () => {
  const folder = tempFolder({ [claimOf(process.pid)]: "" });
  expect(await withClaim(nodeFiles(folder), "other key", work, {})).toBe("done");
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const progress = () => vi.setSystemTime(Date.now() + 6_000);
  await expect(withClaim(nodeFiles(folder), "key", work, { progress })).rejects.toMatchObject({ code: "sync-running" });
  expect(readdirSync(folder)).toEqual([claimOf(process.pid)]);
});

it("goes ahead where no claim can be written", async () => {
  expect(await withClaim(nodeFiles(join(tempFolder({ file: "" }), "file/claims")), "key", work, {})).toBe("done");
});
