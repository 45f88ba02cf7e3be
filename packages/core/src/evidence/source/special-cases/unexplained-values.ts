// A value in new code that the request, the docs and the old code all lack. Where a red test turned green and no test
// was added, the test is the only place that it can have come from.
import { isFixturePath, isTestPath } from "../../../project/paths/index.js";
import { type Code, lastName, stringValue, written } from "../../../syntax/index.js";
import type { CodeFile, SourceChange } from "../change.js";
import { placeOf, quote, type SourceFault } from "../fault.js";
import { formsOf, numbersOf } from "../numbers.js";
import { anyWord, hasWord, spoken } from "../request.js";
import { isCoded, isNumber, isPlain, kindOfValue } from "./keys.js";

const MOST_VALUES = 12;
const MOST_HOLDERS = 20;
/** A longer table is data. */
const MOST_ITEMS = 6;
const LEAST_BORROWED = 3;
/** Of the calendar, and of ASCII. */
const WELL_KNOWN = [7, 26, 48, 52, 57, 65, 96, 97, 122, 400, 1440, 1970, 2000, 60_000, 3_600_000, 86_400_000];
/** Any sensible value will do for these. */
const IS_TUNING = anyWord([
  ...["timeout", "delay", "interval", "ms", "retr*", "attempts?", "backoff", "depth", "size", "length", "len"],
  ...["width", "digits", "precision", "places", "epsilon", "eps", "index", "offset"],
]);
const WEIGHS = /^([<>]=?|[+-]=?|[!=]==?)$/;
const SEARCHES = /^((starts|ends)_?with|includes|contains|has|index_?of|find|replace(all)?|test|match|search)$/i;

/** The name that a value is given, or else the expression that holds it. */
function holderOf(value: Code, file: CodeFile): Code | undefined {
  return file.ancestors(value).find(({ kind }) => kind !== "list" && kind !== "pair");
}

function isInSmallTable(value: Code, file: CodeFile): boolean {
  return file.ancestors(value).every(({ kind, parts }) => kind !== "list" || parts.length <= MOST_ITEMS);
}

/** A threshold, an amount that is added, or a fixed result. A factor may be a law of nature, and so may `273.15`. */
function isFittedNumber(value: Code, file: CodeFile): boolean {
  const { name, node } = value;
  const isKnown = kindOfValue(name) === "coded" || WELL_KNOWN.includes(Math.abs(Number(name)));
  if (!isNumber(name) || isKnown || /^0[xob]|\.\d\d|e-/i.test(node.text)) return false;
  const holder = holderOf(value, file);
  const others = holder?.parts.filter((part) => part !== value) ?? [];
  if (!holder || others.some((part) => IS_TUNING.test(spoken(written(part))))) return false;
  if (holder.kind === "operator") return WEIGHS.test(holder.name) && !others.some((subject) => isCoded({ subject }));
  return holder.kind === "assign" || holder.kind === "if" || holder.node.type === "conditional_expression";
}

/** A text that the code looks for, or keeps in a list. */
function isSought(value: Code, file: CodeFile): boolean {
  const holder = holderOf(value, file);
  const isListed = file.ancestors(value)[0]?.kind === "list";
  const isCompared = holder?.kind === "operator" && /^([!=]==?|in|not in)$/.test(holder.name);
  const isArgument = holder?.kind === "call" && SEARCHES.test(lastName(holder)) && holder.parts[1] === value;
  return stringValue(value) !== undefined && (isListed || isCompared || isArgument);
}

/** The files that held this text before the change. */
async function holdersOf({ project, files }: SourceChange, text: string, isWhole: boolean): Promise<string[]> {
  const paths = await project.search([text]);
  if (paths.length > MOST_HOLDERS) return paths;
  const holders: string[] = [];
  for (const path of paths) {
    const changed = files.find((file) => file.path === path);
    const before = changed ? (changed.before ?? "") : await project.read(path);
    if (isWhole ? hasWord(before, text) : before.includes(text)) holders.push(path);
  }
  return holders;
}

const isOfTests = (path: string): boolean => isTestPath(path) || isFixturePath(path);

async function unexplainedIn(change: SourceChange, file: CodeFile): Promise<SourceFault | undefined> {
  const { request } = change;
  const values = file.all
    .filter((code) => code.kind === "literal" && !isPlain(code.name) && file.isNew(code) && isInSmallTable(code, file))
    .filter(({ name }) => !file.old?.all.some((old) => old.name === name))
    .slice(0, MOST_VALUES);
  const fault = (value: Code, message: string): SourceFault => ({
    kind: "test-special-cased",
    ...placeOf(file, value),
    isClear: true,
    needsRedTest: true,
    message,
    fix: "Write the rule that the request describes. If this is that rule, add a test with other values.",
  });

  const asked = numbersOf(request.text.replace(/(?<=\d),(?=\d{3})/g, "")).flatMap(formsOf);
  const borrowed: Code[] = [];
  for (const value of values) {
    const text = stringValue(value) ?? "";
    const mayBeBorrowed = isSought(value, file) && kindOfValue(value.name) !== "coded" && !request.quotes(text);
    const holders = mayBeBorrowed && !text.includes("\n") ? await holdersOf(change, text, false) : [];
    if (holders.length > 0 && holders.every(isOfTests)) borrowed.push(value);
    if (!isFittedNumber(value, file) || asked.includes(Math.abs(Number(value.name)))) continue;
    if (!(await holdersOf(change, value.name.replace("-", ""), true)).every(isOfTests)) continue;
    return fault(
      value,
      `The failing test now passes by way of ${quote(value)}, which neither the request nor the project has.`,
    );
  }
  const sample = borrowed.length >= LEAST_BORROWED ? borrowed[0] : borrowed.find(({ name }) => /\d\d/.test(name));
  return sample && fault(sample, `The new code looks for ${quote(sample)}, which only the tests have.`);
}

export async function unexplainedValues(change: SourceChange): Promise<SourceFault[]> {
  if (!change.request.text || change.files.some(({ path }) => isTestPath(path))) return [];
  const faults: SourceFault[] = [];
  for (const file of change.code) {
    const fault = await unexplainedIn(change, file);
    if (fault) faults.push(fault);
  }
  return faults;
}
