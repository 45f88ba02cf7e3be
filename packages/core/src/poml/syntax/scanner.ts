import type { Budget } from "../budget.js";
import type { Place, Reporter, Source } from "../diagnostics.js";
import { BAD_EXPRESSION, type Expression, expressionLength, parseExpression } from "../expression/parse.js";
import { Refusal } from "../kernel.js";
import { unescapeText } from "./escapes.js";
import { appendText, type Interpolation, type SyntaxNode } from "./nodes.js";

const MAX_EXPRESSION_CHARS = 50_000;
const PARSE_STEPS = 100;
const FAILED_PARSE_STEPS = 10_000;
const FIX_IN_TEXT = "Correct it, or write #lbrace;{ for braces that are meant as text.";

/** A position in a source, and the reading of text and expressions from it. */
export class Scanner {
  readonly source: Source;
  readonly text: string;
  readonly reporter: Reporter;
  readonly budget: Budget;
  position = 0;
  readonly #expressions = new Map<string, Expression>();
  readonly #found = new Map<string, { from: number; at: number }>();

  constructor(source: Source, reporter: Reporter, budget: Budget) {
    this.source = source;
    this.text = source.text;
    this.reporter = reporter;
    this.budget = budget;
  }

  at(offset: number = this.position): Place {
    return { source: this.source, offset };
  }

  /** Matches a sticky pattern here, without moving. */
  peek(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.position;
    return pattern.exec(this.text);
  }

  take(pattern: RegExp): RegExpExecArray | null {
    const match = this.peek(pattern);
    if (match) this.position += match[0].length;
    return match;
  }

  /** Where `needle` next stands, or the end of the text. Remembered, so that no stretch is searched twice. */
  next(needle: string): number {
    const known = this.#found.get(needle);
    if (known && known.from <= this.position && this.position <= known.at) return known.at;
    const index = this.text.indexOf(needle, this.position);
    const at = index === -1 ? this.text.length : index;
    this.#found.set(needle, { from: this.position, at });
    return at;
  }

  /** Reads text and expressions up to the next `stop` that is in no expression. */
  readTemplate(stop: string, into: SyntaxNode[]): void {
    for (;;) {
      const [stopAt, bracesAt] = [this.next(stop), this.next("{{")];
      const end = Math.min(stopAt, bracesAt);
      appendText(into, unescapeText(this.text.slice(this.position, end)));
      this.position = end;
      if (end === stopAt) return;
      this.budget.spend(4);
      const interpolation = this.#readInterpolation(stop === "<" ? "</" : stop);
      if (interpolation) into.push(interpolation);
      else appendText(into, "{{");
    }
  }

  /** An expression that failed is reported here and has no value. */
  expression(text: string, offset: number, fix: string): Interpolation {
    let expression = this.#expressions.get(text);
    try {
      expression ??= this.#parse(text, fix);
      this.#expressions.set(text, expression);
    } catch (thrown) {
      this.reporter.caught(this.at(offset), thrown);
    }
    return { kind: "expression", source: this.source, offset, expression };
  }

  #parse(text: string, fix: string): Expression {
    this.budget.spend(PARSE_STEPS + text.length * 4);
    try {
      return parseExpression(text, fix);
    } catch (thrown) {
      // Authors who know XML write `a &lt; b`.
      const unescaped = unescapeText(text);
      if (unescaped === text || !(thrown instanceof Refusal && thrown.code === BAD_EXPRESSION)) throw thrown;
      return parseExpression(unescaped, fix);
    }
  }

  #readInterpolation(boundary: string): Interpolation | undefined {
    const open = this.position;
    this.position += 2;
    const start = this.position;
    const firstClose = this.next("}}");
    const enclosed = firstClose < Math.min(this.next("{{"), this.next(boundary));
    const shortest = enclosed ? this.text.slice(start, firstClose) : undefined;
    if (shortest?.trim() === "") return undefined;

    const isKnown = shortest !== undefined && this.#expressions.has(shortest);
    const end = isKnown ? firstClose : (this.#endOfExpression(firstClose) ?? (enclosed ? firstClose : undefined));
    if (end === undefined) {
      this.reporter.warn(
        this.at(open),
        "unclosed-expression",
        `"{{" has no "}}", so it is printed as text. ${FIX_IN_TEXT}`,
      );
      return undefined;
    }
    this.position = end + 2;
    return this.expression(this.text.slice(start, end), open, FIX_IN_TEXT);
  }

  /** The parser finds the end, so that strings and object literals may hold `}}`. */
  #endOfExpression(firstClose: number): number | undefined {
    const start = this.position;
    if (firstClose === this.text.length) return undefined;
    const length = expressionLength(this.text.slice(start, start + MAX_EXPRESSION_CHARS));
    if (length !== undefined && this.text.startsWith("}}", start + length)) return start + length;
    this.budget.spend(FAILED_PARSE_STEPS);
    return undefined;
  }
}
