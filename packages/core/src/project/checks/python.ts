import type { Folder } from "../folder.js";
import { argumentsText, type Step, stepsFor } from "./ci/steps.js";
import { type Found, foundIn } from "./found.js";
import { commandAmong, launcherOf, type PythonProject, type Tool } from "./python-tools.js";

export const PYTHON_MANIFEST =
  /^(pyproject\.toml|setup\.(py|cfg)|requirements[\w.-]*\.txt|Pipfile|tox\.ini|pytest\.ini)$/;
const TEST_FILE = /^(test_.*|.*_test|tests?)\.py$/;
const SAMPLED_TESTS = 8;
const SEARCHED_FOLDERS = 12;
const NAMED_IN_STEPS = ["pytest", "unittest", "ruff", "flake8", "pylint", "mypy", "pyright"];
/** These start tools that the step does not name. */
const HIDES_TOOLS = ["make", "just", "task", "poe", "invoke", "inv"];

const LINTERS: readonly Tool[] = [
  {
    name: "ruff",
    configFiles: ["ruff.toml", ".ruff.toml"],
    usual: " check .",
    knowsFiles: true,
    isCheck: ([first]) => first === "check",
  },
  { name: "flake8", configFiles: [".flake8"], usual: "", knowsFiles: true },
];

function typeCheckers(mypySettings: string): Tool[] {
  const knowsFiles = /^(files|packages|modules)\s*=/m.test(mypySettings);
  return [
    { name: "mypy", configFiles: ["mypy.ini", ".mypy.ini"], usual: knowsFiles ? "" : " .", knowsFiles },
    {
      name: "pyright",
      configFiles: ["pyrightconfig.json"],
      usual: "",
      knowsFiles: true,
      isCheck: (args) => !args.includes("--verifytypes"),
    },
  ];
}

/** The tests that CI leaves out, such as those that need a network. */
function exclusionsIn(steps: readonly Step[]): string {
  const args = steps.find(({ program }) => program === "pytest")?.args ?? [];
  const kept = args.flatMap((arg, at) => {
    const value = args[at + 1] ?? "";
    if (arg === "--ignore" || (arg === "-m" && value.startsWith("not "))) return [arg, value];
    return arg.startsWith("--ignore=") ? [arg] : [];
  });
  return argumentsText(kept) ?? "";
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

async function testCommand(project: PythonProject, tests: Folder | undefined): Promise<string | false> {
  const { folder, settings, steps } = project;
  const { python } = project.launcher;
  const pytest = `${python} -m pytest${exclusionsIn(steps)}`;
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
  const steps = await stepsFor(folder);
  const runs = (names: readonly string[]): boolean => steps.some(({ program }) => names.includes(program));
  const isSpeltOut = runs(NAMED_IN_STEPS) && !runs(HIDES_TOOLS);
  const project = { folder, settings, steps, isSpeltOut, launcher: await launcherOf(folder) };
  const mypySection = settings.match(/^\[(tool\.)?mypy\](\n(?!\[).*)*/m)?.[0] ?? "";
  const lint = await commandAmong(project, LINTERS);
  // With `fix = true` in its settings, Ruff rewrites files unless it is told not to.
  const wouldFix = /^fix *= *true/m.test(
    settings + (await folder.read("ruff.toml")) + (await folder.read(".ruff.toml")),
  );
  return foundIn(folder, manifests[0] ?? ".", {
    lint: lint && wouldFix ? lint.replace("ruff check", "ruff check --no-fix") : lint,
    typecheck: await commandAmong(project, typeCheckers(`${mypySection}\n${await folder.read("mypy.ini")}`)),
    test: await testCommand(project, tests),
  });
}
