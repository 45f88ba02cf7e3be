// The one engine for users' regular expressions. The native one cannot be stopped, and RE2 has other answers.
import { type AST, RegExpParser, visitRegExpAST } from "@eslint-community/regexpp";
import { openingOf } from "./regexp-atoms.js";
import { Search } from "./regexp-search.js";
import { buildStates, type State, type StepBudget } from "./regexp-states.js";

export interface Matcher {
  /** Named groups and their numbers. */
  readonly names: readonly (readonly [string, number])[];
  /** The start and end of the match and of each group, with -1 for a group that took no part. */
  find(text: string, from: number, sticky: boolean): number[] | undefined;
}

const CHARS_PER_STEP = 16;
const OPENING_CHARS_PER_STEP = 256;
const WINDOW_CHARS = 16_384;
const WINDOW_OVERLAP_CHARS = 256;
const SURROGATE = /[\uD800-\uDFFF]/;

/** Gives JavaScript's answer, and charges every step to the budget, which ends a runaway by throwing. */
export function compileMatcher(source: string, flags: string, budget: StepBudget): Matcher {
  const unicode = flags.includes("u");
  const unicodeSets = flags.includes("v");
  const pattern = new RegExpParser().parsePattern(source, 0, source.length, { unicode, unicodeSets });
  const groups: AST.CapturingGroup[] = [];
  let hasBackreference = false;
  visitRegExpAST(pattern, {
    onCapturingGroupEnter: (group) => groups.push(group),
    onBackreferenceEnter: () => {
      hasBackreference = true;
    },
  });
  const noSpans = new Array<number>(2 * groups.length + 2).fill(-1);
  const opening = openingOf(pattern.alternatives, flags);
  const opener = opening ? new RegExp(opening, `${flags}g`) : undefined;
  const stepsPerChar = Math.max(1 / CHARS_PER_STEP, opening.length / OPENING_CHARS_PER_STEP);

  const graphs = new Map<boolean, State>();
  function graphFor(text: string): State {
    if (unicode) budget.spend(text.length / CHARS_PER_STEP);
    // With the v flag, a class can match a string.
    const fixedWidth = !unicodeSets && !(unicode && SURROGATE.test(text));
    const graph = graphs.get(fixedWidth) ?? buildStates({ pattern, groups, flags }, fixedWidth, budget);
    graphs.set(fixedWidth, graph);
    return graph;
  }

  /** Skips to where a match could start. The native engine cannot be stopped, so it gets one window at a time. */
  function nextStart(text: string, from: number): number {
    if (!opener) return from;
    for (let start = from; start <= text.length; start += WINDOW_CHARS) {
      const end = start + WINDOW_CHARS;
      opener.lastIndex = start;
      const at = Math.min(opener.exec(text.slice(0, end + WINDOW_OVERLAP_CHARS))?.index ?? end, end);
      budget.spend(2 + (Math.min(at, text.length) - start) * stepsPerChar);
      if (at < end) return at;
    }
    return text.length + 1;
  }

  // Kept between calls, since `replace` and `split` search one text many times.
  let latest: { search: Search; graph: State } | undefined;

  return {
    names: groups.flatMap(({ name }, index) => (name === null ? [] : [[name, index + 1] as const])),
    find(text, from, sticky) {
      if (latest?.search.text !== text) {
        latest = { search: new Search(text, budget, hasBackreference), graph: graphFor(text) };
      }
      for (let at = sticky ? from : nextStart(text, from); at <= text.length; at = nextStart(text, at + 1)) {
        const found = latest.search.match(latest.graph, at, noSpans);
        if (found) return [at, found.at, ...found.spans.slice(2)];
        if (sticky) break;
        if ((unicode || unicodeSets) && (text.codePointAt(at) ?? 0) > 0xffff) at++;
      }
      return undefined;
    },
  };
}
