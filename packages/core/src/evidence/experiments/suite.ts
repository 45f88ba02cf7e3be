// A way to run tests in the copy that has passed the first control: it passes there with nothing altered.
import { inFolder } from "../../project/paths/index.js";
import type { CheckCommand } from "../types.js";
import { type Edits, NO_EDITS, type Trial } from "./lab.js";
import { narrowedCommands } from "./narrow.js";
import { checksOfKind, type Study } from "./study.js";

// A break can loop for ever. The margin is wide, so that a busy machine does not pass for one.
const SLOWDOWN = 3;
const GRACE_MS = 5_000;
const BUILD_OUTPUT = inFolder(["dist", "build", "lib", "out", "esm", "cjs", "bin"]);

export interface SuitePlan {
  /** The test files that it runs. Undefined for all. */
  files: readonly string[] | undefined;
  builds: boolean;
}

export interface Suite extends SuitePlan {
  control: Trial;
  run(edits: Edits): Promise<Trial>;
}

/** Whether tests could be running what an earlier build left, and not the source. */
export function hasBuildOutput({ tree }: Study): boolean {
  return tree.ignored.some((path) => BUILD_OUTPUT.test(path) && !/node_modules|venv|__pycache__/.test(path));
}

export function canRebuild(study: Study): boolean {
  return hasBuildOutput(study) && checksOfKind(study, "build").length > 0;
}

/** Undefined when the runner cannot be given files. */
export async function commandsOf(study: Study, { files, builds }: SuitePlan): Promise<CheckCommand[] | undefined> {
  const all = checksOfKind(study, "test");
  const tests = files ? await narrowedCommands(study.workspace.files, all, files) : all;
  return tests && [...(builds ? checksOfKind(study, "build") : []), ...tests];
}

/** Whether so many runs of all the tests would end in time, going by what the checks took. */
export function fitsInTime(study: Study, { builds }: Pick<SuitePlan, "builds">, runs: number): boolean {
  const counted = study.checks.filter(({ check }) => check.kind === "test" || (builds && check.kind === "build"));
  return runs * counted.reduce((sum, { durationMs }) => sum + durationMs, 0) < study.lab.msLeft();
}

/** Runs the control. The suite can be used only if that passed. */
export async function openSuite(study: Study, plan: SuitePlan): Promise<Suite | undefined> {
  const commands = await commandsOf(study, plan);
  if (!commands) return undefined;
  const control = await study.lab.run(commands, NO_EDITS);
  const limitMs = control.durationMs * SLOWDOWN + GRACE_MS;
  return { ...plan, control, run: (edits) => study.lab.run(commands, edits, limitMs) };
}

export function isSound(suite: Suite | undefined): suite is Suite {
  if (suite?.control.outcome !== "passed") return false;
  // A narrowed command that finds no test passes whatever is done to the code.
  return !suite.files || suite.control.tests.some(({ status }) => status === "passed") || suite.control.countsTests;
}

/** Undefined when the run failed in a way that is no test's doing, such as code that does not compile. */
export function wasNoticed({ control }: Suite, { outcome }: Trial): boolean | undefined {
  if (outcome === "broken" && control.countsTests) return undefined;
  return outcome !== "passed";
}

/** Cheapest first. Once a build has run on altered code its output is stale, so every later plan builds too. */
export function plansFor(study: Study, nearest: readonly string[]): SuitePlan[] {
  const builds = canRebuild(study);
  const narrow = nearest.length > 0 ? [false, ...(builds ? [true] : [])] : [];
  return [...narrow.map((each) => ({ files: nearest, builds: each })), { files: undefined, builds }];
}
