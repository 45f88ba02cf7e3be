import { cutText } from "../../kernel/index.js";
import { maskCredentials } from "../mask.js";
import type { Match, Matcher } from "./matcher.js";

/** One error, with all its repeats in a file. */
export interface Hit {
  /** Where it first occurs, from 1. */
  line: number;
  text: string;
  count: number;
  /** Where its first few repeats are, and the last. */
  lines: number[];
  stack?: string[];
}

export interface RankedHit {
  hit: Hit;
  score: number;
  matchesQuery: boolean;
}

interface Occurrence {
  line: number;
  text: string;
  match: Match | undefined;
  stack: string[];
  /** Python prints the error after its frames; Go prints a function's name, unindented, above each place. */
  style: "plain" | "python" | "go";
}

const MAX_GROUPS = 5_000;
const MAX_LINES = 10;
const MAX_FRAMES = 8;
const EXCERPT_CHARS = 300;
const MASKED_CHARS = 8_000;

const FRAME =
  /^\s+(?:at |from \S+:\d|File "|\.\.\. \d+ |\d+: \S|\/\S+:\d)|^(?:Caused by:|#\d+ |stack backtrace:|Stack trace:)/;
const PYTHON_START = /Traceback \(most recent call last\):\s*$/;
const GO_FRAME = /^$|^goroutine \d|^\[signal |^created by |^[\w./*()-]+\(.*\)$/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal colour codes start with ESC
const COLOUR = /\u001b\[[\d;]*[A-Za-z]/g;
// A status or an error code tells two errors apart; any other word with a digit in it is a time, an id or a size.
const VARYING =
  /((?:status|code|HTTP\/[\d.]+|HTTP|errno)\W{1,3}\d{1,5}\b|\b[A-Z]{1,4}-?\d{4,5}\b)|\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b|\b[a-f]{4,}(?=-[\da-f]{4})|\b[A-Za-z_]*\d[\w-]*/g;

function signatureOf({ text, stack }: Occurrence): string {
  const message = text.slice(0, 1_000).replace(VARYING, (_, code?: string) => code ?? "#");
  return `${message.replace(/#[#\s:.,/+-]*/g, "#")}\n${stack
    .slice(0, 3)
    .join("\n")
    .replace(/0x[\da-f]+|goroutine \d+/g, "")}`;
}

/** Masked before it is cut, so that a cut cannot hide a credential's name and leave its value. */
function excerpt(text: string, at = 0): string {
  const from = Math.max(0, at - MASKED_CHARS / 2);
  const masked = maskCredentials(text.slice(from, from + MASKED_CHARS));
  const start = maskCredentials(text.slice(from, at)).length - EXCERPT_CHARS / 2;
  return cutText(start > EXCERPT_CHARS / 4 ? `…${masked.slice(start)}` : masked.trim(), EXCERPT_CHARS);
}

export interface HitCollector {
  visit(text: string, number: number): void;
  /** The weightiest first. */
  finish(): { hits: RankedHit[]; overflowed: boolean };
}

/** Takes a file's lines in order, joins each stack trace to its error, and groups the repeats. */
export function collectHits(matcher: Matcher): HitCollector {
  const groups = new Map<string, RankedHit>();
  let overflowed = false;
  let open: Occurrence | undefined;

  function close(): void {
    const occurrence = open;
    open = undefined;
    if (!occurrence?.match) return;
    const { line, text, match, stack } = occurrence;
    const signature = signatureOf(occurrence);
    const known = groups.get(signature)?.hit;
    if (known) {
      known.count++;
      known.lines[Math.min(known.lines.length, MAX_LINES - 1)] = line;
    } else if (groups.size < MAX_GROUPS * (match.matchesQuery || stack.length > 0 ? 2 : 1)) {
      const frames = stack.length > 0 ? { stack: stack.map((frame) => excerpt(frame)) } : {};
      const hit = { line, text: excerpt(text, match.at), count: 1, lines: [line], ...frames };
      groups.set(signature, {
        hit,
        score: match.weight + (stack.length > 0 ? 3 : 0),
        matchesQuery: match.matchesQuery,
      });
    } else overflowed = true;
  }

  function continues(current: Occurrence, text: string, line: number): boolean {
    if (current.style === "python" && /^\S/.test(text)) {
      Object.assign(current, { line, text, match: stronger(matcher(text), current.match), style: "plain" });
      current.stack.reverse();
      return true;
    }
    const isFrame = FRAME.test(text);
    if (!isFrame && current.style !== "python" && !(current.style === "go" && GO_FRAME.test(text))) return false;
    const inFrame = matcher(text);
    if (inFrame?.matchesQuery && !current.match?.matchesQuery)
      current.match = { ...inFrame, at: current.match?.at ?? 0 };
    if (!text.trim() || (current.style === "python" && !isFrame)) return true;
    current.stack.push(text.trim());
    // The frames nearest to the fault, and every cause, are the ones to keep.
    if (current.stack.length > MAX_FRAMES) {
      current.stack.splice(current.style === "python" ? 0 : text.startsWith("Caused by:") ? -2 : -1, 1);
    }
    return true;
  }

  return {
    visit(raw, line) {
      const text = raw.includes("\u001b") ? raw.replace(COLOUR, "") : raw;
      if (open && continues(open, text, line)) return;
      close();
      const match = matcher(text);
      const style = PYTHON_START.test(text) ? "python" : text.startsWith("panic: ") ? "go" : "plain";
      if (match || style === "python") open = { line, text, match, stack: [], style };
    },
    finish() {
      close();
      // Repeats count for less and less, so that a flood of one warning cannot bury a single crash.
      const hits = [...groups.values()].map((group) => ({
        ...group,
        score: group.score + Math.log10(group.hit.count) / 2,
      }));
      return { hits: hits.sort((a, b) => b.score - a.score || a.hit.line - b.hit.line), overflowed };
    },
  };
}

function stronger(latest: Match | undefined, earlier: Match | undefined): Match | undefined {
  return !earlier || (latest && latest.weight >= earlier.weight) ? latest : { ...earlier, at: 0 };
}
