// How a Python project's programs are started, and which linter and type checker it holds itself to.
import type { Folder } from "../folder.js";
import { argumentsText, type Step } from "./ci/steps.js";

const ENVIRONMENT_MANAGERS = [
  ["uv.lock", "uv"],
  ["poetry.lock", "poetry"],
  ["pdm.lock", "pdm"],
  ["Pipfile", "pipenv"],
] as const;
/** A check must not rewrite files, and its output is for a person. */
const DROPPED_FLAG = /^--([\w-]*(?<!no-)fix[\w-]*|output-format=.*|install-types|non-interactive)$/;

export interface Launcher {
  python: string;
  /** The command that starts a tool, and whether it is there. */
  tool(name: string): Promise<{ start: string; isInstalled: boolean }>;
}

export interface Tool {
  name: string;
  configFiles: readonly string[];
  /** What follows the name when nothing else says. */
  usual: string;
  /** Its own settings say which files it reads. */
  knowsFiles?: boolean;
  /** Whether a call with these arguments is the check, and not some other use of the tool. */
  isCheck?(args: readonly string[]): boolean;
}

export interface PythonProject {
  folder: Folder;
  launcher: Launcher;
  /** The text of its manifests. */
  settings: string;
  steps: readonly Step[];
  /** Its CI or task runner names Python's tools itself, so a tool that it leaves out is not kept green. */
  isSpeltOut: boolean;
}

export function pythonManagerOf(folder: Folder): string | undefined {
  return ENVIRONMENT_MANAGERS.find(([file]) => folder.has(file))?.[1];
}

async function virtualEnvironment(folder: Folder): Promise<Launcher | undefined> {
  for (const name of [".venv", "venv"].filter(folder.has)) {
    const environment = await folder.open(name);
    if (!environment.has("pyvenv.cfg")) continue;
    const python = folder.onWindows ? `${name}\\Scripts\\python` : `${name}/bin/python`;
    const { files } = await environment.open(folder.onWindows ? "Scripts" : "bin");
    return {
      python,
      async tool(tool) {
        const isInside = files.includes(tool) || files.includes(`${tool}.exe`);
        if (!isInside && files.length > 0 && (await folder.isInstalled(tool)))
          return { start: tool, isInstalled: true };
        return { start: `${python} -m ${tool}`, isInstalled: isInside };
      },
    };
  }
  return undefined;
}

export async function launcherOf(folder: Folder): Promise<Launcher> {
  const [manager, environment] = [pythonManagerOf(folder), await virtualEnvironment(folder)];
  const hasManager = manager !== undefined && (await folder.isInstalled(manager));
  if (environment && !hasManager) return environment;
  if (manager) {
    return {
      python: `${manager} run python`,
      async tool(name) {
        const lock = await folder.read(manager === "pipenv" ? "Pipfile.lock" : `${manager}.lock`);
        const isThere = lock.includes(`"${name}"`) || (await folder.isInstalled(name));
        return { start: `${manager} run ${name}`, isInstalled: hasManager && isThere };
      },
    };
  }
  return {
    python: folder.onWindows ? "python" : "python3",
    tool: async (name) => ({ start: name, isInstalled: await folder.isInstalled(name) }),
  };
}

function isListed({ folder, settings }: PythonProject, { name, configFiles }: Tool): boolean {
  const section = `^\\[(tool\\.)?${name}[\\].]`;
  const requirement = `(^|["'])${name}\\s*([<>=~!"']|$)`;
  return configFiles.some(folder.has) || new RegExp(`${section}|${requirement}`, "m").test(settings);
}

/** What follows the tool's name, as the project runs it. Undefined when it does not, or not in a way that can be told. */
function argumentsFor(project: PythonProject, tool: Tool, step: Step | undefined): string | undefined {
  if (!step) return !project.isSpeltOut && isListed(project, tool) ? tool.usual : undefined;
  // A hook is given each file, which the tool's own list stands for.
  if (step.isHook && tool.knowsFiles) return tool.usual;
  const known = argumentsText(step.args.filter((arg) => !DROPPED_FLAG.test(arg)));
  return known ?? (tool.knowsFiles || !step.isHook ? tool.usual : undefined);
}

/** The command of the first of these tools that the project uses, and of one that is installed if there is a choice. */
export async function commandAmong(project: PythonProject, tools: readonly Tool[]): Promise<string | false> {
  const usable: { command: string; isInstalled: boolean }[] = [];
  for (const tool of tools) {
    const step = project.steps.find(({ program, args }) => program === tool.name && (tool.isCheck?.(args) ?? true));
    const args = argumentsFor(project, tool, step);
    if (args === undefined) continue;
    const { start, isInstalled } = await project.launcher.tool(tool.name);
    // pre-commit keeps its tools to itself.
    if (isInstalled || !step?.isHook) usable.push({ command: start + args, isInstalled });
  }
  return (usable.find(({ isInstalled }) => isInstalled) ?? usable[0])?.command ?? false;
}
