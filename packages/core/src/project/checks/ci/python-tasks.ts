// The commands of tox, nox and pre-commit.
import { parse as parseToml } from "smol-toml";
import type { Folder } from "../../folder.js";
import { parseYaml, record } from "./services.js";
import { type Step, stepOf, stepsIn } from "./step.js";

const INI_COMMANDS = /^commands *=(.*(?:\n(?:[ \t].*)?)*)/gm;
const NOX_CALL = /\bsession\.run\(([^()]*)/g;
const HOOK_COMMANDS: Readonly<Record<string, string>> = {
  ruff: "ruff check",
  "ruff-check": "ruff check",
  flake8: "flake8",
  mypy: "mypy --ignore-missing-imports",
  pyright: "pyright",
  "golangci-lint": "golangci-lint run",
};

function withToxDefaults(text: string): string {
  return text
    .replace(/\{posargs(?::([^{}]*))?\}/g, "$1")
    .replace(/\{(env_?python)\}/g, "python")
    .replace(/\{(toxinidir|tox_root)\}/g, ".");
}

function iniSteps(text: string, cwd: string): Step[] {
  return [...text.matchAll(INI_COMMANDS)].flatMap(([, block = ""]) => {
    // A line may be for some environments only, as in `lint: flake8`.
    const script = withToxDefaults(block).replace(/^[ \t]*[\w!,{}.-]+: /gm, "");
    return stepsIn(script, cwd);
  });
}

function toxTableSteps(table: unknown, cwd: string): Step[] {
  return Object.entries(record(table)).flatMap(([key, value]) => {
    if (key === "legacy_tox_ini") return iniSteps(String(value).replace(/^ +(?=commands)/gm, ""), cwd);
    if (key !== "commands" || !Array.isArray(value)) return toxTableSteps(value, cwd);
    return value.map((command) => {
      const words = [command]
        .flat()
        .flatMap((word) => (typeof word === "string" ? word : (record(word).default ?? [])));
      return stepOf(words.map((word) => withToxDefaults(String(word))).filter(Boolean), cwd);
    });
  });
}

function tomlOf(text: string): Record<string, unknown> {
  try {
    return parseToml(text);
  } catch {
    return {};
  }
}

/** An argument that is not a plain string is unknown, but for the person's own extra arguments. */
function noxSteps(text: string, cwd: string): Step[] {
  return [...text.matchAll(NOX_CALL)].map(([, list = ""]) => {
    const args = list.split(",").map((arg) => arg.trim());
    const words = args.filter((arg) => arg && !/^\w+=|posargs/.test(arg));
    return stepOf(
      words.map((word) => /^(["'])(.*)\1$/.exec(word)?.[2] ?? "$UNKNOWN"),
      cwd,
    );
  });
}

/** What a hook is given: the folder that its `files` names, or everything. Any other selection is unknown. */
function targetOf(hook: Record<string, unknown>, config: Record<string, unknown>): string[] {
  if (hook.pass_filenames === false) return [];
  if (hook.exclude || config.exclude) return ["$UNKNOWN"];
  return [hook.files ? (/^\^?([\w-]+)(\/(\.\*)?)?$/.exec(String(hook.files))?.[1] ?? "$UNKNOWN") : "."];
}

function hookSteps(text: string, cwd: string): Step[] {
  const config = record(parseYaml(text));
  const hooks = [config.repos].flat().flatMap((repo) => [record(repo).hooks].flat().map(record));
  return hooks.flatMap((hook) => {
    const command = hook.entry ?? (Object.hasOwn(HOOK_COMMANDS, String(hook.id)) && HOOK_COMMANDS[String(hook.id)]);
    const [step] = typeof command === "string" && String(hook.stages) !== "manual" ? stepsIn(command, cwd) : [];
    const args = [hook.args ?? []].flat().map(String);
    return step ? [{ ...step, args: [...step.args, ...args, ...targetOf(hook, config)], isHook: true }] : [];
  });
}

export async function taskSteps(folder: Folder): Promise<Step[]> {
  const { path, read } = folder;
  const pyproject = await read("pyproject.toml");
  return [
    ...iniSteps(`${await read("tox.ini")}\n${await read("setup.cfg")}`, path),
    ...toxTableSteps(tomlOf(await read("tox.toml")), path),
    ...toxTableSteps(pyproject.includes("tool.tox") ? record(tomlOf(pyproject).tool).tox : undefined, path),
    ...noxSteps(await read("noxfile.py"), path),
    ...hookSteps(await read(".pre-commit-config.yaml"), path),
  ];
}
