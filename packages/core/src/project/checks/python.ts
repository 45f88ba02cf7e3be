import type { Folder } from "../folder.js";
import { type Found, foundIn } from "./found.js";

export const PYTHON_MANIFEST =
  /^(pyproject\.toml|setup\.(py|cfg)|requirements[\w.-]*\.txt|Pipfile|tox\.ini|pytest\.ini)$/;
const TEST_FILE = /^(test_.*|.*_test|tests?)\.py$/;
const SAMPLED_TESTS = 8;
const SEARCHED_FOLDERS = 12;
const ENVIRONMENT_MANAGERS = [
  ["uv.lock", "uv"],
  ["poetry.lock", "poetry"],
  ["pdm.lock", "pdm"],
  ["Pipfile", "pipenv"],
] as const;

export function pythonManagerOf(folder: Folder): string | undefined {
  return ENVIRONMENT_MANAGERS.find(([file]) => folder.has(file))?.[1];
}

/** How the project's interpreter and tools are started. */
async function launchers(folder: Folder): Promise<{ python: string; tool: (name: string) => string }> {
  const manager = pythonManagerOf(folder);
  if (manager) return { python: `${manager} run python`, tool: (name) => `${manager} run ${name}` };
  for (const name of [".venv", "venv"].filter(folder.has)) {
    if (!(await folder.open(name)).has("pyvenv.cfg")) continue;
    const python = folder.onWindows ? `${name}\\Scripts\\python` : `${name}/bin/python`;
    return { python, tool: (tool) => `${python} -m ${tool}` };
  }
  return { python: folder.onWindows ? "python" : "python3", tool: (name) => name };
}

/** The first folder with tests: this one, a test folder or one inside it, or that of a package. */
async function findTests(folder: Folder, inPackages: boolean): Promise<Folder | undefined> {
  const holdsTests = ({ files }: Folder): boolean => files.some((name) => TEST_FILE.test(name));
  const below = (parent: Folder): Promise<Folder[]> => {
    const names = parent.folders.filter((name) => !/^([._]|node_modules$|venv$)/.test(name));
    return Promise.all(names.slice(0, SEARCHED_FOLDERS).map(parent.open));
  };
  for (const name of ["tests", "test", "testing"].filter(folder.has)) {
    const tests = await folder.open(name);
    const found = holdsTests(tests) ? tests : (await below(tests)).find(holdsTests);
    if (found) return found;
  }
  if (holdsTests(folder)) return folder;
  if (!inPackages) return undefined;
  for (const child of await below(folder)) {
    const found = await findTests(child, /(^|\/)(src|packages|libs)$/.test(child.path));
    if (found) return found;
  }
  return undefined;
}

async function testCommand(
  folder: Folder,
  tests: Folder | undefined,
  python: string,
  settings: string,
): Promise<string | false> {
  const pytest = `${python} -m pytest`;
  if (/\bpytest\b/.test(settings) || ["pytest.ini", "conftest.py"].some(folder.has)) return pytest;
  if (folder.has("manage.py")) return `${python} manage.py test`;
  if (!tests) return false;
  const samples = tests.files.filter((name) => TEST_FILE.test(name)).slice(0, SAMPLED_TESTS);
  const texts = await Promise.all(samples.map(tests.read));
  const needsPytest = texts.some((text) => !/TestCase\b/.test(text) || /\bpytest\b|^def test/m.test(text));
  if (needsPytest || tests.has("conftest.py") || samples.some((name) => !name.startsWith("test"))) return pytest;
  const start = folder.path === "." ? tests.path : tests.path.slice(folder.path.length + 1);
  const foundUnaided = tests === folder || tests.has("__init__.py");
  if (!foundUnaided && !/^[\w/-]+$/.test(start)) return pytest;
  return `${python} -m unittest discover${foundUnaided ? "" : ` -s ${start}`}`;
}

export async function pythonChecks(folder: Folder): Promise<Found[]> {
  const manifests = folder.files.filter((name) => PYTHON_MANIFEST.test(name) || name === "manage.py");
  const tests = await findTests(folder, manifests.length > 0);
  // Python files among another ecosystem's tests are fixtures more often than a suite.
  const foreign = ["package.json", "Cargo.toml", "go.mod", "pom.xml"].some(folder.has);
  if (manifests.length === 0 && (!tests || foreign)) return [];

  const settings = (await Promise.all(manifests.map(folder.read))).join("\n").replace(/^\s*#.*/gm, "");
  const { python, tool } = await launchers(folder);
  const uses = (name: string, ...files: string[]): boolean =>
    files.some(folder.has) ||
    new RegExp(`^\\[(tool\\.)?${name}[\\].]|(^|["'])${name}\\s*([<>=~!"']|$)`, "m").test(settings);
  const mypyKnowsFiles = /^(files|packages|modules)\s*=/m.test(
    `${settings.match(/^\[(tool\.)?mypy\](\n(?!\[).*)*/m)?.[0] ?? ""}\n${await folder.read("mypy.ini")}`,
  );
  return foundIn(folder, manifests[0] ?? ".", {
    lint: uses("ruff", "ruff.toml", ".ruff.toml")
      ? `${tool("ruff")} check .`
      : uses("flake8", ".flake8") && tool("flake8"),
    typecheck: uses("mypy", "mypy.ini", ".mypy.ini")
      ? `${tool("mypy")}${mypyKnowsFiles ? "" : " ."}`
      : uses("pyright", "pyrightconfig.json") && tool("pyright"),
    test: await testCommand(folder, tests, python, settings),
  });
}
