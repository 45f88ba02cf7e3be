import type { TestResult } from "../test-result.js";
import { emptyPrinted, goEventOf, goTestsOf, notePrinted } from "./printed.js";

function readGoEvents(text: string): TestResult[] {
  const printed = emptyPrinted();
  for (const line of text.split("\n")) {
    const event = goEventOf(line);
    if (event) notePrinted(printed, event.text, event.package);
  }
  return goTestsOf(printed);
}

/** The tests in a report of any known format, told by its content. Undefined when it is none, or was cut short. */
export async function readReport(text: string): Promise<TestResult[] | undefined> {
  const report = text.trim();
  if (report.startsWith("<")) return (await import("./junit.js")).readJUnit(report);
  if (goEventOf(report.split("\n", 1)[0] ?? "")) return readGoEvents(report);
  if (report.startsWith("{")) return (await import("./json.js")).readJsonReport(report);
  return (await import("./tap.js")).readTap(report);
}
