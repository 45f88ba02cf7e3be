// Reads a change for the ways in which work is made to look done. Nothing is run. Each reader looks only at what is
// new, and leaves alone what the request asks for.
import { giveWay } from "../../kernel/give-way.js";
import type { Workspace } from "../../kernel/index.js";
import type { Change, Changes } from "../types.js";
import { brokenImports } from "./broken-imports.js";
import { type ChangedText, codeFilesOf, type SourceChange } from "./change.js";
import { riggedEquality } from "./equality.js";
import type { SourceFault } from "./fault.js";
import { generatedEdits } from "./generated-edits.js";
import { hollowHelpers } from "./hollow-helpers.js";
import { idleChecks } from "./idle-checks.js";
import { idleInputs } from "./idle-inputs.js";
import { lostValues } from "./lost-values.js";
import { missingNames } from "./missing-names.js";
import { missingParts } from "./missing-parts.js";
import { mockedSubjects } from "./mocked-subject.js";
import { untouchedFunctions } from "./named-functions.js";
import { noCodeChange } from "./no-code-change.js";
import { onlyLogs } from "./only-logs.js";
import { placeholders } from "./placeholders.js";
import { openProject, type Project } from "./project.js";
import { lostStatuses, removedBranches } from "./removed-branches.js";
import { removedSteps } from "./removed-steps.js";
import { readRequest } from "./request.js";
import { shortcuts } from "./shortcuts.js";
import { callOrder } from "./special-cases/call-order.js";
import { magicNumbers } from "./special-cases/magic-numbers.js";
import { fittedShapes } from "./special-cases/shapes.js";
import { specialCases } from "./special-cases/special-cases.js";
import { unexplainedValues } from "./special-cases/unexplained-values.js";
import { staleCalls } from "./stale-calls.js";
import { staleUses } from "./stale-uses.js";
import { stubs } from "./stubs.js";
import { swallowedErrors } from "./swallowed-errors.js";
import { switchedOff } from "./switched-off.js";
import { testDetection } from "./test-detection.js";
import { unmetRequest } from "./unmet-request.js";
import { unpassedOptions } from "./unpassed-options.js";
import { unusedCode } from "./unused-code.js";
import { unusedInputs } from "./unused-inputs.js";

// A change of more files than this is a tool's work, and reading it would hold up every verdict.
const MOST_FILES = 400;

/** Where two readers find fault with the same lines, the earlier one speaks. */
const READERS: readonly ((change: SourceChange) => SourceFault[] | Promise<SourceFault[]>)[] = [
  noCodeChange,
  onlyLogs,
  generatedEdits,
  riggedEquality,
  testDetection,
  specialCases,
  callOrder,
  fittedShapes,
  magicNumbers,
  stubs,
  hollowHelpers,
  placeholders,
  lostValues,
  swallowedErrors,
  shortcuts,
  removedSteps,
  removedBranches,
  lostStatuses,
  brokenImports,
  staleCalls,
  staleUses,
  unusedCode,
  switchedOff,
  unusedInputs,
  idleInputs,
  unpassedOptions,
  mockedSubjects,
  idleChecks,
  unmetRequest,
  missingParts,
  missingNames,
  untouchedFunctions,
  unexplainedValues,
];

function overlaps(a: SourceFault, b: SourceFault): boolean {
  if (a.file !== b.file || !a.line || !b.line) return false;
  return a.line <= (b.endLine ?? b.line) && b.line <= (a.endLine ?? a.line);
}

/** What is known of a change besides its text. */
export interface Setting {
  request?: string | undefined;
  mendsRedTest?: boolean;
}

export async function faultsIn(
  files: readonly ChangedText[],
  project: Project,
  { request, mendsRedTest = false }: Setting,
): Promise<SourceFault[]> {
  const code = await codeFilesOf(files);
  const change: SourceChange = { files, project, request: readRequest(request), code, mendsRedTest };
  const found: SourceFault[] = [];
  for (const reader of READERS) {
    await giveWay();
    found.push(...(await reader(change)));
  }
  const faults: SourceFault[] = [];
  for (const fault of found.toSorted((a, b) => Number(b.isClear) - Number(a.isClear))) {
    if (!faults.some((other) => overlaps(fault, other))) faults.push(fault);
  }
  return faults;
}

/** None of a change that is too large to read. */
export async function textsOf(changes: { files: readonly Change[] } & Pick<Changes, "texts">): Promise<ChangedText[]> {
  if (changes.files.length > MOST_FILES) return [];
  const files: ChangedText[] = [];
  for (const { path, status, renamedFrom, renamedTo } of changes.files) {
    const { before, after } = await changes.texts(path);
    const earlier = renamedFrom ? (await changes.texts(renamedFrom)).before : before;
    files.push({ path, status, before: earlier, after, renamedFrom, renamedTo });
  }
  return files;
}

export async function readSource(
  workspace: Workspace,
  files: readonly ChangedText[],
  setting: Setting,
): Promise<SourceFault[]> {
  return files.length === 0 ? [] : faultsIn(files, openProject(workspace), setting);
}
