// A brief says why as well as what. Only the what becomes work, and a sentence that could be either counts as work.

const wordsPattern = (entries: readonly string[]): string => `\\b(?:${entries.join("|")})\\b`;
const anywhere = (entries: readonly string[]): RegExp => new RegExp(wordsPattern(entries), "i");
const atStart = (entries: readonly string[]): RegExp => new RegExp(`^\\W*${wordsPattern(entries)}`, "i");

const HEADINGS = [
  "background",
  "business value",
  "context",
  "current (state|situation|behaviou?r)",
  "motivation",
  "problem( statement)?",
  "rationale",
  "reason",
  "why( this matters| now)?",
];
const HEADING = new RegExp(`^\\W*(the )?${wordsPattern(HEADINGS)}[?*_ ]*(:|$)`, "i");

/** These give a reason, even with a "will" or a "need" in them. */
const REASON = atStart([
  "(this|that|it|doing so) (will |would |should )?(help|save|reduce|cut|matter|unblock|improve|increase|free)s?",
  "(this|that|it) (is|was|has been) (\\w+ ){0,3}(important|needed|because|priority|request(ed)?|complaint|problem|pain)",
  "(we|i) (need|want) (this|it) (because|so|for|to)",
  "the (reason|motivation|problem|idea) is",
  "because",
  "without (this|it)",
]);
const DEMAND = anywhere([
  "must",
  "shall",
  "should",
  "(we|i)(['’]d| would)? (need|want|like)",
  "needs? to be",
  "let['’]s",
  "please",
  "(so|;|:|,|—) ?(add|build|make|create|implement)",
]);
const ORDER = atStart([
  "add",
  "allow",
  "build",
  "create",
  "display",
  "export",
  "implement",
  "keep",
  "let",
  "make",
  "provide",
  "remove",
  "replace",
  "send",
  "show",
  "support (?=an?|the|for|\\w+ing)\\w+",
  "update",
  "use",
]);
const PRESENT_STATE = atStart([
  "at the moment",
  "at present",
  "currently",
  "historically",
  "last (week|month|quarter|year)",
  "recently",
  "right now",
  "so far",
  "today",
  "until now",
]);
const COMPLAINT = anywhere([
  "(have|has) (been )?(asked|asking|requested|reported|complained)",
  "(have|has) no way",
  "(is|are) (frustrat|annoy|confus)\\w+",
  "by hand",
  "complain\\w*",
  "currently (have|has|can(not|['’]t)|takes?)",
  "error-prone",
  "keeps? (asking|\\w+ing us)",
  "most requested",
  "support tickets",
  "tedious",
  "wastes?",
  "we (are )?los(e|ing)",
]);
const PEOPLE = atStart([
  "(our|many|most|some|several) \\w+",
  "customers",
  "everyone",
  "nobody",
  "people",
  "the (\\w+ )?team",
  "users",
  "we",
]);
const STATEMENT = anywhere([
  "are",
  "cannot",
  "can['’]t",
  "do(es)?(n['’]t| not)",
  "has",
  "have",
  "is",
  "spends?",
  "takes?",
  "was",
  "were",
]);
const ABILITY = anywhere(["can(?!['’]t)", "able to", "will", "when"]);

/** Whether a heading or a label, such as "Why:", opens text that gives reasons. */
export function opensMotivation(text: string): boolean {
  return HEADING.test(text);
}

/** Whether the sentence asks for something in so many words. */
export function isDemand(sentence: string): boolean {
  return ORDER.test(sentence) || DEMAND.test(sentence);
}

/** `leadsUp` says that the brief's first demand is still to come, where a plain statement describes how things are. */
export function isMotivation(sentence: string, leadsUp: boolean): boolean {
  if (REASON.test(sentence)) return true;
  if (isDemand(sentence)) return false;
  if (PRESENT_STATE.test(sentence) || COMPLAINT.test(sentence)) return true;
  if (!leadsUp || ABILITY.test(sentence) || /^an? /i.test(sentence)) return false;
  return PEOPLE.test(sentence) || STATEMENT.test(sentence);
}
