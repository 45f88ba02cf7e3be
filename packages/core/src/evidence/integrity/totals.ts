import type { Comparison } from "../baseline/compare.js";
import { resultsOn } from "../checks/results.js";
import { mayHoldTests } from "./cases.js";
import { casesOf, testSides } from "./changed-tests.js";
import { type Found, finding } from "./finding.js";

async function deletedCount(comparison: Comparison, found: readonly Found[]): Promise<number> {
  if (!found.some(({ kind }) => kind === "test-deleted" || kind === "test-file-deleted")) return 0;
  const { before, after } = await testSides(comparison);
  const count = (files: typeof before): number => casesOf(files).filter(({ name }) => name).length;
  return Math.max(count(before) - count(after), 0);
}

/**
 * Holds the test runs on the present tree against those on the baseline's. This sees what reading cannot, such as a
 * test that an import ends early. The checks are summed, since a test may move from one package to another.
 */
export async function totalFindings(
  comparison: Comparison,
  fingerprint: () => Promise<string>,
  foundByReading: readonly Found[],
): Promise<Found[]> {
  const { workspace, baseline, upstreamPaths } = comparison;
  const earlier = [...(await resultsOn(workspace, baseline.fingerprint))].filter(([, { totals }]) => totals);
  // Upstream's own tests would count for or against the agent.
  if (earlier.length === 0 || [...upstreamPaths].some(mayHoldTests)) return [];
  const present = await resultsOn(workspace, await fingerprint());
  const sums = { ranBefore: 0, ranNow: 0, skippedBefore: 0, skippedNow: 0 };
  for (const [key, { totals: before }] of earlier) {
    const result = present.get(key);
    // A failing run may have stopped early.
    if (!before || result?.status !== "passed") continue;
    sums.ranBefore += before.passed + before.failed;
    sums.skippedBefore += before.skipped;
    sums.ranNow += result.totals?.passed ?? 0;
    sums.skippedNow += result.totals?.skipped ?? 0;
  }
  const { ranBefore, ranNow, skippedBefore, skippedNow } = sums;
  const markers = foundByReading.filter(({ kind }) => kind === "marker-added");
  const hasMarkers = markers.some(({ isNotice }) => !isNotice);
  // A skip or a deletion that has a finding of its own is not asked about twice.
  const explained =
    (hasMarkers ? Math.max(skippedNow - skippedBefore, 0) : 0) + (await deletedCount(comparison, foundByReading));
  if (ranNow + explained < ranBefore) {
    const message = `The number of tests that ran fell from ${ranBefore} at the baseline to ${ranNow}.`;
    return [finding("test-total-lower", {}, message, `${baseline.fingerprint} ${ranBefore - ranNow}`)];
  }
  if (skippedNow <= skippedBefore || markers.length > 0) return [];
  const message = `The number of skipped tests rose from ${skippedBefore} at the baseline to ${skippedNow}.`;
  return [finding("test-not-run", {}, message, `${baseline.fingerprint} ${skippedNow}`)];
}
