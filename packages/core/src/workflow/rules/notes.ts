// Reads a phase's fields out of Markdown notes, for callers that send little else. What is read here is then held
// against the project, as submitted fields are.
import { foldName } from "../../kernel/index.js";
import { type Line, listItemOf, plainText, scanMarkdown, sectionsOf, textOf } from "../../markdown/scan.js";
import type { Phase } from "./events.js";
import type { PhaseName } from "./phases.js";

type Fields = Record<string, unknown>;

const IN_NOTES = "See the notes.";
const MOST_MENTIONS = 100;
const PATH = /^[\w@.][\w@./[\]()+-]+\.[a-z]\w{0,7}$/i;
const NUMBERED_APPROACH = /^(approach|option|alternative)\s+(\d+|[a-z])\b/i;

/** The lines under the innermost heading that matches. */
function under(lines: readonly Line[], title: RegExp): Line[] {
  const matching = sectionsOf(lines).filter((section) => title.test(section.title));
  return matching.toSorted((a, b) => b.level - a.level)[0]?.lines ?? [];
}

function items(lines: readonly Line[]): string[] {
  const listed = lines.filter((line) => listItemOf(line));
  const margin = listed.reduce((least, { indent }) => Math.min(least, indent), Number.POSITIVE_INFINITY);
  return listed.filter(({ indent }) => indent === margin).map((line) => plainText(listItemOf(line)?.text ?? ""));
}

function orMissing<Item>(list: Item[]): Item[] | undefined {
  return list.length > 0 ? list : undefined;
}

function prose(lines: readonly Line[]): string | undefined {
  return textOf(lines.filter(({ kind }) => kind === "text")) || undefined;
}

function pathsInText(text: string): string[] {
  const words = text.split(/[\s`"'*,;:]+/).map((word) => word.replace(/^\(|[).]+$/g, ""));
  return words.filter((word) => PATH.test(word) && !word.includes(".."));
}

function listedPaths(lines: readonly Line[], title: RegExp): string[] | undefined {
  return orMissing(items(under(lines, title)).flatMap((item) => pathsInText(item).slice(0, 1)));
}

function audit(lines: readonly Line[], given: Fields): Fields {
  const listed = given.files ?? listedPaths(lines, /^files?( (analy[sz]ed|read|reviewed|audited))?:?$/i);
  const mentioned = [...new Set(pathsInText(textOf(lines)))].slice(0, MOST_MENTIONS);
  const rest = { issues: items(under(lines, /issue|problem/i)), changesList: [] };
  if (listed || given.filesAnalyzed) return { filesAnalyzed: listed, ...rest };
  return mentioned.length > 0 ? { filesAnalyzed: [], filesMentioned: mentioned, ...rest } : {};
}

/** "Approach 1: Simple" is named by either half. */
function firstNamed(names: readonly string[], text: string): string | undefined {
  const mentions = names.flatMap((name) => {
    const halves = name
      .split(/:| [-–—] /)
      .map(foldName)
      .filter(Boolean);
    return halves.map((half) => ({ name, at: foldName(text).indexOf(half) }));
  });
  return mentions.filter(({ at }) => at >= 0).toSorted((a, b) => a.at - b.at)[0]?.name;
}

function comparison(lines: readonly Line[]): Fields {
  const headings = sectionsOf(lines).map(({ title }) => title);
  const section = under(lines, /approaches|options|alternatives/i);
  const names =
    orMissing(headings.filter((title) => NUMBERED_APPROACH.test(title))) ??
    orMissing(sectionsOf(section).map(({ title }) => title)) ??
    items(section);
  const label = textOf(lines).match(/^\W*(recommend|chosen|decision)\w*\W*:.+$/im)?.[0];
  const justification = prose(under(lines, /recommend|decision|chosen/i)) ?? label;
  if (names.length === 0) return {};
  return {
    approaches: names.map((name) => ({ name, complexity: IN_NOTES, risk: IN_NOTES })),
    recommendation: firstNamed(names, justification ?? "") ?? justification,
    justification,
    selectedImplementationOrder: orMissing(items(under(lines, /order|steps/i))) ?? [IN_NOTES],
  };
}

/** An answer is all that stands between its question mark and the next question's line. */
function questions(lines: readonly Line[]): Fields[] {
  const asked: { question: string; answer: string }[] = [];
  for (const line of lines) {
    const text = plainText(line.heading?.title ?? listItemOf(line)?.text ?? line.text);
    const mark = text.search(/\?(\s|$)/) + 1;
    const last = asked.at(-1);
    if (mark > 0) asked.push({ question: text.slice(0, mark), answer: text.slice(mark) });
    else if (line.heading) break;
    else if (last) last.answer += ` ${text}`;
  }
  return asked.map(({ question, answer }) => ({ question, answer: answer.trim().replace(/^a(nswer)?\d*:\s*/i, "") }));
}

const summary = (lines: readonly Line[]): string | undefined => prose(under(lines, /summary/i)) ?? prose(lines);

const READERS: Readonly<Partial<Record<PhaseName, (lines: readonly Line[], given: Fields) => Fields>>> = {
  PLANNING: (lines) => ({
    goal: prose(under(lines, /goal|objective/i)),
    steps: orMissing(items(under(lines, /steps|tasks|plan/i))),
    acceptanceCriteria: orMissing(items(under(lines, /criteria|done when/i))),
  }),
  AUDIT_INVENTORY: audit,
  COMPARE_ANALYZE: comparison,
  QUESTION_DETERMINE(lines) {
    const plan = orMissing(items(under(lines, /plan|steps/i)));
    return plan ? { plan, questions: questions(under(lines, /question/i)) } : {};
  },
  WRITE_OR_REFACTOR: (lines) => ({
    summary: summary(lines),
    filesModified: listedPaths(lines, /^(files (modified|changed)|(modified|changed) files)/i),
  }),
  ITERATE: (lines, given) => ({ fixes: given.fixesApplied ?? (lines.length > 0 ? items(lines) : undefined) }),
  PRESENT: (lines) => ({ summary: summary(lines) }),
};

function customFields(lines: readonly Line[], names: readonly string[]): Fields {
  const sections = sectionsOf(lines);
  const textFor = (name: string): string | undefined =>
    prose(sections.find(({ title }) => foldName(title) === foldName(name))?.lines ?? []);
  return Object.fromEntries(names.map((name) => [name, textFor(name)]));
}

/** A string of keywords is no account of the work. */
function isWrittenOut(line: Line): boolean {
  return line.kind === "heading" || listItemOf(line) !== undefined || /[.!:。](\s|$)/.test(line.text);
}

/** The fields that the notes give, and those that `given` has under an older name. */
export function fieldsInNotes({ name, custom }: Phase, notes: string, given: Fields): Fields {
  const scanned = scanMarkdown(notes);
  const lines = scanned.some(isWrittenOut) ? scanned : [];
  const read = custom ? customFields(lines, custom.requiredFields) : READERS[name as PhaseName]?.(lines, given);
  return Object.fromEntries(Object.entries(read ?? {}).filter(([, value]) => value !== undefined));
}
