// Past commits say in people's own words what each file is for. A request that sounds like one of them is likely to
// touch the same files.
import { decodeNames } from "../../kernel/disk.js";
import type { Git } from "../../kernel/index.js";
import { stem, type Term, wordsOf } from "./terms.js";

const MOST_COMMITS = 1_500;
/** A shorter history tells more of how the project was set up than of what its files are for. */
const FEWEST_COMMITS = 5;
/** A sweep through more files than this says nothing about any of them. */
const MOST_FILES = 30;
/** A commit counts half when this many came after it. */
const HALF_LIFE = { subject: 500, activity: 30 };
const TIME_LIMIT_MS = 3_000;

export interface PastCommit {
  subject: string;
  /** Under their present names. */
  paths: string[];
}

export interface PastWork {
  /** How much the subject of one of its commits is like the request. */
  likeness: number;
  /** How often it has changed of late. */
  activity: number;
  /** That subject. */
  example?: string;
}

function parseLog(output: string): PastCommit[] {
  const presentNames = new Map<string, string>();
  return output
    .split("\u0001")
    .slice(1)
    .map((record) => {
      const [subject = "", ...fields] = record.split("\0");
      const paths: string[] = [];
      for (let at = 0; at < fields.length - 1; at += 2) {
        const formerName = fields[at]?.trim().startsWith("R") ? fields[++at] : undefined;
        const path = fields[at + 1] ?? "";
        const present = presentNames.get(path) ?? path;
        if (formerName) presentNames.set(formerName, present);
        paths.push(present);
      }
      return { subject, paths };
    });
}

/** Newest first. None where git cannot tell in time: the ranking does without. */
export async function readPastCommits(git: Git | undefined): Promise<PastCommit[]> {
  // Only exact renames are followed, as others would have git read, or in a partial clone fetch, every file.
  const format = ["--format=%x01%s", "--name-status", "-z", "-M100%", "--relative", "--no-show-signature"];
  const args = ["log", "--no-merges", `--max-count=${MOST_COMMITS}`, ...format, "--"];
  const options = { signal: AbortSignal.timeout(TIME_LIMIT_MS), env: { GIT_NO_LAZY_FETCH: "1" } };
  const log = await git?.run(args, options).catch(() => undefined);
  return log?.exitCode === 0 ? parseLog(decodeNames(log.stdout)) : [];
}

/** What the past commits say about each file that they touched. */
export function pastWorkOn(commits: readonly PastCommit[], terms: readonly Term[]): Map<string, PastWork> {
  if (commits.length < FEWEST_COMMITS) return new Map();
  const subjects = commits.map(({ subject }) => new Set(wordsOf(subject).map(stem)));
  const weighed = terms.flatMap((term) => {
    const count = subjects.filter((stems) => stems.has(term.stem)).length;
    const rarity = Math.log(1 + (commits.length - count + 0.5) / (count + 0.5));
    return term.followedBy || count === 0 ? [] : { stem: term.stem, worth: term.weight * rarity };
  });

  const work = new Map<string, PastWork>();
  for (const [age, { subject, paths }] of commits.entries()) {
    if (paths.length > MOST_FILES) continue;
    const stems = subjects[age] ?? new Set();
    const shared = weighed.reduce((sum, { stem, worth }) => sum + (stems.has(stem) ? worth : 0), 0);
    // A short subject on a small commit says most about its files.
    const likeness = (shared ** 2 / Math.sqrt(paths.length * (stems.size + 1))) * 0.5 ** (age / HALF_LIFE.subject);
    for (const path of paths) {
      const known = work.get(path) ?? { likeness: 0, activity: 0 };
      known.activity += 0.5 ** (age / HALF_LIFE.activity) / Math.sqrt(paths.length);
      if (likeness > known.likeness) Object.assign(known, { likeness, example: subject });
      work.set(path, known);
    }
  }
  return work;
}
