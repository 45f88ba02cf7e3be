import { type Files, Refusal } from "../../kernel/index.js";
import type { Prompt } from "../../poml/index.js";
import { openRenderer, renderOrRefuse } from "../prompts/render.js";
import { formatOf, type PomlLoader } from "../prompts/source.js";
import { failedAssertions } from "../trials/assertions.js";
import { type PromptTest, rubricsOf } from "../trials/cases.js";
import { type Change, compareResults } from "../trials/comparison.js";
import { GRADER_INSTRUCTIONS, gradingInput, readGrades, undecidedGrades } from "../trials/grading.js";
import { prepareTests } from "../trials/validate.js";
import { allFinished, type Models, workerCall } from "./model.js";

/** A prompt as it was read from a project. */
export interface PromptFile {
  project: Files;
  path: string;
  text: string;
}

export interface TestRequest {
  prompt: PromptFile;
  /** Another prompt to run on the same tests, and to compare with. */
  against?: PromptFile | undefined;
  tests: readonly PromptTest[];
  repeats?: number | undefined;
  trim?: boolean | undefined;
  poml?: PomlLoader | undefined;
}

export interface TrialResult {
  output: string;
  /** The assertions that the output fails, in words. */
  failed: string[];
  /** Set when a call failed, so that nothing is known of the prompt. */
  error?: string;
}

export interface TestResult {
  test: PromptTest;
  /** One for each repeat. */
  trials: TrialResult[];
  /** How many of them passed. */
  passed: number;
}

export interface TestReport {
  results: TestResult[];
  against?: { results: TestResult[]; change: Change };
}

async function grade(test: PromptTest, output: string, models: Models): Promise<string[]> {
  const input = gradingInput(test, output);
  const call = workerCall({ instructions: GRADER_INSTRUCTIONS, input });
  const first = readGrades(test, (await models.ask(call)).text);
  if (first.ok) return first.value;

  const retry = workerCall({ instructions: GRADER_INSTRUCTIONS, input: { ...input, rejected: first.reasons } });
  const second = readGrades(test, (await models.ask(retry)).text);
  if (second.ok) return second.value;
  models.forget(retry);
  return undecidedGrades(test);
}

/** One failed call costs its own trial, and not the whole report. */
async function orError(output: string, work: Promise<TrialResult>): Promise<TrialResult> {
  return work.catch((error: unknown) => {
    if (error instanceof Refusal && error.code === "model-failed") return { output, failed: [], error: error.message };
    throw error;
  });
}

async function runTrial(test: PromptTest, prompt: Prompt, sample: number, models: Models): Promise<TrialResult> {
  const { text: output, problem } = await models.ask({ role: "target", prompt, sample });
  return { output, failed: problem ? [problem] : await failedAssertions(test, output) };
}

const hasPassed = ({ failed, error }: TrialResult): boolean => failed.length === 0 && !error;

async function measure(
  title: string,
  cases: readonly { test: PromptTest; prompt: Prompt }[],
  repeats: number,
  models: Models,
): Promise<TestResult[]> {
  const runs = cases.flatMap((each) => Array.from({ length: repeats }, (_, sample) => ({ ...each, sample })));
  models.begin(title, runs.length);
  const tried = await allFinished(
    runs.map(async ({ test, prompt, sample }) => ({
      test,
      result: await orError("", runTrial(test, prompt, sample, models)),
    })),
  );

  // An output that has failed already is not worth a grader's call.
  const needsGrade = ({ test, result }: (typeof tried)[number]): boolean =>
    hasPassed(result) && rubricsOf(test).length > 0;
  const grades = tried.filter(needsGrade).length;
  if (grades > 0) models.begin("Grading", grades);
  const results = await allFinished(
    tried.map(async (trial) => {
      if (!needsGrade(trial)) return trial.result;
      const { output } = trial.result;
      return orError(
        output,
        grade(trial.test, output, models).then((failed) => ({ output, failed })),
      );
    }),
  );

  return cases.map(({ test }, index) => {
    const trials = results.slice(index * repeats, (index + 1) * repeats);
    return { test, trials, passed: trials.filter(hasPassed).length };
  });
}

export async function testPrompt(request: TestRequest, models: Models): Promise<TestReport> {
  const { repeats = 1, poml } = request;
  const tests = await prepareTests(request.tests, request);

  async function casesOf({ project, path, text }: PromptFile, name: string) {
    const render = await openRenderer(text, { format: formatOf(text, path), path, files: project }, poml);
    const prompts = await renderOrRefuse(render, tests, name);
    return tests.map((test, index) => ({ test, prompt: prompts[index] as Prompt }));
  }
  // Both are rendered before the first call, so that a fault in either costs nothing.
  const cases = await casesOf(request.prompt, request.prompt.path);
  const otherCases = request.against && (await casesOf(request.against, "The prompt to compare with"));

  const results = await measure("Testing", cases, repeats, models);
  if (!otherCases) return { results };
  const others = await measure("Comparing", otherCases, repeats, models);

  // A failed call says nothing about either prompt.
  const isKnown = (_: TestResult, index: number): boolean =>
    [results, others].every((side) => !side[index]?.trials.some(({ error }) => error));
  const passes = (side: TestResult[]): number[] => side.filter(isKnown).map(({ passed }) => passed);
  const change = compareResults(passes(others), passes(results));
  return { results, against: { results: others, change } };
}
