// Says what became of the assertions that no new one succeeds, with the part that differs in view.
import { cutText } from "../../kernel/index.js";
import { type Assertion, COMBINATION, type Code, type Value, written } from "../../syntax/index.js";
import type { TestCase } from "./cases.js";
import { type Found, finding, placeOf, titleOf } from "./finding.js";
import { subjectKey, Trail } from "./follow.js";
import { claimOf, expectationOf, firstDifference, subjectLabel } from "./same-claim.js";

const SHOWN_CHARS = 120;
const LEAD_CHARS = 40;

export function quoted(code: Code): string {
  return `\`${cutText(written(code), SHOWN_CHARS)}\``;
}

/** Two long texts are shown from just before where they part. */
export function became(before: string, after: string): string {
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  const from = same > SHOWN_CHARS - LEAD_CHARS ? same - LEAD_CHARS : 0;
  const [was, is] = [before, after].map((text) => `\`${from ? "…" : ""}${cutText(text.slice(from), SHOWN_CHARS)}\``);
  return `${was} became ${is}`;
}

function rowText(row: Value): string {
  return row.name === COMBINATION ? row.parts.map(written).join(", ") : written(row);
}

function describeChange(old: Assertion, now: Assertion): string {
  const shown = ({ call, code }: Assertion, other: Assertion): Code => (other.call && code) || call || code;
  const places: [Code | undefined, Code | undefined][] = [
    [old.call, now.call],
    [shown(old, now), shown(now, old)],
  ];
  for (const [was, is] of places) {
    if (was && is && written(was) !== written(is)) return became(written(was), written(is));
  }
  if (old.row && now.row && old.row.key !== now.row.key) return `the row ${became(rowText(old.row), rowText(now.row))}`;
  const [before, after] = [old, now].map(({ subject, expected }) => [...expected, ...(subject ? [subject] : [])]);
  const pairs = before?.map((value, at) => firstDifference(value, after?.[at] ?? value));
  const [was, is] = (pairs?.find(Boolean) ?? []).map((value) =>
    value.kind === "literal" ? value.name.replaceAll("\n", "\\n") : written(value),
  );
  const where = quoted(old.call ?? old.code);
  return was && is && was !== is ? `${became(was, is)} for ${where}` : `a value in ${where} changed`;
}

interface Loss {
  old: Assertion;
  now?: Assertion;
}

function findingFor(first: Found, losses: readonly Loss[]): Found {
  const detail = losses.map(({ old, now }) => claimOf(old) + (now ? claimOf(now) : "")).join();
  return finding(first.kind, first, first.message, detail);
}

/** One finding for each thing that a person would see in the diff, however many rows and calls repeat it. */
export function lostAssertions(
  test: TestCase,
  successor: TestCase | undefined,
  lost: readonly Assertion[],
  free: ReadonlySet<Assertion>,
): Found[] {
  const candidates = successor?.assertions.filter((one) => free.has(one)) ?? [];
  const replacements = new Trail(candidates);
  const keys = [subjectKey, subjectLabel, expectationOf, ({ row, claim }: Assertion) => `${!row} ${claim === "runs"}`];
  for (const keyOf of keys) replacements.pair(lost, candidates, keyOf);
  const rows = new Set(successor?.assertions.map(({ row }) => row?.key));
  const hasRows = successor?.assertions.some(({ row }) => row) ?? false;
  const place = (line: number | undefined) => ({ ...placeOf(test), ...(successor?.file === test.file && { line }) });

  const found = new Map<string, { first: Found; losses: Loss[] }>();
  const add = (first: Found, loss: Loss): void => {
    const key = `${first.line} ${first.message}`;
    if (!found.get(key)?.losses.push(loss)) found.set(key, { first, losses: [loss] });
  };
  for (const old of lost) {
    const now = replacements.successors.get(old);
    if (now) {
      const line = old.row?.key === now.row?.key ? now.line : (now.row?.node.line ?? now.line);
      const message = `In ${titleOf(test)}, ${describeChange(old, now)}.`;
      add(finding("assertion-changed", place(line), message), { old, now });
    } else {
      const what =
        old.row && hasRows && !rows.has(old.row.key)
          ? `the row \`${cutText(rowText(old.row), SHOWN_CHARS)}\``
          : quoted(old.code);
      add(finding("assertion-removed", place(successor?.line), `${titleOf(test)} lost ${what}.`), { old });
    }
  }
  return [...found.values()].map(({ first, losses }) => findingFor(first, losses));
}
