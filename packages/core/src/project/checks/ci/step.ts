// A shell script as the programs that it starts, without the launchers before them.
import { parse } from "shell-quote";
import { baseName } from "../../paths/index.js";

/** One command that the project's CI, tox, nox or pre-commit runs. */
export interface Step {
  /** Without its folder. */
  program: string;
  args: string[];
  /** Relative to the root. */
  cwd: string;
  /** It comes from a pre-commit hook, whose tool pre-commit installs for itself. */
  isHook?: boolean;
}

const ASSIGNMENT = /^(\w+)=(.*)$/s;
const SHELL_WORDS = ["export", "then", "else", "do", "time", "exec", "env", "xvfb-run", "sh", "bash"];
const LAUNCHERS = [
  /^(uv|poetry|pdm|pipenv|hatch|pipx|rye|pixi) run$/,
  /^(bundle|pnpm) exec$/,
  /^(python[\d.]*|py) -I?m$/,
  /^coverage run$/,
];
/** Options of launchers that take a value. */
const TAKES_VALUE = /^(--(no-|only-)?(group|extra|with|python|package|project|from|source|rcfile)|-p)$/;

function withoutOptions(words: readonly string[]): string[] {
  const [first = "", ...rest] = words;
  if (!first.startsWith("-")) return [...words];
  return withoutOptions(TAKES_VALUE.test(first) ? rest.slice(1) : rest);
}

function withoutLaunchers(words: readonly string[]): string[] {
  const [first = "", second] = words;
  const name = baseName(first);
  if (ASSIGNMENT.test(first) || SHELL_WORDS.includes(name) || name === "uvx" || name === "npx") {
    return withoutLaunchers(withoutOptions(words.slice(1)));
  }
  const isLaunched = LAUNCHERS.some((launcher) => launcher.test(`${name} ${second}`));
  return isLaunched ? withoutLaunchers(withoutOptions(words.slice(2))) : [...words];
}

/** A variable that the script does not set stays as `$NAME`. A line that does not parse has no tokens. */
function tokensOf(line: string, variables: Map<string, string>): ReturnType<typeof parse> {
  // Workflow expressions are not the shell's.
  const plain = line.replace(/\$\{\{.*?\}\}/g, "$UNKNOWN");
  try {
    return parse(plain, (name) => variables.get(name) ?? `$${name}`);
  } catch {
    return [];
  }
}

/** The words of each simple command. */
function commandsIn(line: string, variables: Map<string, string>): string[][] {
  const commands: string[][] = [[]];
  for (const token of tokensOf(line, variables)) {
    if (typeof token === "string") commands.at(-1)?.push(token);
    else if ("pattern" in token) commands.at(-1)?.push(token.pattern);
    else commands.push([]);
  }
  return commands;
}

export function stepOf(words: readonly string[], cwd: string): Step & { path: string } {
  const [path = "", ...args] = withoutLaunchers(words);
  return { program: baseName(path), path, args, cwd };
}

/** `path` is the program as it was written. */
export function stepsIn(script: string, cwd: string): (Step & { path: string })[] {
  const variables = new Map<string, string>();
  const lines = script.replace(/\\\n\s*/g, " ").split("\n");
  // A command whose failure is ignored is no check.
  const binding = lines.filter((line) => !/\|\| *(true|:)|--exit-zero/.test(line));
  return binding.flatMap((line) =>
    commandsIn(line, variables).flatMap((words) => {
      const [, name, value = ""] = ASSIGNMENT.exec(words.find((word) => word !== "export") ?? "") ?? [];
      if (name) variables.set(name, value);
      // The shell splits an unquoted variable, such as a list of folders.
      const split = words.flatMap((word) => ([...variables.values()].includes(word) ? word.split(" ") : word));
      const step = stepOf(split.filter(Boolean), cwd);
      return step.program ? [step] : [];
    }),
  );
}
