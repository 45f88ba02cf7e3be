import { openEvidence } from "../evidence/index.js";
import { CHECK_KINDS, detectChecks } from "../project/index.js";
import { claimFolder, outputFolder } from "./artifacts.js";
import { execute, newWorkflowId, readableWorkflows, titleOf } from "./catalog.js";
import { baselineResults } from "./observe.js";
import { absentKinds, agentCommandRefused, agentCommands } from "./rules/checks.js";
import { outlineOf, type StartRequest } from "./rules/outline.js";
import { isOpen } from "./rules/state.js";
import type { WorkflowSetting } from "./setting.js";
import { replyOf, type WorkflowReply, waiverOffers } from "./views/reply.js";
import { capped, listed } from "./words.js";

// The baseline is still to be taken after the wait, within the client's minute.
const BASELINE_WAIT_MS = 30_000;

export interface StartReply extends WorkflowReply {
  root: string;
  phases: string[];
  /** Each of the project's checks, with its command and its result at the baseline. */
  projectChecks: string[];
  notRun: string[];
  outputDirectory: string;
}

/** SETUP: finds the checks, runs them, takes the baseline, and opens the first phase. */
export async function startWorkflow(setting: WorkflowSetting, request: StartRequest): Promise<StartReply> {
  const { workspace, caller, person } = setting;
  const outline = outlineOf(request);
  const project = await detectChecks(workspace.files);
  const [command] = agentCommands(outline.phases, project);
  if (command !== undefined && setting.projectChecksOnly) {
    const names = listed([...new Set([...CHECK_KINDS, ...project.map(({ label }) => label)])]);
    throw agentCommandRefused(command, `Name only these in a custom phase's checks: ${names}.`);
  }
  const parent = await outputFolder(setting, request.outputPreferences?.outputDirectory);

  // The checks go first, so that what one of them rewrites is not put down to the agent.
  const evidence = openEvidence(workspace);
  const { pending } = await evidence.run(project, { caller, waitMs: setting.waitMs ?? BASELINE_WAIT_MS });
  const now = setting.now();
  const id = newWorkflowId(now);
  const baseline = await evidence.takeBaseline({ owner: `workflow ${id}` });
  const others = await readableWorkflows(workspace);
  const taken = others.map(({ plan }) => plan.folder.path);
  const { folder, warnings } = await claimFolder(setting, parent, { id, task: outline.task, taken });
  const checkKinds = [...new Set(project.map(({ kind }) => kind))];
  const plan = { ...outline, id, checkKinds, startedAt: now.toISOString(), strict: person.strict, folder, baseline };
  const workflow = await execute(workspace, id, { type: "start", plan });

  const results = await baselineResults(workspace, workflow, project);
  const stillOpen = others.filter(isOpen).map(titleOf);
  if (pending.length > 0) {
    warnings.push(
      `Still running on the baseline: ${listed(pending)}. An edit voids that run; workflow_status shows when it is done.`,
    );
  }
  if (stillOpen.length > 0) warnings.push(`Still open, and reachable by workflowId: ${listed(stillOpen)}.`);
  return {
    ...replyOf(workflow, [...waiverOffers(workflow, results), ...warnings, ...baseline.notices]),
    root: workspace.files.root,
    phases: plan.phases.map(({ name }) => name),
    projectChecks: capped(
      project.map(({ label, command }) => {
        const status = results.find((result) => result.label === label)?.status ?? "no result yet";
        return `${label} (${command}): ${status}`;
      }),
    ),
    notRun: absentKinds(checkKinds),
    outputDirectory: folder.path,
  };
}
