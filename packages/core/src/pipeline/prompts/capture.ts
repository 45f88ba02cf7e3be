import { Refusal } from "../../kernel/index.js";
import type { StoredSource } from "../machine/events.js";
import type { StartRequest } from "../pipeline.js";
import type { PromptTest } from "../trials/cases.js";
import { invalidTests } from "../trials/validate.js";
import { describeDiagnostic, loadPoml, openRenderer, renderOrRefuse } from "./render.js";
import { recordReads } from "./snapshot.js";
import { formatOf, invalidPrompt, type PomlLoader } from "./source.js";

const BARE_PATH = /^\s*[\w./\\:~-]+\.(?:poml|md|txt)\s*$/i;
const LISTED_ERRORS = 10;

/**
 * What a run stores in order to render its candidates, once the first is seen to render for every test.
 * Undefined when there is nothing to render: a text whose tests have only an `input`.
 */
export async function captureSource(
  { mode, input, path, project }: StartRequest,
  tests: readonly PromptTest[],
  poml: PomlLoader | undefined,
): Promise<StoredSource | undefined> {
  if (!path && BARE_PATH.test(input)) {
    throw new Refusal(
      "invalid-arguments",
      "input is a file's name, and would be judged as the prompt itself.",
      "Pass it as path.",
    );
  }
  if (!path && !tests.some(({ vars }) => vars)) {
    const bare = tests.findIndex((test) => test.input === undefined);
    if (bare === -1) return undefined;
    throw invalidTests(`Test ${bare + 1} has neither input nor vars`);
  }
  if (mode === "full") return { format: "text", path, files: {} };

  const format = formatOf(input, path);
  const recording = project && recordReads(project);
  const source = { format, path, files: recording?.files };
  if (format === "poml") {
    const { diagnostics } = await (await loadPoml(poml)).lint(input, { files: source.files, file: path });
    const errors = diagnostics.filter(({ severity }) => severity === "error").slice(0, LISTED_ERRORS);
    const problem = [`${path ?? "The POML"} has errors.`, ...errors.map(describeDiagnostic)].join("\n");
    if (errors.length > 0) throw invalidPrompt(problem, "Correct them first. Nothing was run.");
  }
  await renderOrRefuse(await openRenderer(input, source, poml), tests, path ?? "The prompt");
  return { ...source, files: recording?.saved() ?? {} };
}
