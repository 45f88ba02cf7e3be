import { counted } from "../../kernel/counted.js";

const SIGNIFICANCE = 0.05;

/** How two prompts differ on the same tests. */
export interface Change {
  /** Tests that pass more often than before. */
  improved: number;
  worsened: number;
  /** How often a split this uneven would come up if the two prompts were equally good. */
  p_value: number;
  within_chance: boolean;
  /** Such as "3 tests got better and 1 worse: this gain is within chance (p = 0.63)". */
  summary: string;
}

/** The exact, two-sided sign test. Repeats of one test are not independent, so each test counts once. */
export function compareResults(before: readonly number[], after: readonly number[]): Change {
  const differences = after.map((passes, index) => passes - (before[index] ?? 0));
  const improved = differences.filter((difference) => difference > 0).length;
  const worsened = differences.filter((difference) => difference < 0).length;

  const changed = improved + worsened;
  let term = 0.5 ** changed;
  let tail = 0;
  for (let count = 0; count <= Math.min(improved, worsened); count++) {
    tail += term;
    term *= (changed - count) / (count + 1);
  }
  const probability = Math.min(1, 2 * tail);
  const facts = {
    improved,
    worsened,
    p_value: Number(probability.toPrecision(2)),
    within_chance: probability >= SIGNIFICANCE,
  };
  return { ...facts, summary: describeChange(facts) };
}

function describeChange({ improved, worsened, p_value, within_chance }: Omit<Change, "summary">): string {
  if (improved + worsened === 0) return "no test changed its result";
  const counts = `${counted(improved, "test")} got better and ${worsened} worse`;
  if (improved === worsened) return `${counts}: no gain`;
  const odds = p_value < 0.001 ? "p < 0.001" : `p = ${p_value}`;
  const verdict = within_chance ? "within chance" : "unlikely to be chance";
  return `${counts}: this ${improved > worsened ? "gain" : "loss"} is ${verdict} (${odds})`;
}
