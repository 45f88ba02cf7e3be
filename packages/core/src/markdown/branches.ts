// "Local:" and "Production:" above two commands may offer a choice or ask for both. Only the reader can tell, so the
// step keeps its commands, and is never run unasked.
import type { FoundCommand } from "./commands.js";
import { type Line, listItemOf, plainText } from "./scan.js";

/** A label that names one of a group seldom applies together with a label that names another. */
const RIVALS = [
  ["local(?:ly)?", "dev(?:elopment)?", "staging", "prod(?:uction)?"],
  ["mac(?:os)?", "linux", "ubuntu", "unix", "windows", "bash", "powershell"],
  ["npm", "pnpm", "yarn", "bun"],
  ["success(?:ful)?", "pass(?:ed|es)?", "fail(?:ed|s|ure)?", "yes", "no"],
].map((group) => new RegExp(`\\b(?:${group.join("|")})\\b`, "i"));
const OR_WORDS = ["or", "alternatively", "alternative", "otherwise", "else", "oder", "ou"];
const OFFERS_ANOTHER = new RegExp(`^[\\s(*_-]*(?:(?:${OR_WORDS.join("|")})\\b|或者?|または|или\\s)`, "i");
const CONDITION = /^[\s(*_-]*(?:if|when|in case)\b/i;
const UNDOES = /^\W*(?:to |optional\W+)?(?:roll ?back|revert|undo)\b/i;
const SHELL_COMMENT = /^\s*#+\s*(\S.*)/;
const MAX_LABEL_WORDS = 4;

/** The words of a line that leads into commands: a sub-heading, a line of prose, or a comment in a code block. */
function labelOf(line: Line): string | undefined {
  if (line.kind === "code") return SHELL_COMMENT.exec(line.text)?.[1];
  if (line.kind !== "text" && !line.heading) return undefined;
  const words = plainText(line.heading?.title ?? listItemOf(line)?.text ?? line.text);
  return words.replace(/[`:：].*/, "").trim();
}

/** The lines that stand directly above a command, or hold one. */
function leadIns(body: readonly Line[], commands: readonly FoundCommand[]): Line[] {
  const commandLines = new Set(commands.map(({ line }) => line));
  const shown = body.filter(({ kind }) => kind !== "blank" && kind !== "hidden");
  let inCommands = false;
  return shown.filter((line, index) => {
    if (line.kind === "code") return inCommands;
    inCommands = commandLines.has(line.number);
    const below = shown[index + 1];
    return inCommands || (below?.block !== undefined && commandLines.has(below.number));
  });
}

/** Two commands of one sentence with "or" between them. */
function joinedByOr(lines: readonly Line[], commands: readonly FoundCommand[]): string[] {
  return commands.flatMap(({ command, line }, index) => {
    const previous = commands[index - 1];
    const text = previous?.line === line ? lines.find(({ number }) => number === line)?.text : undefined;
    const between = text?.split(`\`${previous?.command}\``)[1]?.split(`\`${command}\``)[0] ?? "";
    return /\b(?:or|otherwise)\b/i.test(between) ? "or" : [];
  });
}

/** The labels in a step which suggest that not all of its commands are to be run. */
export function branchLabels(head: Line, body: readonly Line[], commands: readonly FoundCommand[]): string[] {
  if (commands.length < 2) return [];
  const labels = leadIns(body, commands).flatMap((line) => labelOf(line) || []);
  const short = labels.filter((label) => label.split(/\s+/).length <= MAX_LABEL_WORDS);
  const rivals = RIVALS.flatMap((group) => {
    const naming = short.filter((label) => group.test(label));
    const names = new Set(naming.map((label) => group.exec(label)?.[0].toLowerCase()));
    return names.size > 1 ? naming : [];
  });
  const conditions = labels.filter((label) => CONDITION.test(label));
  const found = [
    ...rivals,
    ...(conditions.length > 1 ? conditions : []),
    ...labels.filter((label) => OFFERS_ANOTHER.test(label)),
    ...joinedByOr([head, ...body], commands),
  ];
  return [...new Set(found)];
}

/** The sub-headings of a step that have commands of their own, if several do. */
export function commandHeadings(body: readonly Line[], commands: readonly FoundCommand[]): string[] {
  const headings = body.filter(({ heading }) => heading);
  const above = commands.flatMap(({ line }) => headings.findLast(({ number }) => number <= line) ?? []);
  const titles = [...new Set(above)].map((line) => plainText(line.heading?.title ?? ""));
  return titles.length > 1 ? titles : [];
}

/** Whether a step's title says that it takes back what the steps before it did. */
export function undoes(title: string): boolean {
  return UNDOES.test(title);
}
