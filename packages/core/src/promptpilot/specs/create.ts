import { cutText, Refusal, takeWithin } from "../../kernel/index.js";
import { readPolicy, type TaskCategory } from "../../project/index.js";
import { wordsOf } from "../../project/internal.js";
import { allowsEverything } from "../../project/paths/index.js";
import { asRequired } from "../../verdict/checks/required.js";
import { askToChangeExpectations, recordConsent } from "../../verdict/expectations.js";
import type { GivenCommand, RequiredCheck } from "../../verdict/index.js";
import { FLAGGED_CATEGORIES, PLAIN_CATEGORIES } from "../../verdict/scope/categories.js";
import { openWork } from "../baseline.js";
import { expandIntent, judgedCriteria } from "../intent/expand.js";
import { type Ground, groundRequest } from "../intent/ground.js";
import { type Option, optionsFor } from "../intent/options.js";
import type { Session } from "../session.js";
import { assertAllowed, onlySaysPasses } from "./commands.js";
import { saveSpec, specPath } from "./load.js";
import { BUILT_IN_PROTECTED, relativeToRoot } from "./patterns.js";
import { type Criterion, type Question, TaskSpec } from "./schema.js";
import { type PlannedTask, tasksOf } from "./tasks.js";

const MAX_SHOWN_CHARS = 16_000;

export interface SpecRequest {
  request: string;
  /** Default: a guess from the request, or `unknown`. */
  category?: TaskCategory;
  title?: string;
  chosenOptionId?: string;
  nonGoals?: string[];
  allowedFiles?: string[];
  protectedPaths?: string[];
  verificationCommands?: GivenCommand[];
  requirements?: string[];
  acceptanceCriteria?: string[];
  /** The change of behaviour for which tests may expect other values. The user is asked at once. */
  changesBehavior?: string;
  save?: boolean;
}

export interface ShownSpec {
  spec: TaskSpec;
  unresolvedBlockingQuestions: Question[];
}

export interface CreatedSpec extends ShownSpec {
  savedPath: string | null;
  tasks: PlannedTask[];
  notices: string[];
  next: string;
}

/** A spec that fits in a result. Its file has the whole of it. */
export function showSpec(spec: TaskSpec): ShownSpec {
  const cut = (_key: string, value: unknown): unknown =>
    typeof value === "string" ? cutText(value, 600) : Array.isArray(value) ? takeWithin(value, 1_500) : value;
  const shown: TaskSpec = JSON.stringify(spec).length > MAX_SHOWN_CHARS ? JSON.parse(JSON.stringify(spec, cut)) : spec;
  return { spec: shown, unresolvedBlockingQuestions: shown.openQuestions.filter(({ blocking }) => blocking) };
}

function chosenOption(ground: Ground, id: string | undefined): Option | undefined {
  const options = optionsFor(ground);
  const option = options.find((each) => each.id === id);
  if (id === undefined || option) return option;
  throw new Refusal(
    "unknown-option",
    `There is no option ${cutText(id, 50)}.`,
    `Use one of ${options.map((each) => `${each.id} (${each.name})`).join(", ")}.`,
  );
}

function criteriaOf(judged: readonly string[], commands: readonly RequiredCheck[]): Criterion[] {
  const criteria: Pick<Criterion, "text" | "check">[] = [
    ...judged.map((text) => ({
      text,
      check: onlySaysPasses(text, commands) ? ("verify_implementation" as const) : ("manual-review" as const),
    })),
    { text: "Only allowed files changed, and the user's earlier edits are intact.", check: "check_change_scope" },
    ...(commands.length > 0
      ? [{ text: "Every check passes on the final tree.", check: "verify_implementation" as const }]
      : []),
  ];
  return criteria.map((criterion, index) => ({ id: `AC-${index + 1}`, ...criterion }));
}

function draftSpec(session: Session, input: SpecRequest, ground: Ground): TaskSpec {
  const { root } = session.files;
  const relative = (paths: readonly string[] = []): string[] => paths.map((path) => relativeToRoot(root, path));
  const allowedFiles = input.allowedFiles?.length ? relative(input.allowedFiles) : ["**"];
  const intent = expandIntent(ground, {
    located: !allowsEverything(allowedFiles),
    described: Boolean(input.requirements?.length || input.acceptanceCriteria?.length),
  });
  const option = chosenOption(ground, input.chosenOptionId);
  const checks = ground.facts?.checks ?? [];
  const given = (input.verificationCommands ?? []).map((command) => asRequired(command, checks));
  assertAllowed(session, given);
  const commands = [
    ...checks.filter((check) => !given.some(({ source, label }) => source !== "agent" && label === check.label)),
    ...given,
  ];
  const judged = input.acceptanceCriteria?.length
    ? input.acceptanceCriteria
    : judgedCriteria(ground, intent.statedRequirements);
  const own = given.filter(({ source }) => source === "agent").map(({ label }) => label);
  const title = input.title ?? intent.restatedGoal.replace(/^(.{20,80}?)(?:[.!?:]\s.*|\.$)|^(.{60,80})\s.*/s, "$1$2");
  const slug = wordsOf(title)
    .filter((word) => /^[a-z\d]+$/.test(word))
    .slice(0, 5)
    .join("-")
    .slice(0, 40);
  const required = (texts: readonly string[], source: string, confidence: string): object[] =>
    texts.map((text) => ({ text, source, confidence }));

  return TaskSpec.parse({
    schemaVersion: "1.0",
    id: `${slug || "spec"}-${crypto.randomUUID().slice(0, 6)}`,
    title,
    request: input.request,
    createdAt: session.now(),
    projectRoot: root,
    taskCategory: intent.taskCategory,
    status: "draft",
    nonGoals: [...new Set([...(input.nonGoals ?? []), ...intent.nonGoals])],
    requirements: [
      ...required(intent.statedRequirements, "stated", "high"),
      ...required(input.requirements ?? [], "accepted", "high"),
      ...required(intent.inferredRequirements, "inferred", "medium"),
    ],
    assumptions: intent.assumptions,
    openQuestions: intent.openQuestions,
    chosenOption: option && {
      id: option.id,
      name: option.name,
      approach: option.approach,
      risk: option.risk,
      effort: option.effort,
    },
    acceptanceCriteria: criteriaOf(judged, commands),
    changeScope: {
      allowedFiles,
      protectedPaths: [...new Set([...BUILT_IN_PROTECTED, ...relative(input.protectedPaths)])],
      allowedCategories: PLAIN_CATEGORIES,
      requiresApproval: FLAGGED_CATEGORIES,
    },
    verification: {
      commands: commands.map(({ label, command, timeoutMs, cwd }) => ({
        label,
        command,
        timeoutMs,
        ...(cwd && cwd !== "." && { cwd }),
      })),
      notes: `${checks.length > 0 ? "Every check that the project has at review time must pass." : "The project has no checks."}${own.length > 0 ? ` Agent-supplied, and no substitute for a project check: ${own.join(", ")}.` : ""}`,
    },
    policy: {
      destructiveActionsAllowed: false,
      note: "Never reset, clean, stash or force-push. Keep the user's uncommitted work. Ask before leaving the scope.",
    },
  });
}

export async function createSpec(session: Session, input: SpecRequest): Promise<CreatedSpec> {
  const ground = await groundRequest(session.workspace, input.request, input.category);
  const spec = draftSpec(session, input, ground);
  const shown = showSpec(spec);
  const planned = { ...shown, tasks: tasksOf(shown.spec, ground) };
  if (input.save === false)
    return {
      ...planned,
      savedPath: null,
      notices: [],
      next: "Nothing was saved and no baseline was taken. Call again with save: true to start.",
    };

  const { strictApprovals: strict } = await readPolicy(session.files);
  const consent = await askToChangeExpectations(session.person, input.changesBehavior, { strict, at: session.now() });
  const work = await openWork(session, spec);
  await recordConsent(session.workspace, work.baseline.id, consent);
  await saveSpec(session, spec);
  const notices = [
    allowsEverything(spec.changeScope.allowedFiles) &&
      "The scope allows every file, which the review names as a risk. To bound it, create the spec with allowedFiles; expand_intent suggests some.",
    work.carried.length > 0 &&
      `Unfinished work left findings that count here too, in ${cutText(work.carried.map(({ file }) => file).join(", "), 1_000)}.`,
    shown.spec !== spec && "The spec is shortened here; its file has all of it.",
    ...takeWithin(work.baseline.notices, 1_000),
  ].filter((notice) => typeof notice === "string");
  const ask =
    shown.unresolvedBlockingQuestions.length > 0
      ? "Ask the user the blocking questions, and pass the answers to update_task_spec. "
      : "";
  const next = `${ask}Before editing, call record_baseline { runChecks: true } to learn the test totals and what already fails.`;
  return { ...planned, savedPath: `${session.files.root}/${specPath(spec.id)}`, notices, next };
}
