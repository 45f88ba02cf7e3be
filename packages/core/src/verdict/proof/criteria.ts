// Criteria about the tests themselves, which only the experiments can settle.
import type { JudgedCriterion } from "../criteria.js";
import type { WorkCriterion } from "../work.js";
import type { Proof } from "./proof.js";

type Outcome = Pick<JudgedCriterion, "status" | "evidence">;

/** A criterion that the proof does not bear out is left to a person. The findings say what, if anything, to mend. */
export function byProof(claim: NonNullable<WorkCriterion["claimOfTests"]>, proof: Proof | undefined): Outcome {
  if (!proof) return { status: "unverified", evidence: "The experiments have not run on this tree." };
  const isShown = {
    "fails-before": proof.status === "proven" || (proof.status === "partial" && proof.failedBefore.length > 0),
    "notices-break": proof.status === "proven",
  }[claim];
  return { status: isShown ? "evidence-pass" : "unverified", evidence: proof.summary };
}
