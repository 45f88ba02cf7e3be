import { isDocPath, isTestPath } from "../paths/index.js";
import { technologiesIn } from "../technologies.js";
import {
  AT_RUN_TIME,
  CONDITION,
  CONTRAST,
  DOCS,
  LOOKS,
  MOVE,
  OBJECT_END,
  OTHER_ORDER,
  PURPOSE,
  REPORT,
  SAME_BEHAVIOUR,
  SCHEMA,
  STARTS_WITH_SUBJECT,
  STRUCTURE,
  SYMPTOM,
  TESTS,
  UNWANTED,
  VERBS,
  type Verb,
  WANTED_ERROR,
  WIDGET,
  WISH,
} from "./vocabulary.js";
import { mentionedPaths, proseOf, withoutPleasantries } from "./wording.js";

export const TASK_CATEGORIES = [
  "feature",
  "fix",
  "refactor",
  "ui",
  "testing",
  "docs",
  "migration",
  "removal",
  "unknown",
] as const;
export type TaskCategory = (typeof TASK_CATEGORIES)[number];

interface Sentence {
  verb: Verb | undefined;
  /** What follows the verb, up to the first preposition or clause. */
  object: string;
  /** What follows the verb, up to a second thing that is asked or a reason. */
  clause: string;
  /** The second thing, or the reason. */
  tail: string;
  paths: string[];
}

const listedVerb = (text: string): Verb | undefined =>
  (Object.keys(VERBS) as Verb[]).find((name) => VERBS[name].test(text));

function parse(sentence: string): Sentence {
  const whole = withoutPleasantries(sentence);
  const consequence = withoutPleasantries(whole.replace(CONDITION, ""));
  const text = listedVerb(consequence) ? consequence : whole;
  const listed = listedVerb(text);
  const isSubject = listed !== "fix" && STARTS_WITH_SUBJECT.test(text);
  const verb = isSubject ? undefined : (listed ?? (OTHER_ORDER.test(text) ? "change" : undefined));
  const rest = verb ? text.replace(listed ? VERBS[listed] : OTHER_ORDER, "") : text;
  const [clause = ""] = rest.split(
    /[,;]? (?:and (?:then |also )?(?:add|update|write|document|make|cover|keep|remove)|so|because|with(?= (?:\w+ )?(?:tests|docs))|including|plus|but)\b/i,
  );
  const paths = mentionedPaths(clause);
  // Names say nothing of the kind of work: `ErrorButton.tsx` is neither a symptom nor a widget.
  const words = paths.reduce((left, path) => left.replace(path, "it"), clause).replace(/`[^`]*`|"[^"]*"/g, "it");
  return { verb, object: words.split(OBJECT_END)[0] ?? "", clause: words, tail: rest.slice(clause.length), paths };
}

function aboutDocs({ object, clause, paths }: Sentence): boolean {
  const target = clause.match(/\b(?:to|in|from) (?:the |our )?(?:\w+ )?\w+\W*$/)?.[0] ?? "";
  const asFeature = /\b(upload|viewer|editor|endpoint|generator|parser|export|search|button|link)\b/i.test(object);
  return (
    (!asFeature && (DOCS.test(object) || DOCS.test(target))) ||
    /^(?:\w+ )?comments? (?:(?:that )?explain|(?:to|in|throughout) (?!.*\b(?:posts?|articles?|blog|pages?|tasks?|tickets?|orders?)\b))/i.test(
      clause,
    ) ||
    (paths.length > 0 && paths.every(isDocPath))
  );
}

function ofObject(sentence: Sentence): TaskCategory | undefined {
  const { verb, object, clause, tail, paths } = sentence;
  if (aboutDocs(sentence)) return "docs";
  if (verb === "change" && /\b(pass|green)\b/.test(clause) && (TESTS.test(clause) || /\b(ci|build)\b/i.test(clause)))
    return "fix";
  if (verb === "change" && /^\W*so\b.*\b(crash|hang|fail|throw|break|leak)/i.test(tail)) return "fix";
  if (TESTS.test(`${object} for`) || (paths.length > 0 && paths.every(isTestPath))) return "testing";
  if (SCHEMA.test(clause) || (verb !== "add" && MOVE.test(clause))) return "migration";
  if (verb !== "add" && SYMPTOM.test(clause.replace(WANTED_ERROR, ""))) return "fix";
  if (STRUCTURE.test(verb === "add" ? object.replace(/performance|slow/, "") : clause)) return "refactor";
  if (/\b(cli|terminal|flag|option|endpoint|api|http)\b|--\w/i.test(clause)) return undefined;
  if (LOOKS.test(clause) || (WIDGET.test(object) && !PURPOSE.test(clause))) return "ui";
  return undefined;
}

function ofSentence(sentence: Sentence): TaskCategory | undefined {
  const { verb, object, clause } = sentence;
  if ((verb === "removal" || verb === "refactor" || verb === "swap") && AT_RUN_TIME.test(clause)) return "feature";
  switch (verb) {
    case "fix":
      return aboutDocs(sentence) ? "docs" : "fix";
    case "removal":
      if (STRUCTURE.test(object) || /\bduplicat/i.test(object)) return "refactor";
      return /\b(padding|margins?|borders?|shadows?|spacing|underline)\b/i.test(object) ? "ui" : "removal";
    case "refactor":
      if (/^(the |all |any )?(unused|dead|obsolete)\b/i.test(object)) return "removal";
      return aboutDocs(sentence) ? "docs" : /\b(ui|layout|look|styling)\b/i.test(object) ? "ui" : "refactor";
    case "swap": {
      const changesTechnology =
        technologiesIn(clause).length > 0 || /\b(librar|framework|database|sdk|provider)/i.test(clause);
      const between = /\bfrom \S+( \S+)? to \S/i.test(clause) && sentence.paths.length === 0;
      const byObject = ofObject(sentence);
      if (byObject === "docs" || (byObject === "ui" && !changesTechnology)) return byObject;
      return changesTechnology || between || byObject === "migration" ? "migration" : "refactor";
    }
    case "add":
      return ofObject(sentence) ?? "feature";
    case "change":
      if (/^(\S+ ){0,2}(to |from )?v?\d/.test(clause) && technologiesIn(object).length > 0) return "migration";
      if (technologiesIn(clause.match(/\bfrom \S+ to \S+/i)?.[0] ?? "").length > 1) return "migration";
      if (/^(the |all |our )?(dependenc|packages)/i.test(object)) return "migration";
      return ofObject(sentence);
    case undefined:
      if (UNWANTED.test(object)) return undefined;
      return SYMPTOM.test(clause) && !/\bshould\b/i.test(object) && !DOCS.test(object) ? "fix" : undefined;
    default:
      return verb;
  }
}

/** The kind of work that an English request asks for. The first sentence that tells decides. */
export function classifyRequest(request: string): TaskCategory {
  const texts = proseOf(request)
    .slice(0, 12)
    .flatMap((text) => text.split(/[,;] (?:so )?(?=(?:please )?\w+ (?:it|them)\W*$)/));
  const sentences = texts.map(parse);
  // An order outranks the complaint that leads up to it.
  const orders = sentences.filter(({ verb }) => verb);
  if (orders.length === 0 && texts.some((text) => CONTRAST.test(text))) return "fix";
  const told = [...orders, ...sentences].map(ofSentence).find(Boolean);
  if ((!told || told === "feature") && texts.some((text) => SAME_BEHAVIOUR.test(text))) return "refactor";
  if (told) return told;
  if (/^[ \t]+at .{1,300}:\d|^Traceback|\b[A-Z]\w{1,60}(Error|Exception)\b/m.test(request)) return "fix";
  const prose = sentences.map(({ clause }) => clause).join(". ");
  if (UNWANTED.test(prose)) return "removal";
  const hinted = sentences.map((sentence) => ofObject({ ...sentence, object: sentence.clause })).find(Boolean);
  const reports = orders.length === 0 && !WISH.test(request) && sentences.some(({ clause }) => REPORT.test(clause));
  // "The avatar is still visible" names a widget, but complains of its behaviour.
  if (hinted) return hinted === "ui" && reports && !LOOKS.test(prose) ? "fix" : hinted;
  const saysNothing =
    /^(it|a look|this|that|things?|stuff|everything|(the |my |our )?(app|code|project|codebase|site))?\s*(better|nicer|good|great|work|up)?\W*$/i;
  if (sentences.every(({ clause }) => saysNothing.test(clause))) return "unknown";
  if (orders.length > 0 || WISH.test(request)) return "feature";
  return reports ? "fix" : "unknown";
}
