// A labelled list after the last step may be more work, but as often it forbids commands or says what a script does.
// Only its wording tells, so it stays text and the reader is told.
import { findCommands } from "./commands.js";
import { NUMBERED, STEP_LIST } from "./headings.js";
import { type Line, listItemOf, plainText } from "./scan.js";
import { named, type Procedure, type Step } from "./steps.js";
import { isMarkerLine } from "./turbo.js";

const MAX_TITLE_WORDS = 3;

const isBold = ({ text }: Line): boolean => /^\*\*[^*]+\*\*[:：]?\s*$/.test(text);
const isShown = (line: Line): boolean => line.kind !== "blank" && line.kind !== "hidden" && !isMarkerLine(line);
const wordsOf = ({ text }: Line): string => plainText(text).replace(/[:：]$/, "");
const isTitle = (label: Line): boolean => isBold(label) || wordsOf(label).split(" ").length <= MAX_TITLE_WORDS;

/** The unindented paragraph that leads into each list, by the list's first item. */
function labelsOf(lines: readonly Line[]): Map<Line, Line> {
  const shown = lines.filter(isShown);
  const labels = new Map<Line, Line>();
  for (const [index, line] of shown.entries()) {
    const above = shown[index - 1];
    if (!listItemOf(line) || above?.kind !== "text" || above.indent > 0 || listItemOf(above)) continue;
    if (isBold(above) || /[:：]$/.test(plainText(above.text))) labels.set(line, above);
  }
  return labels;
}

/** "Backend:" and "Frontend:" name lists of one kind, and "Steps:" after another label names the steps. */
function arePeers(first: Line | undefined, second: Line): boolean {
  if (!first || STEP_LIST.test(wordsOf(first)) || !isTitle(second)) return false;
  return isTitle(first) || STEP_LIST.test(wordsOf(second));
}

function adjoins(step: Step | undefined, next: Step | undefined): boolean {
  return step !== undefined && (step.body.at(-1) ?? step.head).number + 1 === next?.head.number;
}

/** The label after a list's last step from which on commands are listed. */
function trailingLabel(step: Step, lines: readonly Line[], labels: ReadonlyMap<Line, Line>): Line | undefined {
  const inOption = new Set(step.alternatives.flatMap((option) => option.lines));
  const label = step.body
    .flatMap((line) => labels.get(line) ?? [])
    .find((each) => !inOption.has(each) && lines[each.number - 2]?.kind !== "text");
  const below = label ? step.body.filter(({ number }) => number > label.number) : [];
  return !below.some((line) => inOption.has(line)) && findCommands(below).length > 0 ? label : undefined;
}

/** The procedure of a whole file's lines, without the labelled lists that follow a list of steps. */
export function withoutAppendices(procedure: Procedure, lines: readonly Line[]): Procedure {
  const labels = labelsOf(lines);
  const steps: Step[] = [];
  const appendices: Line[] = [];
  const peers: Line[] = [];
  let opening: Line | undefined;
  let inAppendix = false;
  for (const [index, step] of procedure.steps.entries()) {
    const label = labels.get(step.head);
    const restarts = label && Number.parseInt(step.head.text, 10) === 1 && step.alternatives.length === 0;
    if (!adjoins(procedure.steps[index - 1], step)) [opening, inAppendix] = [label, false];
    else if (restarts && NUMBERED.test(wordsOf(label))) inAppendix = false;
    else if (restarts) {
      inAppendix = !arePeers(opening, label);
      (inAppendix ? appendices : peers).push(label);
    }
    if (!inAppendix) steps.push(step);
  }

  const listLabels = new Set(appendices);
  const trimmed = steps.map((step, index) => {
    if (!listItemOf(step.head) || adjoins(step, steps[index + 1])) return step;
    const trailing = trailingLabel(step, lines, labels);
    if (trailing) appendices.push(trailing);
    const end = step.body.findIndex((line) => line === trailing || listLabels.has(line));
    return end === -1 ? step : { ...step, body: step.body.slice(0, end) };
  });

  const warnings = [...procedure.warnings];
  if (appendices.length > 0) {
    const names = named(appendices.sort((a, b) => a.number - b.number).map(wordsOf));
    warnings.push(
      `Kept as text, not as steps or commands: the list after ${names}. To have it run, number it through.`,
    );
  }
  if (peers.length > 0) {
    warnings.push(
      `The numbers start again after ${named(peers.map(wordsOf))}, so these may be separate procedures. Number them through if all are to be taken.`,
    );
  }
  return { ...procedure, steps: trimmed, ordered: procedure.ordered && peers.length === 0, warnings };
}
