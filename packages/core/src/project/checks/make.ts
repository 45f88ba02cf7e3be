import type { Folder } from "../folder.js";
import { type Found, foundIn } from "./found.js";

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

export async function makeChecks(folder: Folder): Promise<Found[]> {
  const makefile = await readMakefile(folder);
  if (!makefile) return [];
  const first = (...targets: string[]): string | undefined => {
    const target = targets.find(
      (name) => makefile.rules.has(name) && !/--watch\b/.test(makefile.rules.get(name) ?? ""),
    );
    return target && `make ${target}`;
  };
  return foundIn(folder, makefile.name, {
    lint: first("lint", "vet"),
    typecheck: first("typecheck", "type-check", "mypy"),
    test: first("test", "tests", "check"),
    // `all` in a Makefile that only gathers tasks may install or deploy.
    build: first("build") ?? (/\$[({](CC|CXX)[)}]|\b(gcc|g\+\+|clang|cc) /.test(makefile.text) && first("all")),
  });
}
