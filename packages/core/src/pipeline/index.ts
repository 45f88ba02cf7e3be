export type { Dispatch } from "./dispatch.js";
export type { Fix } from "./fixes.js";
export {
  openPipeline,
  type Pipeline,
  type PipelineOptions,
  type ResumeRequest,
  type RunList,
  type StartRequest,
  type SubmitRequest,
} from "./pipeline.js";
export { ASSERTION_TYPES, type Assertion, type TestCase } from "./trials/cases.js";
export type { PassRate, RunSummary, RunView } from "./view.js";
