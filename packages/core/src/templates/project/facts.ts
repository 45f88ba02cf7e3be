import { cutText, type Files } from "../../kernel/index.js";
import type { Check, ProjectFacts, RankedFile } from "../../project/index.js";
import { unlessRefused } from "../../project/internal.js";
import { code } from "../blocks.js";

/** `testTools` are those of the frameworks that only the tests use. */
export type DescribedProject = ProjectFacts & { testTools?: readonly string[] };

const MAX_CHECKS = 12;
const MAX_READ_BYTES = 500_000;

/** A file's text, or none when it is absent, too large or unreadable: a scan goes on without it. */
export function textIfAny(files: Files, path: string): Promise<string> {
  return unlessRefused(files.readText(path, MAX_READ_BYTES), "");
}

/** One shell line that runs a check from the root. */
export function commandOf({ command, cwd }: Check): string {
  if (cwd === ".") return command;
  return `(cd ${/^[\w][\w./@-]*$/.test(cwd) ? cwd : `'./${cwd.replaceAll("'", "'\\''")}'`} && ${command})`;
}

/** The checks, or in a large workspace the first few of each kind. */
export function mainChecks({ checks }: ProjectFacts): Check[] {
  if (checks.length <= MAX_CHECKS) return checks;
  return checks.filter((check) => checks.filter(({ kind }) => kind === check.kind).indexOf(check) < MAX_CHECKS / 4);
}

export function checkLines(facts: ProjectFacts): string[] {
  const shown = mainChecks(facts);
  const left = facts.checks.length - shown.length;
  return [
    ...shown.map((check) => `${check.label}: ${code(commandOf(check))}`),
    ...(left > 0 ? [`${left} more of these kinds, in other folders`] : []),
  ];
}

export function instructionFiles(facts: ProjectFacts): string[] {
  return facts.instructionFiles.toSorted((a, b) => a.split("/").length - b.split("/").length).slice(0, 8);
}

export function stackLines({ stack, frameworks: all, testTools = [], packageManager }: DescribedProject): string[] {
  const frameworks = all.filter((name) => !testTools.includes(name));
  return [
    stack.length > 0 && `Stack: ${stack.join(", ")}`,
    frameworks.length > 0 && `Frameworks and tools: ${frameworks.join(", ")}`,
    testTools.length > 0 && `Test tools: ${testTools.join(", ")}`,
    packageManager && `Package manager: ${packageManager}`,
  ].flatMap((line) => line || []);
}

/** What the project is, in a few lines. */
export function projectLines(facts: DescribedProject): string[] {
  const instructions = instructionFiles(facts);
  return [
    `Name: ${facts.name}${facts.description ? ` (${cutText(facts.description, 300)})` : ""}`,
    ...stackLines(facts),
    ...(instructions.length > 0 ? [`Read first: ${instructions.map(code).join(", ")}`] : []),
  ];
}

export function relatedLine({ path, symbols, tests }: RankedFile): string {
  const defines = symbols.length > 0 ? `defines ${symbols.slice(0, 4).map(code).join(", ")}` : "";
  const tested = tests.length > 0 ? `tested in ${tests.slice(0, 2).map(code).join(", ")}` : "";
  return [code(path), [defines, tested].filter(Boolean).join("; ")].filter(Boolean).join(": ");
}

const PROGRAMMING_LANGUAGE =
  /^(typescript|javascript|js|node(\.?js)?|python|py|go(lang)?|rust|java|kotlin|scala|c|c\+\+|c#|csharp|\.?net|dotnet|ruby|php|swift|dart|elixir|sql|bash|shell)\s*[\d.]*$/i;

/** A "language" argument may name the code's or the answer's. */
export function isProgrammingLanguage(language: string): boolean {
  return PROGRAMMING_LANGUAGE.test(language.trim());
}
