import { counted } from "../../kernel/counted.js";
import { type Files, Refusal, sha256 } from "../../kernel/index.js";
import { findFiles } from "../discovery.js";
import { type Job, withProgress } from "../job.js";
import { maskCredentials } from "../mask.js";
import { DEFAULT_OUTPUT_DIR, type Delivery, deliver, reported } from "../outputs.js";
import { GENERATED } from "../translate/kinds.js";
import { collectHits, type RankedHit } from "./hits.js";
import { forEachLine } from "./lines.js";
import { lineMatcher, type Matcher } from "./matcher.js";
import { type Finding, triagePrompt } from "./triage.js";

export interface IncidentRequest {
  mode?: "discover" | "plan" | "apply" | undefined;
  query?: string | undefined;
  includeGlobs?: readonly string[] | undefined;
  excludeGlobs?: readonly string[] | undefined;
  errorTerms?: readonly string[] | undefined;
  /** The most files to report. */
  maxFiles?: number | undefined;
  overwrite?: boolean | undefined;
}

export interface Incident extends Delivery {
  findings: Finding[];
  poml?: string;
}

interface Scanned {
  file: string;
  hits: RankedHit[];
  score: number;
}

const LOG =
  /\.(?:log|err|out|stackdump|crash)(?:[.-][\d._T-]+|\.txt|\.old)?$|(?:^|\/)(?:\.?logs?\/(?:.*\/)?(?:[^/.]+|[^/]+\.(?:txt|jsonl?|ndjson|\d+))|syslog|stderr(?:\.txt)?|(?:error|access)_log)$/i;
const REPORT = /\.(?:txt|jsonl|ndjson)$|(?:incident|post-?mortem|outage|crash)[^.]*\.(?:md|json)$/i;
const NO_REPORT = /(?:^|\/)(?:licen[cs]e|notice|copying|third.party|requirements|cmakelists|llms|readme|change)[^/]*$/i;
const DEFAULT_MAX_FILES = 20;
const MAX_HITS_A_FILE = 10;
const PROGRESS_BYTES = 32 * 1024 * 1024;
const FINDINGS_CHARS = { alone: 24_000, besidePrompt: 10_000 };

async function scan(files: Files, file: string, matcher: Matcher, warnings: string[], job: Job): Promise<RankedHit[]> {
  const collector = collectHits(matcher);
  let read = 0;
  try {
    await forEachLine(files.readChunks(file), collector.visit, (bytes) => {
      job.signal?.throwIfAborted();
      read += bytes;
      if (read % PROGRESS_BYTES < bytes) job.progress?.(`${file}: ${Math.round(read / 2 ** 20)} MB read`);
    });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    warnings.push(`Skipped: ${error.message}`);
  }
  const { hits, overflowed } = collector.finish();
  if (overflowed)
    warnings.push(
      `${file} has too many distinct errors to keep; later ones are left out. Narrow the search with errorTerms.`,
    );
  return hits;
}

/** The best hit of every file first, then the second best, and so on while there is room. */
function fitted(scanned: readonly Scanned[], maxChars: number): Finding[] {
  const findings = scanned.map(
    ({ file, hits }): Finding => ({ file, hits: [], total: hits.reduce((sum, { hit }) => sum + hit.count, 0) }),
  );
  let used = 0;
  for (let rank = 0; rank < MAX_HITS_A_FILE; rank++) {
    for (const [index, finding] of findings.entries()) {
      const hit = scanned[index]?.hits[rank]?.hit;
      used += hit ? JSON.stringify(hit).length + (rank === 0 ? finding.file.length + 40 : 1) : 0;
      if (hit && used <= maxChars) finding.hits.push(hit);
    }
  }
  return findings.filter(({ hits }) => hits.length > 0);
}

/** Searches logs, ignored ones too, for errors, and the rest of the project for the query. */
export async function findIncident(files: Files, request: IncidentRequest, job: Job = {}): Promise<Incident> {
  const {
    mode = "discover",
    query = "",
    includeGlobs = [],
    excludeGlobs,
    maxFiles = DEFAULT_MAX_FILES,
    overwrite,
  } = request;
  const terms = (request.errorTerms ?? []).filter((term) => term.trim());
  const search = { include: includeGlobs.length > 0 ? includeGlobs : ["**"], exclude: excludeGlobs };
  const logs = (await findFiles(files, { ...search, gitignore: false }, job)).filter((path) => LOG.test(path));
  const holdsErrors = (path: string): boolean =>
    includeGlobs.length > 0 || LOG.test(path) || (REPORT.test(path) && !NO_REPORT.test(path));
  const others = (await findFiles(files, search, job)).filter(
    (path) => !LOG.test(path) && (holdsErrors(path) || ((query.trim() || terms.length > 0) && !GENERATED.test(path))),
  );
  const [inLogs, inSources] = [lineMatcher(query, terms, true), lineMatcher(query, terms, false)];

  const warnings: string[] = [];
  const scanned: Scanned[] = [];
  for await (const file of withProgress([...logs, ...others], "Searching", job)) {
    const hits = await scan(files, file, holdsErrors(file) ? inLogs : inSources, warnings, job);
    const breadth = Math.log10(hits.length) / 2;
    // What happened outranks the code that could have printed it.
    if (hits[0]) scanned.push({ file, hits, score: (hits[0].score + breadth) * (LOG.test(file) ? 1 : 0.7) });
  }
  scanned.sort((a, b) => b.score - a.score);
  const findings = fitted(
    scanned.slice(0, maxFiles),
    mode === "discover" ? FINDINGS_CHARS.alone : FINDINGS_CHARS.besidePrompt,
  );
  job.debug?.("incident", { logs: logs.length, others: others.length, withHits: scanned.length });

  const groups = (all: readonly { hits: readonly unknown[] }[]): number =>
    all.reduce((sum, { hits }) => sum + hits.length, 0);
  const notes = [
    `Searched ${counted(logs.length, "log")} and ${counted(others.length, "other file")}; ${scanned.length} had hits.`,
  ];
  if (groups(findings) < groups(scanned))
    notes.push(
      `Only the top ${groups(findings)} of ${groups(scanned)} distinct hits are listed. Narrow with query or includeGlobs.`,
    );
  if (scanned.length === 0) notes.push("Try other errorTerms, a query, or includeGlobs that name the logs.");
  else if (query.trim() && !scanned.some(({ hits }) => hits.some((hit) => hit.matchesQuery)))
    warnings.push("No line matches the query; the findings are other errors.");
  if (mode === "discover")
    return reported({ findings, notes, warnings: [] }, { notes: ['Mode "plan" gives a triage prompt.'], warnings });

  const subject = maskCredentials(query.trim());
  const poml = await triagePrompt(files, subject, findings);
  const path = `${DEFAULT_OUTPUT_DIR}/incident-triage${subject ? `-${sha256(subject).slice(0, 8)}` : ""}.poml`;
  return reported(
    { findings, poml, ...(await deliver(files, [{ path, content: poml }], { mode, overwrite, maxChars: 800 }, job)) },
    { notes, warnings },
  );
}
