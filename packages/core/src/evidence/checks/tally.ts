// Reads a run's output line by line. What each runner prints is in output-rules.ts.
import { OUTPUT_RULES } from "./output-rules.js";
import { continueName, type Tally } from "./tally-state.js";

export { emptyTally, type Tally } from "./tally-state.js";

/** What task runners put before each line of a package's output. */
const TASK_PREFIXES = [
  /^[@\w./-]+:[a-z][\w:-]*: /, // turbo
  /^[@\w./-]+ [a-z][\w:-]*: /, // pnpm
  /^\[[@\w./:-]+\]:? /, // concurrently, yarn
  /^[@a-z][\w./-]*: /, // lerna, nx
  /^[\w.-]+ +\| /, // docker compose
];

export function withoutTaskPrefix(line: string): string {
  const prefix = TASK_PREFIXES.find((each) => each.test(line));
  return prefix ? line.replace(prefix, "") : line;
}

function applyRule(tally: Tally, line: string): boolean {
  for (const [pattern, apply] of OUTPUT_RULES) {
    const match = pattern.exec(line);
    if (!match) continue;
    apply(tally, ...match.slice(1));
    return true;
  }
  return false;
}

/** Takes in one line, from any of the runners: a script may run several. */
export function tallyLine(tally: Tally, line: string): void {
  const bare = withoutTaskPrefix(line);
  tally.hasOutput ||= /^[^>$]/.test(bare);
  if (tally.partialName !== undefined) continueName(tally, bare);
  // What looks like a prefix may be the runner's own words, as in `test result: ok`.
  else if (!applyRule(tally, bare) && bare !== line) applyRule(tally, line);
}
