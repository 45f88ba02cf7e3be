import { nearest } from "../../kernel/index.js";
import { hasSubject, mentionedIdentifiers, mentionedPaths, technologiesIn } from "../../project/internal.js";
import type { Question } from "../specs/schema.js";
import { type Ground, stylingOf } from "./ground.js";
import { TOPICS } from "./topics.js";
import { VAGUE_WORDS } from "./vague-words.js";

const MAX_QUESTIONS = 5;
const DESTROYS_DATA =
  /\b(delete|drop|purge|wipe|truncate|erase|remove) (all |the |every |our |old |inactive |existing |production )*(\w+ )?((?<!html |markdown )tables?|databases?|records|rows|accounts|(?<=all |old |inactive )users|user data|data)\b(?! (from the (page|view|output|response)|button|endpoint|component|structure))/i;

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

function aboutWords({ prose, request, category, facts, targets }: Ground, aimless: boolean): Question[] {
  const styling = stylingOf(facts);
  const asItIs = `Match the existing ${styling ? `${styling} styles` : "styles"}${targets[0] ? ` of ${targets[0].path}` : ""}`;
  const asked = new Set<string>();
  return VAGUE_WORDS.flatMap(({ pattern, settledBy, options, blocking, looks }) => {
    const word = prose.match(pattern)?.[0].toLowerCase();
    if (!word || asked.has(word) || settledBy?.test(request)) return [];
    asked.add(word);
    const visual = looks && category === "ui";
    const fitting = visual
      ? [asItIs, ...options]
      : looks
        ? ["Follow the style of the code or output around it", "Follow an example that you give"]
        : options;
    const blocks = aimless || (blocking && (visual || !looks));
    return ask(
      `What does "${word}" mean here?`,
      `"${word}" cannot be checked, and people mean different things by it.`,
      fitting,
      blocks,
    );
  });
}

function aboutNames({ category, survey }: Ground, { located }: Settled): Question[] {
  const expectsExisting = ["fix", "refactor", "removal"].includes(category);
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

function aboutTheWork(ground: Ground, { located, described }: Settled): Question[] {
  const { request, prose, category, survey, targets } = ground;
  const named = namesCode(request);
  // The word lists are English: that they miss a request in another language does not make it vague.
  const mayBeEnglish = !/(?![a-z])\p{L}/iu.test(prose);
  const candidates = (survey?.ranked ?? []).slice(0, 4).map(({ path }) => path);
  const questions: (Question | false)[] = [];
  if (!hasSubject(request)) {
    const parts =
      ground.facts?.structure
        .filter((line) => /^[^./][^/]*\/([^/]+\/)? \(/.test(line))
        .slice(0, 4)
        .map((line) => line.replace(/ \(.*/, "")) ?? [];
    questions.push(
      ask(
        "Which part of the project is this about, and what should be different afterwards?",
        "The request names nothing to work on.",
        [...parts, "A file or feature that you name", "Look around first and propose something"],
        !located && !described,
      ),
    );
  } else if (category === "unknown") {
    questions.push(
      ask(
        "What should be different afterwards?",
        "The request does not say what kind of change it wants.",
        ["Something new", "A fault fixed", "The same behaviour from better code", "Only an answer, no change"],
        !located && !described && !named && mayBeEnglish,
      ),
    );
  } else if (
    survey &&
    !located &&
    !named &&
    ["fix", "refactor", "removal"].includes(category) &&
    targets.length !== 1
  ) {
    const reason =
      candidates.length > 0 ? "Several files fit the request equally well." : "No file fits the request's words.";
    questions.push(
      ask("Where in the project is it?", reason, [
        ...candidates,
        "A file that you name",
        ...(candidates.length > 0 ? [] : ["Search for it first"]),
      ]),
    );
  }
  questions.push(
    category === "fix" &&
      isShort(prose) &&
      !described &&
      !/\b(typo|when|returns?|throws?|instead|off[ -]by)\b/i.test(prose) &&
      ask(
        "What happens now, and what should happen?",
        "A fault that cannot be reproduced cannot be shown to be fixed.",
        ["Steps that show it", "The error message or log", "A failing test"],
      ),
    category === "migration" &&
      !/\b(to|with|onto|latest|migration)\b|\d/i.test(prose) &&
      ask(
        "What is the target?",
        "The request does not say what to move to.",
        ["The latest stable version", "The newest version with no breaking change", "A version or tool that you name"],
        !described && technologiesIn(request).length === 0,
      ),
    ["removal", "migration"].includes(category) &&
      DESTROYS_DATA.test(prose) &&
      !/\b(back ?up|backed up|unused|empty)\b/i.test(prose) &&
      ask(
        "May the data be lost for good?",
        "Deleted data cannot be brought back from git.",
        ["Back it up first", "Mark it as deleted and keep it", "Delete it for good"],
        true,
      ),
  );
  return questions.filter((question) => question !== false);
}

function aboutTopics({ request, prose, category }: Ground, { described }: Settled): Question[] {
  if (category !== "feature" && category !== "ui") return [];
  return TOPICS.flatMap(({ pattern, choice }) =>
    choice && pattern.test(prose) && !choice.settledBy.test(request)
      ? ask(
          choice.question,
          "The request leaves this open, and it shapes the design.",
          choice.options,
          choice.blocking === true && !described,
        )
      : [],
  );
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
    ...aboutTheWork(ground, settled),
    ...aboutNames(ground, settled),
    ...aboutTopics(ground, settled),
  ];
  if (all.length === 0) return aboutBehaviour(ground, settled);
  return all.sort((a, b) => Number(b.blocking) - Number(a.blocking)).slice(0, MAX_QUESTIONS);
}
