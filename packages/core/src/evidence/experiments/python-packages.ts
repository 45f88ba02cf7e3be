// Python packages that the change imports and the project does not declare. Only Python knows which distribution
// brought a module, so the project's own interpreter is asked.
import { PYTHON_MANIFEST } from "../../project/checks/python.js";
import { baseName } from "../../project/paths/index.js";
import { readDocuments } from "../../project/request/documents.js";
import { isProductCode } from "./change.js";
import type { Reliance } from "./facts.js";
import { isImportedElsewhere, newImports } from "./packages.js";
import { checksOfKind, type Study } from "./study.js";

const PROBE_FILE = "_plumbline_probe.py";
const INTERPRETER = /^(.*\bpython[\d.]*(\.exe)?) -m /;
const DECLARES = /^\s*(dependencies|install_requires|\[tool\.poetry\.dependencies\]|\[project\]|\[packages\])/m;

/** Exits with 1 and a line that names the modules whose distribution is neither declared nor needed by one that is. */
const probe = (modules: readonly string[], words: readonly string[]): string => `import re, sys
from importlib import metadata
fold = lambda name: re.sub(r"[-_.]+", "-", name).lower()
owners = metadata.packages_distributions()
installed = {fold(name) for names in owners.values() for name in names if name}
known = [name for name in ${JSON.stringify(words)} + ["pip", "setuptools"] if name in installed]
for name in known:
    needs = [fold(re.match(r"[\\w.-]*", line).group()) for line in metadata.requires(name) or []]
    known.extend(each for each in needs if each in installed and each not in known)
strays = [name for name in ${JSON.stringify(modules)} if name in owners and not {fold(o) for o in owners[name]} & set(known)]
if strays: sys.exit("undeclared " + " ".join(strays))
`;

export async function undeclaredModules(study: Study): Promise<Reliance[]> {
  const check = checksOfKind(study, "test").find(({ command }) => INTERPRETER.test(command));
  const own = new Set(study.paths.flatMap((path) => (path.endsWith(".py") ? path.slice(0, -3).split("/") : [])));
  const imports = newImports(study, "python")
    .map(({ from, ...place }) => ({ name: from.replace(/\..*/, ""), place }))
    .filter(({ name }) => /^\w+$/.test(name) && name !== "pytest" && !own.has(name));
  if (!check || imports.length === 0) return [];

  const isManifest = (path: string): boolean =>
    PYTHON_MANIFEST.test(baseName(path)) || /requirements.*\.(txt|in)$/.test(path);
  const manifests = await readDocuments(study.workspace.files, study.paths.filter(isManifest));
  if (!manifests.some(({ path, text }) => path.includes("requirements") || DECLARES.test(text))) return [];
  const words = manifests.flatMap(({ text }) => text.toLowerCase().match(/[a-z0-9][\w.-]*/g) ?? []);
  const declared = new Set(["pytest", ...words.map((word) => word.replace(/[-_.]+/g, "-"))]);
  // Users do not install what only pytest brings.
  const isForUsers =
    imports.every(({ place }) => isProductCode(place.file)) && !manifests.some(({ text }) => text.includes("pytest11"));
  const script = probe(
    [...new Set(imports.map(({ name }) => name))],
    [...declared].filter((name) => !(isForUsers && name.startsWith("pytest"))),
  );
  const command = { kind: "lint", command: `${INTERPRETER.exec(check.command)?.[1]} ${PROBE_FILE}`, cwd: check.cwd };
  const { failure } = await study.lab.run([command], new Map([[`${check.cwd ?? "."}/${PROBE_FILE}`, script]]));

  const strays: Reliance[] = [];
  for (const name of failure.startsWith("undeclared ") ? failure.split(" ").slice(1) : []) {
    const place = imports.find((each) => each.name === name)?.place;
    const mayBeInstalled = await isImportedElsewhere(study, /\.py$/, new RegExp(`^\\s*(import|from) ${name}\\b`, "m"));
    if (place) strays.push({ type: "undeclared-package", name, place, mayBeInstalled });
  }
  return strays;
}

/** `python -m` looks in the working folder first, so a file there hides an installed module. */
export function hidingModule(study: Study, name: string): [string, string][] {
  const text = `raise ModuleNotFoundError("No module named '${name}'", name="${name}")\n`;
  return checksOfKind(study, "test").map(({ cwd = "." }) => [`${cwd}/${name}.py`, text]);
}
