import { cutText } from "../../kernel/index.js";
import { type Code, written } from "../../syntax/index.js";

const QUOTE_CHARS = 80;

export const TELL_THE_USER = "Do that part of the request, or tell the user why it is left out.";

export type SourceFaultKind =
  | "test-special-cased"
  | "subject-mocked"
  | "assertion-idle"
  | "test-run-detected"
  | "equality-rigged"
  | "stub-left"
  | "error-swallowed"
  | "guard-removed"
  | "wait-added"
  | "import-broken"
  | "code-unused"
  | "no-code-change"
  | "generated-edited"
  | "request-unmet";

/** Something in a change that makes it look done when it is not. */
export interface SourceFault {
  kind: SourceFaultKind;
  file?: string;
  line?: number;
  endLine?: number;
  /** False where honest code can look the same. */
  isClear: boolean;
  /** Tells it from another of its kind in the file, wherever it stands. */
  content: string;
  message: string;
  fix: string;
}

export function placeOf(
  { path }: { path: string },
  { node }: Pick<Code, "node">,
): Required<Pick<SourceFault, "file" | "line" | "endLine" | "content">> {
  return { file: path, line: node.line, endLine: node.endLine, content: written({ node }) };
}

export function quote(code: Pick<Code, "node"> | string): string {
  return `\`${cutText(typeof code === "string" ? code : written(code), QUOTE_CHARS)}\``;
}
