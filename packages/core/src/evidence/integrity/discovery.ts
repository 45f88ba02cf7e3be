import type { Workspace } from "../../kernel/index.js";
import type { Check } from "../../project/index.js";
import { pathMatcher } from "../../project/paths/index.js";
import { type Language, languageOf } from "../../syntax/index.js";
import { textAt } from "../tree/ignore-rules.js";

/** The names that runners pick up by default. */
const DISCOVERED: Readonly<Record<Language, RegExp>> = {
  js: /\.(test|spec|cy)\.\w+$|(^|\/)__tests__\//,
  python: /(^|\/)(test[^/]*|[^/]+_test)\.py$/,
  go: /^(?!(.*\/)?(_|testdata\/)).*_test\.go$/,
  rust: /(^|\/)src\/|(^|\/)tests\/([^/]+|[^/]+\/main)\.rs$/,
  java: /(^|\/)Test[^/]*$|(Tests?|TestCase|IT)\.\w+$/,
  kotlin: /\.kt$/,
  csharp: /\.cs$/,
  ruby: /_(spec|test)\.rb$|(^|\/)(test|spec)_[^/]+$/,
  php: /Test\.php$/,
};
const BY_NODE_OR_MOCHA = /(^|\/)test\/|(^|\/)(test(-[^/]+)?|[^/]+[-_.]test)\.\w+$/;
const NEVER_ENTERED = /(^|\/)(\.[^/]+|node_modules|dist|build|venv)\//;
const CONFIG_NAME =
  /^((vitest|vite|jest)\.config\.\w+|\.mocharc\.\w+|pytest\.ini|pyproject\.toml|setup\.cfg|tox\.ini)$/;
const SELECTOR_SETTING = /\b(?:include|testMatch|roots|spec|testpaths)"?\s*[:=]\s*(\[[^\]]*\]|.*)/g;

/** The paths and globs that the test commands and the runners' settings name. */
function selectors({ disk }: Workspace, checks: readonly Check[]): string[] {
  return checks.flatMap(({ kind, cwd, definition }) => {
    if (kind !== "test") return [];
    const configs = disk.list(cwd).filter(({ name }) => CONFIG_NAME.test(name));
    const settings = configs.flatMap(({ name }) => [...textAt(disk, `${cwd}/${name}`).matchAll(SELECTOR_SETTING)]);
    // Coverage and packaging have an `include` too.
    const aboutTests = settings.filter(
      ([setting, value = ""]) => !setting.startsWith("include") || /test|spec/.test(value),
    );
    const commands = definition
      .replace(/^\S*package\.json \S+ /gm, "")
      .replace(/(^|[;&|]\s*)(npm|pnpm|yarn|bun|cargo|go|make|mvn|dotnet)( run)? \S+/gm, "");
    const words = [commands, ...aboutTests.map(([, value]) => value)]
      .join(" ")
      .replaceAll("<rootDir>/", "")
      .split(/[\s"']+/);
    return words.filter((word) => /^[\w*.]/.test(word)).map((word) => (cwd === "." ? word : `${cwd}/${word}`));
  });
}

/** Whether a test that ran in one file would, as far as names tell, be passed over in another. */
export function discoveryLoss(workspace: Workspace, checks: readonly Check[]): (from: string, to: string) => boolean {
  const commands = checks.map(({ definition }) => definition).join("\n");
  const selector = pathMatcher(selectors(workspace, checks), { deep: true });
  const isSelected = (path: string): boolean => selector(path) !== undefined;
  const isDiscovered = (path: string): boolean => {
    const language = languageOf(path);
    if (!language || NEVER_ENTERED.test(path)) return false;
    if (language !== "js") return DISCOVERED[language].test(path);
    if (/\bmocha\b/.test(commands))
      return isSelected(path) || (/--recursive/.test(commands) ? /^test\// : /^test\/[^/]+$/).test(path);
    return (/\bnode\b.* --test\b|\b(ava|tape?)\b/.test(commands) ? BY_NODE_OR_MOCHA : DISCOVERED.js).test(path);
  };
  // A glob that names files replaces the runner's default names. A folder only says where to look.
  const isMatched = (path: string): boolean => /\*.*\.\S+$/.test(selector(path) ?? "");
  const isLost = (from: string, to: string): boolean => isDiscovered(from) && !isDiscovered(to) && !isMatched(to);
  const isNamed = (path: string): boolean => commands.includes(path);
  return (from, to) => !isNamed(to) && (isSelected(from) ? !isSelected(to) || isLost(from, to) : isLost(from, to));
}
