import { join } from "node:path";
import { tempFolder } from "@plumbline/server-kit/testing";
import { expect, test } from "vitest";
import { version } from "../package.json";
import { describeInstall } from "../src/install.js";

function installedByNpm(resolved, prefix = "app") {
  const lock = JSON.stringify({ packages: { "node_modules/@plumbline/cli": { resolved } } });
  return join(
    tempFolder({ [`${prefix}/node_modules/.package-lock.json`]: lock }),
    prefix,
    "node_modules/@plumbline/cli",
  );
}

test.each([
  installedByNpm(`https://registry.example/@plumbline/cli/-/cli-${version}.tgz`),
  join(tempFolder(), `node_modules/.pnpm/@plumbline+cli@${version}/node_modules/@plumbline/cli`),
])("a registry install starts its version with npx (%#)", (folder) => {
  expect(describeInstall(folder).serverCommand("poml").slice(-3)).toEqual(["npx", "-y", `@plumbline/poml@${version}`]);
  expect(describeInstall(folder).cliCommand()).toEqual(["npx", "-y", `@plumbline/cli@${version}`]);
});

test("a copy from a file starts its own servers, and knows when it lies in a cache", () => {
  const folder = installedByNpm("file:../cli.tgz");
  expect(describeInstall(folder).serverCommand("poml")).toEqual([
    process.execPath,
    join(folder, "dist/servers/poml/cli.js"),
  ]);
  expect(describeInstall(folder).isTemporary).toBe(false);
  expect(describeInstall(installedByNpm("file:../cli.tgz", "_npx/1a")).isTemporary).toBe(true);
});
