import { foldName, Refusal } from "../../kernel/index.js";
import { assertBrief } from "./brevity.js";
import type { Phase, Plan } from "./events.js";
import { builtInPhase, PHASES, type PhaseName } from "./phases.js";

export type WorkflowKind = Plan["kind"];
export type Optional<Shape> = { readonly [Key in keyof Shape]?: Shape[Key] | undefined };

export interface CustomPhase {
  name: string;
  guidance: string;
  requiredFields?: readonly string[] | undefined;
  /** Each is a kind or label of the project's checks, or else a shell command. */
  checks?: readonly string[] | undefined;
}

export interface StartRequest {
  /** Under an open spec it may be empty, and is then the spec's request. */
  task: string;
  kind: WorkflowKind;
  /** The change of behaviour for which tests may expect other values. The user is asked at once. */
  changesBehavior?: string | undefined;
  context?: Readonly<Record<string, unknown>> | undefined;
  selectedPhases?: readonly string[] | undefined;
  customPhases?: readonly CustomPhase[] | undefined;
  iterationLimits?: Optional<Plan["limits"]> | undefined;
  userCheckpoints?: Optional<Record<Plan["checkpoints"][number], boolean>> | undefined;
  outputPreferences?:
    | Optional<{
        formats: readonly ("markdown" | "json")[];
        outputDirectory: string;
        realTimeUpdates: boolean;
        generateDiagrams: boolean;
        includeCodeSnippets: boolean;
      }>
    | undefined;
}

/** The part of a plan that follows from the request alone. */
export type Outline = Omit<Plan, "id" | "startedAt" | "strict" | "checkKinds" | "folder" | "baseline" | "spec">;

const WRITE = "WRITE_OR_REFACTOR";

export const PRESETS: Readonly<Record<WorkflowKind, { phases: readonly PhaseName[]; limits: Plan["limits"] }>> = {
  refactor: {
    phases: ["AUDIT_INVENTORY", "COMPARE_ANALYZE", "QUESTION_DETERMINE", WRITE, "LINT", "ITERATE", "PRESENT"],
    // The TEST limit matters only when selectedPhases adds that phase.
    limits: { TEST: 5, LINT: 15, ITERATE: 20 },
  },
  feature: {
    phases: ["PLANNING", "QUESTION_DETERMINE", WRITE, "TEST", "LINT", "ITERATE", "PRESENT"],
    limits: { TEST: 10, LINT: 10, ITERATE: 15 },
  },
  test: {
    phases: ["AUDIT_INVENTORY", "QUESTION_DETERMINE", WRITE, "TEST", "ITERATE", "PRESENT"],
    limits: { TEST: 15, LINT: 5, ITERATE: 20 },
  },
  tdd: { phases: ["PLANNING", WRITE, "TEST", "LINT", "PRESENT"], limits: { TEST: 20, LINT: 10, ITERATE: 25 } },
  custom: { phases: ["AUDIT_INVENTORY", WRITE, "TEST", "LINT", "PRESENT"], limits: { TEST: 5, LINT: 10, ITERATE: 15 } },
};

export function outlineOf(request: StartRequest): Outline {
  const { task, kind, iterationLimits: given = {}, outputPreferences: wishes = {} } = request;
  if (!task.trim())
    throw new Refusal(
      "empty-task",
      "The task is empty.",
      "Say in task what is to be done. Only under an open spec can it be left out.",
    );
  const { TEST, LINT, ITERATE } = PRESETS[kind].limits;
  const phases = phasesOf(request);
  const checkpoints = ["beforeMajorChanges", "afterFailedIterations", "beforeFinalPresentation"] as const;
  const switches = ["realTimeUpdates", "generateDiagrams", "includeCodeSnippets"] as const;
  return {
    task,
    kind,
    context: { ...request.context },
    ...(kind === "tdd" ? withCycle(phases) : { phases }),
    limits: { TEST: given.TEST ?? TEST, LINT: given.LINT ?? LINT, ITERATE: given.ITERATE ?? ITERATE },
    checkpoints: checkpoints.filter((name) => request.userCheckpoints?.[name]),
    preferences: [
      ...(wishes.formats ?? []).filter((each) => each === "json"),
      ...switches.filter((name) => wishes[name]),
    ],
  };
}

/** Custom phases that are not selected by name go before PRESENT, which is always last. */
function phasesOf({ kind, selectedPhases = [], customPhases = [] }: StartRequest): Phase[] {
  const customs = customPhasesByName(customPhases);
  const names = selectedPhases.length > 0 ? selectedPhases : PRESETS[kind].phases;
  const selected = names
    .filter((name) => foldName(name) !== "setup")
    .map((name): Phase => {
      const builtIn = builtInPhase(name);
      const phase = builtIn ? { name: builtIn } : customs.get(foldName(name));
      if (phase) return phase;
      const fix = `Choose from ${Object.keys(PHASES).join(", ")}, or define it in customPhases.`;
      throw new Refusal("unknown-phase", `There is no phase ${JSON.stringify(name)}.`, fix);
    });
  const body = selected.filter(({ name }) => name !== "PRESENT");
  const phases = [...body, ...[...customs.values()].filter((phase) => !body.includes(phase))];
  return body.length < selected.length || phases.length === 0 ? [...phases, { name: "PRESENT" }] : phases;
}

function customPhasesByName(definitions: readonly CustomPhase[]): Map<string, Phase> {
  const phases = new Map<string, Phase>();
  for (const { name, guidance, requiredFields = [], checks = [] } of definitions) {
    const key = foldName(name);
    if (!key || key === "setup" || builtInPhase(name) || phases.has(key)) {
      const message = `The custom phase name ${JSON.stringify(name)} is blank or taken.`;
      throw new Refusal("phase-name-taken", message, "Give each custom phase a name of its own.");
    }
    const custom = { guidance, requiredFields: [...requiredFields], checks: [...checks] };
    const phase = { name: name.trim(), custom };
    assertBrief(phase);
    phases.set(key, phase);
  }
  return phases;
}

function withCycle(phases: Phase[]): Pick<Plan, "phases" | "cycleAt"> {
  const cycleAt = phases.findIndex(({ name }, index) => name === WRITE && phases[index + 1]?.name === "TEST");
  if (cycleAt === -1) {
    const message = "A tdd workflow needs WRITE_OR_REFACTOR with TEST right after it.";
    throw new Refusal("tdd-needs-cycle", message, "Select both, or leave selectedPhases out.");
  }
  // A phase that repeats cannot be the one that ends the workflow.
  return { phases: cycleAt + 2 === phases.length ? [...phases, { name: "PRESENT" }] : phases, cycleAt };
}
