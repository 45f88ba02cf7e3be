import { openWorkspace } from "@plumbline/core/node";
import { openPilot } from "@plumbline/core/promptpilot";
import { tempFolder, tempRepo, writeFiles } from "@plumbline/server-kit/testing";
import { expect, test } from "vitest";

const whatIf = async (paths, args = {}, tree = {}) => {
  const files = paths.map((path) => ({ path, status: "modified" }));
  return (await openPilot(openWorkspace(tempFolder(tree)), {}).checkScope({ files, ...args })).findings;
};

test.each(
  Object.entries({
    code: [
      "src/author.ts",
      "src/authors/list.py",
      "src/configparser.py",
      "src/tokenizer.ts",
      "src/session.ts",
      "src/login.css",
      "src/migrate-notes.ts",
      "src/rapid/api-keyboard.ts",
      "src/latest.ts",
      "src/tasks/specs/create.ts",
      "lib/application.js",
      "examples/auth/server.js",
    ],
    tests: [
      "test/auth.test.ts",
      "tests/migrations/test_one.py",
      "pkg/a_test.go",
      "spec/support/helper.rb",
      "src/specs/a.spec.ts",
      "src/UserTest.java",
    ],
    docs: ["docs/auth.md", "README.md", "migrations/README.md"],
    other: [".env.example", "logo.png"],
    "auth-or-config": [
      "src/auth/user.ts",
      "src/useAuth.ts",
      "app/sign-in/page.tsx",
      "next.config.js",
      ".github/workflows/ci.yml",
      "app/settings.py",
      "Dockerfile",
      ".github/workflows/test.yml",
      "src/main/resources/application.yml",
      "src/main/java/com/example/auth/Login.java",
    ],
    "dependency-change": ["package.json", "a/Cargo.lock", "requirements-dev.txt", "go.mod"],
    "database-migration": ["db/migrate/1_add.rb", "prisma/schema.prisma", "app/migrations/0001_initial.py"],
    "public-api-change": ["openapi.yaml", "proto/user.proto", "spec/openapi.yaml", "src/api/users.ts"],
  }),
)("paths that are %s", async (category, paths) => {
  expect((await whatIf(paths)).filter(({ categories }) => categories[0] !== category)).toEqual([]);
});

test("secrets and git's files are protected whatever is allowed", async () => {
  const paths = [".env", "api/.env.production", "certs/server.pem", ".git/config", "db/seed.sql", "src/../.env.local"];
  const findings = await whatIf(paths, { allowedFiles: ["**"], protectedPaths: ["*.sql"] });
  expect(findings.map(({ severity }) => severity)).toEqual(paths.map(() => "violation"));
});

test.each([
  [["src"], "src/a/b.js", true],
  [["src/**"], "src/line\nbreak.js", true],
  [["src"], "src2/b.js", false],
  [["./src\\*.js"], "src/a/b.js", false],
  [["app/(shop)/[id]/**"], "app/(shop)/[id]/page.tsx", true],
  [["src/**", "!src/old/**"], "src/old/a.js", false],
  [["src/cart.ts"], "src/__snapshots__/cart.test.ts.snap", true],
  [["src/cart.ts"], "test/other.test.ts", false],
  [["lib/**"], "test/price.spec.ts", true],
  [["a/src/util.ts"], "b/test/util.test.ts", false],
  [["src/main/java/app/Cart.java"], "src/test/java/app/CartTest.java", true],
  [["pkg/cart.go"], "pkg/totals_test.go", true],
  [["package.json"], "pnpm-lock.yaml", true],
  [["lib/rack/request.rb"], "test/spec_request.rb", true],
  [["lib/response.js"], "test/response/back.js", true],
  [["src/cart.ts"], "History.md", true],
  [["src/cart.ts"], ".changeset/brave-cats.md", true],
  [["src/cart.ts"], ".changeset/config.json", false],
  [["src/cart.ts"], "changelog.d/12.bugfix", true],
  [["src/cart.ts"], "docs/guide/cart.rst", true],
  [["src/cart.ts"], "docs/config.rst", true],
  [["cart.go"], "testdata/godoc-v3.txt", true],
  [["src/cart.ts"], "docs/conf.py", false],
  [["src/cart.ts"], "docs/requirements.txt", false],
  [["src/cart.ts"], "src/cart.md", true],
  [["src/cart.ts"], "SUMMARY.md", false],
  [["src/cart.ts"], "AGENTS.md", false],
  [["src/cart.ts"], ".claude/commands/ship.md", false],
  [["src/cart.ts"], "src/prompts/system.md", false],
  [["src/cart.ts", "!docs"], "docs/cart.md", false],
  [["docs/cart.md"], "docs/other.md", false],
])("%j covers %s: %s", async (allowedFiles, path, inScope) => {
  expect(await whatIf([path], { allowedFiles }, { "lib/price.ts": "" })).toMatchObject([{ inScope }]);
});

const CARGO = '[package]\nversion = "1"\n\n[dependencies]\nserde = "1"\n';
const PYPROJECT = '[project]\nversion = "1"\ndependencies = [\n  "a[x]>=1",\n]\n';
const SETTINGS = "const PORT = 80;\nexport function load(given) {\n  return { tls: true, size: given || 1 };\n}\n";
const SESSION = "function get(url) {}\nfunction check(ok) {\n  if (!ok) return;\n  setCookie(cookie);\n}\n";
const typed = (type) => `def a(x: ${type}):\n  pass\n`;
const UNNAMED = "package a\ntype Maker interface {\n  Make(T, *T) T\n}\n";
const LAZY = 'def __getattr__(name):\n  if name == "old":\n    from .a import _old\n    return _old\n';
const EDITS = [
  [
    "a/package.json",
    '{"version":"1","dependencies":{"a":"1","b":"1"}}',
    '{"dependencies":{"b":"1","a":"1"},"version":"2"}',
    "other",
  ],
  ["b/package.json", '{"main":"a.js"}', '{"main":"b.js"}', "public-api-change"],
  ["a/Cargo.toml", CARGO, CARGO.replace('version = "1"', 'version = "2"'), "other"],
  ["b/Cargo.toml", CARGO, `${CARGO}rand = "1"\n`, "dependency-change"],
  ["a/pyproject.toml", PYPROJECT, PYPROJECT.replace('"1"', '"2"'), "other"],
  ["b/pyproject.toml", PYPROJECT, PYPROJECT.replace(",\n", ',\n  "b",\n'), "dependency-change"],
  ["index.js", "export function a(x) {}\n", "export function a(x, y = 1) {}\nexport const b = 1;\n", "code"],
  ["lib/index.js", "module.exports = { a, b };\n", "module.exports = { a };\n", "public-api-change"],
  ["src/lib.rs", "pub fn a(x: i32) {}\n", "pub fn a(x: i64) {}\n", "public-api-change"],
  ["src/index.ts", 'export * from "./shown.js";\n', 'export * from "./shown.js";\n// more\n', "code"],
  ["src/shown.ts", "export function a(x) {}\n", "export function a(x, y) {}\n", "public-api-change"],
  ["a/api.py", typed('t.Callable[[t.Optional[str]], t.Type["A"]]'), typed("t.Callable[[str | None], type[A]]"), "code"],
  ["b/api.py", typed("t.Callable[[str], int]"), typed("t.Callable[[str, int], int]"), "public-api-change"],
  ["flag.go", UNNAMED, `${UNNAMED}var a = 1\n`, "code"],
  ["lazy/__init__.py", "from .a import old\n", LAZY, "code"],
  ["gone/__init__.py", LAZY, LAZY.replace('"old"', '"new"'), "public-api-change"],
  ["src/inner.ts", "export const a = 1;\n", "export const b = 1;\n", "code"],
  ["server.js", 'app.get("/a", f);\n', 'app.get("/b", f);\n', "public-api-change"],
  ["app/users/route.ts", "export async function GET() {}\n", "export async function PUT() {}\n", "public-api-change"],
  ["src/client.ts", 'api.get("/a");\n', 'api.get("/b");\n', "code"],
  ["src/middleware.ts", "check(cookie);\n", "// none\n", "auth-or-config"],
  ["a/session.js", SESSION, SESSION.replace("url", "url, query"), "code"],
  ["b/session.js", SESSION, SESSION.replace("!ok", "false"), "auth-or-config"],
  ["src/auth.js", "// who\ncheck(a);\n", "/** Who? */\ncheck(\n  a\n);\n", "code"],
  ["src/login.js", 'check("a  b");\n', 'check("a b");\n', "auth-or-config"],
  ["app/auth.py", 'def a():\n  """One."""\n  b()\n', 'def a():\n  """Two."""\n  b()\n', "code"],
  ["app/login.py", "if a:\n  b()\n  c()\n", "if a:\n  b()\nc()\n", "auth-or-config"],
  ["types/index.d.ts", "/** A */\nexport type A = 1;\n", "/** The A */\nexport type A = 1;\n", "code"],
  [".github/workflows/ci.yml", "on: push\n", "# Runs the tests\non: push\n", "other"],
  ["lib/config.py", "def a():\n  b()\ndef c():\n  d()\n", "def a():\n  e()\ndef c():\n  d()\n", "code"],
  ["app/config.py", "DEBUG = False\n", "DEBUG = True\n", "auth-or-config"],
  ["src/settings.js", SETTINGS, SETTINGS.replace("given || 1", "given ?? 1"), "code"],
  ["a/settings.js", SETTINGS, `import b from "b";\n${SETTINGS}export const c = () => b();\n`, "code"],
  ["b/settings.js", SETTINGS, SETTINGS.replace("80", "81"), "auth-or-config"],
  ["c/settings.js", SETTINGS, SETTINGS.replace("true", "false"), "auth-or-config"],
  ["db/setup.sql", "", "ALTER TABLE a ADD b int;", "database-migration"],
];

test("real edits are judged by what changed in them", async () => {
  const root = tempRepo(Object.fromEntries(EDITS.map(([path, before]) => [path, before])));
  const pilot = openPilot(openWorkspace(root), {});
  await pilot.recordBaseline({});
  writeFiles(root, Object.fromEntries(EDITS.map(([path, , after]) => [path, after])));
  const { findings } = await pilot.checkScope({});
  expect(Object.fromEntries(findings.map(({ file, categories }) => [file, categories[0]]))).toEqual(
    Object.fromEntries(EDITS.map(([path, , , category]) => [path, category])),
  );
  await expect(pilot.recordBaseline({ replace: true })).rejects.toMatchObject({ code: "approval-needs-user" });
});

const IMPORTING = {
  "package.json": '{ "name": "shop", "main": "dist/shop.js" }',
  "src/shop.ts": 'export * from "./index.js";',
  "src/index.ts": 'export * from "./text/index.js";\nexport * from "./alone.js";',
  "src/text/index.ts": 'import { pad } from "./utils.js";\nexport const title = pad;',
  "src/text/utils.ts": "export const pad = 1;",
  "src/alone.ts": "export const alone = 1;",
  "src/label.ts": 'import { pad } from "./text/utils.js";',
  "src/total.ts": 'import { sum } from "./sum.js";',
  "src/sum.ts": "",
  "test/sum.test.ts": "",
  "test/support.ts": 'export * from "../src";',
  "py/src/shop/__init__.py": "from .core import run",
  "py/src/shop/core.py": "from . import _text",
  "py/src/shop/_text.py": "",
  "rb/app/order.rb": "class Order; def total = LineItem.sum; end",
  "rb/app/line_item.rb": "",
  "rs/src/buffer.rs": "",
  "jvm/src/main/java/shop/Shop.java": "package shop; class Shop { Prices prices; }",
  "jvm/src/main/java/shop/Prices.java": "package shop; class Prices {}",
};
const TESTS = [
  ["test/barrel.test.ts", 'import { title } from "../src"; read("fixtures/rows.csv");', true],
  ["test/main.test.js", 'const shop = require("..");', true],
  ["test/name.test.ts", 'import { title } from "shop";', true],
  ["test/alias.test.ts", 'import { title } from "@/text";', true],
  ["test/helped.test.ts", 'import { title } from "./support.js";', true],
  ["test/fixtures/rows.csv", "1,2", true],
  ["py/tests/test_run.py", "import shop", true],
  ["test/label.test.ts", 'import "../src/label.js";', true],
  ["test/total.test.ts", 'import "../src/total.js";', true],
  ["rb/spec/order_spec.rb", "describe Order do end", true],
  ["rb/spec/clock_spec.rb", "describe Clock do end", false],
  ["rs/tests/reading.rs", "use shop::read;", true],
  ["other/tests/reading.rs", "use other::read;", false],
  ["jvm/src/test/java/shop/RoundingTest.java", "package shop; class RoundingTest { Shop shop; }", true],
  ["jvm/src/test/java/shop/ClockTest.java", "package shop; class ClockTest {}", false],
  ["examples/titles.js", 'import { title } from "shop";', true],
  ["examples/other.js", "", false],
  ["test/stranger.test.ts", 'import { alone } from "../src/alone.js";', false],
  ["test/data/unused.csv", "1,2", false],
  ["py/tests/test_os.py", "import os", false],
];

test("a file's tests come with it, through barrels, entry points and helpers", async () => {
  const root = tempRepo({ ...IMPORTING, ...Object.fromEntries(TESTS) });
  writeFiles(root, Object.fromEntries(TESTS.map(([path, text]) => [path, `${text}\n`])));
  const allowedFiles = [
    "src/text/utils.ts",
    "src/sum.ts",
    "py/src/shop/_text.py",
    "jvm/src/main/java/shop/Prices.java",
    "rb/app/line_item.rb",
    "rs/src/buffer.rs",
  ];
  const { findings } = await openPilot(openWorkspace(root), {}).checkScope({ allowedFiles });
  expect(Object.fromEntries(findings.map(({ file, inScope }) => [file, inScope]))).toEqual(
    Object.fromEntries(TESTS.map(([path, , inScope]) => [path, inScope])),
  );
});

test("a first Cargo.lock counts only once a manifest changes", async () => {
  const root = tempRepo({ "Cargo.toml": CARGO, "src/lib.rs": "" });
  const pilot = openPilot(openWorkspace(root), {});
  await pilot.recordBaseline({});
  writeFiles(root, { "Cargo.lock": "version = 4\n" });
  expect((await pilot.checkScope({ allowedFiles: ["src"] })).findings).toEqual([]);
  writeFiles(root, { "Cargo.toml": `${CARGO}rand = "1"\n` });
  expect((await pilot.checkScope({})).findings.map(({ file }) => file).sort()).toEqual(["Cargo.lock", "Cargo.toml"]);
});
