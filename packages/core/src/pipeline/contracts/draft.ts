import { blockTitle, hasWords, isFence, type Line, linesOf, saysSomething, unframed } from "./lines.js";
import { type Reading, reading, rejection } from "./reading.js";

export interface Draft {
  /** The two blocks, without any words or fence around them. */
  text: string;
  emptySections: string[];
}

export const SYSTEM_HEADINGS = [
  "Primary Role",
  "High-Level Objectives",
  "Domain Expertise & Resources",
  "Allowed Tools & APIs",
  "Operating Constraints",
  "Interaction Style & Voice",
  "Memory & Context Handling",
  "Self-Monitoring & Reflection",
  "Example Exchanges (Few-Shot)",
  "Safety & Ethics",
  "Deliverable Structure",
] as const;
export const TASK_LABELS = ["GOAL:", "RETURN FORMAT:", "WARNINGS & REQUIREMENTS:", "CONTEXT:"] as const;

const TITLES = ["SYSTEM PROMPT", "TASK PROMPT"] as const;

/** Metapod's system prompt and task prompt. */
export function readDraft(output: string): Reading<Draft> {
  const lines = linesOf(output);
  const places = TITLES.map((title) => lines.flatMap((line, index) => (blockTitle(line) === title ? index : [])));
  const miscounted = TITLES.flatMap((title, index) =>
    places[index]?.length === 1
      ? []
      : `There must be exactly one "=== ${title} ===" line; found ${places[index]?.length}.`,
  );
  const [system = 0, task = 0] = places.flat();
  if (miscounted.length > 0) return rejection(miscounted);
  if (task < system) return rejection(['"=== SYSTEM PROMPT ===" must come before "=== TASK PROMPT ===".']);

  const blocks = [
    readBlock(TITLES[0], lines.slice(system + 1, task), SYSTEM_HEADINGS),
    readBlock(TITLES[1], lines.slice(task + 1), TASK_LABELS),
  ];
  return reading(
    blocks.flatMap(({ reasons }) => reasons),
    { text: unwrapped(output, lines, system, task), emptySections: blocks.flatMap(({ empty }) => empty) },
  );
}

function readBlock(title: string, lines: Line[], names: readonly string[]): { reasons: string[]; empty: string[] } {
  const patterns = names.map((name) => ({ name, pattern: headingPattern(name) }));
  const filled = new Map<string, boolean>();
  let current: string | undefined;
  for (const line of lines) {
    // `**Primary Role** You are…` has only the end of the emphasis to set the heading off.
    const text = /^[\s\d.)-]*\*\*[^*]+\*\* +\w/.test(line.raw) ? boldLead(line) : unframed(line.plain);
    const heading = patterns.find(({ pattern }) => pattern.test(text));
    if (heading) {
      current = heading.name;
      filled.set(current, filled.get(current) || saysSomething(text.replace(heading.pattern, "")));
    } else if (current && /[^\s=_-]/.test(line.plain) && !isFence(line)) filled.set(current, true);
  }
  const reasons = names.filter((name) => !filled.has(name)).map((name) => `The ${title} block lacks "${name}".`);
  const empty = names.filter((name) => filled.get(name) === false);
  if (empty.length === names.length) reasons.push(`The ${title} block has nothing under its headings.`);
  return { reasons, empty };
}

function boldLead({ raw }: Line): string {
  return raw.replace(/^[\s\d.)-]*\*\*([^*]+)\*\*/, "$1:").trim();
}

function headingPattern(name: string): RegExp {
  const words = name
    .replace(/:| \(.*/, "")
    .replace(/s?(?= |$)/g, "s?")
    .replace(/ &s\? /, "\0")
    .replace(/[ -]/g, "[ _–-]?")
    .replace("\0", "[ _]?(?:&|and|/|\\+)[ _]?");
  const numbering = "(?:(?:section |part |\\()?(?:\\d{1,2}|[ivx]{1,4}|[a-k])[.):]? ?(?:[–—-] )?)?";
  const aside = "(?: ?\\([^)]{0,60}\\)|[ ,–—-]{1,3}few[ -]?shot)?";
  return new RegExp(`^${numbering}[[<]?${words}${aside}(?: ?[:.\\]>–—]| -|$)`, "i");
}

function unwrapped(output: string, lines: Line[], system: number, task: number): string {
  const start = lines[system]?.start;
  const isFenced = lines.slice(0, system).filter(isFence).length % 2 === 1;
  const closing = lines.findLastIndex(isFence);
  if (!isFenced || closing < system) return output.slice(start);

  const before = (index: number): string => output.slice(start, lines[index]?.start);
  const taskBlock = output.slice(lines[task]?.start, closing > task ? lines[closing]?.start : undefined);
  // Each block may have a fence of its own: then one closes and another opens just above the second marker.
  const lastWords = lines.slice(0, task).findLastIndex(hasWords);
  const between = lines.flatMap((line, index) => (index > lastWords && index < task && isFence(line) ? index : []));
  const isSplit = between.length > 0 && (between.length > 1 || closing < task);
  return `${isSplit ? `${before(between.at(closing < task ? -1 : -2) ?? task)}\n` : before(task)}${taskBlock}`.trimEnd();
}
