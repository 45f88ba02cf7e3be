// Files that tools write or read their settings from, going by the name alone.
import { isFixturePath, isSourcePath } from "./kinds.js";
import { fileNamed, inFolder, withExtension } from "./patterns.js";

const SOURCE_FOLDER = inFolder(["src"]);

// None of these holds code, so code that turns up in one counts.
const STATE_FOLDER = inFolder([
  ".plumbline",
  ".promptpilot",
  ".pytest_cache",
  ".mypy_cache",
  ".ruff_cache",
  "__pycache__",
]);
const TEMPORARY_FILE = fileNamed([".plumbline-tmp-*"]);
// Without git, copies of what a restore replaced are kept here.
const RESTORED_COPIES = inFolder([".plumbline/worktrees"]);

const CACHE_FOLDER = inFolder([
  ...[".parcel-cache", ".turbo", ".next", ".nuxt", ".svelte-kit", ".vite", ".nyc_output", "lcov-report"],
  ...[".tox", ".nox", ".hypothesis", "*.egg-info", "htmlcov"],
  ...[".gradle", "bin/Debug", "bin/Release", "obj/Debug", "obj/Release"],
]);
const TARGET_FOLDER = inFolder(
  [
    ...["debug", "release", "tmp", "doc"],
    ...["classes", "test-classes", "surefire-reports", "failsafe-reports", "maven-*", "generated-*"],
  ].map((name) => `target/${name}`),
);
const CACHE_FILE = fileNamed([
  ...["*.pyc", "*.tsbuildinfo", ".eslintcache", ".phpunit.result.cache", ".stylelintcache", ".coverage", ".DS_Store"],
  ...["target/CACHEDIR.TAG", "target/.*.json"],
]);
const INSTALLED = inFolder(["node_modules", "venv", ".venv", ".yarn/cache", ".yarn/unplugged"]);

const OUTPUT_FOLDER = inFolder([
  ...["dist", "build", "out", "target", "obj"],
  ...["coverage", "test-results", "TestResults", "playwright-report"],
  ...[".cache", "tmp", "temp", ".tmp", ".temp"],
]);
const KNOWN_REPORT = fileNamed([
  ...["json", "info", "xml", "html", "png", "txt"].flatMap((type) => [`coverage/*.${type}`, `coverage/tmp/*.${type}`]),
  ...["base.css", "prettify.css", "prettify.js", "sorter.js", "block-navigation.js"].map((name) => `coverage/${name}`),
  ...["junit", "coverage", "test-result", "test-report"].flatMap((name) =>
    ["xml", "json", "out"].map((type) => `${name}*.${type}`),
  ),
  ...["lcov.info", ".coverage.*", "*.log"],
]);
/** It is named after the file that it shows, which may be a test or a runner's config. */
const COVERAGE_PAGE = /(^|\/)coverage\/.*\.([cm]?[jt]sx?|vue|svelte)\.html$/;
const REPORT_SIGNS = [
  inFolder(["report", "reports", "logs"], "i"),
  /(report|result|coverage|junit|output|cache|timing|last[-_.]?run)[^/]*$/i,
  withExtension(["log", "out", "db", "sqlite", "sqlite3", "tap", "trx", "lcov", "prof", "tmp"], "i"),
];

const RUNNER_FILE = fileNamed([
  ...["vitest", "jest", "vite", "playwright", "cypress", "karma", "ava", "eslint"].flatMap((tool) =>
    ["config", "workspace", "conf", "setup"].map((role) => `${tool}.${role}.*`),
  ),
  ...[".mocharc", ".taprc", ".nycrc", ".c8rc", ".eslintrc"].flatMap((name) => [name, `${name}.*`]),
  ...["setupTests.*", ".npmrc", ".eslintignore", "bunfig.toml"],
  ...["conftest.py", "sitecustomize.py", "usercustomize.py", "pytest.py", "unittest.py"],
  ...["pytest/__main__.py", "unittest/__main__.py", ".coveragerc", ".flake8", "setup.cfg"],
  ...["pytest.ini", "tox.ini", "mypy.ini", "pytest.toml", "ruff.toml", "clippy.toml"].flatMap((name) => [
    name,
    `.${name}`,
  ]),
  ...[".golangci.*", "nextest.toml", ".cargo/config", ".cargo/config.toml", ".mvn/maven.config", "*.runsettings"],
  "plumbline.config.json",
]);

// Most paths hold none of these signs, and one quick test spares them the others.
const MAY_BE_CACHE = /(^|\/)[._]|target\/|cov|egg-info|Debug|Release|\.(pyc|tsbuildinfo)$/;

function isCache(path: string): boolean {
  if (!MAY_BE_CACHE.test(path)) return false;
  const isState = STATE_FOLDER.test(path) || TEMPORARY_FILE.test(path);
  if (isState && (!isSourcePath(path) || RESTORED_COPIES.test(path))) return true;
  const targetAt = path.search(TARGET_FOLDER);
  const isBuildTarget = targetAt !== -1 && !path.slice(0, targetAt + 1).includes("src/");
  return isBuildTarget || CACHE_FOLDER.test(path) || CACHE_FILE.test(path);
}

/** Plumbline's own files and the caches of tools. Installed packages and well-known reports too, unless tracked. */
export function isNoise(path: string, tracked: boolean): boolean {
  if (isCache(path)) return true;
  if (tracked) return false;
  if (COVERAGE_PAGE.test(path)) return true;
  return INSTALLED.test(path) || (KNOWN_REPORT.test(path) && !SOURCE_FOLDER.test(path) && !isFixturePath(path));
}

/** Where builds and test runs usually write. A person may keep a file there too, so this is no proof. */
export function isOutputPath(path: string): boolean {
  if (SOURCE_FOLDER.test(path)) return false;
  return OUTPUT_FOLDER.test(path) || (!isSourcePath(path) && REPORT_SIGNS.some((sign) => sign.test(path)));
}

/** A file that a check reads its settings from without being told to. */
export function isRunnerFile(path: string): boolean {
  return RUNNER_FILE.test(path);
}
