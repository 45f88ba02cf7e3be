import { cutText, type Files, Refusal } from "../kernel/index.js";
import { element, type Markup, type MarkupChild, type RenderResult, render, toPoml, toText } from "../poml/index.js";

type Optional<Value> = Value | false | undefined;

/** A paragraph that keeps its line breaks; nothing for no text. */
export function paragraph(text: Optional<string>): Markup | undefined {
  return text ? element("p", {}, text) : undefined;
}

function listOf(items: readonly Optional<string>[], attributes: Markup["attributes"]): Markup | undefined {
  const present = items.flatMap((item) => (item ? element("item", {}, item) : []));
  return present.length > 0 ? element("list", attributes, present) : undefined;
}

export function bullets(items: readonly Optional<string>[]): Markup | undefined {
  return listOf(items, {});
}

export function numbered(items: readonly Optional<string>[]): Markup | undefined {
  return listOf(items, { listStyle: "decimal" });
}

export function checkboxes(items: readonly Optional<string>[]): Markup | undefined {
  return bullets(items.map((item) => item && `[ ] ${item}`));
}

export function codeBlock(lines: readonly string[], lang?: string): Markup | undefined {
  return lines.length > 0 ? element("code", { inline: false, lang }, lines.join("\n")) : undefined;
}

/** A captioned part; nothing when it would be empty. */
export function section(caption: string, ...children: MarkupChild[]): Markup | undefined {
  const part = element("cp", { caption }, ...children);
  return part.children.length > 0 ? part : undefined;
}

export function pomlDocument(...children: MarkupChild[]): string {
  return toPoml(element("poml", {}, ...children));
}

/** A Markdown code span that holds any text. */
export function code(text: string): string {
  const ticks = "`".repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0) + 1);
  return ticks.length > 1 ? `${ticks} ${text} ${ticks}` : `\`${text}\``;
}

export interface Rendered extends Pick<RenderResult, "messages"> {
  text: string;
  warnings: string[];
}

/** Renders a document, and refuses when it has an error. */
export async function renderText(
  source: string,
  place: { files?: Files; file?: string | undefined } = {},
): Promise<Rendered> {
  const result = await render(source, place);
  const described = (severity: string): string[] =>
    result.diagnostics
      .filter((diagnostic) => diagnostic.severity === severity)
      .slice(0, 10)
      .map(({ file, line, column, message }) => `${file}:${line}:${column}: ${cutText(message, 300)}`);
  const errors = described("error");
  if (errors.length > 0) {
    throw new Refusal(
      "invalid-poml",
      `The POML does not render. ${errors.join(" ")}`,
      "Correct it; lint_poml lists every fault.",
    );
  }
  return { messages: result.messages, text: toText(result), warnings: described("warning") };
}
