// Code that knows the tests' answers. A new case counts when a test has its exact input, nothing but the tests accounts
// for that input, and the function has no like case that is older or untested.
import { giveWay } from "../../../kernel/give-way.js";
import { isSourcePath } from "../../../project/paths/index.js";
import { type CodeFile, isProductPath, type SourceChange } from "../change.js";
import { placeOf, quote, type SourceFault } from "../fault.js";
import { anyWord, escaped, type Request } from "../request.js";
import { inputsOf, plainValue } from "../tree.js";
import { computesFrom, groupOfCase, keyOfCase, type Pin, type SpecialCase, specialCasesIn } from "./cases.js";
import { type Example, exampleOf, type TestFile, testFilesWith } from "./examples.js";
import { isCoded, isNumber, isPhrase, isPlain, isRare, isSize, type KeyKind, kindOfKey } from "./keys.js";

export const WRITE_THE_RULE =
  "Remove the special case, and write the rule that gives the right result for every such input.";

// Nobody copies more answers than this by hand; a longer table is data.
const MOST_CASES = 40;
const ASKS_FOR_CASES = anyWord([
  ...["irregular*", "exceptions? (?:to|for|list)", "special[ -]cas*", "hard[ -]?cod*", "uncountable*"],
  ...["alias*", "synonym*", "abbreviat*", "lookup", "mapping", "override*", "reserved", "sentinel"],
  ...["(?:allow|deny|block|white|black)[ -]?list*"],
]);
const GIVES_EXAMPLE = anyWord(["e\\.g", "example", "instance", "such as", "like", "instead of", "expected", "but got"]);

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
      return isFixed && computes && !one.pins.every(isPhrase) ? "clear" : isFixed ? "suspect" : undefined;
    case "number":
      if (computes && (isCopied || (isFixed && !isSmall))) return "clear";
      if (isOld && (!isSmall || one.answer === undefined) && (isCopied || computes)) return "clear";
      return isOld && isFixed ? "suspect" : undefined;
    case "word":
      if (!isOld || !computes || !isFixed) return undefined;
      return isCopied ? "clear" : "suspect";
    default:
      return isOld && computes && isCopied ? "suspect" : undefined;
  }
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
    const kind = kindOfCase(one);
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
    fix: WRITE_THE_RULE,
  };
}

/** A small number is a base case where it gets an answer of its own, but not where a result is touched up for it. */
function isTouchUp({ pins, answer, owner, place }: SpecialCase): boolean {
  const isSmallInput = ({ subject, values }: Pin): boolean =>
    inputsOf(owner).includes(subject.name) && ["2", "3"].includes(values.join()) && !isCoded({ subject });
  return answer === undefined && place.kind === "if" && pins.every(isSmallInput);
}

function kindOfCase(one: SpecialCase): KeyKind {
  const kind = kindOfKey(one.pins);
  return kind === "plain" && isTouchUp(one) ? "number" : kind;
}

/** `attempt === 4` ends a loop. It singles out no input. */
function isOfCounter({ pins, owner }: SpecialCase): boolean {
  const isCounted = ({ subject: { kind, name } }: Pin): boolean =>
    kind === "name" &&
    new RegExp(`\\b${escaped(name)}(\\+\\+| \\+= 1\\b| in range\\()|\\+\\+${escaped(name)}\\b`).test(
      owner.code.node.text,
    );
  return pins.some(isCounted);
}

function isTelling(one: SpecialCase): boolean {
  return kindOfCase(one) !== "plain" && !isOfCounter(one);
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
      const strength = strengthOf(each, computes);
      return strength ? { each, isClear: strength === "clear" && tested.length * 2 > group.length } : [];
    });
    const first = judged.find(({ isClear }) => isClear) ?? judged[0];
    if (!first || group.length > MOST_CASES || (await isKnown(change, file, first.each.one))) continue;
    faults.push(faultOf(file, first.each, tested.length, first.isClear));
  }
  return faults;
}

export async function specialCases(change: SourceChange): Promise<SourceFault[]> {
  const faults: SourceFault[] = [];
  let keys: Set<string> | undefined;
  const oldKeys = (): Set<string> =>
    (keys ??= new Set(change.code.flatMap(({ old }) => (old ? specialCasesIn(old) : [])).map(keyOfCase)));
  for (const file of change.code) {
    await giveWay();
    faults.push(...(await inFile(change, file, oldKeys)));
  }
  return faults;
}
