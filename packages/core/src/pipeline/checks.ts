// The checks that need a renderer or a pattern engine. They run before a command, which carries their results.
import { readDraft } from "./contracts/draft.js";
import { readRewrite } from "./contracts/rewrite.js";
import { applyFixes, type Fix } from "./fixes.js";
import type { Checks } from "./machine/assess.js";
import { adviceOn, candidateAt, fixable, latest, type Run } from "./machine/run.js";
import { testOf, workOf } from "./machine/trials.js";
import type { Reply } from "./pipeline.js";
import { comparePoml } from "./prompts/poml-rewrite.js";
import { loadPoml, openRenderer, renderAll } from "./prompts/render.js";
import { restoreSource } from "./prompts/snapshot.js";
import { formatOf, frontMatterOf, type PomlLoader, type PromptSource } from "./prompts/source.js";
import { variablesIn } from "./prompts/text-template.js";
import { failedAssertions } from "./trials/assertions.js";

const CLEAN: Checks = { failed: [], violations: [], warnings: [] };

/** `before` is undefined for a first draft. */
async function checkText(
  run: Run,
  before: string | undefined,
  text: string,
  poml: PomlLoader | undefined,
): Promise<Checks> {
  const { source: stored, tests, input, mode } = run.start;
  // POML whose trials are not rendered is still held to its syntax.
  const format = poml && mode === "optimize-only" ? formatOf(input) : "text";
  const source: PromptSource = stored ? restoreSource(stored) : { format, files: undefined };

  const isPoml = source.format === "poml" && before !== undefined;
  const { violations, warnings } = isPoml
    ? await comparePoml(before, text, source, await loadPoml(poml))
    : { violations: [] as string[], warnings: [] };
  if (!text.startsWith(frontMatterOf(before ?? "", source.format))) {
    violations.push(
      "The rewrite changes the front matter between the --- lines. Keep it at the top, exactly as it was.",
    );
  }
  if (source.path && !isPoml && before !== undefined) {
    const added = [...variablesIn(text)].filter((name) => !variablesIn(before).has(name));
    violations.push(...added.map((name) => `The rewrite adds {{${name}}}, which the prompt's callers do not fill.`));
  }
  if (stored && violations.length === 0) {
    const rendered = await renderAll(
      await openRenderer(text, source, poml),
      tests.map(({ description: _, ...test }) => test),
    );
    if (!rendered.ok) violations.push(...rendered.reasons);
  }
  return { ...CLEAN, violations, warnings };
}

export async function checkReply(run: Run, reply: Reply, poml: PomlLoader | undefined): Promise<Checks> {
  const { output, problem } = reply;
  const work = workOf(run, reply.dispatch_id);
  if (work?.stage === "trial") {
    return { ...CLEAN, failed: problem ? [problem] : await failedAssertions(testOf(run, work.trial), output) };
  }
  if (work?.stage === "metapod") {
    const draft = readDraft(output);
    return draft.ok ? checkText(run, undefined, draft.value.text, poml) : CLEAN;
  }
  if (work?.stage !== "brian") return CLEAN;
  const { text, scorecard } = latest(run);
  const rewrite = readRewrite(output, scorecard?.recommendations.length ?? 0);
  return rewrite.ok ? checkText(run, text, rewrite.value.body, poml) : CLEAN;
}

/** The ways in which the fixes would break the prompt. */
export async function checkFixes(run: Run, fixes: readonly Fix[], poml: PomlLoader | undefined): Promise<string[]> {
  const base = fixable(run);
  if (base === undefined) return [];
  const { text } = candidateAt(run, base);
  let fixed: string;
  try {
    fixed = applyFixes(text, fixes, adviceOn(run, base));
  } catch {
    // The machine refuses these fixes itself, with the first cause that applies.
    return [];
  }
  return (await checkText(run, text, fixed, poml)).violations;
}
