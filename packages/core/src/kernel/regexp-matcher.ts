import { type AST, RegExpParser, visitRegExpAST } from "@eslint-community/regexpp";
import { openersOf, SINGLE } from "./regexp-openers.js";

export interface Matcher {
  /** Named groups and their numbers. */
  readonly names: readonly (readonly [string, number])[];
  /** The start and end of the match and of each group, with -1 for a group that took no part. */
  find(text: string, from: number, sticky: boolean): number[] | undefined;
}

/** Whether the rest of the pattern matches from a position. */
type Rest = (at: number) => boolean;
type Step = (at: number, rest: Rest) => boolean;
/** The position after one character or assertion, or -1. */
type Advance = (at: number) => number;

/** ECMAScript's backtracking, with the native engine asked only about one character at a time. */
export function compileMatcher(source: string, flags: string, budget: { spend(steps: number): void }): Matcher {
  const [unicode, unicodeSets] = [flags.includes("u"), flags.includes("v")];
  const pattern = new RegExpParser().parsePattern(source, 0, source.length, { unicode, unicodeSets });
  const groups: AST.CapturingGroup[] = [];
  visitRegExpAST(pattern, { onCapturingGroupEnter: (group) => groups.push(group) });
  const slotOf = (group: AST.CapturingGroup): number => 2 * (groups.indexOf(group) + 1);
  let text = "";
  let spans: number[] = [];

  /** A character is written by its code, since an escape can mean something else out of its place. */
  function sourceOf(node: AST.Element): string {
    if (node.type !== "Character") return node.raw;
    const code = node.value.toString(16).padStart(4, "0");
    return unicode || unicodeSets ? `\\u{${code}}` : `\\u${code}`;
  }

  function advancer(node: AST.Element, backward: boolean): Advance {
    const raw = sourceOf(node);
    const native = new RegExp(backward ? `(?<=(${raw}))` : raw, `${flags}y`);
    return (at) => {
      budget.spend(2);
      native.lastIndex = at;
      if (!backward) return native.test(text) ? native.lastIndex : -1;
      const before = native.exec(text)?.[1];
      return before === undefined ? -1 : at - before.length;
    };
  }

  function either(alternatives: readonly AST.Alternative[], backward: boolean): Step {
    const options = alternatives.map(({ elements }) => {
      const steps = elements.map((element) => step(element, backward));
      const last: Step = (at, rest) => rest(at);
      return (backward ? steps : steps.reverse()).reduce<Step>(
        (later, first) => (later === last ? first : (at, rest) => first(at, (next) => later(next, rest))),
        last,
      );
    });
    return (at, rest) => {
      budget.spend(options.length);
      for (const option of options) if (option(at, rest)) return true;
      return false;
    };
  }

  /** Tries the rest with other captures, and puts the old ones back if it fails. */
  function withSpans(change: (copy: number[]) => void, attempt: () => boolean): boolean {
    budget.spend(6 + spans.length / 8);
    const saved = spans;
    spans = [...saved];
    change(spans);
    if (attempt()) return true;
    spans = saved;
    return false;
  }

  function step(node: AST.Element, backward: boolean): Step {
    if (node.type === "Quantifier") return (SINGLE.test(node.element.type) ? repeatSingle : repeat)(node, backward);
    if (node.type === "Group") return either(node.alternatives, backward);
    if (node.type === "Backreference") return backreference(node, backward);
    if (node.type === "CapturingGroup") {
      const [inner, slot] = [either(node.alternatives, backward), slotOf(node)];
      return (at, rest) =>
        inner(at, (end) =>
          withSpans(
            (copy) => copy.splice(slot, 2, Math.min(at, end), Math.max(at, end)),
            () => rest(end),
          ),
        );
    }
    if (node.type === "Assertion" && (node.kind === "lookahead" || node.kind === "lookbehind")) {
      const inner = either(node.alternatives, node.kind === "lookbehind");
      return (at, rest) =>
        withSpans(
          () => {},
          () => inner(at, () => true) !== node.negate && rest(at),
        );
    }
    const advance = advancer(node, backward && node.type !== "Assertion");
    return (at, rest) => {
      const next = advance(at);
      return next !== -1 && rest(next);
    };
  }

  function backreference({ resolved }: AST.Backreference, backward: boolean): Step {
    const slots = [resolved].flat().map(slotOf);
    const fold = (piece: string): string => (flags.includes("i") ? piece.toLowerCase() : piece);
    return (at, rest) => {
      const slot = slots.find((each) => spans[each] !== -1);
      const wanted = slot === undefined ? "" : text.slice(spans[slot], spans[slot + 1]);
      const start = backward ? at - wanted.length : at;
      budget.spend(1 + wanted.length / 16);
      if (start < 0 || fold(text.slice(start, start + wanted.length)) !== fold(wanted)) return false;
      return rest(backward ? start : at + wanted.length);
    };
  }

  /** A loop, so that `.*` on a long text needs no deep stack. */
  function repeatSingle({ element, min, max, greedy }: AST.Quantifier, backward: boolean): Step {
    const advance = advancer(element, backward);
    return (start, rest) => {
      const stops: number[] = [];
      for (let at = start, count = 0; at !== -1; at = count++ < max ? advance(at) : -1) {
        if (count < min) continue;
        if (greedy) stops.push(at);
        else if (rest(at)) return true;
      }
      return stops.findLast((at) => rest(at)) !== undefined;
    };
  }

  function repeat({ element, min, max, greedy }: AST.Quantifier, backward: boolean): Step {
    const inner = step(element, backward);
    const inside = groups.filter(({ start }) => start >= element.start && start < element.end).map(slotOf);
    const forget = (copy: number[]): void => {
      for (const slot of inside) copy.fill(-1, slot, slot + 2);
    };
    const turn = (at: number, count: number, rest: Rest): boolean => {
      const again: Rest = (next) => (next !== at || count < min) && turn(next, count + 1, rest);
      const more = (): boolean => count < max && withSpans(forget, () => inner(at, again));
      if (count < min) return more();
      return greedy ? more() || rest(at) : rest(at) || more();
    };
    return (at, rest) => turn(at, 0, rest);
  }

  const whole = either(pattern.alternatives, false);
  const openers = openersOf(pattern.alternatives);
  const opener = openers && new RegExp(`(?=${openers.map(sourceOf).join("|")})`, `${flags}g`);

  /** Skips to where a match could start, which the native engine finds in linear time. */
  function nextStart(from: number): number {
    if (!opener) return from;
    opener.lastIndex = from;
    const at = opener.test(text) ? opener.lastIndex : text.length + 1;
    budget.spend(((at - from) * (openers?.length ?? 1)) / 16);
    return at;
  }

  return {
    names: groups.flatMap(({ name }, index) => (name === null ? [] : [[name, index + 1] as const])),
    find(input, from, sticky) {
      text = input;
      spans = new Array(2 * groups.length + 2).fill(-1);
      let end = -1;
      const accept: Rest = (at) => {
        end = at;
        return true;
      };
      for (let at = sticky ? from : nextStart(from); at <= text.length; at = nextStart(at + 1)) {
        if (whole(at, accept)) return [at, end, ...spans.slice(2)];
        if (sticky) break;
        if ((unicode || unicodeSets) && (text.codePointAt(at) ?? 0) > 0xffff) at++;
      }
      return undefined;
    },
  };
}
