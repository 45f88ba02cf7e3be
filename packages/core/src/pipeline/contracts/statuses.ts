import { type Item, numberOf, quotedCode } from "./items.js";
import { hasWords, type Line, linesOf, remark, saysSomething } from "./lines.js";
import { type Reading, reading } from "./reading.js";

/** A list that gives one of two statuses, and a note, for each of `count` things. */
export interface StatusList {
  words: readonly [yes: string, no: string];
  subject: string;
  count: number;
  /** Whether an entry may be given again with the same status. */
  repeats: boolean;
  /** Words for "in part", which count as the second status: something remains to be done. */
  partly?: RegExp;
}

interface Status {
  yes: boolean;
  note: string;
  inCapitals: boolean;
}

const MOST_REPEATS = 5;
const QUOTATION = /"[^"]{0,500}"|“[^“”]{0,500}”/g;
const SET_OFF = `(?:^|[\\n:|(\\[–—→>."] ?|\\) |- | -)`;
// In "**Fix the tone** APPLIED" and "Fix the tone ✅ APPLIED", only dress sets the status off, and plain text loses it.
const DRESS_BEFORE_STATUS =
  /(?<=\p{L})(?<!not|n['’]t|never|ly|partial)(?:\*\* | \p{Extended_Pictographic}\ufe0f? )(?=\**(?:applied|deferred|pass|fail)\b)/iu;

export function readStatuses(lines: readonly Line[], list: StatusList): Reading<Status[]> {
  const { words, subject, count } = list;
  const given = new Map<number, Status[]>();
  for (const item of entries(lines)) {
    // A closing remark to the user, set off by a blank line, is no part of an entry that is complete without it.
    const short = statusOf(firstParagraph(item), list);
    const status = short && saysSomething(short.note) ? short : statusOf(item, list);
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
  const marked = lines.flatMap(({ raw }) => linesOf(raw.replace(DRESS_BEFORE_STATUS, " — "), 0));
  const quoted = quotedCode(marked);
  const items: Item[] = [];
  for (const line of marked) {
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
function statusOf({ head, lines }: Item, { words: [yes, no], partly }: StatusList): Status | undefined {
  const below = lines.slice(1).filter(hasWords);
  const text = [remark(head), ...below.map(({ plain }) => plain)].join("\n");
  // Same length, so that offsets hold: a status word inside a quotation is not the entry's own.
  const unquoted = text.replace(QUOTATION, (quotation) => '"'.repeat(quotation.length));
  const word = `(${yes}|${no})(?:ED)?(?![\\p{L}\\p{N}])`;
  const found =
    new RegExp(`^[[(]?${word}(?=$|\\n| ?[^\\p{L} ])`, "iu").exec(unquoted) ??
    new RegExp(`${SET_OFF}${word}`, "u").exec(unquoted) ??
    new RegExp(`${SET_OFF}${word}(?=$|\\n| ?[:|.,()\\]–—-])`, "iu").exec(unquoted) ??
    new RegExp(`^${word}(?<=ED)`, "iu").exec(unquoted);
  const part = partly && new RegExp(`${SET_OFF}${partly.source}`, "im").exec(unquoted);
  if (part && part.index <= (found?.index ?? part.index)) {
    const note = remark(text.slice(part.index + part[0].length).replaceAll("\n", " "));
    return { yes: false, note: note && `In part: ${note}`, inCapitals: part[0] === part[0].toUpperCase() };
  }
  if (!found) return undefined;

  const isYes = found[1]?.toUpperCase() === yes;
  const after = text.slice(found.index + found[0].length);
  const other = isYes ? no : yes;
  if (new RegExp(`^ ?(?:[/|,&]|or|and) ?${other}\\b|\\n${other} ?[:–—-]`).test(after)) return undefined;
  return { yes: isYes, note: remark(after.replaceAll("\n", " ")), inCapitals: found[1] === (isYes ? yes : no) };
}
