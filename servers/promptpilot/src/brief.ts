// Results under `--results brief`. Each keeps its fields' names, and leaves out what the caller has sent or seen.
import type {
  ChangeReview,
  CreatedSpec,
  Intent,
  ScopeReply,
  ShownResult,
  UpdatedSpec,
  Verification,
} from "@plumbline/core/promptpilot";

const hasPassed = ({ status }: ShownResult): boolean => status === "passed";

function briefResult({ fingerprint, durationMs, source, ...result }: ShownResult): object {
  return result.status === "passed" ? { label: result.label, status: result.status, totals: result.totals } : result;
}

export function briefIntent(intent: Intent): object {
  const { restatedGoal, statedRequirements, nonGoals, mentionedPaths, mentionedTechnologies, ...rest } = intent;
  return rest;
}

export function briefCreatedSpec(created: CreatedSpec): object {
  // A preview is asked for in order to read the spec.
  if (created.savedPath === null) return created;
  const { id, requirements, acceptanceCriteria } = created.spec;
  const spec = {
    id,
    requirements: requirements.filter(({ source }) => source !== "stated").map(({ text }) => ({ text })),
    acceptanceCriteria: acceptanceCriteria.map(({ id, text }) => ({ id, text })),
  };
  return { ...created, spec };
}

export function briefUpdatedSpec({ spec, ...rest }: UpdatedSpec): object {
  return { spec: { id: spec.id, status: spec.status }, ...rest };
}

export function briefScope({ findings, integrity, baselineFilesPreserved, ...rest }: ScopeReply): object {
  return { ...rest, findings: findings.filter(({ severity }) => severity !== "ok") };
}

export function briefVerification(verification: Verification): object {
  return { ...verification, results: verification.results.map(briefResult) };
}

/** The report holds the criteria, files and risks. It is for the user, so it waits while the agent has fixes to make. */
export function briefReview(review: ChangeReview): object {
  const { scope, verification, criteria, changedFiles, diffStat, risks, unverified, report, proof, ...rest } = review;
  const failures = verification.results.filter((result) => !hasPassed(result));
  return {
    ...rest,
    ...(proof && { proof: { status: proof.status, summary: proof.summary } }),
    verification: { overall: verification.overall, results: failures.map(briefResult) },
    ...(review.verdict !== "needs-changes" && { report }),
  };
}
