import { testPrompt } from "@plumbline/core/pipeline";
import { withModels } from "../models/session.js";
import type { Report, Terminal } from "./context.js";
import { openOther, openPrompt, openTests, writeOutput } from "./files.js";
import { junitXml } from "./junit.js";
import type { TestArguments } from "./options.js";
import { hasPassed, testTable } from "./test-table.js";

export async function runTest(args: TestArguments, terminal: Terminal): Promise<Report> {
  const { repeats, trim } = args;
  const prompt = await openPrompt(args.file, terminal);
  const tests = await openTests(args.tests, prompt, terminal);
  const against = args.against ? await openOther(args.against, prompt, terminal) : undefined;

  const request = { prompt, against, tests, repeats, trim, poml: terminal.stored.poml };
  const { result: report, usage, cost } = await withModels(args, terminal, (models) => testPrompt(request, models));
  if (args.junit) await writeOutput(args.junit, junitXml(args.file, report.results), terminal);

  const passed = report.results.filter(hasPassed).length;
  const total = report.results.length;
  const text =
    args.format === "json"
      ? JSON.stringify({ passed, total, ...report, usage }, null, 2)
      : `${testTable(report, args.against)}\n${cost}`;
  return { text, failed: passed < total };
}
