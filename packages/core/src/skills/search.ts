import MiniSearch from "minisearch";
import type { Skill, SkillMatch } from "./skill.js";

const FILLER = new Set(
  "a an and are as at be by for from how i in is it me my of on or that the this to with".split(" "),
);
const MAX_QUERY_CHARS = 1_000;
// Scripts written without spaces are indexed a character at a time.
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}\p{N}])+/gu;

/** Enough stemming for "scoring" to find "scores". */
function stem(word: string): string | null {
  const lower = word.toLowerCase();
  return FILLER.has(lower) ? null : lower.replace(/(?<=.{3})(?:ing|ed|es|e|s)$/, "");
}

export function indexSkills(skills: readonly Skill[]): (query: string) => SkillMatch[] {
  const index = new MiniSearch<Skill>({
    idField: "name",
    fields: ["name", "description", "text"],
    storeFields: ["description"],
    tokenize: (text) => text.match(WORD) ?? [],
    processTerm: stem,
    searchOptions: {
      boost: { name: 8, description: 4 },
      prefix: (term) => term.length > 2,
      fuzzy: (term) => (term.length > 4 ? 1 : false),
    },
  });
  index.addAll(skills);
  // A word such as "prompt" is in nearly every description, and must not win by being in one skill's name.
  const boostTerm = (term: string): number =>
    1 / Math.max(1, index.search(term, { fields: ["name", "description"], processTerm: (same) => same }).length) ** 2;
  return (query) =>
    index
      .search(query.slice(0, MAX_QUERY_CHARS), { boostTerm })
      .map(({ id, description, score }) => ({ name: id, description, score: Math.round(score * 100) / 100 }));
}
