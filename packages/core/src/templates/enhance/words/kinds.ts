// The English words that tell one kind of request from another.

import { anyOf, opensWith } from "./patterns.js";

const PIECES = [
  "announcement",
  "apology",
  "bio",
  "cover letter",
  "e-?mail",
  "eulogy",
  "invitation",
  "letter",
  "memo",
  "newsletter",
  "note",
  "press release",
  "proposal",
  "r[eé]sum[eé]",
  "speech",
  "toast",
  "(product|job) description",
  "abstract",
  "article",
  "blog",
  "caption",
  "card",
  "copy",
  "essay",
  "haiku",
  "limerick",
  "lyrics",
  "message",
  "paragraph",
  "poem",
  "post",
  "reply",
  "slogan",
  "song",
  "sonnet",
  "story",
  "summary",
  "tagline",
  "tweet",
  "white ?paper",
];

const WRITE = "(write|draft|compose|rewrite|edit|polish|shorten)";

// "An email validator" is no email.
const PIECE_END = "s?(?=$|[.,:;!(]| \\(| (about|on|for|to|of|that|in|with|from|\\w+ing)\\b)";

export const WRITING: RegExp = opensWith([
  `${WRITE}( [\\w'’-]+){0,5}? (${PIECES.join("|")})${PIECE_END}`,
  "(fix|correct) the (grammar|spelling)",
  "paraphrase",
  "proofread",
  "reword",
  "summari[sz]e",
  "translate .*\\b(to|into) \\w+(ish|ese|an|ch|ic)",
]);

export const REVIEW: RegExp = opensWith([
  "((do|perform|give me) an? )?((code|security|peer) )?(review|audit|critique)(?! (page|form|button|screen))",
  "give (me )?feedback",
  "look over",
]);

export const QUESTION: RegExp = opensWith([
  "analy[sz]e",
  "compare",
  "describe how",
  "does",
  "evaluate",
  "explain",
  "how (does|do|is|are|much|many)",
  "is (it|there)",
  "research",
  "should (i|we)",
  "tell me",
  "walk me through",
  "what",
  "where",
  "which",
  "who",
  "why",
  "(investigate|find out|look into) (whether|which|what|how)",
]);

export const PLANNING: RegExp = opensWith([
  "estimate",
  "outline",
  "plan",
  "propose",
  "(make|create|write|draft|design) an? ([\\w-]+ ){0,3}(plan|roadmap|strategy|itinerary|schedule)",
]);

export const ADDS: RegExp = opensWith([
  "add",
  "allow",
  "build",
  "create",
  "enable",
  "expose",
  "feat",
  "implement",
  "introduce",
  "let",
  "support",
  "write",
]);

/** A wish, as in "HTTPError should include the body". Its nouns do not tell what kind of work it is. */
export const WISH: RegExp = /^((i|we) (want|need|would like)|it would be|(\S+ ){1,4}(should|must|needs to))\b/i;
export const SPEED: RegExp = anyOf([
  "speed it up",
  "faster",
  "latency",
  "memory usage",
  "optimi[sz]e",
  "performance",
  "slow\\w*",
  "speed up",
  "throughput",
]);

/** An order to mend what the request has described. */
export const FIX_ORDER: RegExp = anyOf(["fix (it|this|that|them)", "please fix", "(can|could) you fix"]);

export const FAULT: RegExp = anyOf([
  "\\w*(error|exception)s?",
  "broken?",
  "bugs?",
  "debug",
  "drops",
  "fail\\w*",
  "fix",
  "flaky",
  "green",
  "incorrect\\w*",
  "instead of",
  "leak\\w*",
  "never",
  "regression",
  "repair",
  "traceback",
  "wrong",
]);
/** Said of a subject, as in "The limit is ignored". */
export const MISBEHAVES: RegExp = anyOf([
  "(is|are|gets?) (being )?(ignored|dropped|lost|skipped|broken|wrong)",
  "(does|do|is|are)(n['’]t| not) \\w+",
  "crash(es)?",
  "fails?",
  "hangs",
  "leaks",
  "throws",
]);

/** Common words of other languages in Latin letters, which are no English words. */
export const FOREIGN: RegExp = anyOf([
  "avec",
  "bitte",
  "bir",
  "che",
  "cuando",
  "dan",
  "dans",
  "das",
  "della",
  "der",
  "een",
  "eine?",
  "el",
  "est",
  "está",
  "för",
  "für",
  "het",
  "için",
  "il",
  "jest",
  "la",
  "las",
  "le",
  "les",
  "los",
  "nicht",
  "nie",
  "não",
  "och",
  "para",
  "por",
  "pour",
  "que",
  "się",
  "sin",
  "uma",
  "una",
  "und",
  "une",
  "untuk",
  "yang",
]);
