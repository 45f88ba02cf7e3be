import { nearest } from "../../kernel/index.js";
import type { TaskCategory } from "../../project/index.js";
import {
  anyWord,
  either,
  guessCategory,
  hasSubject,
  mentionedIdentifiers,
  mentionedPaths,
  technologiesIn,
} from "../../project/internal.js";
import type { Question } from "../specs/schema.js";
import { type Ground, habitsOf, stylingOf } from "./ground.js";
import { topicsOf } from "./topics.js";
import { VAGUE_WORDS } from "./vague-words.js";

const MAX_QUESTIONS = 5;
const ABOUT_EXISTING_CODE: readonly TaskCategory[] = ["fix", "refactor", "removal"];

const TAKES_A_NAME = either(["move", "rename", "extract", "export", "inline", "import", "call"]);
const AFTER_A_NAME = either(["to", "into", "from", "out", "and"]);

const DESTROYS = either(["delete", "drop", "purge", "wipe", "truncate", "erase", "remove"]);
const WHICH = either(["all", "the", "every", "our", "old", "inactive", "existing", "production"]);
const DATA = either([
  "(?<!html |markdown )tables?",
  "databases?",
  "records",
  "rows",
  "accounts",
  "(?<=all |old |inactive )users",
  "user data",
  "data",
]);
const ONLY_SHOWN = either(["from the (page|view|output|response)", "button", "endpoint", "component", "structure"]);
const DESTROYS_DATA = anyWord([`${DESTROYS} (${WHICH} )*(\\w+ )?${DATA}\\b(?! ${ONLY_SHOWN})`]);

/** A small fault can be fixed without the answer, so this one does not close the fast path. */
export const SYMPTOM_QUESTION: Question = {
  question: "What happens now, and what should happen?",
  reason: "A fault that cannot be reproduced cannot be shown to be fixed.",
  suggestedOptions: ["Steps that show it", "The error message or log", "A failing test"],
  blocking: false,
};

/** What a spec's other arguments have settled already. */
export interface Settled {
  /** The files are given. */
  located?: boolean;
  /** Requirements or criteria are given. */
  described?: boolean;
}

const ask = (question: string, reason: string, suggestedOptions: readonly string[], blocking = false): Question => ({
  question,
  reason,
  suggestedOptions: [...suggestedOptions],
  blocking,
});

const namesCode = (request: string): boolean =>
  mentionedPaths(request).length + mentionedIdentifiers(request).length > 0;
const isShort = (prose: string): boolean => prose.split(" ").length <= 8;

/** In "move compact and pretty to format.ts", "pretty" is a function. */
function isUsedAsName(word: string, request: string): boolean {
  const asObject = `\\b${TAKES_A_NAME} (?:\\w+(?:, |,? and ))*${word}(?:,| ${AFTER_A_NAME}\\b)`;
  return /^\w+$/.test(word) && new RegExp(`\`${word}\`|\\b${word}\\(|${asObject}`, "i").test(request);
}

function aboutWords(ground: Ground, aimless: boolean): Question[] {
  const { prose, request, facts, targets } = ground;
  const styling = stylingOf(facts);
  const asItIs = `Match the existing ${styling ? `${styling} styles` : "styles"}${targets[0] ? ` of ${targets[0].path}` : ""}`;
  const asked = new Set<string>();
  return VAGUE_WORDS.flatMap(({ pattern, settledBy, options, blocking, looks }) => {
    const word = prose.match(pattern)?.[0].toLowerCase();
    if (!word || asked.has(word) || settledBy?.test(request) || isUsedAsName(word, request)) return [];
    asked.add(word);
    const visual = looks && habitsOf(ground) === "ui";
    const unseen = ["Follow the style of the code or output around it", "Follow an example that you give"];
    const ofLooks = visual ? [asItIs, ...options] : unseen;
    const fitting = looks ? ofLooks : options;
    // A project with no screen yet may be about to get one, and only the user knows their taste.
    const asksForLooks = visual || guessCategory(request).category === "ui";
    const blocks = aimless || (blocking && (asksForLooks || !looks));
    return ask(
      `What does "${word}" mean here?`,
      `"${word}" cannot be checked, and people mean different things by it.`,
      fitting,
      blocks,
    );
  });
}

function aboutNames({ category, survey }: Ground, { located }: Settled): Question[] {
  const expectsExisting = ABOUT_EXISTING_CODE.includes(category);
  return (survey?.mentions ?? []).flatMap(({ written, matches }) => {
    if (matches.length > 1 && /\.\w+$/.test(written) && !written.includes("*") && !located) {
      return ask(`Which ${written} is meant?`, `${matches.length} files have that name.`, matches.slice(0, 5));
    }
    // One file that is found makes the missing one a likely destination.
    if (matches.length > 0 || !expectsExisting || survey?.mentions.some((other) => other.matches.length > 0)) return [];
    const closest = nearest(written, survey?.paths.slice(0, 5_000) ?? []);
    return ask(
      `${written} is not in the project. Which file is meant?`,
      "The request names a file that was not found.",
      [...(closest ? [closest] : []), `Create ${written}`],
    );
  });
}

function aboutSubject({ facts }: Ground, { located, described }: Settled): Question {
  const folders = (facts?.structure ?? []).flatMap((line) => /^([^./][^/]*\/(?:[^/]+\/)?) \(/.exec(line)?.[1] ?? []);
  return ask(
    "Which part of the project is this about, and what should be different afterwards?",
    "The request names nothing to work on.",
    [...folders.slice(0, 4), "A file or feature that you name", "Look around first and propose something"],
    !located && !described,
  );
}

function aboutOutcome({ request, prose }: Ground): Question {
  // The word lists are English: that they miss a request in another language does not make it vague.
  const mayBeEnglish = !/(?![a-z])\p{L}/iu.test(prose);
  return ask(
    "What should be different afterwards?",
    "The request does not say what kind of change it wants.",
    ["Something new", "A fault fixed", "The same behaviour from better code", "Only an answer, no change"],
    !namesCode(request) && mayBeEnglish,
  );
}

function aboutPlace({ survey, targets }: Ground): Question {
  const candidates = (survey?.ranked ?? []).slice(0, 4).map(({ path }) => path);
  const question = "Where in the project is it?";
  if (targets.length === 0) {
    return ask(question, "No file fits the request's words.", [
      ...candidates,
      "A file that you name",
      "Search for it first",
    ]);
  }
  return ask(question, "Several files fit the request equally well.", [...candidates, "A file that you name"]);
}

function aboutTheGoal(ground: Ground, settled: Settled): Question[] {
  const { request, category, asksForChange, survey, targets } = ground;
  if (!hasSubject(request)) return [aboutSubject(ground, settled)];
  if (settled.located) return [];
  if (category === "unknown" && !asksForChange) return settled.described ? [] : [aboutOutcome(ground)];
  const isPlaced = !survey || namesCode(request) || targets.length === 1;
  return ABOUT_EXISTING_CODE.includes(category) && !isPlaced ? [aboutPlace(ground)] : [];
}

function aboutSymptom({ prose, category }: Ground, { described }: Settled): Question[] {
  const describesIt = /\b(typo|when|returns?|throws?|instead|off[ -]by)\b/i.test(prose);
  return category === "fix" && isShort(prose) && !described && !describesIt ? [SYMPTOM_QUESTION] : [];
}

function aboutDestination({ request, prose, category }: Ground, { described }: Settled): Question[] {
  if (category !== "migration" || /\b(to|with|onto|latest|migration)\b|\d/i.test(prose)) return [];
  const options = [
    "The latest stable version",
    "The newest version with no breaking change",
    "A version or tool that you name",
  ];
  const blocks = !described && technologiesIn(request).length === 0;
  return [ask("What is the target?", "The request does not say what to move to.", options, blocks)];
}

function aboutDataLoss({ prose, category }: Ground): Question[] {
  const isSafe = /\b(back ?up|backed up|unused|empty)\b/i.test(prose);
  const mayRemove = category === "removal" || category === "migration" || category === "unknown";
  if (!mayRemove || isSafe || !DESTROYS_DATA.test(prose)) return [];
  const options = ["Back it up first", "Mark it as deleted and keep it", "Delete it for good"];
  return [ask("May the data be lost for good?", "Deleted data cannot be brought back from git.", options, true)];
}

function aboutTopics(ground: Ground, { described }: Settled): Question[] {
  const { request, category } = ground;
  if (category !== "feature" && category !== "ui") return [];
  const reason = "The request leaves this open, and it shapes the design.";
  return topicsOf(ground).flatMap(({ choice }) => {
    if (!choice || choice.settledBy.test(request)) return [];
    return ask(choice.question, reason, choice.options, choice.blocking === true && !described);
  });
}

/** A feature in a few words, with no name, number or quotation in them, can be built in many ways. */
function aboutBehaviour({ request, prose, category }: Ground, { described }: Settled): Question[] {
  const concrete = namesCode(request) || /[\d“'`]|--\w/.test(prose);
  if (category !== "feature" || described || concrete || !isShort(prose)) return [];
  return [
    ask("What exactly should it do?", "The request names a feature, but no behaviour that a test could check.", [
      "An example of input and result that you give",
      "The smallest useful version, described to you first",
      "The same as in a product or library that you name",
    ]),
  ];
}

/** Blocking ones first. A question blocks only when no sensible default exists, or a wrong guess does harm. */
export function openQuestions(ground: Ground, settled: Settled): Question[] {
  const all = [
    ...aboutWords(ground, !hasSubject(ground.request)),
    ...[aboutTheGoal, aboutSymptom, aboutDestination, aboutDataLoss, aboutNames, aboutTopics].flatMap((about) =>
      about(ground, settled),
    ),
  ];
  if (all.length === 0) return aboutBehaviour(ground, settled);
  return all.sort((a, b) => Number(b.blocking) - Number(a.blocking)).slice(0, MAX_QUESTIONS);
}
