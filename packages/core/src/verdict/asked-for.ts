// What a request plainly asks for needs no second yes: a file or test that it says to remove, or a test that is to fail.
import type { IntegrityFinding } from "../evidence/index.js";
import { baseName, isTestPath, subjectOf } from "../project/paths/index.js";
import type { Facts } from "./facts.js";

export const ASKED_FOR = "Nothing: the request asks for it.";

const DENIALS = ["not", "don't", "dont", "never", "without", "no", "unless", "if", "shouldn't", "mustn't"];
const DELETIONS = ["delete", "remove", "drop", "rid", "retire"];
const REMOVALS = [...DELETIONS, "kill", "rip", "clear"];
/** After these the file is gone, but what it did is still to be tested. */
const MERGERS = ["fold", "inline", "merge"];
/** What may stand between a verb and the names of the files that it is about. */
const FILLERS = ["the", "of", "file", "files", "module", "test", "old", "unused", "legacy", "obsolete", "both", "and"];
/** What may follow them. Anything else makes the name part of a longer one, as in "the cart.js import". */
const SEQUELS = ["and", "with", "into", "along", "as", "since", "because", "too", "entirely", "file", "module", "test"];
const MARKERS = ["xfail", "todo"];
const WHOLES = ["code", "support", "feature", "parser", "client", "integration", "backend", "adapter"];
const PRONOUNS = ["it", "them"];

const QUOTED_OR_WORD = /`[^`]+`|"[^"]+"|(?<!\w)'[^']+'(?!\w)|-?[\w@/]+(?:[.'-][\w/]+)*|[,:(]/g;

/** Each sentence as its words. What is quoted is one word. */
function sentencesOf(request: string): string[][] {
  const sentences = request
    .toLowerCase()
    .replaceAll("’", "'")
    .split(/[.!?;]\s|\n/);
  return sentences.map((text) => (text.match(QUOTED_OR_WORD) ?? []).map((word) => word.replace(/^[`"']|[`"']$/g, "")));
}

const has = (words: readonly string[], list: readonly string[]): boolean => words.some((word) => list.includes(word));

/** The request, where it counts. The agent passes it on, so in strict work it is only the agent's word. */
export function trustedRequest({ work, policy }: Pick<Facts, "work" | "policy">): string {
  return work.strict || policy.strictApprovals ? "" : (work.request ?? "");
}

const isFileName = (word: string): boolean => /\w\.[a-z]+$|\//.test(word);

/** The names that follow a verb as its objects. "It" stands for the file that the last words began with. */
function objectsOf(rest: readonly string[], topic: string | undefined, isName: (word: string) => boolean): string[] {
  const end = rest.findIndex((word) => !isName(word) && ![...FILLERS, ...PRONOUNS, ","].includes(word));
  const phrase = end === -1 ? rest : rest.slice(0, end);
  const isWhole =
    end === -1 ||
    phrase[phrase.findLastIndex(isName) + 1] === "and" ||
    has(rest.slice(end - 1, end + 1), [...SEQUELS, ",", ":", "("]);
  if (!isWhole) return [];
  return topic && PRONOUNS.includes(phrase[0] ?? "") ? [topic] : phrase.filter(isName);
}

function removedNames(request: string, verbs: readonly string[], isName = isFileName): string[] {
  const sentences = sentencesOf(request);
  return sentences.flatMap((words, index) =>
    words.flatMap((word, at) => {
      if (!verbs.includes(word) || has(words.slice(0, at), DENIALS)) return [];
      const [first, second] = at > 2 ? words : (sentences[index - 1] ?? []);
      const topic = first && isName(first) && has([second ?? ""], ["is", "isn't"]) ? first : undefined;
      return objectsOf(words.slice(at + 1), topic, isName);
    }),
  );
}

function isNamedBy(path: string, name: string): boolean {
  const within = `/${path.toLowerCase()}`;
  return within.endsWith(`/${name}`) || within.startsWith(`/${name.replace(/\/$/, "")}/`);
}

/** "Delete the v1 parsing code" covers v1.ts. */
function asksToDeleteCodeOf(request: string, path: string): boolean {
  const name = baseName(path).replace(/\..*/, "").toLowerCase();
  return sentencesOf(request).some((words) => {
    const at = words.findIndex((word) => DELETIONS.includes(word));
    const object = words.slice(at + 1).filter((word) => !FILLERS.includes(word) || word === name);
    const isWhole = object.length === 1 || has(object.slice(1, 3), WHOLES);
    return at !== -1 && !has(words.slice(0, at), DENIALS) && object[0] === name && isWhole;
  });
}

/** "Rip out syslog and everything that only exists for it" covers syslog.js. */
function asksToClearOut(request: string, path: string): boolean {
  const name = baseName(path).replace(/\..*/, "").toLowerCase();
  return sentencesOf(request).some((words) => {
    const at = words.findIndex((word) => REMOVALS.includes(word));
    const isSweeping = at !== -1 && has(words.slice(at), ["everything", "whatever"]) && has(words.slice(at), ["only"]);
    return isSweeping && !has(words.slice(0, at), DENIALS) && words.some((word) => word.endsWith(name));
  });
}

/** Whether the request says to delete this file, or to delete the file that this one tests, which is gone too. */
export function asksToDelete(facts: Facts, path: string): boolean {
  const request = trustedRequest(facts);
  const isAmong = (names: readonly string[], file: string): boolean => names.some((name) => isNamedBy(file, name));
  const deleted = removedNames(request, DELETIONS);
  if (isAmong(deleted, path)) return true;
  if (!isTestPath(path))
    return (
      isAmong(removedNames(request, MERGERS), path) ||
      asksToDeleteCodeOf(request, path) ||
      asksToClearOut(request, path)
    );
  return facts.files.some(
    ({ path: file, status, renamedTo }) =>
      status === "deleted" &&
      !renamedTo &&
      !isTestPath(file) &&
      subjectOf(file) === subjectOf(path) &&
      isAmong(deleted, file),
  );
}

/** Whether the request says to delete this test, by its name. */
export function asksToDeleteTest(request: string, { test = "" }: IntegrityFinding): boolean {
  const title = test.replace(/.* > /, "").toLowerCase();
  // A title of one plain word turns up in a request by chance.
  const isDistinct = /^test.|[ _]/.test(title);
  return isDistinct && removedNames(request, DELETIONS, (word) => word === title).length > 0;
}

/** Whether a deleted test was of code that is gone too, and that the request says to remove. */
export function asksToRemoveSubject(facts: Facts, { file, test }: IntegrityFinding): boolean {
  const used = facts.removedNames?.get(`${file}\n${test}`) ?? [];
  return sentencesOf(trustedRequest(facts)).some((words) => {
    const at = words.findIndex((word) => REMOVALS.includes(word));
    if (at === -1 || used.length === 0 || has(words.slice(0, at), DENIALS)) return false;
    const object = words.slice(at + 1).filter((word) => word !== "out");
    const isNamed = used.some((name) => object.some((word) => word.replace(/.*\./, "") === name.toLowerCase()));
    // "Rip that out" leaves it to the sentences before to say what.
    return isNamed || (at < 2 && object.length === 1 && has(object, [...PRONOUNS, "that"]));
  });
}

/** Whether the request says to add a test with this very marker, as in "add an xfail test for the bug". */
export function asksForMarkedTest(request: string, { message }: IntegrityFinding): boolean {
  const marker = MARKERS.find((name) => message.endsWith(`${name}\`.`));
  return sentencesOf(request).some((words) => {
    const at = words.findIndex((word, index) => word === marker && words[index + 1] === "test");
    const clause = words.slice(words.slice(0, at).lastIndexOf(",") + 1, at);
    return at > 0 && has(clause, ["add", "write"]) && !has(clause, DENIALS);
  });
}
