import type { AttributeType } from "../components/catalog.js";
import type { OutlineNode } from "../components/outline.js";
import type { Syntax } from "../components/props.js";
import { cast } from "../components/props.js";
import { didYouMean, quote, type Reporter, SUGGESTION_STEPS } from "../diagnostics.js";
import type { Session } from "../session.js";
import type { Speaker } from "../types.js";
import { type Dictionary, isDictionary, kindOf, own } from "../values.js";

export interface WriterOptions {
  readonly markdownBaseHeaderLevel: number;
  readonly markdownTableCollapse: boolean;
  /** Empty means the syntax's own. */
  readonly csvSeparator: string;
  readonly csvHeader: boolean;
  readonly truncateMarker: string;
  readonly truncateDirection: string;
  readonly tokenEncodingModel: string;
  readonly jsonSpace: number | string;
  readonly yamlIndent: number;
  readonly yamlTrimEnd: boolean;
  readonly xmlPrettyPrint: boolean;
  readonly xmlIndent: string;
  readonly xmlListItemName: string;
  readonly xmlSlugify: boolean;
  readonly htmlPrettyPrint: boolean;
  readonly htmlIndent: string;
}

export const DEFAULT_OPTIONS: WriterOptions = {
  markdownBaseHeaderLevel: 1,
  markdownTableCollapse: false,
  csvSeparator: "",
  csvHeader: true,
  truncateMarker: " (...truncated)",
  truncateDirection: "end",
  tokenEncodingModel: "gpt-4o",
  jsonSpace: 2,
  yamlIndent: 2,
  yamlTrimEnd: true,
  xmlPrettyPrint: true,
  xmlIndent: "  ",
  xmlListItemName: "item",
  xmlSlugify: true,
  htmlPrettyPrint: true,
  htmlIndent: "  ",
};

const MAX_INDENT = 10;

/** What a node's writer inherits. */
export interface Writing {
  readonly session: Session;
  readonly reporter: Reporter;
  readonly syntax: Syntax;
  readonly options: WriterOptions;
  /** Who speaks where no element says: `system` until a human has spoken. */
  readonly voices: { fallback: Speaker; systemWasNamed: boolean };
}

/** Options carry on within one syntax, and never into another. */
export function enterSyntax({ props, at }: OutlineNode, syntax: Syntax, outer: Writing): Writing {
  const { reporter, session } = outer;
  const options: Dictionary = { ...(syntax === outer.syntax ? outer.options : DEFAULT_OPTIONS) };
  const given = props.writerOptions ?? {};
  if (!isDictionary(given))
    reporter.error(at, "bad-attribute", `writerOptions is ${kindOf(given)}. Give a JSON object.`);
  for (const [name, value] of Object.entries(isDictionary(given) ? given : {})) {
    const usual = own({ ...DEFAULT_OPTIONS }, name);
    session.budget.spend(usual === undefined ? SUGGESTION_STEPS : 8);
    try {
      if (usual !== undefined) options[name] = optionValue(name, value, usual, session);
      else {
        const fix = didYouMean(name, Object.keys(DEFAULT_OPTIONS)) || "Remove it.";
        reporter.warn(at, "unknown-option", `There is no writer option ${quote(name)}. ${fix}`, name);
      }
    } catch (thrown) {
      reporter.caught(at, thrown);
    }
  }
  return { ...outer, syntax, options: options as unknown as WriterOptions };
}

function optionValue(name: string, value: unknown, usual: unknown, { budget }: Session): unknown {
  if (name === "jsonSpace" && typeof value === "string") return value;
  if (typeof usual === "string" && name.endsWith("Indent") && typeof value === "number") {
    return " ".repeat(Math.min(value, MAX_INDENT));
  }
  const type = name === "truncateDirection" ? ["end", "start", "middle"] : (typeof usual as AttributeType);
  const result = cast(name, type, value, true, budget);
  return name === "yamlIndent" ? Math.min(Number(result), MAX_INDENT) : result;
}
