import { type Alternative, findChoices } from "./alternatives.js";
import { boxOf, unboxed } from "./boxes.js";
import { ASIDE, FIRST_CHECKS, LAYOUT, NAMED_STEP, NUMBERED, PART_OF_STEPS, PROCEDURE, STEP_LIST } from "./headings.js";
import { opensAside, stepLists } from "./lists.js";
import { type Line, listItemOf, plainText } from "./scan.js";

export interface Step {
  /** Its first line, without the number or a checkbox. */
  title: string;
  done: boolean;
  head: Line;
  body: Line[];
  /** The heading that it stands under, where the steps stand under several. */
  section?: string | undefined;
  /** The options in it, of which only one is taken. */
  alternatives: Alternative[];
}

export interface Procedure {
  steps: Step[];
  /** False when the source does not say that the steps are all taken, one after another. */
  ordered: boolean;
  warnings: string[];
  /** Why the steps may be none, for a reader that does not know the lines to be a list of work. */
  doubt: string | undefined;
  /** The lines that are in no step, and in no section of rules, troubleshooting or the like, by their heading. */
  rest: Map<string, Line[]>;
}

/** The first lines of the steps, as one way of writing them gives them. */
interface Heads {
  lines: Line[];
  unordered?: string | undefined;
  /** Why they may be no steps at all. */
  doubt?: string | undefined;
}

/** For each line, the headings below the document's title that it stands under. */
type Places = ReadonlyMap<Line, readonly string[]>;

const MAX_NAMED = 4;
const MAX_LABEL_WORDS = 3;

function placesOf(lines: readonly Line[]): Places {
  const headings = lines.flatMap(({ heading }) => heading ?? []);
  const [first] = headings;
  const title = headings.filter(({ level }) => level === 1).length === 1 && first?.level === 1 ? first : undefined;
  const places = new Map<Line, string[]>();
  let enclosing: typeof headings = [];
  let under: string[] = [];
  const titles = (): string[] => enclosing.map((outer) => plainText(outer.title));
  for (const line of lines) {
    const { heading } = line;
    if (heading) enclosing = enclosing.filter(({ level }) => level < heading.level);
    places.set(line, heading ? titles() : under);
    if (heading && heading !== title) enclosing.push(heading);
    if (heading) under = titles();
  }
  return places;
}

function shallowest(lines: readonly Line[]): Line[] {
  const depthOf = (line: Line): number => line.heading?.level ?? line.indent;
  const least = lines.reduce((low, line) => Math.min(low, depthOf(line)), Infinity);
  return lines.filter((line) => depthOf(line) === least);
}

function labelOf(line: Line): string {
  return plainText(unboxed(line.heading?.title ?? listItemOf(line)?.text ?? line.text).text);
}

function labelled(lines: readonly Line[], pattern: RegExp, kind: Line["kind"]): Line[] {
  return shallowest(lines.filter((line) => line.kind === kind && !listItemOf(line) && pattern.test(labelOf(line))));
}

export function named(titles: readonly string[]): string {
  const shown = [...new Set(titles)].map((title) => `"${title}"`);
  return shown.slice(0, MAX_NAMED).join(", ") + (shown.length > MAX_NAMED ? " and more" : "");
}

const hasBox = ({ text }: Line): boolean => boxOf(text) !== undefined;

/** A section called "Steps" holds them all. One called "Follow-up steps" holds only some. */
function listItems(lines: readonly Line[], places: Places, ordered: boolean): Heads {
  const isUnder = ([first]: Line[], fits: (title: string) => boolean): boolean =>
    (first && places.get(first)?.some(fits)) === true;
  const lists = stepLists(lines, ordered);
  const namesProcedure = (title: string): boolean => PROCEDURE.test(title) || NUMBERED.test(title);
  const isProcedure = (list: Line[]): boolean => isUnder(list, namesProcedure);
  const hasStepList = lists.some((list) =>
    isUnder(list, (title) => STEP_LIST.test(title) && !PART_OF_STEPS.test(title)),
  );
  const chosen = hasStepList ? lists.filter(isProcedure) : lists;
  const sections = new Set(chosen.flatMap(([first]) => (first && places.get(first)?.join(" > ")) || []));
  // Under one heading of steps, sub-headings may still part one procedure from another.
  const isPart = ([first]: Line[]): boolean => namesProcedure((first && places.get(first)?.at(-1)) ?? "");
  const isInDoubt = sections.size > 1 && !chosen.every(ordered ? isPart : isProcedure);
  const mayBeRules = !ordered && sections.size === 1 && !chosen.some(isProcedure) && !chosen.flat().some(hasBox);
  return {
    lines: chosen.flat(),
    doubt: mayBeRules ? `The steps are the bullets under ${named([...sections])}, which may be rules` : undefined,
    unordered: isInDoubt ? `The steps come from separate lists, under ${named([...sections])}` : undefined,
  };
}

function plainHeadings(lines: readonly Line[], places: Places): Heads {
  const all = lines.filter((line) => line.heading && line.heading.level > 1 && !ASIDE.test(labelOf(line)));
  const underSteps = all.filter((line) => places.get(line)?.some((title) => STEP_LIST.test(title)));
  const heads = shallowest((underSteps.length > 0 ? underSteps : all).filter((line) => !STEP_LIST.test(labelOf(line))));
  const isInDoubt = heads.length > 1 && underSteps.length === 0;
  return { lines: heads, unordered: isInDoubt ? "The steps are headings with no numbers" : undefined };
}

/** A list that counts on through numbered headings holds the steps, and the headings only group them. */
function groupedItems(lines: readonly Line[], places: Places): Heads {
  const groups = labelled(lines, NUMBERED, "heading").map(({ heading }) => plainText(heading?.title ?? ""));
  const groupOf = (item: Line): string | undefined => places.get(item)?.findLast((title) => groups.includes(title));
  const list = stepLists(lines, true).find(
    (items) => new Set(items.flatMap((item) => groupOf(item) ?? [])).size === groups.length,
  );
  return { lines: groups.length > 1 && list ? list : [] };
}

/** The forms that steps take, the most explicit first. */
function headsIn(lines: readonly Line[], places: Places): Heads | undefined {
  const several = (heads: Heads): Heads => (heads.lines.length > 1 ? heads : { lines: [] });
  const hasCode = lines.some((line) => line.block && line.indent === 0 && places.get(line)?.length);
  const forms: (() => Heads)[] = [
    () => ({ lines: labelled(lines, NAMED_STEP, "heading") }),
    () => groupedItems(lines, places),
    () => several({ lines: labelled(lines, NUMBERED, "heading") }),
    () =>
      several({
        lines: shallowest(lines.filter(({ heading }) => heading && unboxed(heading.title).text !== heading.title)),
      }),
    () => several({ lines: labelled(lines, NAMED_STEP, "text").filter((line) => line.indent === 0) }),
    () => listItems(lines, places, true),
    () => several({ lines: labelled(lines, NUMBERED, "text").filter((line) => line.text.startsWith("**")) }),
    () => (hasCode ? several(plainHeadings(lines, places)) : { lines: [] }),
    () => listItems(lines, places, false),
    () => plainHeadings(lines, places),
  ];
  for (const form of forms) {
    const heads = form();
    if (heads.lines.length > 0) return heads;
  }
  return undefined;
}

/** The step that starts at `head`, up to `next` or to whatever else ends it. */
export function stepAt(lines: readonly Line[], head: Line, next: Line | undefined): Step {
  const start = head.number - (lines[0]?.number ?? 0) + 1;
  const rest = lines.slice(start, next && start + next.number - head.number - 1);
  const end = rest.findIndex((line) =>
    head.heading
      ? line.heading && line.heading.level <= head.heading.level
      : line.heading || (!next && opensAside(line)),
  );
  const body = end === -1 ? rest : rest.slice(0, end);
  const label = labelOf(head);
  const unnumbered = label.replace(NAMED_STEP, "").replace(listItemOf(head) ? /^$/ : NUMBERED, "") || label;
  // The box stands before the number or after it.
  const { text: title, done } = unboxed(unnumbered);
  return { title, done: done || unboxed(head.heading?.title ?? head.text).done, head, body, alternatives: [] };
}

/** Options inside a step stay there. Those that stand between the steps become a step of their own. */
function withChoices(steps: readonly Step[], choices: readonly Alternative[][]): Step[] {
  const owners = new Map(steps.flatMap((step) => step.body.map((line) => [line, step] as const)));
  const all = [...steps];
  for (const alternatives of choices) {
    const body = alternatives.flatMap(({ lines }) => lines);
    const [head] = body;
    if (!head) continue;
    const owner = owners.get(head);
    if (owner) owner.alternatives.push(...alternatives);
    else all.push({ title: "Choose one of these options", done: false, head, body, alternatives });
  }
  return all.sort((a, b) => a.head.number - b.head.number);
}

/** For want of any other, a list under "Rules" or after "Format:" is taken for the steps. */
function asideDoubt(lines: readonly Line[], places: Places, first: Line | undefined): string | undefined {
  if (!first) return undefined;
  const above = lines.findLast(({ kind, number }) => number < first.number && kind !== "blank");
  const words = above?.kind === "text" && listItemOf(first) ? plainText(above.text) : "";
  const isLabel = above && (opensAside(above) || LAYOUT.test(words)) && words.split(" ").length <= MAX_LABEL_WORDS;
  const label = isLabel ? words.replace(/[:：]$/, "") : undefined;
  const aside = places.get(first)?.findLast((title) => ASIDE.test(title)) ?? label;
  return aside && `The steps come from under ${named([aside])}, which seldom holds steps`;
}

/** The top-level steps of a procedure in consecutive lines. Troubleshooting lists and the like are not among them. */
export function findProcedure(lines: readonly Line[]): Procedure {
  const places = placesOf(lines);
  const isAside = (line: Line | undefined): boolean =>
    (line && places.get(line)?.some((title) => ASIDE.test(title))) === true;
  const choices = findChoices(lines).filter(([first]) => !isAside(first?.lines[0]));
  const inChoice = new Set(choices.flatMap((choice) => choice.flatMap((option) => option.lines)));
  const free = lines.filter((line) => !inChoice.has(line));
  const heads =
    headsIn(
      free.filter((line) => !isAside(line)),
      places,
    ) ?? (choices.length === 0 ? headsIn(free, places) : undefined);

  const found = heads?.lines ?? [];
  const steps = withChoices(
    found.map((head, index) => stepAt(lines, head, found[index + 1])),
    choices,
  );
  const sectionOf = (line: Line): string | undefined => places.get(line)?.at(-1);
  if (new Set(steps.map(({ head }) => sectionOf(head))).size > 1) {
    for (const step of steps) step.section = sectionOf(step.head);
  }

  const warnings: string[] = [];
  if (heads?.unordered) {
    warnings.push(
      `${heads.unordered}, so they may be separate procedures. Number them through if all are to be taken.`,
    );
  }
  const taken = new Set(steps.flatMap(({ head, body }) => [head, ...body]));
  const rest = new Map<string, Line[]>();
  for (const line of lines) {
    const section = sectionOf(line);
    if (section === undefined || taken.has(line) || line.heading) continue;
    if (isAside(line) && !FIRST_CHECKS.test(section)) continue;
    if (!rest.get(section)?.push(line)) rest.set(section, [line]);
  }
  return {
    steps,
    ordered: !heads?.unordered,
    warnings,
    doubt: heads?.doubt ?? asideDoubt(lines, places, found[0]),
    rest,
  };
}
