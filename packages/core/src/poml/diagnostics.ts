import { LIMIT_EXCEEDED } from "./budget.js";
import { cutText, foldName, messageOf, nearest, Refusal } from "./kernel.js";
import type { Diagnostic } from "./types.js";
import type { WarningCode } from "./warning-codes.js";

const MAX_PER_SEVERITY = 100;
const MAX_CANDIDATES = 500;
const MAX_MESSAGE_CHARS = 700;

export interface Source {
  readonly file: string;
  /** With no byte-order mark, and `\n` for every line end. */
  readonly text: string;
}

export interface Place {
  readonly source: Source;
  readonly offset: number;
}

export interface Finding extends Omit<Diagnostic, "file" | "line" | "column"> {
  readonly at: Place;
}

/** Unwinds to the top of the render. It is no fault of the document, so it passes through every `Reporter.caught`. */
export class Interrupt {
  /** What to wait for before starting again. Without it, rendering is over. */
  readonly resumeAfter: Promise<unknown> | undefined;

  constructor(resumeAfter?: Promise<unknown>) {
    this.resumeAfter = resumeAfter;
  }
}

/** Gathers one render's findings. A place reports each kind once, however often a loop passes it. */
export class Reporter {
  findings: Finding[] = [];
  /** Repeats count too. */
  errorCount = 0;
  readonly #seen = new Set<string>();
  readonly #kept = { error: 0, warning: 0 };
  readonly #ignored = new Set<string>();

  /** Silences warnings by code, those that were reported already too. */
  ignore(codes: readonly string[] = []): void {
    if (codes.every((code) => this.#ignored.has(code))) return;
    for (const code of codes) this.#ignored.add(code);
    const kept = this.findings.filter((finding) => !this.#isIgnored(finding));
    this.#kept.warning -= this.findings.length - kept.length;
    this.findings = kept;
  }

  #isIgnored({ severity, code }: Finding): boolean {
    return severity === "warning" && this.#ignored.has(code);
  }

  error(at: Place, code: string, message: string): void {
    this.add({ severity: "error", at, code, message });
  }

  /** `topic` tells apart findings of one kind at one place. */
  warn(at: Place, code: WarningCode, message: string, topic?: string): void {
    this.add({ severity: "warning", at, code, message }, topic);
  }

  /** Reports what was thrown at a place, and ends the render if it was a limit. */
  caught(at: Place, thrown: unknown): void {
    if (thrown instanceof Interrupt) throw thrown;
    if (thrown instanceof Refusal) this.error(at, thrown.code, `${thrown.message} ${thrown.fix}`);
    else this.error(at, "failed", `${messageOf(thrown).replace(/\.$/, "")}. Check the values that are used here.`);
    if (thrown instanceof Refusal && thrown.code === LIMIT_EXCEEDED) throw new Interrupt();
  }

  add(finding: Finding, topic = ""): void {
    const { severity, at, code, message } = finding;
    if (this.#isIgnored(finding)) return;
    if (severity === "error") this.errorCount++;
    if (this.#kept[severity] > MAX_PER_SEVERITY) return;
    const key = `${at.offset} ${code} ${topic} ${at.source.file}`;
    if (this.#seen.has(key)) return;
    this.#seen.add(key);
    if (++this.#kept[severity] <= MAX_PER_SEVERITY) {
      this.findings.push({ ...finding, message: cutText(message.trimEnd(), MAX_MESSAGE_CHARS) });
      return;
    }
    const notice = `There are more than ${MAX_PER_SEVERITY} ${severity}s. Fix these to see the rest.`;
    this.findings.push({ severity, at, code: "too-many-diagnostics", message: notice });
    if (severity === "error") throw new Interrupt();
  }
}

/** In order of file, then position. */
export function toDiagnostics(findings: readonly Finding[]): Diagnostic[] {
  const sources = [...new Set(findings.map(({ at }) => at.source))];
  return sources.flatMap((source) => {
    const locate = locator(source.text);
    return findings
      .filter(({ at }) => at.source === source)
      .sort((a, b) => a.at.offset - b.at.offset)
      .map(({ at, severity, code, message }) => ({ severity, code, message, file: source.file, ...locate(at.offset) }));
  });
}

/** Finds the lines and columns of offsets that are asked for in rising order. */
export function locator(text: string): (offset: number) => { line: number; column: number } {
  let line = 1;
  let lineStart = 0;
  let lineEnd = text.indexOf("\n");
  return (offset) => {
    while (lineEnd !== -1 && lineEnd < offset) {
      line++;
      lineStart = lineEnd + 1;
      lineEnd = text.indexOf("\n", lineStart);
    }
    return { line, column: offset - lineStart + 1 };
  };
}

/** What a search for a near name is charged. */
export const SUGGESTION_STEPS = 2_000;

/** `Did you mean "x"? `, or nothing when no candidate is close. */
export function didYouMean(name: string, candidates: Iterable<string>): string {
  const all = [...candidates].slice(0, MAX_CANDIDATES);
  // Swapped letters are the commonest slip, and edit distance counts them twice.
  const letters = (word: string): string => [...foldName(word.slice(0, 64))].sort().join("");
  const typedLetters = letters(name);
  const best =
    all.find((candidate) => candidate.length === name.length && letters(candidate) === typedLetters) ??
    nearest(name, all);
  if (best === undefined) return "";
  const [typed, meant] = [foldName(name), foldName(best)];
  const shared = [...typed].filter((char) => meant.includes(char)).length;
  return shared >= 0.7 * Math.max(typed.length, meant.length) ? `Did you mean "${best}"? ` : "";
}

export function quote(text: string): string {
  return JSON.stringify(cutText(text, 80));
}
