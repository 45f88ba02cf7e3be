import { mentionedIdentifiers, mentionedPaths, proseOf, withoutPleasantries } from "./wording.js";
import { GENERAL } from "./words/names.js";

const MAX_WORDS = 30;
const SYNONYM_WEIGHT = 0.55;
const FILLER = new Set(
  `a about above actually add after again all allow also always an and any anything are as at be because been before being
  better both bug build but by can cannot change clean code codebase correct correctly could create currently did do does doesn don
  done down each easier ensure even every everything existing feature few fix for from function get give gets go good had has have how i if
  implement improve in instead into is isn issue it its just keep let like look looks lot make makes many may me method more most much must my need
  needs never new nice no not now of off on once one only onto or other our out over please problem project properly put really refactor remove
  same see seems should so some something sometimes still such support sure than that the their them then there these they thing this those through to
  too under up update us use used using very want was way we were what when where whether which while who why will with without won work
  working works would write wrong yet you your broken incorrect incorrectly rename simplify test tests unit coverage
  badly wrongly lacks cover docstring docstrings migrate rid unused crash crashes fails failing`.split(/\s+/),
);
/** Words that name the same thing in requests and in code. */
const SYNONYMS = [
  "navigation navbar nav header menu topbar",
  "login signin auth authentication session",
  "logout signout auth session",
  "signup register registration",
  "password credential auth",
  "permission role authorization acl",
  "database db sql",
  "config configuration settings",
  "payment billing checkout invoice",
  "cart basket",
  "price pricing cost",
  "discount coupon promo",
  "email mail mailer smtp",
  "notification notify alert",
  "theme dark palette",
  "color colour",
  "modal dialog popup",
  "image img photo picture avatar",
  "endpoint route router controller",
  "cli argv flag command",
  "argument arg",
  "retry backoff",
  "throttle ratelimit limiter",
  "log logger logging",
  "error exception",
  "user account profile",
  "delete remove destroy",
  "directory folder dir",
  "translation i18n locale",
  "pagination paginate pager",
  "serialize stringify dump encode",
  "deserialize parse decode",
  "validate validator validation",
  "homepage home landing",
  "job task worker queue",
  "message msg",
  "temporary temp tmp",
  "subcommand subparser",
  "button btn",
];

/** A word to look for. A phrase is two words that stood side by side, as `rate limit` does in `rateLimit`. */
export interface Term {
  stem: string;
  /** The request's word that it stands for. */
  word: string;
  weight: number;
  followedBy?: string;
}

/** Enough to bring `parses`, `parser` and `parsing` together; what is left is matched as a prefix. */
export function stem(word: string): string {
  const singular = word.length > 3 ? word.replace(/ies$/, "y").replace(/(?<![su])s$/, "") : word;
  const root = singular
    .replace(/(?<=.{4})(ation|ion|ing|ment|ed|er|(?<=[ts])or|ly)$/, "")
    .replace(/(?<=.{2})([^sl])\1$/, "$1");
  return root.replace(/(?<=.{5})ate?$|(?<=.{4})[ey]$/, "");
}

/** The lower-case words of prose, a path or an identifier. */
export function wordsOf(text: string): string[] {
  const spaced = text.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/g, " ");
  return spaced.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

export function termsOf(request: string): Term[] {
  const prose = proseOf(request).map(withoutPleasantries).join(" . ");
  const named = mentionedPaths(prose).reduce(
    (text, path) => text.replace(path, path.replace(/^.*\/|\.\w+$/g, "")),
    prose,
  );
  const words = wordsOf(
    named
      .replace(/\b(log|sign)(?:s|ged|ging|ed|ing)?[ -](in|out|up)\b/gi, "$1$2")
      .replace(/\b(nav|top|side|tool)(?:igation)?[ -]bar/gi, "$1bar"),
  );
  const names = mentionedIdentifiers(request);
  const counts = (word: string | undefined): word is string =>
    !!word && word.length > 1 && (!FILLER.has(word) || names.includes(word)) && !/^\d\d?$/.test(word);
  const terms = new Map<string, Term>();
  const add = (key: string, term: Term): void => {
    if (term.weight > (terms.get(key)?.weight ?? 0)) terms.set(key, term);
  };

  const kept = new Set([...new Set(words.filter(counts))].slice(0, MAX_WORDS));
  words.forEach((word, index) => {
    if (!kept.has(word)) return;
    const root = stem(word);
    add(root, { stem: root, word, weight: 1 });
    const next = words[index + 1];
    if (next && kept.has(next))
      add(`${root} ${next}`, { stem: root, followedBy: stem(next), word: `${word} ${next}`, weight: 0.7 });
    const related = SYNONYMS.map((group) => group.split(" ").map(stem)).filter((group) => group.includes(root));
    for (const other of related.flat()) add(other, { stem: other, word, weight: SYNONYM_WEIGHT });
  });
  return [...terms.values()];
}

/** Whether a request names anything to work on. "Make the app faster" does not. */
export function hasSubject(request: string): boolean {
  return (
    termsOf(request).some(({ word, followedBy }) => !followedBy && !GENERAL.test(word)) ||
    request.includes("```") ||
    mentionedPaths(request).length > 0 ||
    mentionedIdentifiers(request).length > 0
  );
}
