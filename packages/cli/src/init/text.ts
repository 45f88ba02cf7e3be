import { type Check, CONFIG_FILE } from "@plumbline/core/project";
import { printable, type Trial } from "@plumbline/core/verdict";
import type { Palette } from "../colours.js";

const OUTPUT_LINES = 8;

export const NO_CHECKS: string = [
  "Found no checks. Add a test script to the project, or name a command in plumbline.config.json:",
  '  { "checks": { "test": "make test" } }',
].join("\n");

function widthOf(checks: readonly Check[]): number {
  return Math.max(...checks.map(({ label }) => label.length));
}

export function checkLines(checks: readonly Check[], { dim }: Palette): string[] {
  return checks.map(({ label, command, cwd, source }) => {
    const origin = printable(cwd === "." ? `from ${source}` : `in ${cwd}, from ${source}`);
    return `  ${printable(label.padEnd(widthOf(checks)))}  ${printable(command)}  ${dim(`(${origin})`)}`;
  });
}

export function trialLines(trials: readonly Trial[], { dim, green, red }: Palette): string[] {
  const width = widthOf(trials.map(({ check }) => check));
  return trials.flatMap(({ check, result }) => {
    const { status, summary, output, durationMs } = result;
    const line = `${printable(check.label.padEnd(width))}  ${printable(summary)} ${dim(`${(durationMs / 1000).toFixed(1)} s`)}`;
    if (status === "passed") return [`${green("✓")} ${line}`];
    const end = output.split("\n").filter(Boolean).slice(-OUTPUT_LINES);
    return [`${red("✗")} ${line}`, ...end.map((text) => dim(`      ${printable(text)}`))];
  });
}

function reasonFor({ check, result, replacement, setting }: Trial): string {
  if (replacement?.result === result)
    return `runs \`${replacement.command}\`, because \`${check.command}\` rewrites files`;
  if (replacement) return `runs \`${replacement.command}\`, which passes, in place of \`${check.command}\``;
  if (setting) return setting.timeoutMs ? "gets more time" : "stays as it is";
  const cause = result.lacksProgram ? "a program that it needs is not installed" : "it fails before any change";
  return `is turned off, because ${cause}. Take that line out once it passes`;
}

export function settingLines(trials: readonly Trial[]): string[] {
  return trials.map((trial) => printable(`  ${trial.check.label} ${reasonFor(trial)}.`));
}

export function stillFailing(trials: readonly Trial[], isUntouched: boolean): string {
  const labels = printable(trials.map(({ check }) => check.label).join(", "));
  const cure = trials.some(({ result }) => result.lacksProgram)
    ? "Install the project's dependencies and tools"
    : `Mend that${isUntouched ? "" : " (the change that is under way may be the cause)"}`;
  return `Not passing: ${labels}. ${cure}, or name a command that passes in ${CONFIG_FILE}. Then run this again.`;
}
