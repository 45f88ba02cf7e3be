import { cutText } from "../../kernel/index.js";
import { blocks, codeBlocks, type Marks, numbers, placeholders, quotedStrings, urls } from "./marks.js";
import { type Kind, names, namesKind } from "./naming.js";

const ALLOWED_GROWTH = 0.15;
const LISTED = 10;
// Each comparison reads the whole text, so their number is bounded.
const MOST_SEARCHED = 500;

export interface Comparison {
  /** Losses that nobody asked for. They reject a rewrite. */
  violations: string[];
  /** Differences for the next Judge to weigh. */
  findings: string[];
}

/** About four ASCII characters make a token; other scripts take about one for each. */
function estimateTokens(text: string): number {
  const ascii = text.replace(/[^ -~\s]+/g, "").length;
  return Math.ceil(ascii / 4 + (text.length - ascii));
}

export function targetTokens(text: string): number {
  return Math.ceil(estimateTokens(text) * (1 + ALLOWED_GROWTH));
}

function missing(from: Marks, within: Marks): string[] {
  return [...from].flatMap(([identity, mark]) => (within.has(identity) ? [] : mark));
}

function finding(label: string, marks: readonly string[]): string[] {
  const more = marks.length > LISTED ? [`and ${marks.length - LISTED} more`] : [];
  const shown = marks.slice(0, LISTED).map((mark) => cutText(mark, 120));
  return marks.length > 0 ? [`${label}: ${[...shown, ...more].join(", ")}`] : [];
}

/** Bare markers such as `=== END ===` must stay too, but need hold nothing. */
function lostBlocks(before: string, after: string): string[] {
  const emptied = missing(blocks(before), blocks(after));
  return [...new Set([...missing(blocks(before, { emptyToo: true }), blocks(after, { emptyToo: true })), ...emptied])];
}

function lostAnchors(before: string, after: string): { kind: Kind; mark: string }[] {
  const of = (kind: Kind, marks: string[]) => marks.map((mark) => ({ kind, mark }));
  return [
    ...of("placeholder", missing(placeholders(before), placeholders(after))),
    ...of("URL", missing(urls(before), urls(after))),
    ...of("block", lostBlocks(before, after)),
  ];
}

function lostDetails(before: string, after: string): string[] {
  const squeezed = after.replace(/\s+/g, "");
  const gone = (marks: Marks): string[] =>
    [...marks].slice(0, MOST_SEARCHED).flatMap(([identity, mark]) => (squeezed.includes(identity) ? [] : mark));
  const quote = (text: string): string => JSON.stringify(cutText(text, 80));
  return [
    ...finding("Lost numbers", missing(numbers(before), numbers(after))),
    ...finding("Lost quoted strings", gone(quotedStrings(before)).map(quote)),
    ...finding("Lost or changed code blocks", gone(codeBlocks(before)).map(quote)),
  ];
}

/** What a first draft left out of the request. It is no rewrite, so nothing here rejects it. */
export function draftFindings(request: string, draft: string): string[] {
  const lost = lostAnchors(request, draft).map(({ mark }) => mark);
  return [...finding("In the request but not in the prompt", lost), ...lostDetails(request, draft)];
}

/** `permissions` are the recommendations, the priorities and the user's decisions. */
export function compareRewrite(before: string, after: string, permissions: readonly string[]): Comparison {
  const permitted = permissions.join("\n");
  const only = { placeholder: placeholders(before).size === 1, URL: urls(before).size === 1, block: false };
  const lost = lostAnchors(before, after).map((loss, index) => ({
    ...loss,
    named:
      index < MOST_SEARCHED && (names(permitted, loss.mark) || (only[loss.kind] && namesKind(permitted, loss.kind))),
  }));
  const [from, to] = [estimateTokens(before), estimateTokens(after)];
  const growth = `Growth: from about ${from} to ${to} tokens (${Math.round((to / from - 1) * 100)}%; the aim is ${ALLOWED_GROWTH * 100}% unless the recommendations need more)`;
  return {
    violations: lost
      .filter(({ named }) => !named)
      .map(
        ({ kind, mark }) =>
          `The rewrite drops the ${kind} ${cutText(mark, 300)}, which no recommendation, priority or decision asks for. Keep it as it was.`,
      ),
    findings: [
      ...finding(
        "Dropped after being named in a recommendation or by the user",
        lost.map(({ mark }) => mark),
      ),
      ...lostDetails(before, after),
      ...finding("New placeholders", missing(placeholders(after), placeholders(before))),
      ...(to > targetTokens(before) ? [growth] : []),
    ],
  };
}
