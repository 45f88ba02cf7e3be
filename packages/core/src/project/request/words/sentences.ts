// The shapes of sentences.
import { either } from "./patterns.js";

const PREPOSITIONS = either([
  "to",
  "for",
  "in",
  "into",
  "on",
  "of",
  "from",
  "with",
  "without",
  "so",
  "that",
  "which",
  "when",
  "where",
  "because",
  "by",
  "and",
  "but",
  "using",
  "about",
  "under",
  "after",
  "before",
  "if",
  "at",
]);
export const OBJECT_END: RegExp = new RegExp(`\\s${PREPOSITIONS}\\s|[,;:(]`, "i");

const SECOND_ORDERS = either(["add", "update", "write", "document", "make", "cover", "keep", "remove"]);
const CLAUSE_OPENERS = either([
  `and (?:then |also )?${SECOND_ORDERS}`,
  "so",
  "because",
  "with(?= (?:\\w+ )?(?:tests|docs))",
  "including",
  "plus",
  "but",
]);
/** Where a second order, or a reason, begins. */
export const CLAUSE_END: RegExp = new RegExp(`[,;]? ${CLAUSE_OPENERS}\\b`, "i");

const ACTIONS = either([
  "lets?",
  "allows?",
  "export",
  "download",
  "send",
  "save",
  "delete",
  "upload",
  "submit",
  "reset",
  "import",
  "filter",
  "search",
  "cop[yi]",
  "log",
  "sign",
]);
export const PURPOSE: RegExp = new RegExp(`\\b(?:to|that|which|for) ${ACTIONS}\\w*`, "i");

const SURE_VERBS = either([
  "add",
  "make",
  "ensure",
  "test",
  "document",
  "explain",
  "implement",
  "support",
  "allow",
  "let",
]);
const FUNCTION_WORDS = either([
  "the",
  "an?",
  "all",
  "any",
  "that",
  "which",
  "what\\w*",
  "when",
  "where",
  "why",
  "how",
  "if",
  "it",
  "so",
  "and",
  "we",
  "i",
  "you",
  "nobody",
]);
const PREDICATES = either([
  "is",
  "are",
  "was",
  "has",
  "fails",
  "crashes",
  "hangs",
  "throws",
  "returns",
  "does",
  "do",
  "doesn['’]t",
  "don['’]t",
  "isn['’]t",
  "won['’]t",
  "stopped",
  "broke",
  "stays",
  "remains",
  "freezes",
  "disappears",
  "never",
  "keeps",
  "shows",
  "takes",
]);
const LONG_SUBJECT = `(?!${SURE_VERBS} )\\w+(?: (?!${FUNCTION_WORDS}\\s)[\\w-]+){1,2}`;
/** In "Export fails on Safari" and "Delete button does nothing" the first word is no verb. */
export const STARTS_WITH_SUBJECT: RegExp = new RegExp(`^(?:\\w+|${LONG_SUBJECT}) ${PREDICATES}\\b`, "i");

/** The occasion for an order that follows: "When an upload fails, retry it". */
export const CONDITION: RegExp = /^(?:when(?:ever)?|if|after|before|once|on) [^,]{1,100}, (?:then )?/i;

const NO_VERBS = either([
  "do",
  "is",
  "are",
  "was",
  "in",
  "on",
  "at",
  "for",
  "after",
  "when",
  "if",
  "all",
  "about",
  "what",
  "\\w+(?:s|ing|ly|ed)",
]);
const PARTICLES = either(["up", "down", "out", "off", "back"]);
const ARTICLES = either(["the", "an?", "all", "every", "each", "our"]);
/** An order whose verb is in no list: "Encrypt the backups". */
export const OTHER_ORDER: RegExp = new RegExp(`^(?!${NO_VERBS}\\b)[a-z-]+ (?:${PARTICLES} )?(?=${ARTICLES}\\s)`, "i");

const QUESTION_WORDS = either(["what", "how", "where", "who", "which", "is", "are", "do", "does", "can"]);
const STATES = either([
  "is",
  "are",
  "was",
  "were",
  "has",
  "have",
  "gets?",
  "shows?",
  "comes?",
  "goes",
  "takes?",
  "\\w{3,}(?:s|ed)(?= \\S+ \\S)",
]);
/** A plain statement of how things are. Nobody reports that to have it kept. */
export const REPORT: RegExp = new RegExp(`^(?!${QUESTION_WORDS}\\b)\\S.* ${STATES} \\S[^?]*$`, "i");

const EXPECTATIONS = [
  "(?:should|expected|supposed to)\\b.{1,200}\\b(?:but|got|instead)\\b",
  "but (?:it )?(?:should|i expect)",
];
/** What happens set against what should: the shape of a bug report. */
export const CONTRAST: RegExp = new RegExp(`\\b${either(EXPECTATIONS)}`, "i");

const REPORTING = either(["throw", "raise", "return", "show", "log", "print", "report", "fail with"]);
/** An error that the user wants, not one that they suffer. */
export const WANTED_ERROR: RegExp = new RegExp(
  `\\b${REPORTING} an? (?:\\w+ ){0,2}\\w*(?:error|exception)(?: \\w+)?`,
  "i",
);

export const STACK_TRACE: RegExp = /^[ \t]+at .{1,300}:\d|^Traceback|\b[A-Z]\w{1,60}(Error|Exception)\b/m;

const ANYTHING = either([
  "it",
  "a look",
  "this",
  "that",
  "things?",
  "stuff",
  "everything",
  "(the |my |our )?(app|code|project|codebase|site)",
]);
/** What is left of "Make it better" without its verb. */
export const SAYS_NOTHING: RegExp = new RegExp(`^${ANYTHING}?\\s*(better|nicer|good|great|work|up)?\\W*$`, "i");
