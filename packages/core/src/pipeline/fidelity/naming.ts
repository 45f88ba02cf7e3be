export type Kind = "placeholder" | "URL" | "block";

interface Mention {
  before: string;
  after: string;
}

const NEARBY_CHARS = 200;
const MOST_MENTIONS = 50;
const KIND_WORDS: Readonly<Record<Kind, readonly string[]>> = {
  placeholder: ["placeholder", "variable"],
  URL: ["url", "link"],
  block: ["block", "section"],
};

// Patterns for the lower-cased words before and after a mention.
const QUOTES = "[\"'`*“”‘’]{0,3}";
const KIND = `(?:${Object.values(KIND_WORDS).flat().join("|")}|field|slot)s?\\b`;
const SIBLING = `${QUOTES}(?:\\$?\\{[^ ]{1,80}\\}|\\[[^\\]]{1,80}\\]|https?:[^ ,]{1,200})${QUOTES}`;
const AND = "(?:,? and|,? or|,) ";
const LINKING = "(?:in|of|from|to|with|for|by|into|at|on|and|or|after|before|around|about|near|under|above|below)\\b";
const REMOVE =
  "(?:remov|delet|renam|replac|merg|eliminat|substitut|inlin|hard-?cod)(?:e|ing)|drop|cut|omit|fold|strip|swap|scrap|lose|(?:take|leave|swap|strip) out|get rid of|no need for";

const KEEP_BEFORE = new RegExp(
  `(?:^|[\\n.;:,!(—] ?|\\b(?:and|but|please|always|must) )\\**(?:keep|preserve|retain|(?:do not|don['’]t|never|must not) (?:${REMOVE}|change))\\** (?:the )?(?:${KIND} )?(?:${SIBLING}${AND}){0,10}${QUOTES}$`,
);
const KEEP_UNDONE = /^[^\n]*?\b(?:out|only|but|unless|until|if|instead|otherwise|away|off)\b|^[^\n.]*\?/;
const REMOVAL_LATER = new RegExp(`\\b(?:${REMOVE}) (?:it|them)\\b`);
const removeBefore = (filler: string): RegExp =>
  new RegExp(`(?<!(?:not|never|n['’]t|without) )\\b(?:${REMOVE})(?: ${filler}){0,4} ${QUOTES}$`);
const REMOVE_RIGHT_BEFORE = removeBefore(`(?:the|an?|whole|entire|unused|redundant|empty|${KIND})`);
const REMOVE_BEFORE = removeBefore(`(?!${LINKING})[\\w-]+`);
const KIND_AFTER = new RegExp(`^${QUOTES} ${KIND}`);
const PHRASE_ENDS = new RegExp(
  `^${QUOTES}(?: ${KIND})?(?:$|[\\n.,;:)]| [(–—-]| (?:${LINKING}|entirely|altogether|since|because|as\\b))`,
);
const UNWANTED_AFTER = new RegExp(
  `^${QUOTES}(?: ${KIND})? (?:is (?:unnecessary|unneeded|unused|redundant|not needed)|(?:can|should|must) (?:go(?=$|[\\n.,;])|be (?:removed|dropped|deleted|replaced|cut)))`,
);
const CALLED_A_PLACEHOLDER = new RegExp(`^${QUOTES} (?:placeholder|variable)`);

/** Each place where `words` stands whole in the text, except where the text only says to keep it. */
function mentions(text: string, words: string): Mention[] {
  const [haystack, needle] = [text.toLowerCase(), words.toLowerCase()];
  const found: Mention[] = [];
  for (let at = haystack.indexOf(needle); needle && at !== -1; at = haystack.indexOf(needle, at + needle.length)) {
    const before = haystack.slice(Math.max(0, at - NEARBY_CHARS), at);
    const after = haystack.slice(at + needle.length, at + needle.length + NEARBY_CHARS);
    const runsOn = /\w$/.test(needle) && /^(?:\w|[/.-]\w)/.test(after);
    if (!runsOn && !(/^\w/.test(needle) && /\w$/.test(before))) found.push({ before, after });
    if (found.length === MOST_MENTIONS) break;
  }
  return found.filter((mention) => !isKept(mention));
}

/** Only an unqualified order counts. In doubt the loss is allowed, since the next Judge is told of it. */
function isKept({ before, after }: Mention): boolean {
  return KEEP_BEFORE.test(before) && ![KEEP_UNDONE, REMOVAL_LATER, UNWANTED_AFTER].some((turn) => turn.test(after));
}

/** Without a word such as "link", only articles may follow the verb: "remove filler text" is not about `{{text}}`. */
function isUnwanted({ before, after }: Mention, hasKindWord = KIND_AFTER.test(after)): boolean {
  const removal = hasKindWord ? REMOVE_BEFORE : REMOVE_RIGHT_BEFORE;
  return (removal.test(before) && PHRASE_ENDS.test(after)) || UNWANTED_AFTER.test(after);
}

/**
 * Whether `text` names a placeholder, URL or block, other than to say that it must stay. Plain words such as
 * "task prompt" are common in advice, so they count only as the thing to remove, or when called a placeholder.
 */
export function names(text: string, mark: string): boolean {
  const tight = (words: string): string => words.replace(/(?<=\{) | (?=\})/g, "");
  if (mentions(tight(text), tight(mark)).length > 0) return true;

  const bare = mark.replace(/^(?:\w+:\/\/|[${[= ]+)|[}\]=/ ]{1,10}$/g, "");
  const isIdentifier = /\w[_./]\w|[a-z][A-Z]/.test(bare);
  const spellings = [bare, bare.replace(/ PROMPT$/, " block")];
  return spellings
    .flatMap((words) => mentions(text, words))
    .some((mention) => isIdentifier || isUnwanted(mention) || CALLED_A_PLACEHOLDER.test(mention.after));
}

/** Whether `text` asks to remove "the link" or "the placeholder", which names one where there is no other. */
export function namesKind(text: string, kind: Kind): boolean {
  return KIND_WORDS[kind].some((word) => mentions(text, word).some((mention) => isUnwanted(mention, true)));
}
