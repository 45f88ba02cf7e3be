import { join } from "node:path";
import { type Log, memoryLog } from "@plumbline/core/kernel";
import { openPipeline, type PassRate, type PassRates, type RunView, runUnattended } from "@plumbline/core/pipeline";
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { withModels } from "../models/session.js";
import type { Report, Terminal } from "./context.js";
import { openPrompt, openTests, replacePrompt } from "./files.js";
import type { OptimizeArguments } from "./options.js";
import { columns, printable } from "./terminal-text.js";

/** A run is stored only once it has ended. The cache is what resumes one, so an interruption leaves nothing behind. */
async function store(from: Log, runId: string, { stored }: Terminal): Promise<RunView> {
  const stream = `${runId}/log`;
  for (const [index, entry] of (await from.read(stream, 1)).entries())
    await stored.log.append(stream, index + 1, entry);
  return (await openPipeline(stored)).status(runId);
}

function ratesTable({ before, after, change, summary }: PassRates): string {
  if (!change) return summary;
  const cell = (rate: PassRate["hidden"]): string => (rate ? `${rate.passed}/${rate.total}` : "");
  const row = (name: string, pick: (rate: PassRate) => PassRate["hidden"]): string[][] =>
    pick(before) ? [[name, cell(pick(before)), cell(pick(after))]] : [];
  const rows = [
    ...row("Visible", ({ visible }) => visible),
    ...row("Hidden", ({ hidden }) => hidden),
    ...row("All", (rate) => rate),
  ];
  return [
    columns([["Passed", "Before", "After"], ...rows]),
    "",
    `Overall, ${change.all.summary}.`,
    change.hidden ? `Of the hidden tests, ${change.hidden.summary}.` : "With fewer than three tests, none is hidden.",
  ].join("\n");
}

function verdictLines({
  status,
  reason,
  rejected = [],
  final,
  score_history = [],
  findings = [],
  deferred = [],
}: RunView): string[] {
  const verdict = final?.approved ? "The Judge approved the result." : `Not approved. ${reason}`;
  return [
    ...(score_history.length > 0
      ? [`The Judge's scores, version by version: ${score_history.join(", ")} (of 10).`]
      : []),
    verdict,
    ...(status === "blocked"
      ? [...rejected.map((each) => `- ${each}`), "Run the command again to retry, or use a stronger model."]
      : []),
    ...findings.map((finding) => `Note: ${finding}.`),
    ...deferred.map(({ recommendation, reason: why }) => `Not applied: ${recommendation} (${why})`),
  ];
}

export async function runOptimize(args: OptimizeArguments, terminal: Terminal): Promise<Report> {
  const { file, priorities, passes, repeats, trim } = args;
  const prompt = await openPrompt(file, terminal);
  const tests = args.tests ? await openTests(args.tests, prompt, terminal) : [];
  const { project, path, text: input } = prompt;
  const request = { mode: "optimize-only", input, project, path, tests, priorities, passes, repeats, trim } as const;

  const log = memoryLog();
  const pipeline = await openPipeline({ ...terminal.stored, log, files: undefined });
  const { result, usage, cost } = await withModels(args, terminal, (models) =>
    runUnattended(pipeline, request, models),
  );
  const view = await store(log, result.run_id, terminal);

  // A rewrite comes without the line break that ends a file.
  const best = (view.final?.text ?? input).replaceAll("\r\n", "\n").trimEnd() + input.slice(input.trimEnd().length);
  const isChanged = best !== input;
  const written = Boolean(args.write) && isChanged;
  if (written) await replacePrompt(prompt, best, join(view.folder ?? "", view.final?.file ?? ""));

  const diff = isChanged
    ? createTwoFilesPatch(file, file, input, best, "before", "after", { headerOptions: FILE_HEADERS_ONLY })
    : "";
  const failed = view.status === "blocked" || view.pass_rates?.after.passed === 0;
  if (args.format === "json") {
    const { next: _, ...facts } = view;
    return { text: JSON.stringify({ ...facts, diff, written, usage }, null, 2), failed };
  }

  const unwritten = isChanged
    ? `${file} is unchanged. Add --write to replace it; the replies are cached.`
    : `${file} is unchanged: no version did better.`;
  const parts = [
    diff.trimEnd(),
    view.pass_rates
      ? ratesTable(view.pass_rates)
      : tests.length === 0 && "Nothing was measured: without --tests there is only the Judge's opinion.",
    verdictLines(view).join("\n"),
    [cost, `Every version, scorecard and output is in ${view.folder}`, written ? `Wrote ${file}.` : unwritten].join(
      "\n",
    ),
  ];
  return { text: printable(parts.filter(Boolean).join("\n\n")), failed };
}
