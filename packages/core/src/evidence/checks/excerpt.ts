const FAILURE_CHARS = 4_000;
const PASS_CHARS = 500;
const TAIL_LINES = 200;
const LINES_AFTER_TROUBLE = 14;
const ESCAPES = /\p{Cc}(?<![\t\r])(?:\[[0-?]*[ -/]*[@-~]|\]\P{Cc}*|\\)?/gu;
const TROUBLE = [
  /^\s*(not ok|✖|×|●|E {2,}|-+ FAIL|FAIL|_{3,} |---- .* stdout)/,
  /\berror\b[:[ ]|Error\b|panic|Traceback/,
];
const PASSING = /^\s*(ok \d|✔|✓|# Subtest|--- PASS|=== RUN)|^test .* \.\.\. ok$/;
const NOISE = [
  /\(node:|\bnode:internal\/|node_modules\/.*:\d+:\d+\)?$/,
  /^\s*(duration_ms: |\.\.\.$|---$)/,
  // The runner names the report that it was asked for, which is gone by the time that anyone reads this.
  /evidence[\\/]reports[\\/]\d+-\w+[\\/]/,
];

/** A line as a terminal would leave it: no colours, and only what followed the last carriage return. */
export function plainLine(line: string): string {
  const trimmed = line.replace(ESCAPES, "").trimEnd();
  return trimmed.slice(trimmed.lastIndexOf("\r") + 1);
}

export interface Excerpt {
  add(line: string): void;
  /** For a failure, the first errors and the end. For a pass, the end alone. */
  text(passed: boolean): string;
}

/** Keeps a bounded part of any amount of output. */
export function openExcerpt(): Excerpt {
  const trouble: [number, string][] = [];
  let tail: [number, string][] = [];
  let count = 0;
  let troubleChars = 0;
  let keepUntil = 0;

  return {
    add(line) {
      if (!line || PASSING.test(line) || (line.length < 400 && NOISE.some((noise) => noise.test(line)))) return;
      const numbered: [number, string] = [++count, line.length > 400 ? `${line.slice(0, 400)}…` : line];
      if (tail.push(numbered) > 2 * TAIL_LINES) tail = tail.slice(-TAIL_LINES);
      if (troubleChars > FAILURE_CHARS / 2) return;
      if (TROUBLE.some((sign) => sign.test(line))) keepUntil = count + LINES_AFTER_TROUBLE;
      if (count > keepUntil) return;
      trouble.push(numbered);
      troubleChars += numbered[1].length + 30;
    },
    text(passed) {
      const kept = new Map(passed ? [] : trouble);
      let room = passed ? PASS_CHARS : FAILURE_CHARS - troubleChars - 30;
      for (const [number, line] of tail.toReversed()) {
        if (kept.has(number)) continue;
        room -= line.length + 1;
        if (room < 0) break;
        kept.set(number, line);
      }
      const lines = [...kept].sort(([a], [b]) => a - b);
      return lines
        .map(([number, line], at) => {
          const skipped = number - (lines[at - 1]?.[0] ?? 0) - 1;
          return skipped > 0 ? `… [${skipped} lines]\n${line}` : line;
        })
        .join("\n");
    },
  };
}
