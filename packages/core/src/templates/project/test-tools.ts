// A manifest lists what the tests need beside what the product is made of. Who imports a package tells them apart.

import type { Files } from "../../kernel/index.js";
import { isTestPath, type ProjectFacts } from "../../project/index.js";
import { projectFacts, sourceFiles, technologiesAmong } from "../../project/internal.js";
import { type DescribedProject, textIfAny } from "./facts.js";

const MAX_READ_FILES = 2_000;
const TEST_RUNNERS = ["Cypress", "Jest", "JUnit", "Mocha", "Playwright", "pytest", "Vitest", "xUnit"];
/** A product can be made with these and never import them. */
const USED_WITHOUT_IMPORT = [
  "Astro",
  "Biome",
  "Docker",
  "ESLint",
  "MongoDB",
  "MySQL",
  "Next.js",
  "Nuxt",
  "PostgreSQL",
  "Rails",
  "React",
  "Redis",
  "Sass",
  "SQLite",
  "Svelte",
  "SvelteKit",
  "Tailwind CSS",
  "Vite",
  "Vue",
  "webpack",
];
const SOURCE = /\.([cm]?[jt]sx?|vue|svelte|astro|py|go|rs|java|kt|cs|rb|php)$/;
const BESIDE_THE_PRODUCT = /(^|\/)(bench(marks?)?|demos?|docs?|examples?|scripts)\/|\.(config|setup)\.\w+$/;
const COMMENT_LINE = /^[ \t]*(\/\/|\/?\*|# ).*/gm;
const IMPORTS = [
  /\b(?:from|import|require)[ (]*["']([^"'\n]+)/g,
  /^[ \t]*(?:from|import|use|using)(?: static)? ([\w.]+)/gm,
  // A line in Go's import block, and a path in Rust.
  /^\t(?:\w+ )?"([^"\n]+)"$/gm,
  /\b([a-z_]+)::/g,
];

/** The facts, and which of the frameworks only the tests use. */
export async function withTestTools(
  files: Files,
  facts: ProjectFacts,
  paths: readonly string[],
): Promise<DescribedProject> {
  const sources = paths.filter((path) => SOURCE.test(path));
  const tests = sources.filter(isTestPath);
  const product = sources.filter((path) => !isTestPath(path) && !BESIDE_THE_PRODUCT.test(path));
  const runners = facts.frameworks.filter((name) => TEST_RUNNERS.includes(name));
  const others = facts.frameworks.filter((name) => !runners.includes(name) && !USED_WITHOUT_IMPORT.includes(name));
  // In a product too large to read, no package is known to be absent.
  const inTests = product.length > MAX_READ_FILES ? [] : await importedAmong(others, tests, files);
  const candidates = [...runners, ...inTests];
  const inProduct = await importedAmong(candidates, product, files);
  return {
    ...facts,
    testTools: facts.frameworks.filter((name) => candidates.includes(name) && !inProduct.includes(name)),
  };
}

async function importedAmong(names: readonly string[], paths: readonly string[], files: Files): Promise<string[]> {
  const found = new Set<string>();
  for (const path of paths.slice(0, MAX_READ_FILES)) {
    if (found.size === names.length) break;
    for (const name of technologiesAmong(packagesIn(await textIfAny(files, path)))) {
      if (names.includes(name)) found.add(name);
    }
  }
  return [...found];
}

/** Each import's path and its leading parts, as `@playwright/test` or `org.junit.jupiter`, and each part alone. */
function packagesIn(source: string): string[] {
  const code = source.replace(COMMENT_LINE, "");
  const paths = IMPORTS.flatMap((pattern) => [...code.matchAll(pattern)].map(([, path = ""]) => path));
  return paths
    .filter((path) => !path.startsWith("."))
    .flatMap((path) => {
      const leading = [...path.matchAll(/[./]/g)].map(({ index }) => path.slice(0, index));
      return [path, path.replaceAll("_", "-"), ...leading, ...path.split("/")];
    });
}

/** `inspectProject`, with the test tools told apart. */
export async function describeProject(files: Files): Promise<DescribedProject> {
  const paths = await sourceFiles(files);
  return withTestTools(files, await projectFacts(files, paths), paths);
}
