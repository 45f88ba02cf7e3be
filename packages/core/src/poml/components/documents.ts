import { quote } from "../diagnostics.js";
import { fromBase64, rejectLegacyOffice, signatureOf, textOfFile } from "../readers/bytes.js";
import { extensionOf, isUrl, resolvePath } from "../readers/paths.js";
import { kindOf } from "../values.js";
import { later, lowerAs } from "./lower.js";
import type { Setting, Styled } from "./lowering.js";
import type { Outline } from "./outline.js";
import { badAttribute, required } from "./props.js";
import type { Tidied } from "./whitespace.js";

interface Input {
  readonly bytes: Uint8Array;
  /** Absent for content that an attribute gave. */
  readonly path: string | undefined;
}

const PARSE_STEPS = 100_000;

async function readInput({ props, at }: Styled, { lowering }: Setting, tag: string): Promise<Input> {
  const { buffer, base64, url } = props;
  if (url !== undefined && !isUrl(url))
    throw badAttribute(`${quote(url)} is no http or https URL.`, "Use src for a file.");
  if (typeof buffer === "string") return { bytes: new TextEncoder().encode(buffer), path: undefined };
  if (buffer instanceof Uint8Array) return { bytes: buffer, path: undefined };
  if (buffer !== undefined)
    throw badAttribute(`buffer is ${kindOf(buffer)}.`, "Give text or bytes, or show data with <obj>.");
  if (base64 !== undefined) return { bytes: fromBase64(base64), path: undefined };
  const path = resolvePath(at.source.file, url ?? required(props.src, "src", tag));
  return { bytes: await lowering.session.bytes(path), path };
}

function lowerLater(element: Styled, setting: Setting, read: () => Promise<readonly Tidied[]>): Outline[] {
  const { props, at } = element;
  return later(element, setting, read, (children) => lowerAs("Text", props, { at, children }, setting));
}

export function lowerDocument(element: Styled, setting: Setting): Outline[] {
  const { props, children, at } = element;
  const { reporter, session } = setting.lowering;
  const hasBody = children.some((child) => typeof child !== "string" || child.trim() !== "");
  if ((props.src ?? props.buffer ?? props.base64) === undefined && hasBody)
    return lowerAs("Text", props, element, setting);
  if (hasBody)
    reporter.warn(at, "ignored-content", "<document> has a source, so its body is left out. Move that outside.");

  async function read(): Promise<readonly Tidied[]> {
    const { bytes, path } = await readInput(element, setting, "document");
    const name = path ?? "The document";
    rejectLegacyOffice(bytes, name, ".docx");
    const parser = props.parser === undefined || props.parser === "auto" ? formatOf(bytes, path) : props.parser;
    session.budget.spend(parser === "txt" ? bytes.length / 16 : PARSE_STEPS + bytes.length / 8);
    if (parser !== "pdf" && props.selectedPages !== undefined) {
      reporter.warn(
        at,
        "ignored-attribute",
        "Only a PDF has pages, so selectedPages is ignored. Use charLimit or tokenLimit.",
      );
    }
    if (parser === "txt") return [textOfFile(bytes, name)];
    if (parser === "pdf") {
      const text = await (await import("../readers/pdf.js")).readPdf(bytes, name, props.selectedPages, session.budget);
      if (text.trim() === "")
        reporter.warn(at, "no-text", `${name} has no text; it may be a scan. Run OCR on it, or use <img>.`);
      return [text];
    }
    const html = await (await import("../readers/docx.js")).docxToHtml(bytes, name, session.budget);
    const page = {
      at,
      reporter,
      budget: session.budget,
      base: at.source.file,
      fromDocx: true,
      images: props.multimedia ?? true,
    };
    return (await import("../readers/html.js")).readHtml(html, page);
  }
  return lowerLater(element, setting, read);
}

function formatOf(bytes: Uint8Array, path: string | undefined): string {
  const extension = extensionOf(path ?? "");
  if (extension === "pdf" || signatureOf(bytes).startsWith("%PDF-")) return "pdf";
  return extension === "docx" || signatureOf(bytes).startsWith("PK\x03\x04") ? "docx" : "txt";
}

export function lowerWebpage(element: Styled, setting: Setting): Outline[] {
  const { props, at } = element;
  const { reporter, session } = setting.lowering;
  async function read(): Promise<readonly Tidied[]> {
    const { bytes, path } = await readInput(element, setting, "webpage");
    session.budget.spend(PARSE_STEPS / 100 + bytes.length / 2);
    const { selector, extractText } = props;
    const page = { at, reporter, budget: session.budget, base: path ?? at.source.file, selector, extractText };
    return (await import("../readers/html.js")).readHtml(textOfFile(bytes, path ?? "The page"), page);
  }
  return lowerLater(element, setting, read);
}
