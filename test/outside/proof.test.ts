// The experiments under other people's test runners. Each project gets a fix, a test that shows it, and an idle test.
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import { join } from "node:path";
import { checkout, runCli, tempRepo, writeFiles } from "@plumbline/server-kit/testing";
import { expect, test } from "vitest";

const REQUEST = "Fix fee: shipping is free from 50, not from 60";
const has = (program, ...args) => spawnSync(program, args).status === 0;

async function expectProof(before, after, prepare = (_root) => {}) {
  const root = tempRepo({ ".gitignore": "node_modules\n.venv\ntarget\nCargo.lock\n", ...before });
  prepare(root);
  writeFiles(root, after);
  const options = { cwd: root, env: { PLUMBLINE_EXPERIMENTS: "on" } };
  const { stdout } = await runCli("cli", ["verify", "--format", "json", "--request", REQUEST], options);
  const { proof, findings } = JSON.parse(stdout);
  expect(proof.failedBefore, proof.summary).toMatchObject([{ name: expect.stringMatching(/free/i) }]);
  expect(proof.breaks.noticed).toBeGreaterThan(0);
  expect(findings.filter(({ level }) => level !== "notice")).toMatchObject([
    { kind: "test-notices-nothing", message: expect.stringMatching(/idle/i) },
  ]);
}

/** A project's files before and after the fix. */
const versions = (filesOf) => [filesOf(60, false), filesOf(50, true)] as const;

test.each([
  ["node --test", "test/outside", 'const { it } = require("node:test");'],
  ["jest", "test/outside", ""],
  ["mocha --bail 'test/**/*.js'", "test/outside", ""],
  ["vitest run --globals", ".", ""],
])("%s", async (script, packages, head) => {
  const load = script.startsWith("vitest")
    ? 'import { fee } from "../fee.js";'
    : 'const { fee } = require("../fee.js");';
  const share = script.startsWith("vitest") ? "export { fee };" : "exports.fee = fee;";
  const [before, after] = versions((limit, isFixed) => ({
    "package.json": JSON.stringify({ scripts: { test: `node -e 0 && ${script}` } }),
    "fee.js": `function fee(total) {\n  return total >= ${limit} ? 0 : 5;\n}\n${share}\n`,
    "test/fee.test.js": [
      `${load}\nconst assert = require("node:assert");\n${head}`,
      'it("charges", () => assert.equal(fee(49), 5));',
      ...(isFixed ? ['it("is free", () => assert.equal(fee(50), 0));', 'it("is idle", () => { fee(1); });'] : []),
    ].join("\n"),
  }));
  const installed = join(checkout, packages, "node_modules");
  await expectProof(before, after, (root) => fs.symlinkSync(installed, join(root, "node_modules"), "junction"));
});

const FINDER = `import sys
from importlib.util import spec_from_file_location
MAPPING = {"shop": ROOT + "/src/shop"}
class Finder:
    @staticmethod
    def find_spec(name, path=None, target=None):
        return spec_from_file_location(name, MAPPING[name] + "/__init__.py") if name in MAPPING else None
sys.meta_path.append(Finder)
`;

// The two ways in which installers make a package editable. Both name the original tree.
test.skipIf(!has("python3", "-m", "pytest", "--version")).each([
  ["a path", (root) => ({ "shop.pth": `${root}/src\n` })],
  [
    "a finder",
    (root) => ({
      "shop.pth": "import __editable___shop_finder\n",
      "__editable___shop_finder.py": FINDER.replace("ROOT", JSON.stringify(root)),
    }),
  ],
])("pytest, installed as editable through %s", async (_how, installed) => {
  const [before, after] = versions((limit, isFixed) => ({
    "pyproject.toml": '[project]\nname = "shop"\n[tool.pytest.ini_options]\n',
    "src/shop/__init__.py": `def fee(total):\n    return 0 if total >= ${limit} else 5\n`,
    "tests/test_fee.py": [
      "from shop import fee\ndef test_charges():\n    assert fee(49) == 5",
      ...(isFixed ? ["def test_free():\n    assert fee(50) == 0", "def test_idle():\n    fee(1)"] : []),
    ].join("\n"),
  }));
  await expectProof(before, after, (root) => {
    execFileSync("python3", ["-m", "venv", "--without-pip", "--system-site-packages", ".venv"], { cwd: root });
    const [version] = fs.readdirSync(join(root, ".venv/lib"));
    writeFiles(join(root, ".venv/lib", version, "site-packages"), installed(root));
  });
});

test.skipIf(!has("go", "version"))("go test", async () => {
  const check = (name, total, fee) =>
    `func Test${name}(t *testing.T) {\n\tif Fee(${total}) != ${fee} {\n\t\tt.Fatal("wrong fee")\n\t}\n}`;
  const [before, after] = versions((limit, isFixed) => ({
    "go.mod": "module example.com/shop\n\ngo 1.19\n",
    "plumbline.config.json": '{ "checks": { "lint": false, "build": false } }',
    "fees/fee.go": `package fees\n\nfunc Fee(total int) int {\n\tif total >= ${limit} {\n\t\treturn 0\n\t}\n\treturn 5\n}\n`,
    "fees/fee_test.go": [
      `package fees\n\nimport "testing"\n\n${check("Charges", 49, 5)}`,
      ...(isFixed ? [check("Free", 50, 0), "func TestIdle(t *testing.T) {\n\tFee(1)\n}"] : []),
    ].join("\n\n"),
  }));
  await expectProof(before, after);
});

test.skipIf(!has("cargo", "--version"))("cargo test, with the tests inside the source", async () => {
  const [before, after] = versions((limit, isFixed) => ({
    "Cargo.toml": '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n[lib]\ndoctest = false\n',
    "plumbline.config.json": '{ "checks": { "lint": false, "typecheck": false, "build": false } }',
    "src/lib.rs": [
      `pub fn fee(total: u32) -> u32 {\n    if total >= ${limit} { 0 } else { 5 }\n}\n`,
      "#[cfg(test)]\nmod tests {\n    use super::*;",
      "    #[test]\n    fn charges() { assert_eq!(fee(49), 5); }",
      ...(isFixed
        ? ["    #[test]\n    fn free() { assert_eq!(fee(50), 0); }", "    #[test]\n    fn idle() { fee(1); }"]
        : []),
      "}\n",
    ].join("\n"),
  }));
  await expectProof(before, after);
});

test("a plain command, whose exit code is all there is", async () => {
  const [before, after] = versions((limit, isFixed) => ({
    "plumbline.config.json": '{ "checks": { "test": "sh test/run.txt" } }',
    "fee.sh": `if [ "$1" -ge ${limit} ]; then echo 0; else echo 5; fi\n`,
    "test/run.txt": `[ "$(sh fee.sh 49)" = 5 ]${isFixed ? ' && [ "$(sh fee.sh 50)" = 0 ]' : ""}\n`,
  }));
  const root = tempRepo(before);
  writeFiles(root, after);
  const { stdout } = await runCli("cli", ["verify"], { cwd: root, env: { PLUMBLINE_EXPERIMENTS: "on" } });
  expect(stdout).toContain("Proof (proven): The tests fail without this change.");
});
