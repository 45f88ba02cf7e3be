import { expect, test } from "vitest";
import { PUBLISHED, readJson, SERVERS } from "../scripts/manifests.js";

const { version } = readJson("package.json");

test.each(PUBLISHED)("%s has the one version", (folder) => {
  expect(readJson(`${folder}/package.json`).version).toBe(version);
});

test.each(SERVERS)("the registry entry of %s is in step with its package", (server) => {
  const { name, mcpName, description } = readJson(`servers/${server}/package.json`);
  expect(readJson(`servers/${server}/server.json`)).toMatchObject({
    name: mcpName,
    description,
    version,
    packages: [{ identifier: name, version }],
  });
  expect(description.length).toBeLessThanOrEqual(100);
});
