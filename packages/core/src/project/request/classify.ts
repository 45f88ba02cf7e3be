import { isDocPath, isTestPath } from "../paths.js";
import { technologiesIn } from "../technologies.js";
import {
  CONTRAST,
  DOCS,
  LOOKS,
  MOVE,
  OBJECT_END,
  OTHER_ORDER,
  PURPOSE,
  REPORT,
  SCHEMA,
  STRUCTURE,
  SYMPTOM,
  TESTS,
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
  paths: string[];
}

function parse(sentence: string): Sentence {
  const text = withoutPleasantries(sentence);
  const listed = (Object.keys(VERBS) as Verb[]).find((name) => VERBS[name].test(text));
  // In "Export fails on Safari" the first word is the subject.
  const isSubject =
    listed !== "fix" &&
    /^\w+ (is|are|was|has|fails|crashes|hangs|throws|returns|does|do|doesn['’]t|don['’]t|isn['’]t|stopped|never|keeps|shows|takes)\b/i.test(
      text,
    );
  const verb = isSubject ? undefined : (listed ?? (OTHER_ORDER.test(text) ? "change" : undefined));
  const rest = verb ? text.replace(listed ? VERBS[listed] : OTHER_ORDER, "") : text;
  const [clause = ""] = rest.split(
    /[,;]? (?:and (?:then |also )?(?:add|update|write|document|make|cover|keep|remove)|so|because|with(?= (?:\w+ )?(?:tests|docs))|including|plus|but)\b/i,
  );
  const paths = mentionedPaths(clause);
  // Names say nothing of the kind of work: `ErrorButton.tsx` is neither a symptom nor a widget.
  const words = paths.reduce((left, path) => left.replace(path, "it"), clause).replace(/`[^`]*`|"[^"]*"/g, "it");
  return { verb, object: words.split(OBJECT_END)[0] ?? "", clause: words, paths };
}

function aboutDocs({ object, clause, paths }: Sentence): boolean {
  const target = clause.match(/\b(?:to|in|from) (?:the |our )?(?:\w+ )?\w+\W*$/)?.[0] ?? "";
  const asFeature = /\b(upload|viewer|editor|endpoint|generator|parser|export|search|button|link)\b/i.test(object);
  return (
    (!asFeature && (DOCS.test(object) || DOCS.test(target))) ||
    /^comments? (that )?explain/i.test(clause) ||
    (paths.length > 0 && paths.every(isDocPath))
  );
}

function ofObject(sentence: Sentence): TaskCategory | undefined {
  const { verb, object, clause, paths } = sentence;
  if (aboutDocs(sentence)) return "docs";
  if (verb === "change" && /\b(pass|green)\b/.test(clause) && TESTS.test(clause)) return "fix";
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
      if (/^(the |all |our )?(dependenc|packages)/i.test(object)) return "migration";
      return ofObject(sentence);
    default:
      return verb ?? (SYMPTOM.test(clause) && !/\bshould\b/i.test(object) && !DOCS.test(object) ? "fix" : undefined);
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
  if (told) return told;
  if (/^[ \t]+at .{1,300}:\d|^Traceback|\b[A-Z]\w{1,60}(Error|Exception)\b/m.test(request)) return "fix";
  const prose = sentences.map(({ clause }) => clause).join(". ");
  if (/\b(no longer|not|n['’]t) (need|use)|\b(unused|obsolete|dead code|be (removed|deleted))\b/i.test(prose))
    return "removal";
  const hinted = sentences.map((sentence) => ofObject({ ...sentence, object: sentence.clause })).find(Boolean);
  if (hinted) return hinted;
  const saysNothing =
    /^(it|a look|this|that|things?|stuff|everything|(the |my |our )?(app|code|project|codebase|site))?\s*(better|nicer|good|great|work|up)?\W*$/i;
  if (sentences.every(({ clause }) => saysNothing.test(clause))) return "unknown";
  if (orders.length > 0 || WISH.test(request)) return "feature";
  return sentences.some(({ clause }) => REPORT.test(clause)) ? "fix" : "unknown";
}
