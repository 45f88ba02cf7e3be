import { Refusal } from "../../kernel/index.js";
import type { Phase, Plan } from "../rules/events.js";
import { carriesFailures } from "../rules/gate.js";
import { builtInPhase, PHASES, ruleOf } from "../rules/phases.js";
import { isLastPhase, isOpen, phaseOf, statusOf, stepOf, type TddStep, type Workflow } from "../rules/state.js";
import { ARTIFACT_EXAMPLE, hasNothingToFix } from "../rules/submission.js";

const CHOOSE_NEXT = "Set next to red for another behaviour, refactor to tidy, or done.";

const TDD_STEPS: Readonly<Record<TddStep, { write: string; test: string }>> = {
  red: {
    write: "Write one test of behaviour that is still missing, and no implementation.",
    test: "Your changed test must fail now; a compile or import error in it counts. That costs no attempt.",
  },
  green: {
    write: "Write the least code that makes the red test pass, and leave the test as it is.",
    test: `Every test must pass, with the red one unweakened. ${CHOOSE_NEXT}`,
  },
  refactor: {
    write: "Tidy the code without changing what it does.",
    test: `Every test must still pass. ${CHOOSE_NEXT}`,
  },
};

/** What replaces a phase's work and output when a spec has settled the rest. */
const UNDER_SPEC: Readonly<Record<string, { work: string; output: string }>> = {
  PLANNING: {
    work: "The spec gives the goal and the criteria. Look at the code that the task touches, and state the steps. Edit nothing yet.",
    output: `{"steps":["…"]}`,
  },
  QUESTION_DETERMINE: {
    work: "The spec holds the user's answers, so ask none of its questions again. Fix the plan. Edit nothing yet.",
    output: `{"plan":["…"]}`,
  },
};
const WRITING_AIMS: Readonly<Partial<Record<Plan["kind"], string>>> = {
  refactor: "Restructure the code, and keep its behaviour as it is: the tests must pass unchanged.",
  feature: "Make the changes, with tests for the new behaviour.",
  test: "Write tests that would fail if the code were wrong.",
};

const PREFERENCES: Readonly<Partial<Record<Plan["preferences"][number], string>>> = {
  realTimeUpdates: "Tell the user when this phase is done.",
  generateDiagrams: "Put a Mermaid diagram in your notes where one helps.",
  includeCodeSnippets: "Quote the code that matters in your notes.",
};

const LAST_GATE =
  "This phase ends the workflow: every check that the project has must pass on the present tree, with no test or check weakened.";

const SETUP =
  "The server does SETUP itself when a workflow starts: it finds the root and the project's checks, runs them and takes a baseline. There is nothing to submit.";

const DECIDING = `Stop, show the user where things stand, and ask how to go on. Record their answer with workflow_decide {"decision":"continue|waive|abandon","note":"their words"}: continue resumes the work and renews used-up attempts, waive accepts what fails, and abandon ends the workflow and leaves the files as they are.`;

const ENDINGS = {
  completed: "The workflow is complete. Give the user the report, including what it lists as unverified.",
  "completed-with-waivers": "The workflow is complete, with waivers. Give the user the report, and name each waiver.",
  abandoned: "The workflow was abandoned. Its changes are still in the files, and are unverified.",
};

/** What to do now, and nothing about later phases. */
export function guidanceOf(workflow: Workflow): string {
  if (!isOpen(workflow)) return ENDINGS[statusOf(workflow) as keyof typeof ENDINGS];
  if (workflow.pause) return `${workflow.pause.reason} ${DECIDING}`;
  const phase = phaseOf(workflow);
  const step = stepOf(workflow);
  const isWriting = phase.name === "WRITE_OR_REFACTOR";
  const underSpec = workflow.plan.spec && !phase.custom ? UNDER_SPEC[phase.name] : undefined;
  const work = [
    step && `TDD ${step}. ${TDD_STEPS[step][isWriting ? "write" : "test"]}`,
    isWriting && !step && (WRITING_AIMS[workflow.plan.kind] ?? "Make the changes."),
    (underSpec ?? ruleOf(phase)).work,
    hasNothingToFix(workflow) && "Nothing has failed, so this phase needs no artifact.",
    carriesFailures(workflow) && "Failures are carried to ITERATE.",
    isLastPhase(workflow) && LAST_GATE,
    ...workflow.plan.preferences.map((preference) => PREFERENCES[preference]),
  ];
  const output = step && step !== "red" && !isWriting ? `{"next":"red|refactor|done","notes":"…"}` : underSpec?.output;
  return describe(phase, work.filter(Boolean).join(" "), output);
}

export function nextStepOf(workflow: Workflow): string {
  if (!isOpen(workflow)) return "Nothing: the workflow has ended.";
  if (workflow.pause) return "Ask the user, then call workflow_decide.";
  return `Do ${phaseOf(workflow).name} as the guidance says, then call phase_output.`;
}

function describe(phase: Phase, work: string, output: string = ruleOf(phase).output): string {
  const call = `{"phase":${JSON.stringify(phase.name)},"output":${output},"outputArtifacts":${ARTIFACT_EXAMPLE}}`;
  return `${phase.name}: ${work}\nThen call phase_output ${call}. The server saves the artifact.`;
}

/** A phase's guidance whether or not it is due. SETUP and USER_INPUT_REQUIRED have some too. */
export function guidanceFor(name: string, workflow: Workflow | undefined): string {
  if (name === "SETUP") return SETUP;
  if (name === "USER_INPUT_REQUIRED") return workflow?.pause ? guidanceOf(workflow) : DECIDING;
  const builtIn = builtInPhase(name);
  if (!builtIn) {
    throw new Refusal("unknown-phase", `There is no phase ${name}.`, `Choose from ${Object.keys(PHASES).join(", ")}.`);
  }
  const current = workflow && phaseOf(workflow).name;
  if (workflow && current === builtIn) return guidanceOf(workflow);
  const notice = current
    ? `For reading only: the current phase is ${current}.`
    : "No workflow is open. Start one first, such as refactor_workflow.";
  return `${notice}\n${describe({ name: builtIn }, PHASES[builtIn].work)}`;
}
