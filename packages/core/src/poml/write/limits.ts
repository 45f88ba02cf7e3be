import type { OutlineNode } from "../components/outline.js";
import { quote } from "../diagnostics.js";
import { type Box, type Run, textOf } from "./box.js";
import { openFence } from "./fences.js";
import type { Writing } from "./options.js";
import { encodingFor, loadTokenizer, type Tokenizer } from "./tokens.js";

const UNLIMITED = Number.POSITIVE_INFINITY;
const FIRST_COMBINING_MARK = 0x300;

export function hasLimit({ props }: OutlineNode): boolean {
  return props.charLimit !== undefined || props.tokenLimit !== undefined;
}

function tokenizerFor({ at }: OutlineNode, { options, session, reporter }: Writing): Tokenizer {
  const known = encodingFor(options.tokenEncodingModel);
  if (!known) {
    const message = `Tokens are counted as for gpt-4o, since ${quote(options.tokenEncodingModel)} has no known encoding. Leave a margin in tokenLimit.`;
    reporter.warn(at, "unknown-model", message);
  }
  const name = known ?? "o200k_base";
  return session.loads.now(name, () => loadTokenizer(name, session.budget));
}

/** No text has more tokens than bytes, so a short one needs no tokenizer. */
function bytesWithin(text: string, most: number): number | undefined {
  const bytes = text.length > most ? UNLIMITED : new TextEncoder().encode(text).length;
  return bytes <= most ? bytes : undefined;
}

/** Drops the lowest priority, a whole level at a time, until the rest fits or is all of one level. */
export function dropByPriority(boxes: Box[], node: OutlineNode, writing: Writing): Box[] {
  const { charLimit = UNLIMITED, tokenLimit } = node.props;
  if (boxes.every(({ priority }) => priority === boxes[0]?.priority)) return boxes;
  const levels = new Map<number, { chars: number; tokens: number }>();
  for (const box of boxes) {
    const text = textOf(box);
    const level = levels.get(box.priority) ?? { chars: 0, tokens: 0 };
    levels.set(box.priority, level);
    level.chars += text.length;
    if (tokenLimit === undefined) continue;
    const bytes = bytesWithin(text, tokenLimit);
    level.tokens += bytes === undefined ? tokenizerFor(node, writing).count(text, tokenLimit) : Math.ceil(bytes / 4);
  }
  let [lowestKept, chars, tokens] = [UNLIMITED, 0, 0];
  for (const [priority, level] of [...levels].sort((a, b) => b[0] - a[0])) {
    chars += level.chars;
    tokens += level.tokens;
    if (lowestKept !== UNLIMITED && (chars > charLimit || tokens > (tokenLimit ?? UNLIMITED))) break;
    lowestKept = priority;
  }
  return boxes.filter(({ priority }) => priority >= lowestKept);
}

/** A limit as the amounts that are kept from the start and from the end. */
function shares(limit: number, direction: string): [number, number] {
  const whole = Math.floor(limit);
  const head = direction === "middle" ? Math.ceil(whole / 2) : direction === "start" ? 0 : whole;
  return [head, whole - head];
}

/** The bounds of the character, as a reader sees one, that a cut at `at` would split. Both are `at` if it splits none. */
function characterAround(text: string, at: number): [number, number] {
  if (at === 0 || Math.max(text.charCodeAt(at - 1), text.charCodeAt(at)) < FIRST_COMBINING_MARK) return [at, at];
  const { index = at, segment = "" } = new Intl.Segmenter().segment(text).containing(at) ?? {};
  return index === at ? [at, at] : [index, index + segment.length];
}

/** Cuts to the node's limits, and marks the cut. In Markdown, a code block that the cut leaves open is closed. */
export function truncate(box: Box, node: OutlineNode, writing: Writing): Box {
  if (!hasLimit(node)) return box;
  const { charLimit = UNLIMITED, tokenLimit } = node.props;
  const { truncateDirection, truncateMarker } = writing.options;
  const text = textOf(box);
  writing.session.budget.spend(text.length / 64);
  let [head, tail] = text.length > charLimit ? shares(charLimit, truncateDirection) : [text.length, 0];
  const kept = text.slice(0, head) + text.slice(text.length - tail);
  if (tokenLimit !== undefined && bytesWithin(kept, tokenLimit) === undefined) {
    const tokenizer = tokenizerFor(node, writing);
    if (tokenizer.count(kept, tokenLimit) > tokenLimit) {
      const [front, back] = shares(tokenLimit, truncateDirection);
      const wasCut = kept.length < text.length;
      head = tokenizer.span(wasCut ? text.slice(0, head) : text, front, "start");
      tail = tokenizer.span(wasCut ? text.slice(text.length - tail) : text, back, "end");
    }
  }
  if (head + tail >= text.length) return box;

  const [end] = characterAround(text, head);
  const [, resume] = characterAround(text, text.length - tail);
  const mendsFences = writing.syntax !== "text" && node.shape.tag !== "code";
  const left = mendsFences ? openFence(text.slice(0, end)) : undefined;
  const right = mendsFences && tail > 0 ? openFence(text.slice(0, resume)) : undefined;
  const isOneBlock = left !== undefined && left.opening === right?.opening;
  const closing = left && !isOneBlock ? `\n${left.closing}${tail > 0 && !right ? "\n" : ""}` : "";
  const opening = right && !isOneBlock ? `\n${right.opening}\n` : "";
  return { ...box, runs: cutRuns(box.runs, end, resume, truncateMarker + closing + opening, tail > 0) };
}

/** Keeps what lies before `end` and from `resume` on, each run with its own speaker. */
function cutRuns(runs: readonly Run[], end: number, resume: number, marker: string, keepsTail: boolean): Run[] {
  const before: Run[] = [];
  const after: Run[] = [];
  let start = 0;
  for (const run of runs) {
    const whole = run.gap + run.text;
    const piece = (from: number, to: number): Run => {
      const gap = run.gap.slice(from, to);
      return { ...run, gap, text: whole.slice(from, to).slice(gap.length) };
    };
    if (run.floats || start < end || (run.part && start === end)) before.push(piece(0, Math.max(0, end - start)));
    else if (run.part && keepsTail && start >= resume) after.push(run);
    if (!run.part && start + whole.length > resume) after.push(piece(Math.max(0, resume - start), whole.length));
    start += whole.length;
  }
  const beside = before.findLast(({ text, part }) => text !== "" || part) ?? after[0] ?? runs[0];
  return [...before, ...(beside ? [{ speaker: beside.speaker, text: marker, gap: "" }] : []), ...after];
}
