// Turns a parsed pattern into a graph of states, which regexp-matcher.ts walks. The native engine is asked only
// about single characters and anchors, so their meaning is JavaScript's own and no question to it can run away.
import type { AST } from "@eslint-community/regexpp";
import { isSingleCharacter, sourceOf } from "./regexp-atoms.js";

export interface StepBudget {
  spend(steps: number): void;
}

/** Tries each option in turn. */
export interface Choice {
  kind: "choice";
  options: State[];
}

/** A repeated character, such as `.*`, where each character is one code unit long. */
export interface Run {
  kind: "run";
  /** Finds the first character that is not one of the run. */
  stop: RegExp;
  min: number;
  max: number;
  greedy: boolean;
  next: State;
}

export type State =
  | Choice
  | Run
  | { kind: "accept" }
  | { kind: "atom"; native: RegExp; backward: boolean; next: State }
  | { kind: "save"; slot: number; next: State }
  | { kind: "forget"; slots: number[]; next: State }
  | { kind: "backreference"; slots: number[]; ignoreCase: boolean; backward: boolean; next: State }
  | { kind: "lookaround"; body: State; negate: boolean; next: State }
  // A turn of a loop beyond its minimum must not match the empty text.
  | { kind: "start-turn" | "end-turn"; next: State }
  // The turns of `(…){1,1000}` are built only when the text gets that far.
  | { kind: "deferred"; build: () => State; built?: State };

interface Mode {
  flags: string;
  backward: boolean;
}

export interface Source {
  pattern: AST.Pattern;
  groups: readonly AST.CapturingGroup[];
  flags: string;
}

const STEPS_PER_STATE = 40;
const ACCEPT: State = { kind: "accept" };

/** The flags inside a group such as `(?i:…)`. */
function modified(flags: string, modifiers: AST.Modifiers | null): string {
  const kept = [...flags].filter((flag) => !modifiers?.remove?.raw.includes(flag));
  return [...new Set([...kept, ...(modifiers?.add.raw ?? "")])].join("");
}

/** `fixedWidth` promises that every character of the text is one code unit long. */
export function buildStates({ pattern, groups, flags }: Source, fixedWidth: boolean, budget: StepBudget): State {
  const slotOf = (group: AST.CapturingGroup): number => 2 * (groups.indexOf(group) + 1);

  function either(alternatives: readonly AST.Alternative[], mode: Mode, next: State): State {
    const options = alternatives.map(({ elements }) =>
      (mode.backward ? elements : elements.toReversed()).reduce((rest, node) => element(node, mode, rest), next),
    );
    return options.length === 1 && options[0] ? options[0] : { kind: "choice", options };
  }

  function element(node: AST.Element, mode: Mode, next: State): State {
    budget.spend(STEPS_PER_STATE);
    if (node.type === "Quantifier") return repeat(node, mode, next);
    if (node.type === "CapturingGroup") return capture(node, mode, next);
    if (node.type === "Group") {
      return either(node.alternatives, { ...mode, flags: modified(mode.flags, node.modifiers) }, next);
    }
    if (node.type === "Backreference") {
      const slots = [node.resolved].flat().map(slotOf);
      return { kind: "backreference", slots, ignoreCase: mode.flags.includes("i"), backward: mode.backward, next };
    }
    if (node.type === "Assertion" && (node.kind === "lookahead" || node.kind === "lookbehind")) {
      const body = either(node.alternatives, { ...mode, backward: node.kind === "lookbehind" }, ACCEPT);
      return { kind: "lookaround", body, negate: node.negate, next };
    }
    const backward = mode.backward && node.type !== "Assertion";
    const source = sourceOf(node, flags);
    const native = new RegExp(backward ? `(?<=(${source}))` : source, `${mode.flags}y`);
    return { kind: "atom", native, backward, next };
  }

  function capture(group: AST.CapturingGroup, mode: Mode, next: State): State {
    const start = slotOf(group);
    const [first, last] = mode.backward ? [start + 1, start] : [start, start + 1];
    return { kind: "save", slot: first, next: either(group.alternatives, mode, { kind: "save", slot: last, next }) };
  }

  function repeat({ element: repeated, min, max, greedy }: AST.Quantifier, mode: Mode, next: State): State {
    if (fixedWidth && !mode.backward && isSingleCharacter(repeated)) {
      const stop = new RegExp(`(?!${sourceOf(repeated, flags)})`, `${mode.flags}g`);
      return { kind: "run", stop, min, max, greedy, next };
    }
    const slots = groups.filter(({ start }) => start >= repeated.start && start < repeated.end).map(slotOf);
    const once = (rest: State): State => {
      const body = element(repeated, mode, rest);
      return slots.length > 0 ? { kind: "forget", slots, next: body } : body;
    };
    const afterTurns = (count: number): State => {
      if (count >= max) return next;
      const later: State = { kind: "deferred", build: () => afterTurns(count + 1) };
      if (count < min) return once(later);
      const choice: Choice = { kind: "choice", options: [] };
      const turn: State = {
        kind: "start-turn",
        next: once({ kind: "end-turn", next: max === Infinity ? choice : later }),
      };
      choice.options = greedy ? [turn, next] : [next, turn];
      return choice;
    };
    return afterTurns(0);
  }

  return either(pattern.alternatives, { flags, backward: false }, ACCEPT);
}
