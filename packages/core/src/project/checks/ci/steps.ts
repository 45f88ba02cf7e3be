// What a project's own CI, tox, nox and pre-commit run. That is what the project keeps green.
import type { Folder } from "../../folder.js";
import type { Step } from "./step.js";

export type { Step } from "./step.js";

const SERVICE_ENTRY = /^(\.github|\.circleci|\.gitlab-ci\.yml|\.travis\.yml|(azure|bitbucket)-pipelines\.yml)$/;
const TASK_FILES = ["tox.ini", "tox.toml", "setup.cfg", "pyproject.toml", "noxfile.py", ".pre-commit-config.yaml"];

const ofServices = new WeakMap<Folder, Promise<Step[]>>();

/** The parsers load only for a project that has such files. */
async function readServices(root: Folder): Promise<Step[]> {
  const hasService = [...root.files, ...root.folders].some((name) => SERVICE_ENTRY.test(name));
  return hasService ? (await import("./services.js")).serviceSteps(root) : [];
}

/** The steps that run in this folder, CI's first. */
export async function stepsFor(folder: Folder): Promise<Step[]> {
  const root = await folder.root();
  const services = ofServices.get(root) ?? readServices(root);
  ofServices.set(root, services);
  const tasks = TASK_FILES.some(folder.has) ? await (await import("./python-tasks.js")).taskSteps(folder) : [];
  return [...(await services).filter(({ cwd }) => cwd === folder.path), ...tasks];
}

/** A step as a line, to look for a name in. */
export function lineOf({ program, args }: Step): string {
  return [program, ...args].join(" ");
}

/** The step's arguments as text for any shell. Undefined when one of them is known only where the step runs. */
export function argumentsText(args: readonly string[]): string | undefined {
  if (!args.every((arg) => /^[\w ./=:,@+*-]+$/.test(arg))) return undefined;
  return args.map((arg) => (arg.includes(" ") ? ` "${arg}"` : ` ${arg}`)).join("");
}
