import { isDocPath, isTestPath } from "../paths/index.js";
import { technologiesIn } from "../technologies.js";
import { mentionedPaths, proseOf, splitLabel, withoutPleasantries } from "./wording.js";
import {
  CLAUSE_END,
  CONDITION,
  CONTRAST,
  OBJECT_END,
  OTHER_ORDER,
  PURPOSE,
  REPORT,
  SAYS_NOTHING,
  STACK_TRACE,
  STARTS_WITH_SUBJECT,
  WANTED_ERROR,
} from "./words/sentences.js";
import { AT_RUN_TIME, NEW_ABILITY, SAME_BEHAVIOUR, SYMPTOM, UNWANTED, WISH } from "./words/signs.js";
import {
  COMMENTED_ON,
  DOCS,
  DOCUMENT_FEATURE,
  LOOKS,
  MOVE,
  NO_SCREEN,
  SCHEMA,
  STRUCTURE,
  TESTS,
  WIDGET,
} from "./words/subjects.js";
import { VERBS, type Verb } from "./words/verbs.js";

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

export interface CategoryGuess {
  category: TaskCategory;
  /** The request says so in plain words. "Return early on empty input" may be a feature, a fix or a refactor. */
  isSure: boolean;
}

const MOST_SENTENCES = 12;
const OF_LABEL: Readonly<Record<string, TaskCategory>> = {
  fix: "fix",
  bugfix: "fix",
  hotfix: "fix",
  bug: "fix",
  feat: "feature",
  feature: "feature",
  refactor: "refactor",
  perf: "refactor",
  docs: "docs",
  doc: "docs",
  test: "testing",
  tests: "testing",
};

const sure = (category: TaskCategory): CategoryGuess => ({ category, isSure: true });
const unsure = (category: TaskCategory): CategoryGuess => ({ category, isSure: false });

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
  const [clause = ""] = rest.split(CLAUSE_END);
  const paths = mentionedPaths(clause);
  // Names say nothing of the kind of work: `ErrorButton.tsx` is neither a symptom nor a widget.
  const words = paths.reduce((left, path) => left.replace(path, "it"), clause).replace(/`[^`]*`|"[^"]*"/g, "it");
  return { verb, object: words.split(OBJECT_END)[0] ?? "", clause: words, tail: rest.slice(clause.length), paths };
}

function aboutDocs({ object, clause, paths }: Sentence): boolean {
  if (paths.length > 0 && paths.every(isDocPath)) return true;
  const commentsOn = /^(?:\w+ )?comments? (?:(?:that )?explain|(?:to|in|throughout) (.*))/i.exec(clause);
  if (commentsOn && !COMMENTED_ON.test(commentsOn[1] ?? "")) return true;
  const target = clause.match(/\b(?:to|in|from) (?:the |our )?(?:\w+ )?\w+\W*$/)?.[0] ?? "";
  return !DOCUMENT_FEATURE.test(object) && (DOCS.test(object) || DOCS.test(target));
}

function asksForGreenChecks({ clause }: Sentence): boolean {
  return /\b(pass|green)\b/.test(clause) && (TESTS.test(clause) || /\b(ci|build)\b/i.test(clause));
}

function ofObject(sentence: Sentence): TaskCategory | undefined {
  const { verb, object, clause, tail, paths } = sentence;
  const adds = verb === "create" || verb === "behave";
  const preventsFault = /^\W*so\b.*\b(crash|hang|fail|throw|break|leak)/i.test(tail);
  if (aboutDocs(sentence)) return "docs";
  if (verb === "change" && (asksForGreenChecks(sentence) || preventsFault)) return "fix";
  if (TESTS.test(`${object} for`) || (paths.length > 0 && paths.every(isTestPath))) return "testing";
  if (SCHEMA.test(clause) || (!adds && MOVE.test(clause))) return "migration";
  if (!adds && SYMPTOM.test(clause.replace(WANTED_ERROR, ""))) return "fix";
  if (STRUCTURE.test(adds ? object.replace(/performance|slow/, "") : clause)) return "refactor";
  if (NO_SCREEN.test(clause) || /--\w/.test(clause)) return undefined;
  return LOOKS.test(clause) || (WIDGET.test(object) && !PURPOSE.test(clause)) ? "ui" : undefined;
}

function ofRemoval({ object }: Sentence): TaskCategory {
  if (STRUCTURE.test(object) || /\bduplicat/i.test(object)) return "refactor";
  return /\b(padding|margins?|borders?|shadows?|spacing|underline)\b/i.test(object) ? "ui" : "removal";
}

function ofRefactor(sentence: Sentence): TaskCategory {
  if (/^(the |all |any )?(unused|dead|obsolete)\b/i.test(sentence.object)) return "removal";
  if (aboutDocs(sentence)) return "docs";
  return /\b(ui|layout|look|styling)\b/i.test(sentence.object) ? "ui" : "refactor";
}

function ofSwap(sentence: Sentence): CategoryGuess {
  const { clause, paths } = sentence;
  const changesTechnology =
    technologiesIn(clause).length > 0 || /\b(librar|framework|database|sdk|provider)/i.test(clause);
  const byObject = ofObject(sentence);
  if (byObject === "docs" || (byObject === "ui" && !changesTechnology)) return sure(byObject);
  if (changesTechnology || byObject === "migration") return sure("migration");
  const isFromTo = /\bfrom \S+( \S+)? to \S/i.test(clause) && paths.length === 0;
  return unsure(isFromTo ? "migration" : "refactor");
}

function changesDependency({ object, clause }: Sentence): boolean {
  const namesVersion = /^(\S+ ){0,2}(to |from )?v?\d/.test(clause) && technologiesIn(object).length > 0;
  const namesBoth = technologiesIn(clause.match(/\bfrom \S+ to \S+/i)?.[0] ?? "").length > 1;
  return namesVersion || namesBoth || /^(the |all |our )?(dependenc|packages)/i.test(object);
}

function ofSentence(sentence: Sentence): CategoryGuess | undefined {
  const { verb, object, clause } = sentence;
  const mayBeAtRunTime = verb === "removal" || verb === "refactor" || verb === "swap";
  if (mayBeAtRunTime && AT_RUN_TIME.test(clause)) return unsure("feature");
  switch (verb) {
    case "fix":
      return sure(aboutDocs(sentence) ? "docs" : "fix");
    case "removal":
      // Taking something out of one place, or for a purpose, is as often a fix.
      return { category: ofRemoval(sentence), isSure: !/\b(from|to|when)\b/i.test(clause) };
    case "refactor":
      return sure(ofRefactor(sentence));
    case "swap":
      return ofSwap(sentence);
    case "create":
      return sure(ofObject(sentence) ?? "feature");
    case "behave":
      return unsure(ofObject(sentence) ?? "feature");
    case "change": {
      const category = changesDependency(sentence) ? "migration" : ofObject(sentence);
      return category && sure(category);
    }
    case "ui":
      return { category: "ui", isSure: LOOKS.test(clause) || WIDGET.test(clause) || /\bpages?\b/i.test(clause) };
    case undefined: {
      const isWish = /\bshould\b/i.test(object);
      return SYMPTOM.test(clause) && !isWish && !UNWANTED.test(object) && !DOCS.test(object) ? sure("fix") : undefined;
    }
    default:
      return sure(verb);
  }
}

/** For a request in which no sentence tells by its verb. */
function ofHints(request: string, sentences: readonly Sentence[]): CategoryGuess {
  if (STACK_TRACE.test(request)) return { category: "fix", isSure: sentences.every(({ verb }) => !verb) };
  const prose = sentences.map(({ clause }) => clause).join(". ");
  if (UNWANTED.test(prose)) return sure("removal");
  const hasOrder = sentences.some(({ verb }) => verb);
  const reports = !hasOrder && !WISH.test(request) && sentences.some(({ clause }) => REPORT.test(clause));
  const hinted = sentences.map((sentence) => ofObject({ ...sentence, object: sentence.clause })).find(Boolean);
  // "The avatar is still visible" names a widget, but complains of its behaviour.
  if (hinted === "ui") return LOOKS.test(prose) ? sure("ui") : unsure(reports ? "fix" : "ui");
  if (hinted) return unsure(hinted);
  if (sentences.every(({ clause }) => SAYS_NOTHING.test(clause))) return unsure("unknown");
  if (NEW_ABILITY.test(request)) return sure("feature");
  if (hasOrder || WISH.test(request)) return unsure("feature");
  return unsure(reports ? "fix" : "unknown");
}

/** The kind of work that an English request asks for. Its label decides, or else the first sentence that tells. */
export function guessCategory(whole: string): CategoryGuess {
  const { label = "", rest: request } = splitLabel(whole);
  const texts = proseOf(request)
    .slice(0, MOST_SENTENCES)
    .flatMap((text) => text.split(/[,;] (?:so )?(?=(?:please )?\w+ (?:it|them)\W*$)/));
  const sentences = texts.map(parse);
  const labelled = OF_LABEL[label];
  if (labelled) return sure(labelled === "fix" && sentences[0] && aboutDocs(sentences[0]) ? "docs" : labelled);

  // An order outranks the complaint that leads up to it.
  const orders = sentences.filter(({ verb }) => verb);
  if (orders.length === 0 && texts.some((text) => CONTRAST.test(text))) return sure("fix");
  const told = [...orders, ...sentences].map(ofSentence).find(Boolean);
  const keepsBehaviour = texts.some((text) => SAME_BEHAVIOUR.test(text));
  if (keepsBehaviour && (!told || told.category === "feature" || told.category === "refactor")) return sure("refactor");
  const guess = told ?? ofHints(request, sentences);
  // A chore, or work on the build, is no feature of the product, whatever its verb.
  return label && guess.category === "feature" ? unsure("feature") : guess;
}

/** The best guess at the kind of work that an English request asks for, however unsure. */
export function classifyRequest(request: string): TaskCategory {
  return guessCategory(request).category;
}
