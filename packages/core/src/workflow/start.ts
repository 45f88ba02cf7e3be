import { openEvidence } from "../evidence/index.js";
import { cutText } from "../kernel/index.js";
import { CHECK_KINDS, detectChecks, readPolicy } from "../project/index.js";
import { governingWork } from "../verdict/choose.js";
import { isWaived } from "../verdict/decisions.js";
import { askToChangeExpectations, recordConsent } from "../verdict/expectations.js";
import { assess, type Work } from "../verdict/index.js";
import { claimFolder, outputFolder } from "./artifacts.js";
import { execute, markEndedWorkflows, newWorkflowId, readableOpenWorkflows, titleOf } from "./catalog.js";
import { baselineResults } from "./observe.js";
import { absentKinds, agentCommandRefused, agentCommands } from "./rules/checks.js";
import type { Plan } from "./rules/events.js";
import { outlineOf, type StartRequest } from "./rules/outline.js";
import type { WorkflowSetting } from "./setting.js";
import { replyOf, type WorkflowReply, waiverOffers } from "./views/reply.js";
import { capped, listed } from "./words.js";
import { joinedPiece } from "./work.js";

// The baseline is still to be taken after the wait, within the client's minute.
const BASELINE_WAIT_MS = 30_000;

export interface StartReply extends WorkflowReply {
  root: string;
  phases: string[];
  /** Each of the project's checks, with its command and its result at the baseline. */
  projectChecks: string[];
  notRun: string[];
  outputDirectory: string;
  /** The open spec whose request, criteria, scope and baseline it took. */
  spec?: { id: string; criteria: string[]; allowedFiles: string[] };
}

/** What a workflow takes from the spec that it starts under. */
function takenFrom(spec: Work | undefined): Pick<Plan, "spec" | "baseline"> | undefined {
  if (spec?.start.type !== "baseline") return undefined;
  const { id, title, request = title, criteria = [], scope, start } = spec;
  return {
    baseline: { id: start.id, fingerprint: start.fingerprint },
    spec: { id, request, criteria: criteria.map(({ text }) => text), allowedFiles: [...(scope?.allowed[0] ?? [])] },
  };
}

function specWarning({ id, request }: NonNullable<Plan["spec"]>): string {
  return `This workflow runs under the open spec ${id} ("${cutText(request, 200)}"), and ends only when that is met. If it is other work, abandon this workflow and close the spec first.`;
}

/** SETUP: finds the checks, runs them, takes the baseline, and opens the first phase. */
export async function startWorkflow(setting: WorkflowSetting, request: StartRequest): Promise<StartReply> {
  const { workspace, caller, person } = setting;
  const inherited = takenFrom(await governingWork(workspace, "workflow", setting.sources));
  const spec = inherited?.spec;
  const outline = outlineOf({ ...request, task: request.task.trim() ? request.task : (spec?.request ?? "") });
  const project = await detectChecks(workspace.files);
  const [command] = agentCommands(outline.phases, project);
  if (command !== undefined && setting.projectChecksOnly) {
    const names = listed([...new Set([...CHECK_KINDS, ...project.map(({ label }) => label)])]);
    throw agentCommandRefused(command, `Name only these in a custom phase's checks: ${names}.`);
  }
  const parent = await outputFolder(setting, request.outputPreferences?.outputDirectory);
  const strict = person.strict || (await readPolicy(workspace.files)).strictApprovals;
  const at = setting.now().toISOString();
  const consent = await askToChangeExpectations(person, request.changesBehavior, { strict, at });

  // The checks go first, so that what one of them rewrites is not put down to the agent.
  const evidence = openEvidence(workspace);
  const { pending } = await evidence.run(project, { caller, waitMs: setting.waitMs ?? BASELINE_WAIT_MS });
  const now = setting.now();
  const id = newWorkflowId(now);
  const own = inherited ? undefined : await evidence.takeBaseline({ owner: `workflow ${id}` });
  const baseline = (own ?? inherited?.baseline) as Plan["baseline"];
  await markEndedWorkflows(workspace);
  const others = await readableOpenWorkflows(workspace);
  const taken = others.map(({ plan }) => plan.folder.path);
  const { folder, warnings } = await claimFolder(setting, parent, { id, task: outline.task, taken });
  const checkKinds = [...new Set(project.map(({ kind }) => kind))];
  await recordConsent(workspace, baseline.id, consent);
  const plan = { ...outline, id, checkKinds, startedAt: now.toISOString(), strict, folder, baseline, spec };
  const workflow = await execute(workspace, id, { type: "start", plan });

  const results = await baselineResults(workspace, workflow, project);
  const failures = results.filter(({ status }) => status !== "passed");
  // The user may have accepted a failure for the spec already.
  const judged =
    spec && failures.length > 0 && (await assess(workspace, await joinedPiece(workspace, workflow, setting.sources)));
  const unwaived = failures.filter((check) => !judged || !isWaived(judged, check, check));
  const stillOpen = others.map(titleOf);
  if (spec) warnings.push(specWarning(spec));
  if (pending.length > 0) {
    warnings.push(
      `Still running on the baseline: ${listed(pending)}. An edit voids that run; workflow_status shows when it is done.`,
    );
  }
  if (stillOpen.length > 0) warnings.push(`Still open, and reachable by workflowId: ${listed(stillOpen)}.`);
  return {
    ...replyOf(workflow, [...waiverOffers(unwaived), ...warnings, ...(own?.notices ?? [])]),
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
    ...(spec && { spec: { id: spec.id, criteria: capped(spec.criteria), allowedFiles: capped(spec.allowedFiles) } }),
  };
}
