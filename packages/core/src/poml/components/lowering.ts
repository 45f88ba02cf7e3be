import type { Place, Reporter } from "../diagnostics.js";
import type { Element } from "../expand/expansion.js";
import type { Session } from "../session.js";
import type { ElementNode } from "../syntax/nodes.js";
import { COMPONENTS, type ComponentName } from "./catalog.js";
import type { Outline, OutlineNode, Shape } from "./outline.js";
import type { Props, Syntax } from "./props.js";
import type { Style } from "./stylesheet.js";
import type { Tidied } from "./whitespace.js";

/** What lowering a whole document shares. */
export interface Lowering {
  readonly session: Session;
  readonly reporter: Reporter;
  readonly style: Style;
  /** Reading that is done after the pass, so that the pass itself never waits. */
  readonly pending: (() => Promise<void>)[];
  readonly keepLines: boolean;
  /** The elements whose text has been searched for lines that get lost. */
  readonly linesChecked: Set<ElementNode>;
}

/** What an element inherits from those around it. */
export interface Setting {
  readonly lowering: Lowering;
  readonly syntax: Syntax;
  readonly headingDepth: number;
  /** Whether example inputs and outputs are messages. Unset, it depends on the syntax. */
  readonly chat: boolean | undefined;
  readonly multimedia: boolean;
  readonly list: { readonly style: string; count: number } | undefined;
  /** The nearest element around with `whiteSpace="pre"`, whose author may expect that to be inherited. */
  readonly preAround?: ElementNode;
}

/** An element after the stylesheet and its whitespace mode. */
export interface Styled {
  readonly props: Props;
  readonly children: readonly Tidied[];
  readonly at: Place;
  readonly incomplete: boolean;
}

export type Lower = (element: Styled, setting: Setting) => Outline[];

export const VERBATIM: Props = { whiteSpace: "pre" };

/** An element that a component or a reader makes up. */
export function derived(name: ComponentName, props: Props, children: readonly Tidied[], at: Place): Element {
  return { component: COMPONENTS[name], props, children, at };
}

/** The element as its author wrote it. One that a component or a reader made up has none. */
export function writtenNode({ component, at }: Element): ElementNode | undefined {
  return "component" in at && at.component === component ? (at as ElementNode) : undefined;
}

/** Attributes as a component hands them on: its text is tidied already, and its syntax has started. */
export function handedOn(props: Props, { syntax }: Setting): Props {
  return { ...props, ...VERBATIM, className: undefined, syntax: props.syntax && syntax };
}

export function outlineNode(
  shape: Shape,
  { props, at }: Pick<Styled, "props" | "at">,
  children: readonly Outline[] = [],
): OutlineNode {
  return { shape, props, children, at };
}
