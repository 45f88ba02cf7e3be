import type { Place } from "../diagnostics.js";
import type { MediaPart, ToolRequestPart } from "../types.js";
import type { Dictionary } from "../values.js";
import type { Props, Syntax } from "./props.js";

export interface Column {
  readonly field: string;
  readonly header: string;
  readonly description?: string;
}

export interface Table {
  readonly columns: readonly Column[];
  readonly records: readonly Readonly<Dictionary>[];
}

export type InlineTag = "span" | "b" | "i" | "u" | "s";

/** What sets each kind of node apart. Every component lowers to these, and the writers know nothing else. */
export type Shape =
  | { readonly tag: InlineTag | "p" | "br" | "code" | "list" }
  /** Stands for its children, which a reader adds later. */
  | { readonly tag: "group" }
  /** Drops children to fit its limits, and leaves any cutting to the node around it. */
  | { readonly tag: "body" }
  | { readonly tag: "h"; readonly level: number }
  | { readonly tag: "item"; readonly marker: string }
  | { readonly tag: "table"; readonly table: Table }
  | { readonly tag: "data"; readonly value: unknown }
  | { readonly tag: "part"; readonly part: MediaPart | ToolRequestPart }
  | { readonly tag: "tool-response"; readonly id: string; readonly name: string }
  /** Where a syntax starts, or its writer options change. */
  | { readonly tag: "syntax"; readonly syntax: Syntax };

export interface OutlineNode {
  readonly shape: Shape;
  readonly props: Props;
  children: readonly Outline[];
  readonly at: Place;
}

export type Outline = OutlineNode | string;

export function isSerializer(syntax: Syntax): syntax is "json" | "yaml" | "xml" {
  return syntax === "json" || syntax === "yaml" || syntax === "xml";
}
