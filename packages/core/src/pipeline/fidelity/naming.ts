const FILLER =
  "(?:\\s+(?:the|an?|whole|entire|unused|redundant|empty|placeholder|variable|url|link|block|section)){0,3}";
const GAP = "[\\s\"'`*“‘]{1,5}$";
const REMOVE = "(?:remov|delet|renam|replac|merg|eliminat|los|chang)(?:e|ing)|drop|cut|omit|fold|get rid of";
const ASKS_TO_REMOVE = new RegExp(`\\b(?:${REMOVE})${FILLER}${GAP}`, "i");
const ASKS_TO_KEEP = new RegExp(
  `\\b(?:(?<!(?:not|n['’]t|need to) )(?:keep|preserve|retain)|(?:(?:can)?not|never|\\w{1,8}n['’]t|without) (?:${REMOVE}))${FILLER}${GAP}`,
  "i",
);
const CALLED_A_PLACEHOLDER = /^["'`*”’]{0,3} (?:placeholder|variable)/i;
const NEARBY_CHARS = 100;

/** The words before and after each place where `words` stands whole in the text. */
function* mentions(text: string, words: string): Generator<{ before: string; after: string }> {
  const [haystack, needle] = [text.toLowerCase(), words.toLowerCase()];
  for (let at = haystack.indexOf(needle); needle && at !== -1; at = haystack.indexOf(needle, at + needle.length)) {
    const before = haystack.slice(Math.max(0, at - NEARBY_CHARS), at);
    const after = haystack.slice(at + needle.length, at + needle.length + NEARBY_CHARS);
    const runsOn = /\w$/.test(needle) && /^(?:\w|[/.-]\w)/.test(after);
    if (!runsOn && !(/^\w/.test(needle) && /\w$/.test(before))) yield { before, after };
  }
}

/**
 * Whether `text` names a placeholder, URL or block, other than to say that it must stay. A bare name such as
 * "task prompt" is common in advice, so it counts only as the thing to remove, or when called a placeholder.
 */
export function names(text: string, mark: string): boolean {
  const tight = (words: string): string => words.replace(/(?<=\{) | (?=\})/g, "");
  for (const { before } of mentions(tight(text), tight(mark))) if (!ASKS_TO_KEEP.test(before)) return true;

  const bare = mark.replace(/^(?:\w+:\/\/|[${[= ]+)|[}\]=/ ]{1,10}$/g, "");
  for (const { before, after } of mentions(text, bare)) {
    if (!ASKS_TO_KEEP.test(before) && (ASKS_TO_REMOVE.test(before) || CALLED_A_PLACEHOLDER.test(after))) return true;
  }
  return false;
}
