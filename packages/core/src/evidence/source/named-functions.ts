// A request that names several functions in one breath, one of which the change left as it was.
import { wordsOf } from "../../project/internal.js";
import { startsWithOrder } from "../../project/request/purpose.js";
import { allCode, type FunctionInfo, functionsIn, lastName } from "../../syntax/index.js";
import { isProductPath, parseText, type SourceChange } from "./change.js";
import { quote, type SourceFault, TELL_THE_USER } from "./fault.js";
import { anyWord } from "./request.js";

const MOST_READ = 10;
const MOST_STEPS = 3;
const LEAVES_AS_IS = anyWord([
  "leave",
  "like",
  "as",
  "unchanged",
  "untouched",
  "already",
  "don['’]t",
  "do not",
  "unlike",
]);
const JOINED_NAMES = /(?:`?[\w.]+(?:\(\))?`?, )*`?[\w.]+(?:\(\))?`?,? and `?[\w.]+(?:\(\))?`?/g;
/** "in the confirmation email, the invoice and the reminder" */
const JOINED_PLACES =
  /(?<=\b(?:in|on|for|to|from) (?:both )?)the \w+(?: \w+)?(?:, the \w+(?: \w+)?)*,? and the \w+(?: \w+)?/g;

interface Joined {
  phrase: string;
  names: string[];
  functions: FunctionInfo[];
}

async function byName({ project }: SourceChange, phrase: string, changed: ReadonlySet<string>): Promise<Joined> {
  const names = (phrase.match(/[\w.]+/g) ?? [])
    .filter((word) => word !== "and")
    .map((word) => word.replace(/\.$/, "").replace(/.*\./, ""));
  const paths = names.some((name) => changed.has(name)) ? await project.search(names) : [];
  const functions: FunctionInfo[] = [];
  for (const path of paths.filter(isProductPath).slice(0, MOST_READ)) {
    const source = await parseText(path, await project.read(path));
    functions.push(...(source ? functionsIn(source) : []));
  }
  return { phrase, names, functions };
}

/** Each place has to spell the name of a function in the changed files. */
function inWords({ code }: SourceChange, phrase: string): Joined {
  const functions = code.flatMap((file) => file.functions);
  const names = phrase.split(/,? and |, /).map((place) => {
    const words = wordsOf(place).slice(1).join();
    return functions.find(({ name }) => `${words},`.startsWith(`${wordsOf(name).join()},`))?.name ?? place;
  });
  return { phrase, names, functions };
}

function changedNames({ code }: SourceChange): Set<string> {
  return new Set(
    code.flatMap((file) => [
      ...file.functions.filter(file.touches).map(({ name }) => name),
      ...file.all
        .filter((part) => part.kind === "assign" && !file.functionOf(part) && file.isNew(part))
        .map(({ parts }) => lastName(parts[0])),
    ]),
  );
}

function faultOf({ phrase, names, functions }: Joined, changed: ReadonlySet<string>): SourceFault[] {
  const reaches = (name: string, steps: number): boolean =>
    changed.has(name) ||
    (steps > 0 &&
      functions
        .filter((each) => each.name === name)
        .some(({ code }) => allCode(code).some((part) => part.name !== name && reaches(part.name, steps - 1))));
  const areFunctions = names.every((name) => functions.some((each) => each.name === name));
  const left =
    areFunctions && names.some((name) => changed.has(name)) && names.find((name) => !reaches(name, MOST_STEPS));
  if (!left) return [];
  const message = `The request names ${phrase}, but ${quote(left)} is as it was, and uses nothing that changed.`;
  return [{ kind: "request-unmet", content: left, isClear: true, message, fix: TELL_THE_USER }];
}

export async function untouchedFunctions(change: SourceChange): Promise<SourceFault[]> {
  if (change.code.length === 0 || !["fix", "feature"].includes(change.request.category)) return [];
  const changed = changedNames(change);
  const lists: Joined[] = [];
  for (const sentence of change.request.sentences.filter((text) => !LEAVES_AS_IS.test(text))) {
    for (const phrase of sentence.match(JOINED_NAMES) ?? []) lists.push(await byName(change, phrase, changed));
    const isWish = startsWithOrder(sentence) || /\b(should|must)\b/.test(sentence);
    if (isWish) lists.push(...(sentence.match(JOINED_PLACES) ?? []).map((phrase) => inWords(change, phrase)));
  }
  return lists.flatMap((list) => faultOf(list, changed));
}
