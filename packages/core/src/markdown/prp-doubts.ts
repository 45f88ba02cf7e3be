import { boxOf } from "./boxes.js";
import { ASIDE, NAMED_STEP } from "./headings.js";
import { type Line, listItemOf, plainText, type Section } from "./scan.js";
import { named, type Step } from "./steps.js";

const NO_WORK = /criteria|validation|verification|dependenc|\b(testing|tests|checks|checklist|risks?)\b/i;
const WORK_BOXES = /implementation checklist|\bto-?do\b/i;
const PHASE = /^\W*phase\s*\d/i;
const DEMANDS = /^\W*(must|should|to-?do|required (changes|fixes))\b/i;

/** Where a PRP's steps may be no tasks, and which of its numbered lists may be tasks but are not among them. */
export function doubtsAbout(
  found: readonly Pick<Step, "head" | "body">[],
  sections: readonly Section[],
  holdsTasks: (title: string) => boolean,
): string[] {
  const hasTitle = sections[0]?.level === 1 && sections.filter(({ level }) => level === 1).length === 1;
  const places = new Map<Line, string[]>();
  for (const { title, lines } of sections.slice(hasTitle ? 1 : 0)) {
    for (const line of lines) places.set(line, [...(places.get(line) ?? []), title]);
  }

  const guessed = found.flatMap(({ head }) => {
    const own = plainText(head.heading?.title ?? head.text);
    const titles = places.get(head) ?? [];
    if (NAMED_STEP.test(own) || [...titles, ...(head.heading ? [own] : [])].some(holdsTasks)) return [];
    return titles.at(-1) ?? (head.heading ? own : []);
  });
  const taken = new Set(found.flatMap(({ head, body }) => [head, ...body]));
  const firstStep = found[0]?.head.number ?? Infinity;
  const isAside = (title: string): boolean =>
    NO_WORK.test(title) || (ASIDE.test(title) && !/requirements/i.test(title));
  const unread = [...places].flatMap(([line, titles]) => {
    if (taken.has(line) || line.indent > 0 || !listItemOf(line)?.ordered) return [];
    const title = titles.at(-1) ?? "";
    return DEMANDS.test(title) || (line.number > firstStep && !titles.some(isAside)) ? title : [];
  });

  const boxed = [...places].flatMap(([line, titles]) => {
    const isOpen = !taken.has(line) && line.kind === "text" && boxOf(line.text)?.done === false;
    return (isOpen && titles.findLast((title) => WORK_BOXES.test(title))) || [];
  });
  // Beside tasks that have numbers, phases only describe the same work.
  const areBare = found.every(({ head }) => head.heading && !/\d/.test(head.heading.title));
  const phases = sections.filter(
    ({ title, lines }) => areBare && PHASE.test(title) && !lines.some((line) => taken.has(line)),
  );
  const otherWork = [...boxed, ...phases.map(({ title }) => title)];

  const warnings: string[] = [];
  if (guessed.length > 0) {
    warnings.push(
      `No section of tasks was recognised, so the steps come from ${named(guessed)}. If those are not the tasks, list the tasks under "## Tasks".`,
    );
  }
  if (unread.length > 0) {
    warnings.push(`The numbered list under ${named(unread)} is not among the steps. Add any work that it asks for.`);
  }
  if (otherWork.length > 0) {
    warnings.push(`What stands under ${named(otherWork)} is not among the steps. Add any work that it asks for.`);
  }
  return warnings;
}
