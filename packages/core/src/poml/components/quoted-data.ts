import type { Reporter } from "../diagnostics.js";
import type { ElementNode } from "../syntax/nodes.js";
import { own } from "../values.js";
import type { Styled } from "./lowering.js";

/** How text starts that is written in a serializer's syntax already. */
const STARTS_AS: Readonly<Record<string, RegExp>> = {
  json: /^\s*[[{]/,
  yaml: /^\s*([\w.-]+:\s|- )/,
  xml: /^\s*</,
};

/** `syntax` serializes an element's content, and is easily taken for a label of what the content is. */
export function warnOfQuotedData(node: ElementNode, { props, children }: Styled, reporter: Reporter): void {
  const { syntax = "" } = props;
  const start = own(STARTS_AS, syntax);
  const [text] = children;
  if (!start || typeof text !== "string" || children.length > 1) return;
  if (node.component.name !== "Code" && !start.test(text)) return;
  const cause = `syntax="${syntax}" turns the text of <${node.tag}> into one ${syntax.toUpperCase()} string, quoted or escaped.`;
  const fix = `To show it as written, use <code lang="${syntax}" inline="false">. For a value, use <obj data="{{…}}">.`;
  reporter.warn(node, "quoted-data", `${cause} ${fix}`);
}
