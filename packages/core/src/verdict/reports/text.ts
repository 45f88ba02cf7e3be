// The report for a person at a terminal: the verdict first, then the findings by level.
import { counted } from "../../kernel/counted.js";
import { type Finding, LEVELS, type Level, READY } from "../finding.js";
import { CHANNEL_WORDS, type CheckReport, LEVEL_TITLES, placeOf, proofLine, type Report } from "./report.js";

const MOST_FINDINGS = 30;
const OUTPUT_LINES = 25;

export type Colours = Readonly<Record<"bold" | "dim" | "red" | "yellow" | "green", (text: string) => string>>;

const NO_COLOURS: Colours = { bold: String, dim: String, red: String, yellow: String, green: String };
const LEVEL_COLOURS: Readonly<Record<Level, keyof Colours>> = { block: "red", fix: "yellow", notice: "bold" };

/** Code and names come from the change, whose control characters could repaint what a person reads. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, "?");
}

function indented(text: string, depth: number): string[] {
  return printable(text)
    .split("\n")
    .map((line) => `${" ".repeat(depth)}${line}`.trimEnd());
}

/** A finding as a few lines: where, what, the source line, and the way on. */
export function findingLines(finding: Finding, colours: Colours = NO_COLOURS): string[] {
  const { file = "", kind, message, sourceLine, line, fix } = finding;
  const place = printable(placeOf(finding) || finding.check || "");
  const seen = file && message.startsWith(`${file}: `) ? message.slice(file.length + 2) : message;
  return [
    `  ${place && `${colours.bold(place)}  `}${colours.dim(kind)}`,
    ...indented(seen, 4),
    ...(sourceLine ? [`    ${colours.dim(`${line} |`)} ${printable(sourceLine)}`] : []),
    ...(finding.level === "notice" || !fix ? [] : indented(fix, 4).map(colours.dim)),
  ];
}

function levelLines(findings: readonly Finding[], level: Level, colours: Colours): string[] {
  // The list of checks says which did not run.
  const own = findings.filter((each) => each.level === level && (level !== "notice" || each.kind !== "check-not-run"));
  if (own.length === 0) return [];
  const more = own.length > MOST_FINDINGS ? [`  … and ${own.length - MOST_FINDINGS} more; --format json has all.`] : [];
  const shown = own.slice(0, MOST_FINDINGS).flatMap((finding) => findingLines(finding, colours));
  return ["", colours[LEVEL_COLOURS[level]](LEVEL_TITLES[level]), ...shown, ...more];
}

function checkLines({ label, command, state, totals, output }: CheckReport, colours: Colours): string[] {
  const counts = Object.entries(totals ?? {}).flatMap(([word, count]) => (count > 0 ? `${count} ${word}` : []));
  const isFailure = state === "failed" || state === "already-failed";
  const paint = isFailure ? colours.red : colours[state === "passed" ? "green" : "yellow"];
  const outcome = paint(state.replace("-", " ")) + (counts.length > 0 ? ` (${counts.join(", ")})` : "");
  const excerpt = isFailure && output ? indented(output, 6).slice(0, OUTPUT_LINES) : [];
  return [`  ${printable(label)}: ${outcome}  ${colours.dim(printable(command))}`, ...excerpt];
}

export function textReport(report: Report, colours: Colours = NO_COLOURS): string {
  const { verdict, work, base, findings, approved, checks } = report;
  const paint = verdict === READY ? colours.green : colours[verdict === "blocked" ? "red" : "yellow"];
  const files = `${counted(report.changedFiles.length, "file")} changed`;
  const commit = base?.commit ? ` (${base.commit.slice(0, 7)})` : "";
  const subject = base ? `${files} since ${base.ref}${commit}.` : `${files} in ${work.name}: ${work.title}`;
  const approvals = approved.flatMap(({ message, channel }) => indented(`${message} (${CHANNEL_WORDS[channel]})`, 2));
  const notReached = report.proof?.notReached.flatMap((sentence) => indented(sentence, 2)) ?? [];
  return [
    colours.bold(paint(report.summary)),
    ...(report.proof ? [printable(proofLine(report.proof))] : []),
    printable([subject, ...report.notes].join("\n")),
    ...LEVELS.flatMap((level) => levelLines(findings, level, colours)),
    ...(approvals.length > 0 ? ["", colours.bold("Approved"), ...approvals] : []),
    ...(notReached.length > 0 ? ["", colours.bold("Not tried"), ...notReached] : []),
    ...(checks.length > 0 ? ["", colours.bold("Checks"), ...checks.flatMap((each) => checkLines(each, colours))] : []),
  ].join("\n");
}
