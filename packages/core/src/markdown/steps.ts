import { type Line, listItemOf, plainText } from "./scan.js";

export interface Step {
  /** Its first line, without the number. */
  title: string;
  head: Line;
  body: Line[];
}

/** A line, with the headings below the document's title that it stands under. */
interface Placed {
  line: Line;
  under: string[];
}

const ASIDE =
  /^\W*(?:troubleshoot|rollback|roll back|emergenc|notes?\b|tips?\b|faq|common (?:issues|problems|errors|mistakes)|known issues|error handling|recovery|if\b|when\b|on failure|in case|prerequisite|pre-?(?:requisite|condition|release check|flight)|requirements|examples?\b|(?:quick )?references?\b|see also|related|best practices|important\b|rules\b|guidelines|overview|purpose|usage\b|outputs?\b|artifacts?\b|deliverables|(?:success|completion|acceptance|exit) criteria|definition of done|done when|next steps|前置|注意|故障|常见问题|回滚|参考)/iu;
const STEPS_SECTION = /\bsteps\b|\bprocedure\b|\binstructions\b|步骤|手順/i;
const NAMED_STEP =
  /^[^\p{L}\d]*(?:(?:step|schritt|étape|paso|passo|шаг|bước|步骤|ステップ)\s*\d+[a-z]?(?!\.?\d)|第\s*[\d一二三四五六七八九十]+\s*步)[\s.:：·—–)、-]*/iu;
const NUMBERED =
  /^[^\p{L}\d]*(?:(?:phase|stage)\s*\d+(?!\.?\d)|\d{1,3}(?:[.):、]|\uFE0F?\u20E3|\s+[-–—])(?!\d))[\s.:：·—–-]*/iu;

function place(lines: readonly Line[]): Placed[] {
  const headings = lines.flatMap(({ heading }) => heading ?? []);
  const [first] = headings;
  const title = headings.filter(({ level }) => level === 1).length === 1 && first?.level === 1 ? first : undefined;
  let enclosing: typeof headings = [];
  return lines.map((line) => {
    const { heading } = line;
    if (heading) enclosing = enclosing.filter(({ level }) => level < heading.level);
    const under = enclosing.map((outer) => plainText(outer.title));
    if (heading && heading !== title) enclosing.push(heading);
    return { line, under };
  });
}

function shallowest(lines: readonly Line[], depthOf: (line: Line) => number, slack = 0): Line[] {
  const least = lines.reduce((low, line) => Math.min(low, depthOf(line)), Infinity);
  return lines.filter((line) => depthOf(line) <= least + slack);
}

const labelOf = (line: Line): string => plainText(line.heading?.title ?? line.text);

function labelled(placed: readonly Placed[], pattern: RegExp, kind: Line["kind"]): Line[] {
  const found = placed
    .map(({ line }) => line)
    .filter((line) => line.kind === kind && !listItemOf(line) && pattern.test(labelOf(line)));
  return shallowest(found, (line) => line.heading?.level ?? line.indent);
}

/** A paragraph such as "Troubleshooting:" that leads into a list of its own. */
function opensAside(line: Line): boolean {
  const label = plainText(line.text);
  return line.kind === "text" && line.indent === 0 && !listItemOf(line) && ASIDE.test(label) && /[:：]$/.test(label);
}

function listItems(placed: readonly Placed[], ordered: boolean): Line[] {
  let inAside = false;
  let outerIndent = Infinity;
  let lastNumber = 0;
  const items = placed.filter(({ line }) => {
    if (line.heading) [inAside, outerIndent] = [false, Infinity];
    else if (opensAside(line)) inAside = true;
    const item = listItemOf(line);
    if (!item || line.indent > outerIndent + 1) return false;
    outerIndent = line.indent;
    if (item.ordered !== ordered) return false;
    // A list that counts on from the last step, or the first one of all, is the steps whatever stood before it.
    const number = Number.parseInt(line.text, 10);
    if (number === lastNumber + 1) inAside = false;
    if (!inAside) lastNumber = number;
    return !inAside;
  });
  const named = items.findIndex(({ under }) => under.some((title) => STEPS_SECTION.test(title)));
  return items
    .filter(({ under, line }, index) => {
      const countsOn = Number.parseInt(line.text, 10) === index - named + 1;
      return named === -1 || under.some((title) => STEPS_SECTION.test(title)) || (index >= named && countsOn);
    })
    .map(({ line }) => line);
}

function plainHeadings(placed: readonly Placed[]): Line[] {
  const all = placed.filter(({ line }) => line.heading && line.heading.level > 1 && !ASIDE.test(labelOf(line)));
  const named = all.filter(({ under }) => under.some((title) => STEPS_SECTION.test(title)));
  const chosen = (named.length > 0 ? named : all)
    .map(({ line }) => line)
    .filter((line) => !STEPS_SECTION.test(labelOf(line)));
  return shallowest(chosen, (line) => line.heading?.level ?? 0);
}

/** The forms that steps take, the most explicit first. */
function headsIn(placed: readonly Placed[]): Line[] | undefined {
  const several = (heads: Line[]): Line[] => (heads.length > 1 ? heads : []);
  const hasCode = placed.some(({ line, under }) => line.block && line.indent === 0 && under.length > 0);
  return [
    () => labelled(placed, NAMED_STEP, "heading"),
    () => several(labelled(placed, NUMBERED, "heading")),
    () => several(labelled(placed, NAMED_STEP, "text").filter((line) => line.indent === 0)),
    () => listItems(placed, true),
    () => several(labelled(placed, NUMBERED, "text").filter((line) => line.text.startsWith("**"))),
    () => (hasCode ? several(plainHeadings(placed)) : []),
    () => listItems(placed, false),
    () => plainHeadings(placed),
  ]
    .map((form) => form())
    .find((heads) => heads.length > 0);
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
  const label = plainText(listItemOf(head)?.text ?? labelOf(head)).replace(/^\[[ xX]?\]\s+/, "");
  const title = label.replace(NAMED_STEP, "").replace(listItemOf(head) ? /^$/ : NUMBERED, "") || label;
  return { title, head, body: end === -1 ? rest : rest.slice(0, end) };
}

/** The top-level steps of a procedure in consecutive lines. Troubleshooting lists and the like are not among them. */
export function findSteps(lines: readonly Line[]): Step[] {
  const placed = place(lines);
  const heads =
    headsIn(placed.filter(({ under }) => !under.some((title) => ASIDE.test(title)))) ?? headsIn(placed) ?? [];
  return heads.map((head, index) => stepAt(lines, head, heads[index + 1]));
}
