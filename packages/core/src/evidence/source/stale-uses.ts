// Code that the change left as it was, and that no longer fits what it uses: a field with a new name, or a function
// that now gives a promise.
import { allCode, type Code, keyOf, lastName, type SourceFile } from "../../syntax/index.js";
import { isProductPath, parseText, type SourceChange } from "./change.js";
import { placeOf, quote, type SourceFault } from "./fault.js";
import { hasWord } from "./request.js";
import { treeOf } from "./tree.js";

const MOST_USERS = 40;
const MOST_NAMES = 5;
const REPLACES = /\b(?:rename|replace|change)\b.{1,100}? (?:to|with) /i;
const OF_PROMISES = ["then", "catch", "finally", "send", "close"];

async function usersOf({ project }: SourceChange, name: string): Promise<SourceFile[]> {
  const paths = (await project.search([name])).filter(isProductPath);
  const sources: SourceFile[] = [];
  for (const path of paths.length > MOST_USERS ? [] : paths) {
    const source = await parseText(path, await project.read(path));
    if (source && ["js", "python"].includes(source.language)) sources.push(source);
  }
  return sources;
}

/** The field that a piece of code sets: in a literal, on an object, or in a class. */
function fieldSetBy(code: Code): string | undefined {
  const [target] = code.parts;
  if (code.kind === "pair") return keyOf(code);
  return code.kind === "assign" && (target?.kind === "member" || code.type) ? lastName(target) : undefined;
}

function objectRead({ kind, name, parts: [object, index] }: Code, field: string): string | undefined {
  const isRead = kind === "member" ? name === field : name === "[]" && index?.name === `"${field}"`;
  return isRead ? lastName(object) : undefined;
}

/** A read counts if the change mended another one on an object of the same name. */
async function staleFields(change: SourceChange): Promise<SourceFault[]> {
  const phrase = REPLACES.exec(change.request.text)?.[0];
  if (!phrase) return [];
  const old = change.code.flatMap((file) => file.old?.all ?? []);
  const fields = new Set(old.flatMap((code) => fieldSetBy(code) ?? []).filter((name) => hasWord(phrase, name)));
  const faults: SourceFault[] = [];
  for (const field of [...fields].slice(0, MOST_NAMES)) {
    const users = (await usersOf(change, field)).map((source) => ({ source, all: allCode(source.code) }));
    if (users.some(({ all }) => all.some((code) => fieldSetBy(code) === field))) continue;
    const objects = new Set(old.flatMap((code) => objectRead(code, field) ?? []));
    for (const { source, all } of users) {
      const read = all.find((code) => objects.has(objectRead(code, field) ?? "\0"));
      if (!read || hasWord(source.text.split("\n")[read.node.line - 1] ?? "", "??")) continue;
      const message = `It still reads ${quote(read)}, which nothing sets any more.`;
      const fix = "Use the new name here too.";
      faults.push({ kind: "import-broken", ...placeOf(source, read), isClear: true, message, fix });
    }
  }
  return faults;
}

const isAsync = ({ node }: Code): boolean => /^(static )?async\b(?! ?(function ?)?\*)/.test(node.text);

async function unawaitedCalls(change: SourceChange): Promise<SourceFault[]> {
  const names = change.code.flatMap(({ functions, old }) =>
    functions
      .filter(
        ({ code, fullName }) =>
          isAsync(code) && old?.functions.some((was) => was.fullName === fullName && !isAsync(was.code)),
      )
      .map(({ name }) => name),
  );
  // The same call, awaited elsewhere, shows that this is the function and no namesake.
  const awaited = change.code.flatMap(({ all }) => all.filter(({ node }) => /^await/.test(node.parent?.type ?? "")));
  const faults: SourceFault[] = [];
  for (const name of names.slice(0, MOST_NAMES)) {
    const callees = awaited.filter((call) => lastName(call) === name).map(({ parts }) => parts[0]?.node.text);
    for (const source of callees.length > 0 ? await usersOf(change, name) : []) {
      const tree = treeOf(source);
      const isUsedAtOnce = (call: Code): boolean => {
        const [user] = tree.ancestors(call);
        const isBare = call.node.parent?.start === call.node.start && user?.node.start === call.node.start;
        return isBare && user?.kind === "member" && !OF_PROMISES.includes(user.name);
      };
      const call = tree.all.find(
        (code) => code.kind === "call" && callees.includes(code.parts[0]?.node.text) && isUsedAtOnce(code),
      );
      if (!call) continue;
      const message = `${quote(name)} is now async, and ${quote(call)} is used here without \`await\`.`;
      faults.push({
        kind: "import-broken",
        ...placeOf(source, call),
        isClear: true,
        message,
        fix: "Await it here too.",
      });
    }
  }
  return faults;
}

export async function staleUses(change: SourceChange): Promise<SourceFault[]> {
  return [...(await staleFields(change)), ...(await unawaitedCalls(change))];
}
