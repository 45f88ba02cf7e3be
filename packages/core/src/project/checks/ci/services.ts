// The commands in the files of CI services.
import { load } from "js-yaml";
import { withAliasesExpanded, YAML_SCHEMA } from "../../../kernel/yaml.js";
import { type Folder, joinPath } from "../../folder.js";
import { type Step, stepsIn } from "./step.js";

const MOST_WORKFLOWS = 30;
const SERVICE_FILES = [
  ".gitlab-ci.yml",
  ".travis.yml",
  ".circleci/config.yml",
  "azure-pipelines.yml",
  "bitbucket-pipelines.yml",
];
const SCRIPT_KEYS = ["run", "script", "command", "bash"];
const MAY_FAIL_KEYS = ["continue-on-error", "allow_failure", "continueOnError"];
/** Actions that stand for a command. */
const ACTIONS: readonly [RegExp, string][] = [
  [/^golangci\/golangci-lint-action/, "golangci-lint run"],
  [/^(astral-sh|chartboost)\/ruff-action/, "ruff check ."],
  [/^jakebailey\/pyright-action/, "pyright"],
];
/** Workflows that do not judge a change. */
const NO_CHECK = /release|publish|deploy|nightly|stale|lock|label|autofix|docs?\b/i;

type Steps = ReturnType<typeof stepsIn>;

export function record(value: unknown): Record<string, unknown> {
  return typeof value === "object" && value !== null ? (value as Record<string, unknown>) : {};
}

/** Undefined for a file that is not YAML: detection goes on without it. */
export function parseYaml(text: string): unknown {
  try {
    return withAliasesExpanded(load(text, { schema: YAML_SCHEMA, json: true }));
  } catch {
    return undefined;
  }
}

function stepsBelow(value: unknown, outer: string): Steps {
  const node = record(value);
  if (MAY_FAIL_KEYS.some((key) => node[key] === true)) return [];
  const folder = node["working-directory"] ?? record(record(node.defaults).run)["working-directory"];
  const cwd = typeof folder === "string" ? joinPath(".", folder) : outer;
  const action = ACTIONS.find(([name]) => name.test(String(node.uses)))?.[1];
  if (action) return stepsIn(action, cwd);
  return Object.entries(node).flatMap(([key, child]) => {
    const lines = [child].flat();
    const isScript = SCRIPT_KEYS.includes(key) && lines.every((line) => typeof line === "string");
    return isScript ? stepsIn(lines.join("\n"), cwd) : stepsBelow(child, cwd);
  });
}

/** A step that starts one of the project's shell scripts stands for the steps in it too. */
async function withScripts(root: Folder, steps: Steps): Promise<Step[]> {
  const expanded = steps.map(async (step) => {
    const isLocal = /^[\w.][\w.-]*\/[\w./-]+$/.test(step.path) && /^[\w-]+(\.sh)?$/.test(step.program);
    const text = isLocal ? await root.read(joinPath(step.cwd, step.path)) : "";
    const isShell = /^#!.*sh\b/.test(text) || step.program.endsWith(".sh");
    return [step, ...(isShell ? stepsIn(text, step.cwd) : [])];
  });
  return (await Promise.all(expanded)).flat();
}

export async function serviceSteps(root: Folder): Promise<Step[]> {
  const names = root.has(".github") ? (await root.open(".github/workflows")).files : [];
  const workflows = names.filter((name) => /\.ya?ml$/.test(name) && !NO_CHECK.test(name)).slice(0, MOST_WORKFLOWS);
  const paths = [...workflows.map((name) => `.github/workflows/${name}`), ...SERVICE_FILES];
  const texts = await Promise.all(paths.map(root.read));
  return withScripts(
    root,
    texts.filter(Boolean).flatMap((text) => stepsBelow(parseYaml(text), ".")),
  );
}
