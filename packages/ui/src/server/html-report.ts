// The Review screen as one file, with its data, script and style inside.
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type Assessment, reportOf, textReport } from "@plumbline/core/verdict";
import type { Diff } from "./diff/rows.js";
import { documentOf, NOTHING_ELSE } from "./html.js";
import { diffOf, diffSourceOf } from "./review/files.js";
import { type Review, reviewOf } from "./review/review.js";

/** Past this many lines a browser is slow to open the file, so only files with findings still get theirs. */
const MOST_ROWS = 100_000;

export interface ReportData {
  review: Review;
  /** In the order of the review's files. */
  diffs: Diff[];
}

function allowed(inline: string): string {
  return `'sha256-${createHash("sha256").update(inline).digest("base64")}'`;
}

export async function htmlReport(assessment: Assessment, pageFolder: string): Promise<string> {
  const review = await reviewOf(assessment);
  const source = diffSourceOf(assessment);
  const diffs: Diff[] = [];
  let rows = 0;
  for (const file of review.files) {
    const isLeftOut = rows > MOST_ROWS && !review.findings.some((finding) => finding.file === file.path);
    const diff = isLeftOut ? { rows: [], note: "Left out, to keep this report small." } : await diffOf(source, file);
    rows += diff.rows.length;
    diffs.push(diff);
  }

  const read = (name: string): Promise<string> => readFile(join(pageFolder, name), "utf8");
  const [script, style] = await Promise.all([read("report.js"), read("style.css")]);
  const policy = `${NOTHING_ELSE}; script-src ${allowed(script)}; style-src ${allowed(style)}`;
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
    `<style>${style}</style>`,
    `<script type="module">${script}</script>`,
  ];
  return documentOf({
    title: `${review.summary} ${review.work.title}`,
    head: head.join("\n"),
    fallback: textReport({
      ...reportOf(assessment),
      checks: review.checks,
      findings: review.findings.filter(({ approval }) => !approval),
    }),
    data: { review, diffs } satisfies ReportData,
  });
}
