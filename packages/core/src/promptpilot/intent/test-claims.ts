import type { WorkCriterion } from "../../verdict/index.js";

const TEST = /^(a|an|the|each|every)( new| regression| added)* tests? /i;
const FAILS_BEFORE = /^fails? (without|before) the (fix|change)( and pass(es)? (with|after) it)?\.?$/i;
const NOTICES_BREAK = /^(fails? when the behaviour that it covers is broken|exercises the new behaviour)\.?$/i;

/** Only a criterion that says this and nothing more can be settled by the experiments. */
export function claimOfTests(criterion: string): WorkCriterion["claimOfTests"] {
  const claim = TEST.test(criterion) ? criterion.replace(TEST, "").trim() : "";
  if (FAILS_BEFORE.test(claim)) return "fails-before";
  return NOTICES_BREAK.test(claim) ? "notices-break" : undefined;
}
