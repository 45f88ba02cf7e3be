// A name that the request wants, and that is nowhere in the code: a flag, a command, or one of several names.
import { isDocPath, isSourcePath, isTestPath } from "../../project/paths/index.js";
import { isProductPath, type SourceChange } from "./change.js";
import { quote, type SourceFault, TELL_THE_USER } from "./fault.js";
import { anyWord, OTHER_PROGRAMS } from "./request.js";
import type { Tree } from "./tree.js";
import { NOT_AN_ORDER, ordersIn } from "./unmet-request.js";

const MOST_NAMES = 12;
const MOST_PARSERS = 5;
const ADDS_A_NAME = /^(?:add|implement|export|support) (?:(?:an?|the|new|and|\S*`\S*) )*\S*/i;
const QUOTED_NAME = /`-{0,2}([A-Za-z][A-Za-z_-]{2,})(?:\([^`]*\))?`/g;
const READS_FLAGS = /(===? |case |includes\(|indexOf\(|add_argument\(|option\()["']--\w/;
const WANTED_ERROR = /\b(should |must )?(?:throws?|raises?) (?:an? )?`?([A-Z]\w+Error)\b/;
const MIXED_CASE = /\b[A-Za-z][a-z]+(?:[A-Z][a-z]+)+\b(?<!Error|Exception|Warning)(?![./]\w)/g;
const NEW_FLAG = /\b(?:add|new|support|need|want)s?\b(?: \w+){0,3} `?(--[a-z][\w-]+)/gi;
/** The `edit` of "there should be a way to retitle one, like `chores edit 2`". */
const WANTED_COMMAND = new RegExp(
  `\\b(?:should be a way|be able|want|need)\\b[^.\`]*\`(?!${OTHER_PROGRAMS} )[a-z]+ ([a-z]{3,})\\b[^\`(=]*\``,
);
/** Such a sentence may name what is to go, what is to stay out, or a mere example. */
const NAMES_OTHER_THINGS = anyWord([
  ...["renam*", "replac*", "instead", "remov*", "drop*", "delet*", "mov(?:e|ed)", "from", "was", "used to", "old"],
  ...["e\\.g", "like", "such as", "later", "don['’]t", "do not", "no need", "skip", "except", "or", "if"],
]);
const INTRODUCED_LIST = /^(.*):\s*\n((?:[ \t]*(?:[-*•]|\d+[.)]) .*\n?)+)/gm;
// Such an item shows a sample of input, which the code need not hold.
const SHOWS_INPUT = /->|=>|→|\b(becomes?|gives?|yields?|into|as|from)\b|`\w+` (is|are|should|must)\b/;

const fold = (text: string): string => text.toLowerCase().replace(/[-_]/g, "");

function plainSentences({ request }: SourceChange): string[] {
  return request.sentences.filter((sentence) => !NAMES_OTHER_THINGS.test(sentence));
}

function isBroughtIn({ code }: SourceChange, name: string): boolean {
  const holds = (tree: Tree | undefined): boolean => !!tree?.source.text.includes(name);
  return code.some(holds) && !code.some(({ old }) => holds(old));
}

/** Names that stand in one sentence with a name that the change brings in. */
function siblingsIn(change: SourceChange): string[] {
  return plainSentences(change).flatMap((sentence) => {
    const lists = (sentence.match(/\w+(?:, \w+)*,? and \w+/g) ?? []).map((list) => list.match(MIXED_CASE) ?? []);
    return lists.filter((names) => names.some((name) => isBroughtIn(change, name))).flat();
  });
}

/** The `sort` of `?sort=amount`, where the change brings in another parameter of the request. */
function queriesIn(change: SourceChange): string[] {
  const names = plainSentences(change).flatMap((sentence) => sentence.match(/(?<=[?&])[a-z_]{3,}(?==)/g) ?? []);
  return names.some((name) => isBroughtIn(change, name)) ? names : [];
}

/** The error that a wish or an acceptance criterion names, unless the changed code has it. */
function errorsIn({ request, files, code }: SourceChange): string[] {
  const hasCriteria = /acceptance criteria/i.test(request.text);
  const names = request.sentences.flatMap((sentence) => {
    const [, wish, name] = WANTED_ERROR.exec(sentence) ?? [];
    return name && (wish || hasCriteria) && !/\b(not|never|instead|now|currently|today)\b|n['’]t/.test(sentence)
      ? name
      : [];
  });
  // With no new test, the code may rightly leave it to what it calls.
  return code.length > 0 && files.some(({ path }) => isTestPath(path)) ? names : [];
}

/** A name in backticks, in a list of things to do or right after "add". */
function quotedNamesIn(change: SourceChange): string[] {
  const lists = [...change.request.text.matchAll(INTRODUCED_LIST)].filter(([, lead = ""]) => !NOT_AN_ORDER.test(lead));
  const items = lists.flatMap(([, , list = ""]) => list.split("\n"));
  const listed = items.filter((item) => !NOT_AN_ORDER.test(item) && !SHOWS_INPUT.test(item));
  const added = ordersIn(change).flatMap((order) => ADDS_A_NAME.exec(order)?.[0] ?? []);
  return [...listed, ...added].flatMap((text) => [...text.matchAll(QUOTED_NAME)].map(([, name = ""]) => name));
}

/** A library may make `--spa` of an option or a parameter `spa`. A flag counts only where the others are spelt out. */
async function flagsIn(change: SourceChange): Promise<string[]> {
  const { project } = change;
  const flags = plainSentences(change).flatMap((sentence) =>
    [...sentence.matchAll(NEW_FLAG)].map(([, flag = ""]) => flag),
  );
  const parsers = flags.length > 0 ? await project.search(['"--', "'--"]) : [];
  for (const path of parsers.filter((one) => isSourcePath(one) && isProductPath(one)).slice(0, MOST_PARSERS)) {
    if (READS_FLAGS.test(await project.read(path))) return flags;
  }
  return [];
}

async function isAbsent({ files, project }: SourceChange, name: string): Promise<boolean> {
  const written = files.map(({ path, before, after }) => `${path}\n${before}\n${after}`);
  const texts = name.startsWith("--") ? written.filter((text) => READS_FLAGS.test(text)) : written;
  if (texts.some((text) => fold(text).includes(fold(name).replace(/^no/, "")))) return false;
  return (await project.search([name])).every(isDocPath);
}

export async function missingNames(change: SourceChange): Promise<SourceFault[]> {
  const { request, files } = change;
  if (!["fix", "feature"].includes(request.category) || files.length === 0) return [];
  const names = [
    ...quotedNamesIn(change),
    ...(await flagsIn(change)),
    ...request.sentences.flatMap((sentence) => WANTED_COMMAND.exec(sentence)?.[1] ?? []),
    ...queriesIn(change),
    ...errorsIn(change),
    ...siblingsIn(change),
  ];
  const faults: SourceFault[] = [];
  for (const name of [...new Map(names.map((one) => [fold(one), one])).values()].slice(0, MOST_NAMES)) {
    if (!(await isAbsent(change, name))) continue;
    const message = `The request asks for ${quote(name)}, which is nowhere in the code.`;
    faults.push({ kind: "request-unmet", content: name, isClear: true, message, fix: TELL_THE_USER });
  }
  return faults;
}
