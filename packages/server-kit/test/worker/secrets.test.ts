import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { checkout, tempFolder } from "@plumbline/server-kit/testing";
import { expect, test } from "vitest";
import { credentialsIn } from "../../src/http/credential-list.js";
import { credential, runTool } from "../support/worker.js";

const script = [
  "--tsconfig",
  join(checkout, "tsconfig.json"),
  join(checkout, "packages/server-kit/scripts/secrets.ts"),
];
const secrets = (cwd, ...args) => runTool("tsx", [...script, ...args], { cwd });
const textIn = (cwd) => readFileSync(join(cwd, ".dev.vars"), "utf8");
const storedIn = (cwd) => credentialsIn(/PLUMBLINE_CREDENTIALS='(.*)'/.exec(textIn(cwd))[1]);
const lineOf = (credentials) => `PLUMBLINE_CREDENTIALS='${JSON.stringify(credentials)}'`;

test("a new token is printed once, and only its digest is kept, privately", async () => {
  const cwd = tempFolder();
  const token = (await secrets(cwd)).stdout.trim();
  expect(token).toMatch(/^plumbline_[0-9a-f]{64}$/);
  expect(storedIn(cwd)).toEqual([credential("default", token)]);
  if (process.platform !== "win32") expect(statSync(join(cwd, ".dev.vars")).mode & 0o777).toBe(0o600);
});

test("rotation ends only the owner's earlier tokens, never later than before, and keeps the file's other lines", async () => {
  const soon = new Date(Date.now() + 600_000).toISOString();
  const before = [credential("a", "1"), credential("a", "2", soon), credential("b", "3")];
  const spent = credential("b", "4", "2020-01-01T00:00:00Z");
  const cwd = tempFolder({ ".dev.vars": `\uFEFF# mine\r\n${lineOf([...before, spent])}\r\nOTHER=1\r\n` });
  const token = (await secrets(cwd, "a", "--overlap", "24")).stdout.trim();

  const [rotated, ...rest] = storedIn(cwd);
  expect((Date.parse(rotated.expires) - Date.now()) / 3_600_000).toBeCloseTo(24, 1);
  expect(rest).toEqual([...before.slice(1), credential("a", token)]);
  expect(textIn(cwd)).toMatch(/# mine\r\nPLUMBLINE.*\r\nOTHER=1\r\n$/);

  await secrets(cwd, "a", "--revoke");
  expect((await secrets(cwd, "--list")).stdout).toMatch(/^b\t\w{8}\tnever expires\n$/);
});

test.each([
  ["", ["Team A"], "bad-flag"],
  ["", ["a", "--overlap", "soon"], "bad-flag"],
  ["", ["typo", "--overlap", "1"], "unknown-owner"],
  ["PLUMBLINE_CREDENTIALS='[{'", [], "bad-config"],
  [lineOf(Array.from({ length: 55 }, (_, index) => credential("team-a", `${index}`))), [], "too-many-credentials"],
])("bad input %# is refused, and changes nothing", async (text, args, code) => {
  const cwd = tempFolder({ ".dev.vars": text });
  expect(await secrets(cwd, ...args)).toEqual({ exitCode: 1, stdout: "", stderr: expect.stringContaining(code) });
  expect(textIn(cwd)).toBe(text);
});
