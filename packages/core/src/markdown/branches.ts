// "Local:" and "Production:" above two commands may offer a choice or ask for both. Only the reader can tell, so the
// step keeps its commands, and is never run unasked.
import type { FoundCommand } from "./commands.js";
import { type Line, listItemOf, plainText } from "./scan.js";

/** A label that names one of a group seldom applies together with a label that names another. */
const RIVALS = [
  ["local(?:ly)?", "dev(?:elopment)?", "staging", "prod(?:uction)?"],
  ["mac(?:os)?", "linux", "ubuntu", "unix", "windows", "bash", "powershell"],
  ["npm", "pnpm", "yarn", "bun"],
].map((group) => new RegExp(`\\b(?:${group.join("|")})\\b`, "i"));
const OR_WORDS = ["or", "alternatively", "alternative", "otherwise", "else", "oder", "ou"];
const OFFERS_ANOTHER = new RegExp(`^[\\s(*_-]*(?:(?:${OR_WORDS.join("|")})\\b|或者?|または|или\\s)`, "i");
const SHELL_COMMENT = /^\s*#+\s*(\S.*)/;
const MAX_LABEL_WORDS = 4;

/** The words of a line that leads into commands: a sub-heading, a line of prose, or a comment in a code block. */
function labelOf(line: Line): string | undefined {
  if (line.kind === "code") return SHELL_COMMENT.exec(line.text)?.[1];
  if (line.kind !== "text" && !line.heading) return undefined;
  const words = plainText(line.heading?.title ?? listItemOf(line)?.text ?? line.text);
  return words.replace(/`.*/, "").replace(/[:：]?\s*$/, "");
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

/** The labels in a step's body which suggest that not all of its commands are to be run. */
export function branchLabels(body: readonly Line[], commands: readonly FoundCommand[]): string[] {
  if (commands.length < 2) return [];
  const labels = leadIns(body, commands).flatMap((line) => labelOf(line) || []);
  const short = labels.filter((label) => label.split(/\s+/).length <= MAX_LABEL_WORDS);
  const rivals = RIVALS.flatMap((group) => {
    const naming = short.filter((label) => group.test(label));
    const names = new Set(naming.map((label) => group.exec(label)?.[0].toLowerCase()));
    return names.size > 1 ? naming : [];
  });
  return [...rivals, ...labels.filter((label) => OFFERS_ANOTHER.test(label))];
}

/** The sub-headings of a step that have commands of their own, if several do. */
export function commandHeadings(body: readonly Line[], commands: readonly FoundCommand[]): string[] {
  const headings = body.filter(({ heading }) => heading);
  const above = commands.flatMap(({ line }) => headings.findLast(({ number }) => number <= line) ?? []);
  const titles = [...new Set(above)].map((line) => plainText(line.heading?.title ?? ""));
  return titles.length > 1 ? titles : [];
}
