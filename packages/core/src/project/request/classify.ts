import { isDocPath, isTestPath } from "../paths.js";
import { technologiesIn } from "../technologies.js";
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

const any = (words: string): RegExp => new RegExp(`\\b(?:${words})\\b`, "i");
const leading = (words: string): RegExp => new RegExp(`^(?:${words})\\b(?!\\(|\\.\\w)\\W*`, "i");

/** What a sentence's first word asks for. `add` and `change` leave the rest to their object. */
const VERBS = {
  fix: leading(
    "(?:bug|hot)?fix|bug|repair|debug|resolve|correct|patch|troubleshoot|diagnose|investigate|unbreak|(?:figure|find|work) out why|why",
  ),
  removal: leading(
    "remove|delete|drop(?![ -]?down)|get rid of|rip out|strip out|take out|tear out|eliminate|retire|deprecate|decommission|uninstall|purge|prune|sunset|kill|ditch|axe|stop supporting",
  ),
  migration: leading("migrate|upgrade|port|bump|downgrade|transition"),
  refactor: leading(
    "refactor|rename|extract|split|simplify|clean ?up|clean|tidy|re-?organi[sz]e|restructure|de-?dup\\w*|consolidate|decouple|untangle|inline|modulari[sz]e|break (?:up|down|apart)|unify|dry|optimi[sz]e|speed up|perf|factor out|pull|separate|flatten|streamline|moderni[sz]e|centrali[sz]e|encapsulate",
  ),
  testing: leading("(?:unit[ -]|fuzz[ -])?test(?!s| suite)|cover"),
  docs: leading("docs(?=:)|document|explain|describe|clarify|comment(?! out)|proofread"),
  ui: leading("(?:re)?style|redesign|cent(?:er|re)|align|beautify|prettify|animate|theme|reskin"),
  swap: leading("replace|switch|swap|convert|move|rewrite|transform|turn(?! o)|adopt"),
  add: leading(
    "feat(?:ure)?|add|create|build|implement|write|introduce|support|allow|let|enable|integrate|set ?up|generate|provide|expose|develop|design|draft|give|offer|show|display|send|export|import|hook up|wire|include|accept|put|scaffold|extend|teach",
  ),
  change: leading(
    "make|update|change|improve|increase|raise|decrease|reduce|lower|set|adjust|tweak|polish|modify|edit|use|ensure|handle|prevent|stop|expand|revise|refresh|revamp|rework|enhance|boost|get|bring|speed",
  ),
};
type Verb = keyof typeof VERBS;

const SYMPTOM = any(
  "bugs?|buggy|broken?|breaks|crash\\w*|fail(?:s|ed|ing)|throw(?:s|ing)|raises|hangs?|hanging|freez\\w+|panics?|segfaults?|leak(?:s|ing)?|deadlocks?|regression|wrong(?:ly)?|incorrect(?:ly)?|off[ -]by[ -]one|race condition|stuck|twice|garbled|corrupt\\w*|mangle[sd]|flickers?|overlaps?|overflows|cut off|times out|timing out|vulnerab\\w+|injection|xss|infinite loop|traceback|[a-z]+(?:Error|Exception)|NaN|undefined|(?:does|do|is|are|did|wo|ca|was)(?:n['’]?t| not)|cannot|unable to|no longer (?:work|load|run)s?|not (?:work|load|show|sav|updat|be)ing|stopped \\w+ing|never \\w+s|nothing happens|does nothing|keeps \\w+ing|(?:returns?|gets?|getting|gives?|shows?|sees?) (?:an? )?(?:[45]\\d\\d|null|none|error|blank|empty|stale)|(?:returns|gives|prints|shows) .{1,40} instead of|ignores|drops|loses|disappears?|(?:is|are|gets?) (?:lost|dropped|ignored|truncated|skipped|duplicated|logged out)|errors? (?:when|on|in|after|out)",
);
const DOCS = any(
  "readme|docs?|documentation|docstrings?|[jt]sdocs?|javadocs?|rustdoc|godoc|changelog|release notes|tutorial|(?:user|migration|setup|style|contributing|contributor|installation|onboarding|upgrade|started|deployment|how-to) guide|guide (?:for|on|to)|(?:code|inline|doc|explanatory) comments|comments? (?:that )?explain\\w*|api reference|(?:usage|install\\w*|setup) (?:examples?|instructions)|man page|wiki|adr|runbook",
);
const TESTS = any(
  "tests|(?:unit|integration|e2e|end-to-end|regression|smoke|snapshot|property|fuzz|a|failing) test(?! (?:mode|button|email|page|endpoint|account))|test (?:cases?|suite|for|that)|coverage|specs for|testing",
);
const LOOKS = any(
  "looks? (?:\\w+ )?(?:nic|good|bett|modern|great|clean|profession|dated|ugly|bad|like|more|less|off|cramp)\\w*|look and feel|pretty|prettier(?! config)|beautiful|ugly|sleek|stylish|cluttered|cramped|responsive|mobile[ -]friendly|css|styl(?:es?|ing)|colou?rs?|fonts?|typography|padding|margins?|spacing|layout|(?:dark|light) (?:mode|theme)|theme|animations?|hover|shadows?|rounded|borders?|gradient|contrast|ui|ux|visual\\w*|sticky|blue|red|green|gr[ae]y|bold|tailwind|a11y|accessib\\w+",
);
const WIDGET = any(
  "nav ?bar|navigation|(?<!(?:http|request|response|auth\\w*|cors|security|csv|file|control|type|after|limit) )header|footer|sidebar|hero|(?:landing|home|pricing|about) ?page|modal|dialog|buttons?|drop-?down|menu|tooltips?|banner|carousel|spinner|skeleton|icons?|logo|cards?|toasts?|breadcrumbs?|tabs|badge|avatar|accordion|progress bar|empty state",
);
const STRUCTURE = any(
  "refactor\\w*|duplicat(?:ion|ed? (?:code|logic))|readab\\w+|maintainab\\w+|testab\\w+|complexity|tech(?:nical)? debt|spaghetti|messy|a mess|too (?:long|big|large|complex|slow)|hard to (?:read|follow|maintain)|faster|performance|slow|more efficient|memory usage|type (?:hints|annotations)|without changing (?:\\w+ )?behaviou?r|(?:same|no) behaviou?r|circular (?:import|dependenc)\\w+",
);
const MOVE = any(
  "migrat\\w+|upgrad\\w+|to (?:v|version )?\\d+(?:\\.\\w+)+|to (?:v|version )\\d+|to the (?:latest|newest|new \\w+ api)|esm|es modules|app router|monorepo",
);
const SCHEMA = any(
  "(?:database|db|schema|sql|alembic|prisma|django|a) migration|backfill|column (?:\\S+ )?(?:to|on|in) the \\S+ table",
);
const WISH = any(
  "should|must|needs? to|be able to|ability to|a way to|would (?:be|like|love)|support for|new|option|feature|want|need",
);
const OBJECT_END =
  /\s(?:to|for|in|into|on|of|from|with|without|so|that|which|when|where|because|by|and|but|using|about|under|after|before|if|at)\s|[,;:(]/i;
const PURPOSE =
  /\b(?:to|that|which|for) (?:lets?|allows?|export|download|send|save|delete|upload|submit|reset|import|filter|search|cop[yi]|log|sign)\w*/i;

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
  const verb = (Object.keys(VERBS) as Verb[]).find((name) => VERBS[name].test(text));
  const rest = verb ? text.replace(VERBS[verb], "") : text;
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
  if (verb !== "add" && SYMPTOM.test(clause)) return "fix";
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
  const sentences = proseOf(request).slice(0, 12).map(parse);
  // An order outranks the complaint that leads up to it.
  const orders = sentences.filter(({ verb }) => verb);
  const told = [...orders, ...sentences].map(ofSentence).find(Boolean);
  if (told) return told;
  if (/^\s+at .+:\d+|^Traceback|\b[A-Z]\w+(Error|Exception)\b/m.test(request)) return "fix";
  const prose = sentences.map(({ clause }) => clause).join(". ");
  if (/\b(no longer|not|n['’]t) (need|use)|\b(unused|obsolete|dead code|be (removed|deleted))\b/i.test(prose))
    return "removal";
  const hinted = sentences.map((sentence) => ofObject({ ...sentence, object: sentence.clause })).find(Boolean);
  if (hinted) return hinted;
  const saysNothing =
    /^(it|this|that|things?|stuff|everything|(the |my |our )?(app|code|project|codebase|site))?\s*(better|nicer|good|great|work|up)?\W*$/i;
  if (sentences.every(({ clause }) => saysNothing.test(clause))) return "unknown";
  return orders.length > 0 || WISH.test(request) ? "feature" : "unknown";
}
