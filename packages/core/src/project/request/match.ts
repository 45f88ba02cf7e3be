import { baseName, folderOf } from "../paths/index.js";
import { stem, type Term, wordsOf } from "./terms.js";

/** `auth` is part of `authguard`, but not of `author`. */
const MIN_OTHER_PART = 3;
const MAX_COUNTED = 200;
const ENDING = /^(|e?s|e|e?d|ing|ers?|(at)?ions?|at(e[ds]?|ing|ors?)|y|ie[sd]|ments?|ly|[a-z](ed|ing|ers?))$/;
/** Such a file is known by its folder's name. */
const ENTRY_NAME = /^(index|mod|__init__|page|route|layout|\+page|main|views|models)\.\w+$/;

// Short enough to occur by chance, but common as part of a file name.
const SHORT_FORM = /^(nav|tmp|dir|arg|url|xml|sql|csv|api|img|msg|zip|ssl|jwt)$/;

const isLower = (char: string | undefined): boolean => char !== undefined && char >= "a" && char <= "z";

/** How often a term starts a word, or a part of an identifier. `lower` is the text in lower case. */
export function occurrences({ stem: root, followedBy }: Term, text: string, lower: string): number {
  let count = 0;
  for (let at = lower.indexOf(root); at !== -1 && count < MAX_COUNTED; at = lower.indexOf(root, at + root.length)) {
    const startsWord =
      !isLower(lower[at - 1]) || (!isLower(text[at]) && (isLower(text[at - 1]) || isLower(text[at + 1])));
    if (!startsWord) continue;
    let end = at + root.length;
    if (followedBy) {
      const gap = lower.slice(end, end + 6 + followedBy.length).indexOf(followedBy);
      if (gap !== -1) count++;
      continue;
    }
    while (isLower(text[end])) end++;
    const ending = text.slice(at + root.length, end);
    if (ENDING.test(ending) || stem(root + ending) === root) count++;
  }
  return count;
}

/** From 0 to 1: how well a name, given as its words, answers to a term. */
export function nameMatch({ stem: root, followedBy, word, weight }: Term, words: readonly string[]): number {
  if (followedBy) {
    const joined = words.join("");
    return joined.includes(followedBy) && new RegExp(`${root}.{0,4}${followedBy}`).test(joined) ? 1 : 0;
  }
  // A name that says nothing else is a better match than a long one that holds the word.
  const focus = 0.6 + 0.4 / Math.max(words.length, 1);
  if (words.some((each) => each.startsWith(root) && stem(each) === root)) return focus;
  const compound = (each: string): boolean =>
    (root.length >= 4 || SHORT_FORM.test(root)) &&
    each.includes(root.slice(0, -1)) &&
    stem(each).length >= root.length + MIN_OTHER_PART &&
    (each.startsWith(root) || stem(each).endsWith(root));
  const shortened = (each: string): boolean =>
    weight === 1 && each.length >= 4 && word.length > each.length + 2 && word.startsWith(each);
  return words.some((each) => compound(each) || shortened(each)) ? 0.7 * focus : 0;
}

/** The name by which other files import this one. */
export function moduleName(path: string): string {
  const name = baseName(path);
  return ENTRY_NAME.test(name) && /^(index|mod|__init__)\./.test(name) && folderOf(path)
    ? baseName(folderOf(path))
    : name.replace(/(?<=.)\..*$/, "");
}

/** The words of a file's name. */
export function nameWords(path: string): string[] {
  const file = baseName(path);
  const own = wordsOf(file.replace(/(?<=.)\.\w+$/, ""));
  return ENTRY_NAME.test(file) ? [...wordsOf(baseName(folderOf(path))), ...own] : own;
}
