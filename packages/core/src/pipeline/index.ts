export type { Dispatch } from "./dispatch.js";
export type { Fix } from "./fixes.js";
export { readPrompt, readTests, runUnattended, testPrompt } from "./lazy.js";
export type { Stage } from "./machine/events.js";
export type { Status, Step } from "./machine/run.js";
export type { PassRate, PassRates } from "./pass-rates.js";
export {
  openPipeline,
  type Pipeline,
  type PipelineOptions,
  type Reply,
  type ResumeRequest,
  type RunList,
  type StartRequest,
  type SubmitAllRequest,
  type SubmitRequest,
} from "./pipeline.js";
export type { PomlEngine, PomlLoader } from "./prompts/source.js";
export { type CandidateReport, type RunReport, readRunReport, runIds, type TestOutcome } from "./run-report.js";
export type { AssertionType, Check, Variables } from "./trials/cases.js";
export { ASSERTION_TYPES, type Assertion, type PromptTest, type TestCase } from "./trials/cases.js";
export type { Change } from "./trials/comparison.js";
export type { ModelCall, ModelReply, Models } from "./unattended/model.js";
export type { PromptFile, TestReport, TestRequest, TestResult, TrialResult } from "./unattended/test-prompt.js";
export type { RunSummary, RunView } from "./view.js";
