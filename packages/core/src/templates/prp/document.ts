import type { Brief } from "../../markdown/brief.js";
import { element } from "../../poml/index.js";
import { CHECK_KINDS, type CheckKind, type ProjectFacts, type RankedFile } from "../../project/index.js";
import { withoutPleasantries } from "../../project/internal.js";
import { bullets, checkboxes, code, codeBlock, paragraph, pomlDocument, section } from "../blocks.js";
import { commandOf, instructionFiles, mainChecks, projectLines, relatedLine } from "../project/facts.js";
import { treeLines } from "../project/tree.js";

export interface PrpInput {
  title: string;
  brief: Brief;
  facts: ProjectFacts;
  related: readonly RankedFile[];
  docsLinks: readonly string[];
  examples: readonly string[];
}

const LEVELS: Readonly<Record<CheckKind, string>> = {
  lint: "Syntax and style",
  typecheck: "Types",
  test: "Tests",
  build: "Build",
};
const MAX_TITLE_CHARS = 90;

/** A first sentence as an order, cut at a word. */
export function shortTitle(text: string): string {
  const order = /^(we|i|please)\b/i.test(text)
    ? withoutPleasantries(text).replace(/^[a-z]/, (first) => first.toUpperCase())
    : text;
  const sentence = (order.split(/(?<=[.!?])(?<!\b(?:e\.g|i\.e|etc|vs)\.)\s/)[0] ?? "").replace(/[.:]$/, "");
  if (sentence.length <= MAX_TITLE_CHARS) return sentence;
  return `${[...sentence]
    .slice(0, MAX_TITLE_CHARS)
    .join("")
    .replace(/[\s,]+\S*$/, "")}…`;
}

/** A requirement, and the related files whose name or symbols it uses. */
function withFiles(text: string, related: readonly RankedFile[]): string {
  const words = new Set(
    text
      .toLowerCase()
      .match(/[\p{L}\d_]{4,}/gu)
      ?.flatMap((word) => [word, word.replace(/s$/, "")]),
  );
  const isNamed = ({ path, symbols }: RankedFile): boolean =>
    words.has(path.toLowerCase().replace(/^.*\/|\..*$/g, "")) ||
    symbols.some((symbol) => /.[A-Z_]/.test(symbol) && words.has(symbol.toLowerCase()));
  const paths = related.filter(isNamed).map(({ path }) => code(path));
  return paths.length > 0 ? `${text}\n\nLikely in ${paths.join(", ")}.` : text;
}

function tasksOf({ brief, facts, related }: PrpInput): [title: string, text: string][] {
  const toRead = [...instructionFiles(facts), ...related.map(({ path }) => path)];
  const tests = [...new Set(related.flatMap((file) => file.tests))].slice(0, 4);
  const commands = mainChecks(facts).map((check) => code(commandOf(check)));
  return [
    [
      "Read the context",
      `Read ${toRead.length > 0 ? `${toRead.map(code).join(", ")}, and ` : ""}what the PRP's context section names. Note the patterns to follow.`,
    ],
    ...brief.requirements.map(({ summary, text }): [string, string] => [shortTitle(summary), withFiles(text, related)]),
    [
      "Test the feature",
      `Cover each success criterion, and its failure cases.${tests.length > 0 ? ` Follow ${tests.map(code).join(", ")}.` : ""}`,
    ],
    [
      "Validate",
      commands.length > 0
        ? `Run ${commands.join(", ")}. Fix and rerun until all pass.`
        : "Agree with the user how the work is verified, and do that.",
    ],
  ];
}

export function prpDocument(input: PrpInput): string {
  const { title, brief, facts, related, docsLinks, examples } = input;
  const checks = mainChecks(facts);
  const levels = CHECK_KINDS.filter((kind) => checks.some((check) => check.kind === kind)).map((kind, index) =>
    section(
      `Level ${index + 1}: ${LEVELS[kind]}`,
      codeBlock(checks.filter((check) => check.kind === kind).map(commandOf), "bash"),
    ),
  );
  return pomlDocument(
    section(
      `PRP: ${title}`,
      element("task", { caption: "Goal" }, paragraph(brief.feature)),
      section(
        "Success Criteria",
        checkboxes([
          ...brief.requirements.map(({ summary }) => summary),
          checks.length > 0 && "Every command in the validation loop passes",
        ]),
      ),
      section(
        "All Needed Context",
        section("Project", bullets(projectLines(facts))),
        section("Documentation & References", paragraph(brief.documentation), bullets(docsLinks)),
        section("Examples", paragraph(brief.examples), bullets(examples)),
        related.length > 0 &&
          section(
            "Related Files",
            paragraph("Matched by the brief's words; confirm them before relying on them."),
            bullets(related.map(relatedLine)),
          ),
        section("Current Codebase Tree", codeBlock(treeLines(facts.structure), "text")),
        section("Known Gotchas and Considerations", paragraph(brief.considerations)),
      ),
      element(
        "stepwise-instructions",
        { caption: "Implementation Blueprint" },
        tasksOf(input).map(([name, text], index) => section(`Task ${index + 1}: ${name}`, paragraph(text))),
      ),
      section(
        "Validation Loop",
        paragraph(
          levels.length > 0
            ? "Take the levels in order. Fix a failure at its cause, then start again."
            : "The project defines no lint, test or build command.",
        ),
        levels,
      ),
      element(
        "output-format",
        { caption: "Final Report" },
        bullets([
          "Each success criterion, with its evidence",
          "Each validation command, with its result",
          "What was left undone, and why",
        ]),
      ),
    ),
  );
}
