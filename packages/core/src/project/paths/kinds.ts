// Whether a path is source, a test, a doc, a snapshot or a lock file, going by its name alone.
import { fileNamed, inFolder, withExtension } from "./patterns.js";

const SOURCE = withExtension([
  ...["js", "jsx", "cjs", "mjs", "ts", "tsx", "cts", "mts", "vue", "svelte", "astro"],
  ...["py", "pyi", "pth"],
  ...["java", "kt", "kts", "scala", "groovy"],
  ...["c", "cc", "cpp", "h", "hpp"],
  ...["go", "rs", "cs", "fs", "rb", "php", "swift", "ex", "exs", "dart", "lua"],
  ...["sh", "bash", "ps1", "sql"],
  ...["css", "scss", "less"],
]);

export const TEST_FOLDER: RegExp = inFolder(
  [
    "test",
    "tests",
    "__tests__",
    "e2e",
    "__snapshots__",
    "__mocks__",
    "testdata",
    "cypress",
    "test-d",
    "*.Test",
    "*.Tests",
  ],
  "i",
);
// Among the sources, `specs` is an ordinary word; beside them it is where RSpec and Jasmine look.
const SPEC_FOLDER = /^(?!(.*\/)?(src|lib|app)\/)(.*\/)?specs?\/(?!openapi|swagger|asyncapi)/i;
const TEST_PREFIX = /(^|\/)(tests?\.\w+|test[_-][^/]+|conftest\.py)$/;
const TEST_SUFFIX = /[^/]([._-](test|spec|cy|test-d)\.[^/]+|_tests\.\w+|\.snap)$/;
const TEST_CLASS = /[a-z0-9](Tests?|Spec|IT)\.(java|kt|cs|fs|scala|swift|php|groovy)$/;
const TEST_SIGNS = [TEST_FOLDER, SPEC_FOLDER, TEST_PREFIX, TEST_SUFFIX, TEST_CLASS];
// `test.yml` in here runs the tests, and is none.
const CI_FOLDER = /^\.(github\/workflows|circleci|buildkite)\//;
const FIXTURE_FOLDER = inFolder(["fixture", "fixtures", "__fixtures__", "testdata"]);
const EXAMPLE_FOLDER = inFolder([
  ...["example", "examples", "_examples", "sample", "samples", "demo", "demos", "playground"],
  ...["bench", "benches", "benchmark", "benchmarks", "doc", "docs"],
]);
const SOURCE_ROOT = inFolder(["src", "lib", "app"]);

const DOC_EXTENSION = withExtension(["md", "mdx", "rst", "adoc", "markdown"], "i");
const DOC_NAMES = ["README", "CHANGELOG", "CHANGES", "LICENCE", "LICENSE", "NOTICE", "AUTHORS", "CONTRIBUTING"];
const DOC_NAME = fileNamed([...DOC_NAMES, ...DOC_NAMES.map((name) => `${name}.txt`)], "i");
const DOC_ASSET = /^(docs?|documentation)\/.*\.(txt|png|jpe?g|gif|svg|html|pdf)$/i;

const SNAPSHOT = /\.(snap|snapshot|ambr|golden)$|(^|\/)__snapshots__\//;
const LOCKFILE = fileNamed([
  "*.lock",
  "*.lockb",
  "package-lock.json",
  "npm-shrinkwrap.json",
  "pnpm-lock.yaml",
  "go.sum",
  "go.work.sum",
  "packages.lock.json",
]);

function isProse(path: string): boolean {
  return DOC_EXTENSION.test(path) || DOC_NAME.test(path);
}

/** Code in any language, tests included. */
export function isSourcePath(path: string): boolean {
  return SOURCE.test(path);
}

/** Whether a path is a test, or a snapshot, mock or fixture of one. */
export function isTestPath(path: string): boolean {
  return !isProse(path) && !CI_FOLDER.test(path) && TEST_SIGNS.some((sign) => sign.test(path));
}

export function isFixturePath(path: string): boolean {
  return FIXTURE_FOLDER.test(path);
}

/** Code that shows or measures the product, and is no part of it. Below `src`, as in `com/example`, it is a part. */
export function isExamplePath(path: string): boolean {
  const at = path.search(EXAMPLE_FOLDER);
  return at !== -1 && !SOURCE_ROOT.test(path.slice(0, at + 1));
}

export function isDocPath(path: string): boolean {
  return isProse(path) || DOC_ASSET.test(path);
}

export function isSnapshotPath(path: string): boolean {
  return SNAPSHOT.test(path);
}

export function isLockfile(path: string): boolean {
  return LOCKFILE.test(path);
}
