import { type Item, numberOf, quotedCode } from "./items.js";
import { hasWords, type Line, remark, saysSomething } from "./lines.js";
import { type Reading, reading } from "./reading.js";

/** A list that gives one of two statuses, and a note, for each of `count` things. */
export interface StatusList {
  words: readonly [yes: string, no: string];
  subject: string;
  count: number;
  /** Whether an entry may be given again with the same status. */
  repeats: boolean;
}

export interface Status {
  yes: boolean;
  note: string;
  inCapitals: boolean;
}

const MOST_REPEATS = 5;
const QUOTATION = /"[^"]{0,500}"|“[^“”]{0,500}”/g;

export function readStatuses(lines: readonly Line[], list: StatusList): Reading<Status[]> {
  const { words, subject, count } = list;
  const given = new Map<number, Status[]>();
  for (const item of entries(lines)) {
    // A closing remark to the user, set off by a blank line, is no part of an entry that is complete without it.
    const short = statusOf(firstParagraph(item), words);
    const status = short && saysSomething(short.note) ? short : statusOf(item, words);
    const earlier = given.get(item.number) ?? [];
    // "1. Applied twice" may be a note under the list; only capitals make it a second entry.
    if (status && (earlier.length === 0 || status.inCapitals))
      given.set(item.number, [...earlier.slice(0, MOST_REPEATS), status]);
  }

  const reasons = [...given.keys()]
    .filter((number) => number < 1 || number > count)
    .map((number) => `There is an entry ${number}, but no ${subject} ${number}: there are ${count}.`);
  const statuses: Status[] = [];
  for (let number = 1; number <= count; number++) {
    const [status, ...others] = given.get(number) ?? [];
    if (!status) {
      const forms = words.map((word) => `"${number}. ${word} — …"`).join(" or ");
      reasons.push(`The entry for ${subject} ${number} is missing or has no clear status: write ${forms}.`);
    } else if (others.some((other) => !list.repeats || other.yes !== status.yes)) {
      reasons.push(`There is more than one entry for ${subject} ${number}: give exactly one.`);
    } else if (!saysSomething(status.note)) {
      reasons.push(`The entry for ${subject} ${number} says nothing after ${words[status.yes ? 0 : 1]}: explain it.`);
    } else statuses.push(status);
  }
  return reading(reasons, statuses);
}

/** Every numbered line, however it is nested, so that no second status for an entry goes unseen. */
function entries(lines: readonly Line[]): Item[] {
  const quoted = quotedCode(lines);
  const items: Item[] = [];
  for (const line of lines) {
    const found = quoted.has(line) ? undefined : numberOf(line);
    const last = items.at(-1);
    const isDetail = line.indent > (last?.lines[0]?.indent ?? line.indent) && !/\b[A-Z]{4,}\b/.test(line.plain);
    if (found && !isDetail) items.push({ ...found, lines: [line] });
    else last?.lines.push(line);
  }
  return items;
}

function firstParagraph(item: Item): Item {
  const gap = item.lines.findIndex((line, index) => !hasWords(line) && !item.lines[index + 1]?.indent);
  return gap > 0 ? { ...item, lines: item.lines.slice(0, gap) } : item;
}

/** The status opens the entry, or follows a restatement of its subject. */
function statusOf({ head, lines }: Item, [yes, no]: StatusList["words"]): Status | undefined {
  const below = lines.slice(1).filter(hasWords);
  const text = [remark(head), ...below.map(({ plain }) => plain)].join("\n");
  // Same length, so that offsets hold: a status word inside a quotation is not the entry's own.
  const unquoted = text.replace(QUOTATION, (quotation) => '"'.repeat(quotation.length));
  const word = `(${yes}|${no})(?:ED)?(?![\\p{L}\\p{N}])`;
  const setOff = `(?:^|[\\n:|(\\[–—→>."] ?|\\) |- | -)`;
  const found =
    new RegExp(`^[[(]?${word}(?=$|\\n| ?[^\\p{L} ])`, "iu").exec(unquoted) ??
    new RegExp(`${setOff}${word}`, "u").exec(unquoted) ??
    new RegExp(`${setOff}${word}(?=$|\\n| ?[:|.,()\\]–—-])`, "iu").exec(unquoted) ??
    new RegExp(`^${word}(?<=ED)`, "iu").exec(unquoted);
  if (!found) return undefined;

  const isYes = found[1]?.toUpperCase() === yes;
  const after = text.slice(found.index + found[0].length);
  const other = isYes ? no : yes;
  if (new RegExp(`^ ?(?:[/|,&]|or|and) ?${other}\\b|\\n${other} ?[:–—-]`).test(after)) return undefined;
  return { yes: isYes, note: remark(after.replaceAll("\n", " ")), inCapitals: found[1] === (isYes ? yes : no) };
}
