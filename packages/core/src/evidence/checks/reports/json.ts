import * as z from "zod";
import { type TestResult, withMessage } from "../test-result.js";

/** Jest's format, which Vitest writes too. */
const JestReport = z.object({
  testResults: z.array(
    z.object({
      name: z.string(),
      status: z.string().optional(),
      message: z.string().nullish(),
      assertionResults: z.array(
        z.object({
          title: z.string(),
          ancestorTitles: z.array(z.string()).default([]),
          status: z.string(),
          failureMessages: z.array(z.string().nullish()).nullish(),
          invocations: z.number().optional(),
        }),
      ),
    }),
  ),
});

/** The Common Test Report Format, which the preload writes for node:test and Mocha. */
const CtrfReport = z.object({
  results: z.object({
    tests: z.array(
      z.object({
        name: z.string(),
        status: z.string(),
        suite: z.union([z.string(), z.array(z.string())]).optional(),
        filePath: z.string().optional(),
        message: z.string().optional(),
        flaky: z.boolean().optional(),
      }),
    ),
  }),
});

const MochaTests = z.array(
  z.object({
    title: z.string(),
    fullTitle: z.string(),
    file: z.string().optional(),
    err: z.object({ message: z.unknown().optional() }).optional(),
  }),
);
const MochaReport = z.object({ passes: MochaTests, failures: MochaTests, pending: MochaTests });

const RSpecReport = z.object({
  examples: z.array(
    z.object({
      description: z.string(),
      full_description: z.string(),
      status: z.string(),
      file_path: z.string(),
      exception: z.object({ message: z.string() }).optional(),
    }),
  ),
});

function outcomeOf(status: string, message: unknown, wasRetried = false): Omit<TestResult, "name" | "suites"> {
  if (status === "failed") return { status, ...withMessage(message) };
  return status === "passed" ? { status, ...(wasRetried && { passedOnRetry: true }) } : { status: "skipped" };
}

/** For runners that join the suites and the name with spaces. */
function suitesBefore(name: string, fullName: string): string[] {
  const suites = fullName.endsWith(name) ? fullName.slice(0, fullName.length - name.length).trim() : "";
  return suites ? [suites] : [];
}

function fromJest({ testResults }: z.infer<typeof JestReport>): TestResult[] {
  return testResults.flatMap(({ name: file, assertionResults }) =>
    assertionResults.map(({ title, ancestorTitles, status, failureMessages, invocations = 1 }) => ({
      name: title,
      suites: ancestorTitles.filter(Boolean),
      file,
      // Vitest keeps the errors of earlier attempts on a test that passed.
      ...outcomeOf(status, failureMessages?.[0], invocations > 1 || !!failureMessages?.length),
    })),
  );
}

function fromCtrf({ results }: z.infer<typeof CtrfReport>): TestResult[] {
  return results.tests.map(({ name, status, suite = [], filePath, message, flaky }) => ({
    name,
    suites: [suite].flat(),
    ...(filePath && { file: filePath }),
    ...outcomeOf(status, message, flaky),
  }));
}

function fromMocha({ passes, failures, pending }: z.infer<typeof MochaReport>): TestResult[] {
  return Object.entries({ passed: passes, failed: failures, skipped: pending }).flatMap(([status, tests]) =>
    tests.map(({ title, fullTitle, file, err }) => ({
      name: title,
      suites: suitesBefore(title, fullTitle),
      ...(file && { file }),
      ...outcomeOf(status, err?.message),
    })),
  );
}

function fromRSpec({ examples }: z.infer<typeof RSpecReport>): TestResult[] {
  return examples.map(({ description, full_description, status, file_path, exception }) => ({
    name: description,
    suites: suitesBefore(description, full_description),
    file: file_path,
    ...outcomeOf(status, exception?.message),
  }));
}

const AnyReport = z.union([
  JestReport.transform(fromJest),
  CtrfReport.transform(fromCtrf),
  MochaReport.transform(fromMocha),
  RSpecReport.transform(fromRSpec),
]);

/** Reads the JSON of Jest, Vitest, Mocha and RSpec, and CTRF. Undefined for anything else. */
export function readJsonReport(json: string): TestResult[] | undefined {
  try {
    return AnyReport.safeParse(JSON.parse(json)).data;
  } catch {
    return undefined;
  }
}
