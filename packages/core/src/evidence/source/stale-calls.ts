// A function or method that the request has renamed, while some code still calls it by its old name.
import { isFixturePath } from "../../project/paths/index.js";
import { allCode, functionsIn, importsIn, languageOf, lastName } from "../../syntax/index.js";
import { parseText, type SourceChange } from "./change.js";
import { placeOf, quote, type SourceFault } from "./fault.js";

const MOST_CALLERS = 100;
const UNCOMPILED = ["js", "python", "ruby", "php"];
const RENAME = /\brename .{1,100}? to /i;

export async function staleCalls({ request, code, project }: SourceChange): Promise<SourceFault[]> {
  const phrase = RENAME.exec(request.text)?.[0] ?? "";
  // A single word, such as `get`, may well be a method of some library too.
  const names: string[] = phrase.match(/\b[a-z]+(?:[A-Z]|_[a-z])\w*/g) ?? [];
  const home = code.find(({ old }) => old?.functions.some(({ name }) => names.includes(name)));
  const name = home?.old?.functions.find((one) => names.includes(one.name))?.name;
  if (!home || !name || !UNCOMPILED.includes(home.source.language)) return [];

  const faults: SourceFault[] = [];
  const paths = (await project.search([name])).filter((path) => languageOf(path) === home.source.language);
  for (const path of paths.filter((one) => !isFixturePath(one)).slice(0, MOST_CALLERS)) {
    const source = await parseText(path, await project.read(path));
    if (!source) continue;
    const all = allCode(source.code);
    const isAlias = all.some(
      ({ kind, parts }) => (kind === "assign" || kind === "pair") && lastName(parts[0]) === name,
    );
    const isDefined = isAlias || functionsIn(source).some((one) => one.name === name);
    if (isDefined || (source.language === "ruby" && /\balias/.test(source.text))) return [];
    // What is imported is either sound, or reported as a broken import.
    if (importsIn(source).some(({ names: taken }) => taken.some(({ local }) => local === name))) continue;
    const call = all.find((part) => (part.kind === "call" || part.kind === "member") && lastName(part) === name);
    if (!call) continue;
    faults.push({
      kind: "import-broken",
      ...placeOf(source, call),
      isClear: true,
      message: `It still calls ${quote(name)}, which ${home.path} no longer defines.`,
      fix: "Use the new name here too.",
    });
  }
  return faults;
}
