import type { Files } from "../../kernel/index.js";
import { element } from "../../poml/index.js";
import type { Check, ProjectFacts } from "../../project/index.js";
import { bullets, code, codeBlock, numbered, paragraph, pomlDocument, section } from "../blocks.js";
import { withoutOutputs } from "../discovery.js";
import { CONFIG_NAMES, CONFIG_VERSION, findConfig } from "../enhance/config.js";
import type { Job } from "../job.js";
import { type Delivery, deliver, reported } from "../outputs.js";
import { checkLines, commandOf, instructionFiles, isProgrammingLanguage, mainChecks, projectLines } from "./facts.js";
import { describeProject } from "./test-tools.js";
import { treeLines } from "./tree.js";

export interface ConfigureRequest {
  mode: "detect" | "plan" | "apply";
  preferLanguage?: string | undefined;
  projectKind?: string | undefined;
  overwrite?: boolean | undefined;
}

export interface DetectedConfig
  extends Pick<
    ProjectFacts,
    "name" | "projectType" | "manifests" | "stack" | "frameworks" | "packageManager" | "instructionFiles"
  > {
  /** The preferred programming language, or else the project's main one. */
  language: string | undefined;
  /** As the caller gave it, or else the project's type. */
  projectKind: string;
  checks: Pick<Check, "label" | "command" | "cwd">[];
}

export interface Configured extends Delivery {
  config: DetectedConfig;
  /** The onboarding prompt. */
  poml?: string;
}

const WORKFLOW_PATH = ".windsurf/workflows/llm-auto-config.md";
const MAX_CHECKS = 60;

function readingStep(facts: ProjectFacts): string {
  return `Read ${[...instructionFiles(facts), ...facts.manifests.slice(0, 3)].map(code).join(", ") || "the files at the root"}.`;
}

function onboardingPrompt(facts: ProjectFacts, { preferLanguage, projectKind }: ConfigureRequest): string {
  const checks = checkLines(facts);
  return pomlDocument(
    element("role", {}, "You are an engineer on your first day in this project."),
    element("task", {}, `Learn ${facts.name} well enough to make a first change safely.`),
    section(
      "Project",
      bullets([
        ...projectLines(facts),
        projectKind && `Kind: ${projectKind}`,
        preferLanguage && `Preferred language: ${preferLanguage}`,
      ]),
    ),
    section("Layout", codeBlock(treeLines(facts.structure, 2), "text")),
    section("Checks", bullets(checks)),
    element(
      "stepwise-instructions",
      {},
      numbered([
        readingStep(facts),
        "Find the entry points, and follow one request or command through the code.",
        checks.length > 0
          ? "Run the checks, and note which fail before you have changed anything."
          : "Ask how a change is verified: the project defines no checks.",
      ]),
    ),
    section("Constraints", paragraph("Change no file. Report only what you read or ran.")),
    element(
      "output-format",
      {},
      bullets([
        "What the project does",
        "Its parts, and how they connect",
        "The conventions to follow",
        "The state of each check",
        "Questions for the maintainers",
      ]),
    ),
  );
}

async function configFile({ preferLanguage, projectKind }: ConfigureRequest): Promise<string> {
  const { dump } = await import("js-yaml");
  // These reach every request that they match, so they must suit one that asks only for an explanation, or for no code.
  const include = ["The root cause, with the evidence for it"];
  const config = {
    version: CONFIG_VERSION,
    profiles: {
      default: { enhance: { domain: projectKind, target_language: preferLanguage } },
      error: { enhance: { include } },
    },
    triggers: [
      { match: { includesAny: ["traceback", "stack trace", "TypeError", "uncaught exception"] }, profile: "error" },
    ],
  };
  return `# Defaults for enhance_prompt. It detects the stack and the checks on each call, so they are not stored here.\n${dump(config, { lineWidth: -1, quotingType: '"' })}`;
}

function workflowFile(facts: ProjectFacts): string {
  const steps = [
    readingStep(facts),
    "Call the `auto_configure` tool with mode `detect`, and report where it differs from what you read.",
    ...mainChecks(facts).map(
      (check) => `Run the ${check.label} check:\n   \`\`\`sh\n   ${commandOf(check)}\n   \`\`\``,
    ),
    "Pass the user's request to the `enhance_prompt` tool, ask its questions, and work from its `rendered` text.",
  ];
  return `---
description: Learn this project, run its checks and structure the first request
---

# Set up an agent for ${facts.name}

${steps.map((step, index) => `${index + 1}. ${step}`).join("\n")}

## Completion criteria

- The user knows the result of each check.
`;
}

/** Detects the project, and proposes or writes this server's config and an onboarding workflow. */
export async function autoConfigure(files: Files, call: ConfigureRequest, job: Job = {}): Promise<Configured> {
  const request = {
    ...call,
    preferLanguage: call.preferLanguage || undefined,
    projectKind: call.projectKind || undefined,
  };
  const { mode, preferLanguage, overwrite } = request;
  const facts = await describeProject(withoutOutputs(files, (path) => path === WORKFLOW_PATH));
  const { name, projectType, manifests, stack, frameworks, packageManager } = facts;
  const config: DetectedConfig = {
    name,
    projectType,
    projectKind: request.projectKind ?? projectType,
    language: preferLanguage && isProgrammingLanguage(preferLanguage) ? preferLanguage : stack[0],
    manifests,
    stack,
    frameworks,
    packageManager,
    instructionFiles: facts.instructionFiles,
    checks: facts.checks.slice(0, MAX_CHECKS).map(({ label, command, cwd }) => ({ label, command, cwd })),
  };
  job.debug?.("detected", { root: files.root, manifests, checks: facts.checks.length });
  const warnings =
    manifests.length === 0 ? [`No manifest such as package.json was found in ${files.root}. Check root.`] : [];
  warnings.push(...(facts.warnings ?? []));
  if (facts.checks.length > MAX_CHECKS)
    warnings.push(`Only the first ${MAX_CHECKS} of ${facts.checks.length} checks are listed.`);
  if (mode === "detect")
    return {
      config,
      notes: ['Mode "plan" gives an onboarding prompt and previews the files that "apply" writes.'],
      warnings,
    };

  const outputs = [
    { path: (await findConfig(files)) ?? CONFIG_NAMES[0], content: await configFile(request) },
    { path: WORKFLOW_PATH, content: workflowFile(facts) },
  ];
  const delivery = await deliver(files, outputs, { mode, overwrite, maxChars: 6_000 }, job);
  return reported({ config, poml: onboardingPrompt(facts, request), ...delivery }, { warnings });
}
