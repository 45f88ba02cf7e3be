import { CHECK_KINDS, type CheckKind } from "../check.js";
import type { Folder } from "../folder.js";
import { type PackageJson, packageManagerOf, readPackage, workspaceMembers } from "../package-json.js";
import { lineOf, stepsFor } from "./ci/steps.js";
import { type Found, preferring } from "./found.js";

/** In order of preference. */
const SCRIPT_NAMES: Record<CheckKind, readonly string[]> = {
  lint: ["lint", "lint:check", "lint:ci", "check:lint", "eslint", "lint:js", "lint:eslint"],
  typecheck: [
    "typecheck",
    "type-check",
    "check-types",
    "check:types",
    "types:check",
    "test:types",
    "lint:types",
    "tsc",
  ],
  test: ["test", "test:ci", "test:run", "test:once", "test:unit", "test:all", "tests", "unit"],
  build: ["build", "build:ci", "build:prod", "compile"],
};
/** What a script of another name, such as `check`, may run to count as this kind. */
const SOLE_COMMAND: Partial<Record<CheckKind, RegExp>> = {
  lint: /^(eslint|biome (check|lint|ci)|oxlint)\b[^&|;]*$/,
  typecheck: /^((vue-)?tsc\b[^&|;]*--noEmit|(svelte-kit sync && )?svelte-check|astro check)[^&|;]*$/,
};
const WATCHES = [
  /--(auto-)?watch(All|-path)?(?![\w-]|[= ]false)/,
  /\b(tsc|mocha|vitest|rollup|webpack|babel|ava|sass)\b[^&|;]*\s-w(\s|$)/,
  /\b(vitest (watch|dev)|cypress open|tsx watch|webpack serve)(\s|$)/,
  /\b(nodemon|tsc-watch|chokidar|onchange)(\s|$)/,
  /\b(vitest|playwright)\b[^&|;]*--ui\b/,
];
const PLACEHOLDER = /no test specified/i;
const REWRITES = /--(fix|write|apply)(?![\w-])/;
const PROGRAM_RUNNERS: Readonly<Record<string, string>> = {
  npm: "npm exec --no --",
  pnpm: "pnpm exec",
  yarn: "yarn run",
  bun: "bun run",
};
const SCRIPT_RUNNER = /\b(npm|pnpm|yarn|bun|run-[sp]|npm-run-all2?|concurrently|turbo|lerna|nx|node --run)\b([^&|;]*)/g;

/** The scripts of a package that a command line runs, with their pre and post scripts and all that those run. */
export function scriptsCalledBy(
  line: string,
  scripts: PackageJson["scripts"],
  called = new Set<string>(),
): Set<string> {
  const words = [...line.matchAll(SCRIPT_RUNNER)].flatMap((match) => (match[2] ?? "").split(/[\s"',=]+/));
  for (const word of words.map((each) => each.replace(/^(npm|pnpm|yarn|bun):/, ""))) {
    const prefix = word.match(/^([^*]+)\*+$/)?.[1];
    const names = prefix ? Object.keys(scripts).filter((name) => name.startsWith(prefix)) : [word];
    for (const name of names.flatMap((each) => (each in scripts ? [`pre${each}`, each, `post${each}`] : []))) {
      const script = scripts[name];
      if (script === undefined || called.has(name)) continue;
      scriptsCalledBy(script, scripts, called.add(name));
    }
  }
  return called;
}

/** The folder's package scripts that CI runs, itself or through other scripts, in the order that it first does. */
async function scriptsInCi({ folder, scripts }: PackageJson): Promise<string[]> {
  return (await stepsFor(folder)).flatMap((step) => [...scriptsCalledBy(lineOf(step), scripts)]);
}

/** Whether CI builds before it tests. The tests may then read the build's output. */
export async function buildsFirst(folder: Folder): Promise<boolean> {
  const called = folder.has("package.json") ? await scriptsInCi(await readPackage(folder)) : [];
  const test = called.findIndex((name) => SCRIPT_NAMES.test.includes(name));
  return called.slice(0, Math.max(test, 0)).some((name) => SCRIPT_NAMES.build.includes(name));
}

/** In order of preference. */
function scriptsFor(kind: CheckKind, { scripts }: PackageJson, inCi: readonly string[]): string[] {
  const runs = (name: string): string =>
    [...scriptsCalledBy(`npm run ${name}`, scripts)].map((called) => scripts[called]).join(" ; ");
  const byContent = Object.keys(scripts).filter(
    (name) => /^[\w:.-]+$/.test(name) && SOLE_COMMAND[kind]?.test(scripts[name] ?? "") && !REWRITES.test(runs(name)),
  );
  const usable = [...SCRIPT_NAMES[kind], ...byContent].filter(
    (name) =>
      scripts[name]?.trim() && !PLACEHOLDER.test(scripts[name]) && !WATCHES.some((mode) => mode.test(runs(name))),
  );
  const ciFirst = preferring([...new Set(usable)], (name) => inCi.includes(name));
  return preferring(ciFirst, (name) => !REWRITES.test(runs(name)));
}

/** For a script that is one command which rewrites files: that command without the flags that make it. */
export async function readOnlyCommand(folder: Folder, command: string): Promise<string | undefined> {
  const [, manager = "", name = ""] = /^(npm|pnpm|yarn|bun) run (\S+)$/.exec(command) ?? [];
  const script = (await readPackage(folder)).scripts[name] ?? "";
  const isOneLinter = /^(eslint|biome|oxlint|stylelint|standard|xo) [^&|;]*$/.test(script);
  if (!isOneLinter || !REWRITES.test(script)) return undefined;
  return `${PROGRAM_RUNNERS[manager]} ${script.replace(/ --(fix|write|apply|unsafe)[\w-]*/g, "")}`;
}

/** npm can run the scripts of packages that another manager installed. */
async function installedManager(root: PackageJson): Promise<string> {
  const [manager, { has, isInstalled }] = [packageManagerOf(root), root.folder];
  return manager !== "npm" && has("node_modules") && !(await isInstalled(manager)) ? "npm" : manager;
}

/** A kind's root script, or else that of each workspace package. */
export async function scriptChecks(folder: Folder): Promise<Found[]> {
  if (!folder.has("package.json")) return [];
  const root = await readPackage(folder);
  const manager = await installedManager(root);
  const members = await workspaceMembers(root);
  const inCi = await scriptsInCi(root);

  const checkOf = (kind: CheckKind, manifest: PackageJson): Found[] => {
    // A damaged manifest must not pass for one without checks. Running it shows the package manager's own error.
    const names = manifest.damaged && kind === "test" ? ["test"] : scriptsFor(kind, manifest, inCi);
    const [command, ...alternatives] = names.map((name) => {
      // Angular's runner watches unless it is told not to.
      const once = /^ng test(?!.*watch)/.test(manifest.scripts[name] ?? "");
      const flags = once ? `${manager === "npm" ? " --" : ""} --watch=false` : "";
      return `${manager} run ${name}${flags}`;
    });
    return command ? [{ kind, command, alternatives, folder: manifest.folder, source: "package.json" }] : [];
  };
  return CHECK_KINDS.flatMap((kind) => {
    const own = checkOf(kind, root);
    return own.length > 0 ? own : members.flatMap((member) => checkOf(kind, member));
  });
}
