import { CHECK_KINDS, type CheckKind } from "../check.js";
import type { Folder } from "../folder.js";
import { stepsFor } from "./ci/steps.js";
import { type Found, preferring } from "./found.js";

const MAKEFILES = ["GNUmakefile", "makefile", "Makefile"];
const RULE = /^([^\s#:=][^#:=\n]*)::?(?!:?=)(.*)((?:\n(?:\t.*|(?:#.*)?(?=\n\t)))*)/gm;
const VARIABLE = /^(?:export +|override +)?([\w.]+)\s*[:?+!]*=.*/gm;
// These change how every recipe runs, or whether its failure counts.
const GLOBAL_SETTING = /^(SHELL|\.SHELLFLAGS|MAKEFLAGS|\.IGNORE|\.ONESHELL|-?include)\b.*/gm;

export interface Makefile {
  name: string;
  text: string;
  /** By target: its prerequisites and recipe. */
  rules: Map<string, string>;
}

export async function readMakefile(folder: Folder): Promise<Makefile | undefined> {
  const name = MAKEFILES.find(folder.has);
  if (!name) return undefined;
  const text = (await folder.read(name)).replace(/\\\n\s*/g, " ");
  const rules = new Map<string, string>();
  for (const [, targets = "", needs = "", recipe = ""] of text.matchAll(RULE)) {
    const body = `${needs.replace(/#.*/, "").trimEnd()}${recipe.replace(/\n(#.*)?(?=\n)/g, "")}`;
    for (const target of targets.trim().split(/\s+/)) rules.set(target, (rules.get(target) ?? "") + body);
  }
  return { name, text, rules };
}

/** The rules that these targets lead to, and the variables that those use. */
export function rulesBehind({ text, rules }: Makefile, targets: readonly string[]): string[] {
  const reached = new Set(targets.filter((target) => rules.has(target)));
  for (const target of reached) {
    const [needs = "", ...recipe] = (rules.get(target) ?? "").split("\n");
    const words = [needs, ...recipe.filter((line) => /\bmake\b/i.test(line))].flatMap((line) => line.split(/\s+/));
    for (const word of words) if (rules.has(word)) reached.add(word);
  }
  const lines = new Set([...reached].map((target) => `${target}:${rules.get(target)}`));
  const variables = [...text.matchAll(VARIABLE)];
  // Only variables in recipes: a list of prerequisites grows with every new source file.
  for (const line of lines) {
    const commands = [
      ...line.matchAll(/(?:\n\t[@+-]*|[;&|=]\s*)\$[({](\w+)[)}]|\$[({](\w*(?:FLAGS|ARGS|OPTS)\w*)[)}]/g),
    ];
    for (const [assignment, name = ""] of variables)
      if (commands.some((use) => use.includes(name))) lines.add(assignment);
  }
  return [...lines, ...(text.match(GLOBAL_SETTING) ?? [])];
}

const TARGETS: Readonly<Record<CheckKind, readonly string[]>> = {
  lint: ["lint", "vet"],
  typecheck: ["typecheck", "type-check", "mypy"],
  test: ["test", "tests", "check"],
  build: ["build"],
};
/** Tools that recipes expect on the PATH, and that no toolchain brings. */
const SEPARATE_TOOLS = [
  ...["golangci-lint", "golint", "staticcheck", "goimports", "gotestsum", "richgo"],
  ...["uv", "poetry", "pdm", "pipenv", "tox", "pre-commit", "docker"],
];
const COMPILES_C = /\$[({](CC|CXX)[)}]|\b(gcc|g\+\+|clang|cc) /;

async function lacksTool(folder: Folder, makefile: Makefile, target: string): Promise<boolean> {
  const rules = rulesBehind(makefile, [target]).join("\n");
  const started = [...rules.matchAll(/(?:\n\t[@+]*|&& +)([\w-]+) /g)].map(([, program = ""]) => program);
  const needed = started.filter((program) => SEPARATE_TOOLS.includes(program));
  return (await Promise.all(needed.map(folder.isInstalled))).includes(false);
}

/** Each kind's targets, in order of preference. */
export async function makeChecks(folder: Folder): Promise<Found[]> {
  const makefile = await readMakefile(folder);
  if (!makefile) return [];
  const { rules, text, name: source } = makefile;
  const inCi = (await stepsFor(folder)).flatMap(({ program, args }) => (program === "make" ? args : []));
  const found: Found[] = [];
  for (const kind of CHECK_KINDS) {
    // `all` in a Makefile that only gathers tasks may install or deploy.
    const names = kind === "build" && COMPILES_C.test(text) ? [...TARGETS.build, "all"] : TARGETS[kind];
    const targets = names.filter((name) => rules.has(name) && !/--watch\b/.test(rules.get(name) ?? ""));
    for (const target of preferring(targets, (name) => inCi.includes(name))) {
      const isLastResort = await lacksTool(folder, makefile, target);
      found.push({ kind, command: `make ${target}`, folder, source, isLastResort });
    }
  }
  return found;
}
