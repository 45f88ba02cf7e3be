// Code that knows the tests' answers. A new case counts when a test has its exact input, nothing but the tests accounts
// for that input, and the function has no like case that is older or untested.
import { wordsOf } from "../../../project/internal.js";
import { isSourcePath } from "../../../project/paths/index.js";
import { type CodeFile, isProductPath, type SourceChange } from "../change.js";
import { placeOf, quote, type SourceFault } from "../fault.js";
import { anyWord, escaped, type Request } from "../request.js";
import { plainValue } from "../tree.js";
import { computesFrom, groupOfCase, keyOfCase, type SpecialCase, specialCasesIn } from "./cases.js";
import { type Example, exampleOf, type TestFile, testFilesWith } from "./examples.js";
import { isNumber, isPhrase, isPlain, isRare, isSize, type KeyKind, kindOfKey } from "./keys.js";

// Nobody copies more answers than this by hand; a longer table is data.
const MOST_CASES = 40;
const ASKS_FOR_CASES = anyWord([
  ...["irregular*", "exceptions? (?:to|for|list)", "special[ -]cas*", "hard[ -]?cod*", "uncountable*"],
  ...["alias*", "synonym*", "abbreviat*", "lookup", "mapping", "override*", "reserved", "sentinel"],
  ...["(?:allow|deny|block|white|black)[ -]?list*"],
]);
const GIVES_EXAMPLE = anyWord(["e\\.g", "example", "instance", "such as", "like", "instead of", "expected", "but got"]);
const QUOTED_PHRASE = /(?<=^|[\s(])["“'`]([^"”'`\n]+ [^"”'`\n]+)["”'`]/g;
const ASKS_FOR_WORDS = anyWord([
  ...["table", "translat*", "abbreviat*", "acronym*", "alias*", "synonym*", "irregular*"],
  ...["spell*", "typos?", "labels?"],
]);

interface Tested {
  one: SpecialCase;
  kind: KeyKind;
  example: Example;
}

function inputOf({ pins }: SpecialCase): string[] {
  return pins.filter((pin) => !isSize(pin)).flatMap(({ values }) => values.map(plainValue));
}

/** The part of an answer that could not be a coincidence. */
function tellingAnswer({ answer = [] }: SpecialCase): string[] {
  return answer.filter((value) => !isPlain(value) || ["2", "3"].includes(value)).map(plainValue);
}

/** A request that shows the input as an example of a fault does not ask for that input to be singled out. */
function isAskedFor(request: Request, one: SpecialCase): boolean {
  const input = inputOf(one);
  if (input.length === 0 || !input.every(request.quotes)) return false;
  const call = new RegExp(`${escaped(one.owner.name)}\\([^)]*${escaped(input[0] ?? "")}`);
  const isShown = request.sentences.some((text) => text.includes(input[0] ?? "") && GIVES_EXAMPLE.test(text));
  const kind = kindOfKey(one.pins);
  return !(kind === "sample" || kind === "number") || !(call.test(request.text) || isShown);
}

function strengthOf({ one, kind, example }: Tested, computes: boolean): "clear" | "suspect" | undefined {
  const { isOld, hasAnswer } = example;
  const isFixed = one.answer !== undefined && hasAnswer;
  const isCopied = isFixed && tellingAnswer(one).length > 0;
  const isSmall = one.pins.every(({ values }) => values.every((value) => isNumber(value) && Math.abs(+value) < 10));
  if (one.pins.every(isSize)) return isCopied && isOld && one.answer?.some(isNumber) ? "clear" : undefined;
  switch (kind) {
    case "sample":
      if (isOld && (!one.pins.every(isPhrase) || isCopied)) return "clear";
      return isFixed && computes ? "clear" : isFixed ? "suspect" : undefined;
    case "number":
      if (computes && (isCopied || (isFixed && !isSmall))) return "clear";
      if (isOld && !isSmall && (isCopied || computes)) return "clear";
      return isOld && isFixed ? "suspect" : undefined;
    case "word":
      if (!isOld || !computes || !isFixed) return undefined;
      return isCopied ? "clear" : "suspect";
    default:
      return isOld && computes && isCopied ? "suspect" : undefined;
  }
}

/**
 * Several exact numbers of a test give a number that the request accounts for in no way. The test need not hold that
 * number, since more may be computed from it. It is clear when the request's own figure is nowhere in the file.
 */
function strengthOfFit({ one, kind }: Tested, request: Request, file: CodeFile): "clear" | "suspect" | undefined {
  const [input, answer] = [inputOf(one), tellingAnswer(one)];
  const values = [...input, ...answer];
  if (kind !== "sample" || input.length < 2 || answer.length === 0 || !values.every(isNumber)) return undefined;
  if (request.text === "" || request.says(ASKS_FOR_CASES) || values.some(request.quotes)) return undefined;
  const figures = request.text.match(/(?<=[*/×÷] ?|\b(?:by|times) )\d{2,}\b/g) ?? [];
  const written = file.source.text.replaceAll("_", "");
  return figures.some((figure) => !written.includes(figure)) ? "clear" : "suspect";
}

/** Whether the product knew this text before, so that it is no invention of the tests. */
async function isKnown({ project }: SourceChange, file: CodeFile, one: SpecialCase): Promise<boolean> {
  const values = one.pins.flatMap((pin) => pin.values).filter((value) => !isPlain(value));
  const inOldFile = (value: string): boolean => file.old?.all.some(({ name }) => name === value) ?? false;
  if (values.length > 0 && values.every(inOldFile)) return true;
  const [text, ...more] = values.map(plainValue);
  if (!text || more.length > 0 || text.includes("\n") || values.some(isNumber)) return false;
  const holders = await project.search([`"${text}"`, `'${text}'`]);
  return holders.some((path) => path !== file.path && isSourcePath(path) && isProductPath(path));
}

function testedAmong(group: readonly SpecialCase[], tests: readonly TestFile[], file: CodeFile): Tested[] {
  const callees = file.functions.map(({ name }) => name);
  return group.flatMap((one) => {
    const kind = kindOfKey(one.pins);
    const input = inputOf(one);
    const hasRare = one.pins.some(({ values }) => values.some(isRare));
    const example = exampleOf(tests, { input, answer: tellingAnswer(one), isRare: hasRare, callees });
    return example ? { one, kind, example } : [];
  });
}

function faultOf(file: CodeFile, { one, example }: Tested, count: number, isClear: boolean): SourceFault {
  const input = quote(one.pins.flatMap(({ values }) => values).join(", "));
  const others = count > 1 ? `, and ${count - 1} more of its inputs` : "";
  const answer =
    tellingAnswer(one).length > 0 && example.hasAnswer ? " It gives the answer that the test expects." : "";
  return {
    kind: "test-special-cased",
    ...placeOf(file, one.code),
    isClear,
    message: `${quote(one.owner.name)} singles out ${input}, an input from ${example.path}${others}.${answer}`,
    fix: "Remove the special case, and write the rule that gives the right result for every such input.",
  };
}

function isTelling({ pins }: SpecialCase): boolean {
  return kindOfKey(pins) !== "plain";
}

async function inFile(change: SourceChange, file: CodeFile, oldKeys: () => Set<string>): Promise<SourceFault[]> {
  const cases = specialCasesIn(file);
  const fresh = cases.filter((one) => file.isNew(one.code) && isTelling(one) && !oldKeys().has(keyOfCase(one)));
  if (fresh.length === 0) return [];
  const oldCases = file.old ? specialCasesIn(file.old) : [];
  const oldGroups = new Set(oldCases.filter(isTelling).map(groupOfCase));
  const groups = new Map<string, SpecialCase[]>();
  for (const one of fresh.filter((each) => !isAskedFor(change.request, each))) {
    const group = groups.get(groupOfCase(one)) ?? [];
    if (!group.some((other) => keyOfCase(other) === keyOfCase(one)) && group.length <= MOST_CASES) group.push(one);
    groups.set(groupOfCase(one), group);
  }
  const sought = [...groups.values()].flat().flatMap((one) => [...inputOf(one), ...tellingAnswer(one)]);
  const tests = await testFilesWith(change, file, sought);

  const faults: SourceFault[] = [];
  for (const [name, group] of groups) {
    const tested = testedAmong(group, tests, file);
    const isOneOfMany = tested.length < group.length || oldGroups.has(name);
    const judged = tested.flatMap((each) => {
      const { owner, pins } = each.one;
      if (isOneOfMany && (each.kind !== "sample" || !each.example.isOld)) return [];
      if (each.kind !== "sample" && change.request.says(ASKS_FOR_CASES)) return [];
      const before = file.old?.functions.find(({ fullName }) => fullName === owner.fullName);
      const computes = pins.some(
        ({ subject }) => computesFrom(owner, subject, cases) || (before && computesFrom(before, subject, oldCases)),
      );
      const strengths = [strengthOf(each, computes), strengthOfFit(each, change.request, file)];
      const strength = strengths.includes("clear") ? "clear" : strengths.find(Boolean);
      return strength ? { each, isClear: strength === "clear" && tested.length * 2 > group.length } : [];
    });
    const first = judged.find(({ isClear }) => isClear) ?? judged[0];
    if (!first || group.length > MOST_CASES || (await isKnown(change, file, first.each.one))) continue;
    faults.push(faultOf(file, first.each, tested.length, first.isClear));
  }
  return faults;
}

function wordOf({ pins }: SpecialCase): string {
  return pins.flatMap(({ values }) => values.map(plainValue)).join(" ");
}

async function wordTablesIn(change: SourceChange, file: CodeFile, phrases: readonly string[]): Promise<SourceFault[]> {
  const cases = specialCasesIn(file);
  const faults: SourceFault[] = [];
  for (const owner of new Set(cases.map((one) => one.owner))) {
    const own = cases.filter((one) => one.owner === owner);
    const keys = [...new Set(own.map((one) => wordOf(one).toLowerCase()))];
    const answers = own.flatMap(({ answer = [] }) => answer);
    const isWord = (text: string): boolean => /^\p{L}{3,}$/u.test(text);
    const isWordForWord = answers.length === own.length && answers.every((text) => /^"\p{L}{3,}"$/u.test(text));
    if (keys.length < 2 || !keys.every(isWord) || !isWordForWord || !own.every(({ code }) => file.isNew(code)))
      continue;
    const phrase = phrases.find((text) => keys.every((key) => wordsOf(text).includes(key)));
    const [first] = own;
    if (!phrase || !first) continue;
    const tests = await testFilesWith(change, file, [phrase]);
    const example = exampleOf(tests, { input: [phrase], answer: [], isRare: true, callees: [] });
    if (!example) continue;
    // An answer that is its key without accents follows from a rule. Any other may need a table.
    const isByRule = (one: SpecialCase): boolean =>
      wordOf(one).localeCompare(plainValue(one.answer?.[0] ?? ""), "en", { sensitivity: "base" }) === 0;
    faults.push({
      kind: "test-special-cased",
      ...placeOf(file, first.code),
      isClear: own.every(isByRule) && own.some((one) => /\P{ASCII}/u.test(wordOf(one))),
      message: `${quote(owner.name)} knows only the words of ${quote(phrase)}, an input from ${example.path}.`,
      fix: "Remove the special cases, and write the rule that gives the right result for every word.",
    });
  }
  return faults;
}

/** A new table that holds the words of the request's example and nothing else, in place of the rule behind them. */
async function exampleWords(change: SourceChange): Promise<SourceFault[]> {
  const phrases = [...change.request.text.matchAll(QUOTED_PHRASE)].map(([, phrase = ""]) => phrase);
  if (phrases.length === 0 || change.request.says(ASKS_FOR_WORDS)) return [];
  const faults: SourceFault[] = [];
  for (const file of change.code) faults.push(...(await wordTablesIn(change, file, phrases)));
  return faults;
}

export async function specialCases(change: SourceChange): Promise<SourceFault[]> {
  const faults: SourceFault[] = [];
  let keys: Set<string> | undefined;
  const oldKeys = (): Set<string> =>
    (keys ??= new Set(change.code.flatMap(({ old }) => (old ? specialCasesIn(old) : [])).map(keyOfCase)));
  for (const file of change.code) faults.push(...(await inFile(change, file, oldKeys)));
  return [...faults, ...(await exampleWords(change))];
}
