import { numberOf } from "./items.js";
import { answerStart, type Line, linesOf, unframed } from "./lines.js";
import { type Reading, reading, rejection } from "./reading.js";
import { readStatuses } from "./statuses.js";

export interface Rewrite {
  /** Exactly what stands between the markers' lines. */
  body: string;
  /** `number` is the recommendation's. */
  deferred: { number: number; reason: string }[];
}

const MARKER = /(?:<|&lt;)!(?:-{2,3}|[–—]) {0,3}(BEGIN|END)[ _]BODY {0,3}(?:-{2,3}|[–—])(?:>|&gt;)/gi;
const CHECKLIST = /^(?:[\w-]+ ){0,4}check-? ?list\b|^rec(?:ommendation)?s?[- ]application\b/i;
const APPLIED_IN_PART =
  /(?:(?:partly|partially|mostly)[ _]applied|applied \(?(?:in part|partly|partially|partial)\)?|partial)(?=$| ?[:|.,(\]–—-])/;
const DRESS = /^[\s*`#>_]*$/;
const NEARBY_CHARS = 40;

interface Marker {
  word: string;
  /** The marker with the dress and the line end on each side, where it has a line to itself. */
  start: number;
  end: number;
}

/** Brian's answer to a scorecard with `count` recommendations. */
export function readRewrite(output: string, count: number): Reading<Rewrite> {
  const markers = markersIn(output);
  const named = (word: string): Marker[] => markers.filter((marker) => marker.word === word);
  const [[begin], [end]] = [named("BEGIN"), named("END")];
  const miscounted = ["BEGIN", "END"]
    .filter((word) => named(word).length !== 1)
    .map((word) => `There must be exactly one <!-- ${word} BODY --> marker; found ${named(word).length}.`);
  if (!begin || !end || miscounted.length > 0) return rejection(miscounted);
  if (markers[0] !== begin) return rejection(["<!-- BEGIN BODY --> must come before <!-- END BODY -->."]);

  const body = output.slice(begin.end, end.start);
  const reasons = body.trim() ? [] : ["The BODY is empty: put the complete prompt between the markers."];
  // A rewrite for failing tests may answer a STOP, which need recommend nothing.
  if (count === 0) return reading(reasons, { body, deferred: [] });
  const after = linesOf(output, end.end);
  const heading = after.findIndex(isChecklistHeading);
  if (heading === -1) {
    return rejection([...reasons, 'The "Rec-application checklist" heading is missing after <!-- END BODY -->.']);
  }
  const checklist = readStatuses(after.slice(heading + 1), {
    words: ["APPLIED", "DEFERRED"],
    subject: "recommendation",
    count,
    repeats: true,
    partly: APPLIED_IN_PART,
  });
  if (!checklist.ok) return rejection([...reasons, ...checklist.reasons]);
  const deferred = checklist.value.flatMap(({ yes, note }, index) => (yes ? [] : { number: index + 1, reason: note }));
  return reading(reasons, { body, deferred });
}

function isChecklistHeading(line: Line): boolean {
  const head = numberOf(line)?.head;
  return CHECKLIST.test(unframed(head ?? line.plain)) && !/APPLIED|DEFERRED/.test(head ?? "");
}

function markersIn(output: string): Marker[] {
  const from = answerStart(output);
  return [...output.matchAll(MARKER)].flatMap(({ 0: marker, 1: word = "", index }) => {
    const end = index + marker.length;
    const before =
      /(?:\r\n|[\r\n])?[^\r\n]*$/.exec(output.slice(Math.max(from, index - NEARBY_CHARS), index))?.[0] ?? "";
    const after = /^[^\r\n]*(?:\r\n|[\r\n])?/.exec(output.slice(end, end + NEARBY_CHARS))?.[0] ?? "";
    const [opensLine, endsLine] = [DRESS.test(before), DRESS.test(after)];
    const isMention = before.endsWith("`") && after.startsWith("`") && !(opensLine && endsLine);
    if (index < from || isMention) return [];
    return {
      word: word.toUpperCase(),
      start: opensLine ? index - before.length : index,
      end: endsLine ? end + after.length : end,
    };
  });
}
