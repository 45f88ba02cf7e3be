import type { Component } from "../components/catalog.js";
import type { Props } from "../components/props.js";
import type { Place, Reporter } from "../diagnostics.js";
import type { Session } from "../session.js";
import type { ElementNode } from "../syntax/nodes.js";
import type { Prompt } from "../types.js";
import type { Dictionary } from "../values.js";

/** A component with its templates expanded. */
export interface Element {
  readonly component: Component;
  readonly props: Props;
  readonly children: readonly Child[];
  readonly at: Place;
  /** An attribute had no value, for a reason already dealt with, so what follows from that is not reported. */
  readonly incomplete?: boolean;
}

/** A value with line breaks, kept apart from the text around it until its element's whitespace mode is known. */
export interface Lines {
  readonly lines: string;
  readonly at: Place;
}

export type Child = string | Element | Lines;

export interface Stylesheet {
  readonly rules: Readonly<Dictionary>;
  readonly at: Place;
}

/** One pass over a document and those that it includes. */
export interface Expansion {
  readonly session: Session;
  readonly reporter: Reporter;
  /** Lint without a context: a variable that has no value is expected. */
  readonly tolerant: boolean;
  readonly meta: Omit<Prompt, "messages">;
  /** Later ones win. */
  readonly stylesheets: Stylesheet[];
  /** Folded tags that `<meta components>` has turned off. */
  readonly disabled: Set<string>;
  /** Names that a `<context>` or a `<let>` with no name has given values. */
  readonly declared: Set<string>;
  /** The files being expanded, outermost first. */
  readonly chain: string[];
  readonly visited: Set<string>;
  /** The `context` and `stylesheet` elements that have been read ahead. */
  readonly hoisted: Set<ElementNode>;
  /** Attributes that hold no expression are cast once, however often their element repeats. */
  readonly constantProps: Map<ElementNode, Props>;
  /** A loop or a condition had no value and was entered anyway, so branches that exclude each other may both run. */
  hasGuessed: boolean;
  keepLines: boolean;
  depth: number;
}
