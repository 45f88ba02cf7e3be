// What a path is, going by its name alone.

const ENV_FILE = /(^|\/)\.env[^/]*$/i;
const EXAMPLE = /[._-](example|sample|template|dist|defaults?|schema)([._-][^/]*)?$|\.d\.ts$/i;
const KEY_MATERIAL =
  /\.(pem|key|p12|pfx|jks|keystore|ppk|kdbx)$|(^|\/)(id_(rsa|dsa|ecdsa|ed25519)(_sk)?|\.netrc|\.pgpass|\.pypirc|\.git-credentials|\.aws\/credentials|(credentials|service[-_]?account[^/]*)\.json)$/i;
const SOURCE =
  /\.([cm]?[jt]sx?|vue|svelte|astro|pyi?|pth|go|rs|java|kts?|scala|groovy|cs|fs|rb|php|swift|exs?|dart|[ch](c|pp)?|sh|bash|ps1|sql|s?css)$/;
const SNAPSHOT = /\.(snap|snapshot|ambr|golden)$|(^|\/)__snapshots__\//;
const LOCKFILE =
  /(^|\/)([^/]+\.lockb?|package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|go(\.work)?\.sum|packages\.lock\.json)$/;
// None of these holds code, so code that turns up in one counts.
const STATE = /(^|\/)(\.(plumbline|promptpilot|(pytest|mypy|ruff)_cache)|__pycache__)\/|(^|\/)\.plumbline-tmp-[^/]*$/;
const CACHE =
  /(^|\/)(\.parcel-cache|\.(tox|nox|hypothesis|nyc_output|turbo|next|nuxt|svelte-kit|gradle|vite)|[^/]+\.egg-info|htmlcov|lcov-report|(?<!src\/.*)target\/(debug|release|tmp|doc|(test-)?classes|(surefire|failsafe)-reports|maven-[a-z]+|generated-[a-z-]+)|(bin|obj)\/(Debug|Release))\/|\.(pyc|tsbuildinfo)$|(^|\/)(\.(eslintcache|stylelintcache|coverage|DS_Store)|target\/(CACHEDIR\.TAG|\.[a-z_-]+\.json))$/;
const INSTALLED = /(^|\/)(node_modules|\.?venv|\.yarn\/(cache|unplugged))\//;
const OUTPUT_FOLDER =
  /^(?!(.*\/)?src\/)(.*\/)?(dist|build|out|target|obj|coverage|test-results|TestResults|playwright-report|\.cache|\.?te?mp)\//;
const KNOWN_REPORT =
  /^(?!(.*\/)?(src|fixtures?|__fixtures__|testdata)\/)(.*\/)?(coverage\/(tmp\/)?[^/]+\.(json|info|xml|html|png|txt)|coverage\/(base\.css|prettify\.(css|js)|sorter\.js|block-navigation\.js)|(junit|coverage|test-results?|test-report)[^/]*\.(xml|json|out)|lcov\.info|\.coverage\.[^/]+|[^/]+\.log)$/;
const REPORT_NAME =
  /(^|\/)(reports?|logs)\/|(report|results?|coverage|junit|output|cache|timings?|last[-_.]?run)[^/]*$|\.(log|out|db|sqlite3?|tap|trx|lcov|prof|tmp)$/i;
const RUNNER_FILE =
  /(^|\/)((vitest|jest|vite|playwright|cypress|karma|ava|eslint)\.(config|workspace|conf|setup)(\.[\w-]+)+|setupTests\.\w+|\.(mocharc|taprc|nycrc|c8rc|eslintrc)(\.\w+)?|\.(npmrc|coveragerc|flake8|eslintignore|golangci\.\w+)|(conftest|sitecustomize|usercustomize|pytest|unittest)\.py|(pytest|unittest)\/__main__\.py|\.?(pytest|tox|mypy)\.ini|\.?(pytest|ruff|clippy|bunfig|nextest)\.toml|setup\.cfg|\.cargo\/config(\.toml)?|\.mvn\/maven\.config|[^/]+\.runsettings|plumbline\.config\.json)$/;

/** `.env*` but for its examples, and key material. These are watched even when git ignores them, and never shown. */
export function isSecretPath(path: string): boolean {
  return (ENV_FILE.test(path) && !EXAMPLE.test(path)) || KEY_MATERIAL.test(path);
}

export function isSnapshotPath(path: string): boolean {
  return SNAPSHOT.test(path);
}

export function isSourcePath(path: string): boolean {
  return SOURCE.test(path);
}

export function isLockfile(path: string): boolean {
  return LOCKFILE.test(path);
}

/** Plumbline's own files and the caches of tools. Installed packages and well-known reports too, unless tracked. */
export function isNoise(path: string, tracked: boolean): boolean {
  // Without git, copies of what a restore replaced are kept in the root's `.plumbline`.
  const isState = STATE.test(path) && (!SOURCE.test(path) || /(^|\/)\.plumbline\/worktrees\//.test(path));
  return isState || CACHE.test(path) || (!tracked && (INSTALLED.test(path) || KNOWN_REPORT.test(path)));
}

/** Where builds and test runs usually write. A person may keep a file there too, so this is no proof. */
export function isOutputPath(path: string): boolean {
  return OUTPUT_FOLDER.test(path) || (REPORT_NAME.test(path) && !SOURCE.test(path) && !/(^|\/)src\//.test(path));
}

/** A file that a check reads its settings from without being told to. */
export function isRunnerFile(path: string): boolean {
  return RUNNER_FILE.test(path);
}
