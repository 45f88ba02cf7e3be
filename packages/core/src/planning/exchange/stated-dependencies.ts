// Dependencies that a task list states in words: "(depends on T012, T013)" on a task, and lines such as
// "T008 blocks T009" or "Phase 1 → Phase 2" under a heading about dependencies.
import type { ChecklistItem } from "../../markdown/checklist.js";
import { type Line, plainText } from "../../markdown/scan.js";
import { labelOf, type Phase, storyOf } from "./spec-kit.js";

const AFTER_WORDS = [
  "depends? on",
  "dependent on",
  "depends",
  "dependencies",
  "deps",
  "blocked by",
  "requires?",
  "after",
];
const BEFORE_WORDS = ["blocks?", "before"];
const AFTER = new RegExp(`\\b(?:${AFTER_WORDS.join("|")})\\b`, "i");
const LINK = new RegExp(`(${AFTER.source}|\\b(?:${BEFORE_WORDS.join("|")})\\b|→|->)`, "i");
const LABEL = "T\\d{2,}[a-z]?|\\d+(?:\\.\\d+)+";
const LABELS = new RegExp(`\\b(${LABEL})\\b(?:\\s*(?:[-–~]|to|through)\\s*(${LABEL})\\b)?`, "g");
const GROUP = /\b(?:phase\s*(\d+(?:\.\d+)?)|(?:user story\s*|US-?)(\d+))\b/gi;
const ONLY_LABELS = new RegExp(`^(?:[\\s:,&–~-]|tasks?|and|to|through|${LABEL})+`, "i");
const HEDGE = /\b(?:no|not|may|might|independent(?:ly)?|parallel)\b/i;
const CLAUSE_END = /\s[-–—]\s|;|\.\s|\bbut\b/;

export interface StatedDependencies {
  /** Those of one task's own words, with the labels in them that name no task. */
  ofItem(item: ChecklistItem): { places: number[]; unknown: string[] };
  /** Pairs of the waiting and the awaited. None where the line could not be read. */
  ofLine(line: Line): [waiting: number, awaited: number][];
}

export function statedDependencies(items: readonly ChecklistItem[], phases: readonly Phase[]): StatedDependencies {
  const places = new Map(items.map((item, place) => [labelOf(item), place]));

  function labelled(text: string): number[] {
    return [...text.matchAll(LABELS)].flatMap(([, from, to = from]) => {
      const [first, last] = [places.get(from), places.get(to)];
      if (first === undefined || last === undefined) return [];
      return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
    });
  }

  function grouped(text: string): number[] {
    return [...text.matchAll(GROUP)].flatMap(([, number, story]) => {
      const isMeant = (phase: Phase): boolean =>
        story ? storyOf(phase) === story : /(?:^|phase\s*)(\d+(?:\.\d+)?)/i.exec(phase.title)?.[1] === number;
      return phases.find(isMeant)?.places ?? [];
    });
  }

  const named = (text: string): number[] => {
    const tasks = labelled(text.replace(GROUP, ""));
    return tasks.length > 0 ? tasks : grouped(text);
  };

  function ofClause(clause: string): [number, number][] {
    const parts = clause.split(LINK);
    const pairs: [number, number][][] = [];
    for (let index = 1; index < parts.length; index += 2) {
      const [left = "", link = "", right = ""] = parts.slice(index - 1, index + 2);
      if (HEDGE.test(left)) continue;
      const [waiting, awaited] = AFTER.test(link) ? [named(left), named(right)] : [named(right), named(left)];
      pairs.push(waiting.flatMap((place) => awaited.map((other): [number, number] => [place, other])));
    }
    return pairs.flat().filter(([place, other]) => place !== other);
  }

  return {
    ofItem({ title, detail }) {
      const [, ...afterWords] = plainText(`${title}\n${detail}`).split(AFTER);
      const lists = afterWords.map((rest) => ONLY_LABELS.exec(rest)?.[0] ?? "").join(",");
      // "requires 3.11" is a version.
      const unknown = (lists.match(/\bT\d{2,}[a-z]?\b/g) ?? []).filter((label) => !places.has(label));
      return { places: labelled(lists), unknown };
    },
    ofLine(line) {
      const clauses = plainText(line.text).split(CLAUSE_END);
      // "T001→T002, T005→T006" is two statements, and "T001, T002 → T003" is one.
      return clauses.flatMap((clause) => {
        const pieces = clause.split(",");
        const isList = pieces.filter((piece) => LINK.test(piece)).length > 1;
        return (isList ? clause.split(/,(?=[^,]*(?:→|->))/) : [clause]).flatMap(ofClause);
      });
    },
  };
}
