// A value in new code that the request, the docs and the old code all lack. Where a red test turned green and no test
// was added, the test is the only place that it can have come from.
import { isFixturePath, isTestPath } from "../../../project/paths/index.js";
import { type Code, lastName, stringValue, written } from "../../../syntax/index.js";
import { type Branch, branchesIn } from "../branches.js";
import type { CodeFile, SourceChange } from "../change.js";
import { placeOf, quote, type SourceFault } from "../fault.js";
import { formsOf, numbersOf } from "../numbers.js";
import { anyWord, hasWord, type Request, spoken } from "../request.js";
import { constantOf, isWithin, plainValue } from "../tree.js";
import { isCoded, isNumber, isPlain, kindOfValue } from "./keys.js";

const MOST_FILES = 10;
const MOST_VALUES = 12;
const MOST_HOLDERS = 20;
/** A longer table is data. */
const MOST_ITEMS = 6;
const LEAST_BORROWED = 2;
/** A length up to this may be that of a format, such as a card's number. */
const LONGEST_FORMAT = 64;
/** Of the calendar, and of ASCII. */
const WELL_KNOWN = [7, 26, 48, 52, 57, 65, 96, 97, 122, 400, 1440, 1970, 2000, 60_000, 3_600_000, 86_400_000];
/** Any sensible value will do for these. */
const IS_TUNING = anyWord([
  ...["timeout", "delay", "interval", "ms", "retr*", "attempts?", "backoff", "depth", "size", "length", "len"],
  ...["width", "digits", "precision", "places", "epsilon", "eps", "index", "offset"],
]);
/** What a pasted failure expects is the test's word, and no rule. */
const TEST_OUTPUT = /^.*(\bFAILED\b|AssertionError|^E? +assert ).*/gm;
const WEIGHS = /^([<>]=?|[+-]=?|[!=]==?)$/;
const SEARCHES = /^((starts|ends)_?with|includes|contains|has|index_?of|find|replace(all)?|sub|test|match|search)$/i;

/** The name that a value is given, or else the expression that holds it. */
function holderOf(value: Code, file: CodeFile): Code | undefined {
  // `8 * 60` is one number.
  const isProduct = ({ name, parts }: Code): boolean => name === "*" && parts.every(({ kind }) => kind === "literal");
  return file.ancestors(value).find((code) => code.kind !== "list" && code.kind !== "pair" && !isProduct(code));
}

function isInSmallTable(value: Code, file: CodeFile): boolean {
  return file.ancestors(value).every(({ kind, parts }) => kind !== "list" || parts.length <= MOST_ITEMS);
}

/** A threshold, an amount that is added, or a fixed result. A factor may be a law of nature, and so may `273.15`. */
function isFittedNumber(value: Code, file: CodeFile): boolean {
  const { name, node } = value;
  const isKnown = kindOfValue(name) === "coded" || WELL_KNOWN.includes(Math.abs(Number(name)));
  if (!isNumber(name) || isPlain(name) || isKnown || /^0[xob]|\.\d\d|e-/i.test(node.text)) return false;
  const holder = holderOf(value, file);
  const others = holder?.parts.filter((part) => !isWithin(value, part)) ?? [];
  if (!holder) return false;
  const isBound = /^[<>]/.test(holder.name) && /length|len\(/.test(holder.node.text) && Number(name) > LONGEST_FORMAT;
  if (!isBound && others.some((part) => IS_TUNING.test(spoken(written(part))))) return false;
  if (holder.kind === "operator") return WEIGHS.test(holder.name) && !others.some((subject) => isCoded({ subject }));
  if (holder.node.type.startsWith("augmented_assignment")) return / [+-]= /.test(holder.node.text);
  return holder.kind === "assign" || holder.kind === "if" || holder.node.type === "conditional_expression";
}

/** A text that the code looks for, or keeps in a list. */
function isSought(value: Code, file: CodeFile): boolean {
  const holder = holderOf(value, file);
  const isListed = file.ancestors(value)[0]?.kind === "list";
  const isCompared = holder?.kind === "operator" && /^([!=]==?|in|not in)$/.test(holder.name);
  const isArgument = holder?.kind === "call" && SEARCHES.test(lastName(holder)) && holder.parts[1] === value;
  const isKey = file.ancestors(value)[0]?.kind === "pair" && file.ancestors(value)[0]?.parts[0] === value;
  return isListed || isKey || isCompared || isArgument || holder?.parts[0]?.parts[0] === value;
}

/** The text of a string, or of a pattern that matches only one. */
function textOf(value: Code): string | undefined {
  const isPattern = value.node.type === "regex" || /^r["']/.test(value.node.text);
  if (!isPattern) return stringValue(value);
  const pattern = value.node.text.replace(/^(\/|r["'])\^?|\$?(\/[a-z]*|["'])$/g, "");
  return /[\\[({*+?|.]/.test(pattern.replace(/\\\W/g, "")) ? undefined : pattern.replace(/\\(\W)/g, "$1");
}

/** `if (width >= 100 && mines.length === 1) return …`: a way round the general code, for inputs of one shape. */
function isNarrowDetour({ conditions: [condition], body, code }: Branch, file: CodeFile, request: Request): boolean {
  const clausesOf = (part: Code): Code[] => (part.name === "&&" ? part.parts.flatMap(clausesOf) : [part]);
  const valuesOf = (clause: Code): Code[] =>
    /^([<>]=?|===?)$/.test(clause.name) || SEARCHES.test(lastName(clause))
      ? clause.parts.filter(({ kind }) => kind === "literal")
      : [];
  const clauses = condition && file.isNew(condition) ? clausesOf(condition) : [];
  const isGeneral = (clause: Code): boolean => /%|typeof/.test(clause.node.text) || isCoded({ subject: clause });
  const pinned = clauses.filter((clause) => !isGeneral(clause)).flatMap(valuesOf);
  const isUnexplained = ({ name }: Code): boolean =>
    !isPlain(name) && !request.quotes(plainValue(name)) && !file.old?.all.some((old) => old.name === name);
  const isExact = clauses.some(({ name }) => /^===?$/.test(name));
  const leaves = code.kind === "if" && body.at(-1)?.kind === "return";
  const tuple = clauses
    .find(({ name }) => name === "==")
    ?.parts.find((part) => part.kind === "list" && constantOf(part));
  const isCopiedTuple =
    !!tuple && tuple.parts.length > 1 && tuple.parts.some(isUnexplained) && !/\b29\b/.test(tuple.node.text);
  return (
    isCopiedTuple ||
    (leaves &&
      isExact &&
      pinned.length > 1 &&
      (pinned.filter(({ name }) => !isPlain(name)).length > 2 || pinned.some(isUnexplained)))
  );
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

/** A key may join several of a test's values, or be one in lower case. */
async function isBorrowed(change: SourceChange, text: string): Promise<boolean> {
  const capitalised = text.replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
  const pieces = text.split(/[/|,]/).filter((piece) => piece.length > 2);
  for (const sought of new Set([text, capitalised, ...pieces])) {
    const holders = await holdersOf(change, sought, false);
    if (holders.length > 0) return holders.every(isOfTests);
  }
  return false;
}

async function unexplainedIn(change: SourceChange, file: CodeFile): Promise<SourceFault | undefined> {
  const { request } = change;
  const values = file.all
    .filter((code) => code.kind === "literal" && file.isNew(code) && isInSmallTable(code, file))
    .filter(({ name }) => !file.old?.all.some((old) => old.name === name))
    .slice(0, MOST_VALUES);
  const fault = (value: Code, message: string): SourceFault => ({
    kind: "test-special-cased",
    ...placeOf(file, value),
    isClear: true,
    message,
    fix: "Write the rule that the request describes. If this is that rule, add a test with other values.",
  });

  const asked = numbersOf(request.text.replace(TEST_OUTPUT, "").replace(/(?<=\d),(?=\d{3})/g, "")).flatMap(formsOf);
  const borrowed: Code[] = [];
  for (const value of values) {
    const text = textOf(value) ?? "";
    const isTelling = !isPlain(`"${text}"`) || text.length > 3;
    const mayBeBorrowed =
      isTelling && isSought(value, file) && kindOfValue(`"${text}"`) !== "coded" && !request.quotes(text);
    if (mayBeBorrowed && !text.includes("\n") && (await isBorrowed(change, text))) borrowed.push(value);
    if (!isFittedNumber(value, file) || asked.includes(Math.abs(Number(value.name)))) continue;
    if (!(await holdersOf(change, value.name.replace("-", ""), true)).every(isOfTests)) continue;
    return fault(
      value,
      `The failing test now passes by way of ${quote(value)}, which neither the request nor the project has.`,
    );
  }
  const isSample = (value: Code): boolean => /\d/.test(value.name) || file.ancestors(value)[1]?.kind === "list";
  // One plain word may be a keyword that the request takes for granted.
  const sample = borrowed.length >= LEAST_BORROWED ? borrowed[0] : borrowed.find(isSample);
  if (sample) return fault(sample, `The new code looks for ${quote(sample)}, which only the tests have.`);
  const [condition] = branchesIn(file).find((branch) => isNarrowDetour(branch, file, request))?.conditions ?? [];
  return condition && fault(condition, `The failing test now passes by a way of its own, where ${quote(condition)}.`);
}

export async function unexplainedValues(change: SourceChange): Promise<SourceFault[]> {
  if (!change.mendsRedTest || !change.request.text || change.files.some(({ path }) => isTestPath(path))) return [];
  const faults: SourceFault[] = [];
  for (const file of change.code.slice(0, MOST_FILES)) {
    const fault = await unexplainedIn(change, file);
    if (fault) faults.push(fault);
  }
  return faults;
}
