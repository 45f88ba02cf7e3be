import { nodeFiles } from "@plumbline/core/node";
import { checksNamed, detectChecks, readConfig } from "@plumbline/core/project";
import { tempFolder } from "@plumbline/server-kit/testing";
import { describe, expect, test } from "vitest";

const pkg = (scripts, fields = {}) => JSON.stringify({ scripts, ...fields });
const detect = (tree, absent = []) =>
  detectChecks({ ...nodeFiles(tempFolder(tree)), isInstalled: async (program) => !absent.includes(program) });
const commands = async (tree, absent?) =>
  (await detect(tree, absent)).map(({ label, command }) => `${label}=${command}`).join(", ");
const UNITTEST = "import unittest\nclass T(unittest.TestCase): pass\n";

test.each([
  [
    { "package.json": pkg({ build: "tsc", test: "vitest", lint: "eslint .", "type-check": "tsc" }) },
    "lint=npm run lint, typecheck=npm run type-check, test=npm run test, build=npm run build",
  ],
  [{ "package.json": pkg({ test: "jest" }), "pnpm-lock.yaml": "" }, "test=pnpm run test"],
  [{ "package.json": pkg({ test: "jest" }), "bun.lock": "" }, "test=bun run test"],
  [{ "package.json": `\uFEFF${pkg({ test: "jest" }, { packageManager: "yarn@4.1.0" })}` }, "test=yarn run test"],
  [{ "package.json": pkg({ test: 'echo "Error: no test specified" && exit 1', build: "tsc -w" }) }, ""],
  [
    { "package.json": pkg({ test: "npm run dev", dev: "jest --watchAll", "test:ci": "jest --watchAll=false" }) },
    "test=npm run test:ci",
  ],
  [
    { "package.json": pkg({ lint: "eslint --fix .", "lint:check": "eslint .", check: "tsc --noEmit" }) },
    "lint=npm run lint:check, typecheck=npm run check",
  ],
  [{ "package.json": pkg({ test: "ng test" }) }, "test=npm run test -- --watch=false"],
  [{ "package.json": pkg({ test: "karma start --auto-watch", build: "node --watch-path=src build.js" }) }, ""],
  [
    { "pyproject.toml": "[tool.ruff]", "uv.lock": "", "packages/a/tests/test_a.py": "def test_a(): pass" },
    "lint=uv run ruff check ., test=uv run python -m pytest",
  ],
  [
    { "tests/A.Tests/A.Tests.csproj": "xunit", "tests/sample/package.json": pkg({ test: "jest" }) },
    "test:tests/A.Tests=dotnet test, build:tests/A.Tests=dotnet build",
  ],
  [{ "package.json": "{ broken" }, "test=npm run test"],
  [
    { "pyproject.toml": "[tool.ruff]\n[tool.mypy]\nfiles = ['a']\n[tool.pytest.ini_options]\n", "uv.lock": "" },
    "lint=uv run ruff check ., typecheck=uv run mypy, test=uv run python -m pytest",
  ],
  [
    { "requirements.txt": "flake8==7\r\npytest\r\n", ".venv/pyvenv.cfg": "" },
    "lint=.venv/bin/python -m flake8, test=.venv/bin/python -m pytest",
  ],
  [{ "setup.py": "", "src/calc/tests/test_a.py": "def test_a(): pass" }, "test=python3 -m pytest"],
  [{ "tests/test_a.py": UNITTEST }, "test=python3 -m unittest discover -s tests"],
  [{ "manage.py": "" }, "test=python3 manage.py test"],
  [{ "pyproject.toml": "" }, ""],
  [{ "go.mod": "" }, "lint=go vet ./..., test=go test ./..., build=go build ./..."],
  [
    { "go.work": "use (\n ./a // x\n)\n", "a/go.mod": "", "a/main.go": "" },
    "lint:a=go vet ./..., test:a=go test ./..., build:a=go build -o /dev/null ./...",
  ],
  [
    { "Cargo.toml": "[workspace]\n[workspace.lints.clippy]" },
    "lint=cargo clippy --workspace, typecheck=cargo check --workspace, test=cargo test --workspace, build=cargo build --workspace",
  ],
  [
    { "pom.xml": "spotless-maven-plugin", mvnw: "" },
    "lint=./mvnw spotless:check -B, test=./mvnw test -B, build=./mvnw package -B -DskipTests",
  ],
  [{ "build.gradle.kts": "" }, "test=gradle test, build=gradle build -x test"],
  [{ "My App.sln": "", "App.csproj": "" }, 'test=dotnet test "My App.sln", build=dotnet build "My App.sln"'],
  [
    { Makefile: "CC := cc\n.PHONY: test lint\nall: a.o\n\t$(CC) a.o\ncheck: all\n\t./a.out\n" },
    "test=make check, build=make all",
  ],
  [
    { Makefile: "test:\n\tgo test -race ./...\n", "go.mod": "" },
    "lint=go vet ./..., test=make test, build=go build ./...",
  ],
  [{ "package.json": pkg({ test: "jest" }), "pytest.ini": "" }, "test=npm run test, test:python=python3 -m pytest"],
  [
    {
      "frontend/package.json": pkg({ test: "jest" }),
      "services/api/pytest.ini": "",
      "examples/package.json": pkg({ test: "x" }),
    },
    "test:frontend=npm run test, test:services/api=python3 -m pytest",
  ],
  [
    { Gemfile: 'gem "rspec"\ngem "rubocop"', ".rubocop.yml": "", "spec/a_spec.rb": "" },
    "lint=bundle exec rubocop, test=bundle exec rspec",
  ],
  [{ Gemfile: "", Rakefile: "", "test/unit/a_test.rb": "" }, "test=bundle exec rake test"],
  [{ Gemfile: 'gem "rails"', "config.ru": "", "test/test_helper.rb": "" }, "test=bundle exec rails test"],
  [{ Gemfile: 'gem "jekyll"', Rakefile: "", "test/a.js": "" }, ""],
  [
    { "composer.json": "{}", "phpunit.xml.dist": "", "phpstan.neon": "", "phpcs.xml.dist": "" },
    "lint=vendor/bin/phpcs, typecheck=vendor/bin/phpstan analyse --no-progress, test=vendor/bin/phpunit",
  ],
  [{ "composer.json": pkg({ test: ["@unit"], unit: "phpunit" }) }, "test=composer run-script test"],
])("detects the checks of %j", async (tree, expected) => {
  expect(await commands(tree)).toBe(expected);
});

test.each([
  [{ "package.json": pkg({ lint: "eslint ." }, { workspaces: ["packages/*", "!packages/old"] }) }],
  [
    {
      "package.json": pkg({ lint: "eslint ." }),
      "pnpm-workspace.yaml": "packages:\r\n  - 'packages/**' # all\r\n  - \"!**/old/**\"\r\ncatalog:\r\n  a: 1\r\n",
    },
  ],
])("a workspace without a root script runs each package's, dependencies first: %j", async (root) => {
  const checks = await detect({
    ...root,
    "packages/app/package.json": pkg({ test: "jest", lint: "eslint ." }, { dependencies: { lib: "*" } }),
    "packages/lib/package.json": pkg({ test: "jest" }, { name: "lib" }),
    "packages/old/package.json": pkg({ test: "jest" }),
  });
  expect(checks.map(({ cwd }) => cwd)).toEqual([".", "packages/lib", "packages/app"]);
  expect(checksNamed(checks, "test")).toHaveLength(2);
  expect(checksNamed(checks, "test:packages/app")).toHaveLength(1);
});

const workflow = (...runs) => ({
  ".github/workflows/ci.yml": `jobs:\r\n  all:\r\n    steps:\r\n${runs.map((run) => `      - run: ${run}\r\n`).join("")}`,
});
const PYTHON = { "requirements.txt": "mypy\npyright\nruff\npytest\n" };
const PYTEST = "test=python3 -m pytest";

test.each([
  [{ ...PYTHON, ...workflow("pytest") }, PYTEST],
  [{ ...PYTHON, ...workflow("echo $".concat("{"), "all=( $".concat("{(ou)all} )"), "pytest") }, PYTEST],
  [
    { ...PYTHON, ...workflow("uv run --group dev mypy --strict src", "pytest -m 'not network' --cov") },
    `typecheck=mypy --strict src, ${PYTEST} -m "not network"`,
  ],
  [
    { ...PYTHON, ...workflow("mypy . || true", "ruff check --fix --output-format=github src", "pytest") },
    `lint=ruff check src, ${PYTEST}`,
  ],
  [
    {
      ...PYTHON,
      ...workflow("scripts/check"),
      "scripts/check": '#!/bin/sh\nexport FILES="app tests"\nBIN=venv/bin/\n$BIN""mypy $FILES\n',
    },
    `typecheck=mypy app tests, ${PYTEST}`,
  ],
  [
    { ...PYTHON, "tox.ini": "[testenv]\ncommands =\n  pytest {posargs}\n  types: python -m mypy {posargs:src}\n" },
    `typecheck=mypy src, ${PYTEST}`,
  ],
  [
    { ...PYTHON, "pyproject.toml": '[tool.tox.env.types]\ncommands = [["pyright", "src"]]' },
    `typecheck=pyright src, ${PYTEST}`,
  ],
  [
    { ...PYTHON, "noxfile.py": 'def types(session):\n  session.run(\n"mypy", "-p", "app", *session.posargs)' },
    `typecheck=mypy -p app, ${PYTEST}`,
  ],
  [
    {
      ...PYTHON,
      "ruff.toml": "fix = true",
      ".pre-commit-config.yaml": "repos:\n- hooks:\n  - id: ruff\n    args: [--fix]\n  - id: mypy\n    files: ^src/\n",
    },
    `lint=ruff check --no-fix ., typecheck=mypy --ignore-missing-imports src, ${PYTEST}`,
  ],
  [{ ...PYTHON, ".github/workflows/ci.yml": "a: [" }, `lint=ruff check ., typecheck=mypy ., ${PYTEST}`],
  [
    {
      "package.json": pkg({ test: "jest && playwright test", "test:unit": "jest", build: "tsc" }),
      ".gitlab-ci.yml": "test:\n  script:\n    - npm run build\n    - npm run test:unit\n",
    },
    "build=npm run build, test=npm run test:unit",
  ],
  [{ Makefile: "lint:\n\tx\nvet:\n\ty\n", ...workflow("make vet") }, "lint=make vet"],
])("prefers what CI, tox, nox or pre-commit runs: %j", async (tree, expected) => {
  expect(await commands(tree)).toBe(expected);
});

test.each([
  [{ "pytest.ini": "", "uv.lock": "", ".venv/pyvenv.cfg": "" }, "uv", "test=.venv/bin/python -m pytest"],
  [PYTHON, "mypy", `lint=ruff check ., typecheck=pyright, ${PYTEST}`],
  [{ "pytest.ini": "", ".pre-commit-config.yaml": "repos:\n- hooks:\n  - id: ruff\n" }, "ruff", PYTEST],
  [{ "package.json": pkg({ test: "jest" }), "yarn.lock": "", "node_modules/a": "" }, "yarn", "test=npm run test"],
  [
    { "go.mod": "", ".golangci.yml": "", Makefile: "lint:\n\tgolangci-lint run\n" },
    "golangci-lint",
    "lint=go vet ./..., test=go test ./..., build=go build ./...",
  ],
])("prefers what is installed: %j without %s", async (tree, absent, expected) => {
  expect(await commands(tree, [absent])).toBe(expected);
});

test("detection lists only a few folders", async () => {
  const tree = Object.fromEntries(Array.from({ length: 50 }, (_, n) => [`src/m${n}/a.js`, ""]));
  const files = nodeFiles(tempFolder({ ...tree, "package.json": pkg({ test: "jest" }) }));
  const listed = [];
  await detectChecks({ ...files, list: (path) => listed.push(path) && files.list(path) });
  expect(listed).toEqual(["."]);
});

describe("a definition", () => {
  const scripts = {
    test: "npm run unit && sh scripts/e2e.sh && node test.js && make more && npm test -ws",
    unit: "jest",
    start: "node .",
  };
  const Makefile = "RUN = go test\nmore: deep\ndeep:\n\t$(RUN)\nother:\n\tls\n";
  const root = (more = {}) => pkg({ ...scripts, ...more }, { workspaces: ["a"] });
  const tree = {
    "package.json": root(),
    "scripts/e2e.sh": "run all\n",
    "test.js": "",
    Makefile,
    "a/package.json": pkg({ test: "ava" }),
  };

  test.each([
    [true, { "package.json": root({ unit: "true" }) }],
    [true, { "package.json": root({ pretest: "rm -r test" }) }],
    [true, { "scripts/e2e.sh": "exit 0" }],
    [true, { "a/package.json": pkg({ test: "true" }) }],
    [true, { Makefile: Makefile.replace("go test", "true") }],
    [true, { ".npmrc": "script-shell=true" }],
    [false, { "package.json": root({ start: "node app.js" }) }],
    [false, { "scripts/e2e.sh": "run  all\r\n", "test.js": "more()" }],
    [false, { Makefile: Makefile.replace("ls", "pwd") }],
  ])("changes (%s) with %j", async (changes, edits) => {
    const [[before], [after]] = [await detect(tree), await detect({ ...tree, ...edits })];
    expect(before.definition !== after.definition).toBe(changes);
  });
});

describe("the config", () => {
  test("replaces, removes and adds checks, and may have comments", async () => {
    const config =
      '{ // ours\n "version": 1, "checks": {"test": "make t", "build": false, "e2e": {"command": "pw", "cwd": "web\\\\app", "timeoutMs": 5}}, "irrelevantPaths": ["notes"],}';
    const tree = { "package.json": pkg({ lint: "x", test: "x", build: "x" }), "plumbline.config.json": config };
    expect(await commands(tree)).toBe("lint=npm run lint, test=make t, e2e=pw");
    expect(await readConfig(nodeFiles(tempFolder(tree)))).toMatchObject({
      irrelevantPaths: ["notes"],
      checks: [{}, { kind: "test", cwd: "web/app", timeoutMs: 5 }],
    });
  });

  test.each([
    ['{"check": {}}', 'did you mean "checks"'],
    ['{"checks": {"test": {"command": "x", "cwd": "a/../.."}}}', "inside the project"],
    ['{"checks": {"test": ""}}', "checks.test.command"],
    ['{"checks": {"test": null}}', "checks.test"],
    ['{"version": 2}', "upgrade"],
    ['{\n"checks": oops}', "line 2"],
  ])("refuses %s", async (text, problem) => {
    await expect(detect({ "plumbline.config.json": text })).rejects.toMatchObject({
      code: "invalid-config",
      message: expect.stringContaining(problem),
    });
  });
});
