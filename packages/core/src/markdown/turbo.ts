import type { FoundCommand } from "./commands.js";
import { type Line, listItemOf } from "./scan.js";
import type { Step } from "./steps.js";

const MARKER = /(?:^|\s)\/\/\s*turbo([- _]?all)?\s*$/i;

/** What the markers let run without asking. */
export interface Permissions {
  all: boolean;
  /** For each step with a marker of its own, the numbers of the lines that its markers cover. */
  covered: Map<Step, Set<number>>;
  warnings: string[];
}

export function withoutMarker(text: string): string {
  return text.replace(MARKER, "");
}

export function isMarkerLine({ kind, text }: Line): boolean {
  return kind !== "blank" && withoutMarker(text).trim() === "";
}

/** Whether the line starts another sub-item or sub-heading, beside `item` or above it. */
function isSibling(line: Line, item: Line): boolean {
  if (item.heading) return line.heading !== undefined && line.heading.level <= item.heading.level;
  return listItemOf(item) !== undefined && listItemOf(line) !== undefined && line.indent <= item.indent;
}

/** Inside a step a marker reaches to the next code block, or to the end of the sub-item that follows it. */
function reach(step: Step, from: Line): Line[] {
  const rest = step.body.filter((line) => line.number >= from.number);
  const end = rest.findIndex((line, index) => index > 0 && (rest[index - 1]?.block || isSibling(line, from)));
  return end === -1 ? rest : rest.slice(0, end);
}

/** A marker between two steps belongs to the second unless its layout ties it to the first. */
function trails(marker: Line, above: Line | undefined, owner: Step, next: Line): boolean {
  const touchesNext = next.number === marker.number + 1;
  return marker.indent > owner.head.indent || (!touchesNext && above?.kind !== "blank");
}

export function readPermissions(lines: readonly Line[], steps: readonly Step[]): Permissions {
  const permissions: Permissions = { all: false, covered: new Map(), warnings: [] };
  const owners = new Map(steps.flatMap((step) => [step.head, ...step.body].map((line) => [line, step] as const)));
  const cover = (step: Step, marked: readonly Line[] = [step.head, ...step.body]): void => {
    const known = permissions.covered.get(step) ?? [];
    permissions.covered.set(step, new Set([...known, ...marked.map(({ number }) => number)]));
  };
  const nameOf = (step: Step): string => `step ${steps.indexOf(step) + 1}`;

  for (const [index, line] of lines.entries()) {
    const marker = line.kind === "hidden" ? null : MARKER.exec(line.text);
    if (!marker) continue;
    const doubt = (why: string): void => {
      permissions.warnings.push(`Line ${line.number}: the marker "${marker[0].trim()}" is ambiguous: ${why}.`);
    };
    const owner = owners.get(line);
    const next = lines.find((later, at) => at > index && later.kind !== "blank" && !isMarkerLine(later));
    const target = next && owners.get(next);

    if (line.kind === "code") doubt("it is inside a code block, so it marks nothing. Put it above the block");
    else if (!isMarkerLine(line)) {
      if (owner?.head === line && !marker[1]) cover(owner);
      else doubt("it ends a line of prose, so it marks nothing. Put it on a line of its own");
    } else if (marker[1]) permissions.all = true;
    else if (!next || !target) doubt("no step or command follows it, so it marks nothing. Put it above its step");
    else if (target === owner) cover(target, reach(target, next));
    else if (!owner || !trails(line, lines[index - 1], owner, next)) cover(target);
    else
      doubt(
        `it trails ${nameOf(owner)} and precedes ${nameOf(target)}, so it marks neither. Put it, unindented, directly above its step`,
      );
  }
  return permissions;
}

/** A step runs unasked only when every one of its commands may, and every sub-item beside a marked one. */
export function autoRunOf(
  step: Step,
  commands: readonly FoundCommand[],
  { all, covered }: Permissions,
): boolean | "partly" {
  const marked = covered.get(step);
  if (all || !marked) return all;
  const isMarked = (line: Line): boolean => marked.has(line.number);
  const markedItems = step.body.filter((line, index) => {
    const above = step.body[index - 1];
    return isMarked(line) && (line.heading || listItemOf(line)) && !(above && isMarked(above));
  });
  const hasUnmarkedSibling = step.body.some(
    (line) => !isMarked(line) && markedItems.some((item) => isSibling(line, item)),
  );
  return (!hasUnmarkedSibling && commands.every(({ line }) => marked.has(line))) || "partly";
}
